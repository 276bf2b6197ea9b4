"""Queries about a chat's players: their scores, their open tables, and forgetting them."""

from typing import NamedTuple

from sqlalchemy import Connection, case, delete, exists, func, select

from rollalong.bot.store.schema import allowances, members, preferences
from rollalong.engine.store import people as stored_people
from rollalong.engine.store.schema import people, seats, tables
from rollalong.engine.store.tables import HAS_STARTED
from rollalong.engine.tables.table import OPEN, Status

_SEATED = people.join(seats).join(tables)


class Score(NamedTuple):
    """One line of a chat's scoreboard."""

    name: str
    is_child: bool
    wins: int
    games: int


def scores(db: Connection, chat: int, most: int) -> list[Score]:
    """Children of one name count as one, since each parent could once add the same child."""
    query = (
        select(
            people,
            func.sum(case((seats.c.won, 1), else_=0)).label("wins"),
            func.count().label("games"),
        )
        .select_from(_SEATED)
        .where(tables.c.chat == chat, tables.c.status == Status.FINISHED.value)
        .group_by(people.c.id)
        .order_by(people.c.id)
    )
    lines: dict[object, Score] = {}
    for row in db.execute(query):
        key = row.name.casefold() if row.is_child and row.name else row.id
        line = lines.get(key, Score(row.name, row.is_child, 0, 0))
        lines[key] = line._replace(wins=line.wins + row.wins, games=line.games + row.games)
    return sorted(lines.values(), key=lambda line: (-line.wins, line.games))[:most]


def last_seated(db: Connection, chat: int) -> list[int | None]:
    """The person ids in the chat's latest game, with None for each of the computer's seats."""
    latest = select(func.max(tables.c.id)).where(tables.c.chat == chat, HAS_STARTED)
    query = select(seats.c.person).where(
        seats.c.table_id == db.scalar(latest), seats.c.former_person.is_(None)
    )
    return list(db.scalars(query.order_by(seats.c.number)))


def open_tables(db: Connection, account: int) -> list[tuple[int, int]]:
    """The chats and tables where the account has a seat."""
    query = (
        select(tables.c.chat, tables.c.id)
        .select_from(_SEATED)
        .where(people.c.account == account, tables.c.status.in_([x.value for x in OPEN]))
        .where(~tables.c.damaged)
    )
    return sorted({(row.chat, row.id) for row in db.execute(query)})


def erase(db: Connection, account: int) -> None:
    stored_people.erase(db, account)
    for table in (allowances, preferences):
        db.execute(delete(table).where(table.c.account == account))


def prune(db: Connection) -> None:
    """Forget whoever is in no chat's family and has no seat, unless they chose a preference."""
    uses = (seats.c.person, seats.c.former_person, members.c.person)
    db.execute(delete(people).where(*(~exists().where(use == people.c.id) for use in uses)))
    is_unknown = ~exists().where(people.c.account == preferences.c.account)
    unchosen = (preferences.c.language.is_(None), preferences.c.utc_offset.is_(None))
    db.execute(delete(preferences).where(is_unknown, ~preferences.c.private_alerts, *unchosen))
