"""Stores the children who play at home, and which of them sat at which spoken table."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from rollalong.engine.bedtime import Bedtime
from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.learning import Attempt
from rollalong.engine.store import erasures
from rollalong.engine.store import tables as stored_tables
from rollalong.engine.store.schema import children, table_children, tables
from rollalong.engine.tables import attendance
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.engine.weeks import Week


def load_all(db: Connection, *, lock: bool = False) -> list[Child]:
    query = select(children).order_by(children.c.id)
    return [_child(row) for row in db.execute(query.with_for_update() if lock else query)]


def lock(db: Connection, child_id: int) -> Child | None:
    """The child as stored now, or None if they have been erased."""
    row = db.execute(select(children).where(children.c.id == child_id).with_for_update()).first()
    return _child(row) if row else None


def save(db: Connection, child: Child) -> None:
    """Store a child. One with no id is added, and gets one."""
    values = asdict(child) | {"bedtime": child.bedtime and str(child.bedtime)}
    if values.pop("id") is None:
        child.id = db.execute(insert(children).returning(children.c.id), values).scalar_one()
    else:
        db.execute(update(children).where(children.c.id == child.id), values)


def erase(db: Connection, child: Child, chance: Chance) -> None:
    """Delete a child, and the unfinished games that were hers alone.

    In one that she shared with a sibling, the computer gets her seat. Finished games stay, since a
    game's log names only seats.
    """
    for table_id in {*stored_tables.unfinished_spoken(db), *latest_tables(db)}:
        with suppress(stored_tables.DamagedTableError):  # nobody will be offered that one
            _withdraw(db, child, stored_tables.load_with_row(db, table_id, lock=True)[0], chance)
    db.execute(delete(children).where(children.c.id == child.id))
    erasures.note(db)


def _withdraw(db: Connection, child: Child, table: Table, chance: Chance) -> None:
    assert table.id is not None
    players = players_of(db, table)
    own = {animal for animal, player in players if player.id == child.id}
    others = {animal for animal, player in players if player.id != child.id}
    if not own - others:
        return
    is_playing = table.status is Status.PLAYING
    if is_playing and not others:
        stored_tables.erase(db, [table.id])
        return
    is_owed = bool(others) and (is_playing or table.told < len(table.log))
    attendance.give_up(table, [table.animals.index(animal) for animal in own])
    table.play_on(chance, table.waiting_since)
    if not is_owed:
        table.told = len(table.log)  # an ending that she missed is not told to another child
    stored_tables.save(db, table)


def latest_tables(db: Connection) -> list[int]:
    """The newest spoken table, and each child's own newest. The newest comes first."""
    newest = select(func.max(tables.c.id)).join(table_children).where(~tables.c.damaged)
    ids = {*db.scalars(newest.group_by(table_children.c.child)), stored_tables.last_spoken(db)}
    return sorted(filter(None, ids), reverse=True)


def seat(db: Connection, table_id: int, child: Child, animal: str) -> None:
    """Note that a child plays this animal's seat."""
    db.execute(insert(table_children).values(table_id=table_id, child=child.id, animal=animal))


def players_of(db: Connection, table: Table) -> list[tuple[str, Child]]:
    """The children of a spoken table, each after the animal of their seat.

    A seat with no record goes by its animal: it is the child's who has that one, or else a guest's.
    """
    assert table.id is not None
    seated = _seated_at(db, table.id)
    by_animal = {x.animal: x for x in load_all(db) if x.id not in {y.id for _, y in seated}}
    for seat in table.seats:
        if not seat.is_machine and seat.animal not in dict(seated):
            seated.append((seat.animal, by_animal.get(seat.animal, Child(seat.animal))))
    return seated


def _seated_at(db: Connection, table_id: int) -> list[tuple[str, Child]]:
    query = (
        select(children, table_children.c.animal.label("seat"))
        .join(table_children)
        .where(table_children.c.table_id == table_id)
        .order_by(children.c.id)
    )
    return [(row.seat, _child(row)) for row in db.execute(query)]


def count_spoken(db: Connection, game: str | None = None) -> int:
    """How many spoken games have begun, of one kind or of all."""
    query = select(func.count()).select_from(tables).where(tables.c.chat.is_(None))
    return db.scalar(query.where(tables.c.game == game) if game else query) or 0


def _child(row: Row[Any]) -> Child:
    values = {column.name: row._mapping[column] for column in children.columns}
    values |= {
        "level": Level(values["level"]),
        "bedtime": values["bedtime"] and Bedtime.parse(values["bedtime"]),
        "attempts": [Attempt(*attempt) for attempt in values["attempts"]],
        "weeks": {monday: Week(**week) for monday, week in values["weeks"].items()},
        "acts": [tuple(act) for act in values["acts"]],
        "endings": [tuple(ending) for ending in values["endings"]],
    }
    return Child(**values)
