"""Queries about a chat's players: their scores, their open tables, and forgetting them."""

from typing import NamedTuple

from sqlalchemy import Connection, case, delete, exists, func, select

from rollalong.bot.store.schema import allowances
from rollalong.engine.store import people as stored_people
from rollalong.engine.store.schema import people, seats, tables
from rollalong.engine.tables.table import OPEN, Status

_SEATED = people.join(seats).join(tables)


class Score(NamedTuple):
    """One line of a chat's scoreboard."""

    name: str
    is_child: bool
    wins: int
    games: int


def scores(db: Connection, chat: int, most: int) -> list[Score]:
    wins, games = func.sum(case((seats.c.won, 1), else_=0)), func.count()
    query = (
        select(people.c.name, people.c.is_child, wins, games)
        .select_from(_SEATED)
        .where(tables.c.chat == chat, tables.c.status == Status.FINISHED.value)
        .group_by(people.c.id)
        .order_by(wins.desc(), games, people.c.id)
    )
    return [Score(*row) for row in db.execute(query.limit(most))]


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
    db.execute(delete(allowances).where(allowances.c.account == account))


def prune(db: Connection) -> None:
    """Forget whoever has no seat anywhere, and none to come back to."""
    unused = (~exists().where(x == people.c.id) for x in (seats.c.person, seats.c.former_person))
    db.execute(delete(people).where(*unused))
