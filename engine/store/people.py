"""Adults and children. Each is stored once, outside the logs, so erasing one deletes one row."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from rollalong.engine.store.schema import people, seats
from rollalong.engine.tables.seats import Kind, Person


def adult(db: Connection, account: int, name: str) -> Person:
    """The account's own person, who is added or renamed as needed."""
    own = (people.c.account == account) & ~people.c.is_child
    known = db.scalar(update(people).where(own).values(name=name).returning(people.c.id))
    return Person(known or _add(db, account, name, False), account, name)


def child(db: Connection, account: int, name: str, seated: Collection[Person]) -> Person:
    """The account's child of this name, who is added if new. No name gives one who is unseated."""
    query = select(people).where(people.c.account == account, people.c.is_child)
    for known in map(from_row, db.execute(query.order_by(people.c.id)).all()):
        if known.name.casefold() == name.casefold() and (name or known not in seated):
            return known
    return Person(_add(db, account, name, True), account, name, is_child=True)


def save(db: Connection, person: Person) -> None:
    """Store a person's name, account and guardians."""
    values = {"name": person.name, "account": person.account, "guardians": list(person.guardians)}
    db.execute(update(people).where(people.c.id == person.id).values(values))


def erase(db: Connection, account: int) -> None:
    """Delete an account's adult and children. The computer gets their seats."""
    own = select(people.c.id).where(people.c.account == account)
    db.execute(update(seats).where(seats.c.person.in_(own)).values(kind=Kind.COMPUTER.value))
    db.execute(update(seats).where(seats.c.former_person.in_(own)).values(former_person=None))
    db.execute(delete(people).where(people.c.account == account))
    for row in db.execute(select(people).where(people.c.guardians.is_not(None))).all():
        if account in row.guardians:
            others = [guardian for guardian in row.guardians if guardian != account]
            db.execute(update(people).where(people.c.id == row.id).values(guardians=others))


def from_row(row: Row[Any]) -> Person:
    return Person(row.id, row.account, row.name, row.is_child, tuple(row.guardians or ()))


def _add(db: Connection, account: int, name: str, is_child: bool) -> int:
    values = {"account": account, "name": name, "is_child": is_child}
    return int(db.execute(insert(people).returning(people.c.id), values).scalar_one())
