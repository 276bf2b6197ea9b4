"""People are stored once, apart from the logs, so erasing one is deleting a row."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, case, delete, exists, func, insert, select, update

from rollalong.engine.store.schema import allowances, people, seats, tables
from rollalong.engine.tables.seats import Kind, Person
from rollalong.engine.tables.table import OPEN, Status


class Score(NamedTuple):
    name: str
    is_child: bool
    wins: int
    games: int


def adult(db: Connection, account: int, name: str) -> Person:
    own = (people.c.account == account) & ~people.c.is_child
    known = db.scalar(update(people).where(own).values(name=name).returning(people.c.id))
    return Person(known or _add(db, account, name, False), account, name)


def child(db: Connection, account: int, name: str, seated: Collection[Person]) -> Person:
    """The account's child of this name. Of those with no name, one that is not yet seated."""
    query = select(people).where(people.c.account == account, people.c.is_child)
    for row in db.execute(query.order_by(people.c.id)):
        known = Person(row.id, account, row.name, is_child=True)
        if row.name.casefold() == name.casefold() and (name or known not in seated):
            return known
    return Person(_add(db, account, name, True), account, name, is_child=True)


def open_tables(db: Connection, account: int) -> list[tuple[int, int]]:
    """The chats and tables where the account has a seat."""
    query = (
        select(tables.c.chat, tables.c.id)
        .select_from(people.join(seats).join(tables))
        .where(people.c.account == account, tables.c.status.in_([x.value for x in OPEN]))
    )
    return sorted({(row.chat, row.id) for row in db.execute(query)})


def erase(db: Connection, account: int) -> None:
    own = select(people.c.id).where(people.c.account == account)
    db.execute(update(seats).where(seats.c.person.in_(own)).values(kind=Kind.COMPUTER.value))
    db.execute(delete(people).where(people.c.account == account))
    db.execute(delete(allowances).where(allowances.c.account == account))


def prune(db: Connection) -> None:
    """Forget whoever has no seat anywhere."""
    db.execute(delete(people).where(~exists().where(seats.c.person == people.c.id)))


def scores(db: Connection, chat: int, most: int) -> list[Score]:
    wins, games = func.sum(case((seats.c.won, 1), else_=0)), func.count()
    query = (
        select(people.c.name, people.c.is_child, wins, games)
        .select_from(people.join(seats).join(tables))
        .where(tables.c.chat == chat, tables.c.status == Status.FINISHED.value)
        .group_by(people.c.id)
        .order_by(wins.desc(), games, people.c.id)
    )
    return [Score(*row) for row in db.execute(query.limit(most))]


def _add(db: Connection, account: int, name: str, is_child: bool) -> int:
    values = {"account": account, "name": name, "is_child": is_child}
    return int(db.execute(insert(people).returning(people.c.id), values).scalar_one())
