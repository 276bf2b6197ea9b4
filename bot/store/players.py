"""Queries about a chat's players: their scores, their open tables, and forgetting them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, exists, func, select

from rollalong.bot.store.schema import allowances, chats, preferences
from rollalong.engine.store import erasures
from rollalong.engine.store import people as stored_people
from rollalong.engine.store.schema import members, people, seats, tables
from rollalong.engine.store.tables import HAS_STARTED, IS_OPEN
from rollalong.engine.tables.table import Status

_SEATED = people.join(seats).join(tables)


class Score(NamedTuple):
    """One line of a chat's scoreboard."""

    person: int
    name: str
    wins: int
    games: int


def scores(db: Connection, chat: int, most: int) -> list[Score]:
    query = (
        select(
            people.c.id,
            people.c.name,
            func.sum(case((seats.c.won, 1), else_=0)).label("wins"),
            func.count().label("games"),
        )
        .select_from(_SEATED)
        .where(tables.c.chat == chat, tables.c.status == Status.FINISHED.value)
        .group_by(people.c.id)
        .order_by(people.c.id)
    )
    lines = (Score(*row) for row in db.execute(query))
    return sorted(lines, key=lambda line: (-line.wins, line.games))[:most]


def last_seated(db: Connection, chat: int) -> list[int | None]:
    """The person ids in the chat's latest game, with None for each of the computer's seats."""
    latest = select(func.max(tables.c.id)).where(tables.c.chat == chat, HAS_STARTED)
    query = select(seats.c.person).where(
        seats.c.table_id == db.scalar(latest), seats.c.former_person.is_(None)
    )
    return list(db.scalars(query.order_by(seats.c.number)))


def open_tables(db: Connection, ids: Collection[int]) -> list[tuple[int, int]]:
    """The chats and tables where any of these people has a seat."""
    query = (
        select(tables.c.chat, tables.c.id)
        .select_from(_SEATED)
        .where(people.c.id.in_(ids), IS_OPEN, ~tables.c.damaged)
    )
    return sorted({(row.chat, row.id) for row in db.execute(query)})


def strangers(db: Connection) -> set[int]:
    """The accounts that have preferences or a private chat, but are no stored person's."""
    private = select(chats.c.address).where(chats.c.address > 0)
    known = {*db.scalars(select(preferences.c.account)), *db.scalars(private)}
    return known - set(db.scalars(select(people.c.account)))


def erase(db: Connection, account: int) -> None:
    stored_people.forget(db, account)
    for table in (allowances, preferences):
        db.execute(delete(table).where(table.c.account == account))


def prune(db: Connection) -> None:
    """Forget whoever is in no chat's family and has no seat, unless they chose a preference."""
    uses = (seats.c.person, seats.c.former_person, members.c.person)
    is_unused = (~exists().where(use == people.c.id) for use in uses)
    gone = db.execute(delete(people).where(*is_unused).returning(people)).all()
    for person in gone:
        # With the last of an account's people, a later `/forget` would find no key.
        erasures.note(db, None if stored_people.ids_of(db, person.account) else person.key)
    is_unknown = ~exists().where(people.c.account == preferences.c.account)
    chosen = (preferences.c.language, preferences.c.utc_offset, preferences.c.zone)
    unchosen = (~preferences.c.private_alerts, *(column.is_(None) for column in chosen))
    if db.execute(delete(preferences).where(is_unknown, *unchosen)).rowcount:
        erasures.note(db)
