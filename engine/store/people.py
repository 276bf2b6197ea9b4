"""Adults and children. Each is stored once, outside the logs, so erasing one deletes one row."""

from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Row, delete, insert, select, update

from rollalong.engine.store import erasures, schema, voice_messages
from rollalong.engine.store.schema import links, people, seats, tables
from rollalong.engine.store.tables import NEXT_VERSION
from rollalong.engine.tables.seats import Kind, Person


def adult(db: Connection, account: int, name: str) -> Person:
    """The account's own person, who is added or renamed as needed."""
    own = (people.c.account == account) & ~people.c.is_child
    known = db.scalar(update(people).where(own).values(name=name).returning(people.c.id))
    return Person(known or _add(db, account, name, None), account, name)


def add_child(db: Connection, chat: int, account: int, name: str) -> Person:
    return Person(_add(db, account, name, chat), account, name, is_child=True)


def children_of(db: Connection, chat: int, account: int) -> list[Person]:
    """The account's children in one chat, including those who left it with their parent."""
    query = select(people).where(people.c.chat == chat, people.c.account == account)
    return [from_row(row) for row in db.execute(query.order_by(people.c.id))]


def ids_of(db: Connection, account: int) -> list[int]:
    """The account's adult, and its children in all chats."""
    return list(db.scalars(select(people.c.id).where(people.c.account == account)))


def save(db: Connection, person: Person) -> None:
    """Store a person's name, account and guardians."""
    values = {"name": person.name, "account": person.account, "guardians": list(person.guardians)}
    db.execute(update(people).where(people.c.id == person.id).values(values))


def rename_linked(db: Connection, child_id: int | None, old: str, new: str) -> None:
    """Give a child's new name from home to her linked chat, unless that has another for her."""
    is_her = people.c.id.in_(select(links.c.person).where(links.c.child == child_id))
    db.execute(update(people).where(is_her, people.c.name == old).values(name=new))


def erase(db: Connection, ids: Collection[int]) -> None:
    """Delete these people. The computer gets their seats."""
    db.execute(update(seats).where(seats.c.person.in_(ids)).values(kind=Kind.COMPUTER.value))
    db.execute(update(seats).where(seats.c.former_person.in_(ids)).values(former_person=None))
    db.execute(update(links).where(links.c.namesake.in_(ids)).values(namesake=None))
    is_theirs = links.c.person.in_(ids) | schema.voice_messages.c.relative.in_(ids)
    voice_messages.note_unlinking(db, is_theirs)
    db.execute(delete(people).where(people.c.id.in_(ids)))
    erasures.note(db)


def forget(db: Connection, account: int) -> None:
    """Delete an account's adult and children for good: no restore brings them back."""
    keys = db.scalars(select(people.c.key).where(people.c.account == account)).all()
    for key in keys or [erasures.NO_PERSON]:
        erasures.note(db, key)
    erase(db, ids_of(db, account))
    for row in db.execute(select(people).where(people.c.guardians.is_not(None))).all():
        if account in row.guardians:
            others = [guardian for guardian in row.guardians if guardian != account]
            db.execute(update(people).where(people.c.id == row.id).values(guardians=others))


def move_seats(db: Connection, old: int, new: int) -> None:
    """Two people turn out to be one. At a table where both sat, each keeps their own seat."""
    shared = select(seats.c.table_id).where(seats.c.person == new)
    moved = update(seats).where(seats.c.person == old, seats.c.table_id.not_in(shared))
    ids = db.scalars(moved.values(person=new).returning(seats.c.table_id)).all()
    db.execute(update(tables).where(tables.c.id.in_(ids)).values(NEXT_VERSION))


def from_row(row: Row[Any]) -> Person:
    return Person(row.id, row.account, row.name, row.is_child, tuple(row.guardians or ()))


def _add(db: Connection, account: int, name: str, chat: int | None) -> int:
    values = {"account": account, "name": name, "is_child": chat is not None, "chat": chat}
    return int(db.execute(insert(people).returning(people.c.id), values).scalar_one())
