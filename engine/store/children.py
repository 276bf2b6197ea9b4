"""Stores the children who play at home, and which of them sat at which spoken table."""

from dataclasses import asdict
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Connection,
    ForeignKey,
    Integer,
    Row,
    Table,
    Text,
    delete,
    func,
    insert,
    select,
    update,
)

from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.store.schema import metadata, tables

children = Table(
    "children",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("animal", Text, nullable=False, unique=True),
    Column("name", Text, nullable=False),
    Column("level", Text, nullable=False),
    Column("is_level_fixed", Boolean, nullable=False),
    Column("streak", Integer, nullable=False),
    Column("stars", Integer, nullable=False),
    Column("games", JSON, nullable=False),
    Column("answers", JSON, nullable=False),
    Column("acts", JSON, nullable=False),
    Column("visit", Integer, nullable=False),
    sqlite_autoincrement=True,
)
table_children = Table(
    "table_children",
    metadata,
    Column("table_id", ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("child", ForeignKey("children.id", ondelete="CASCADE"), primary_key=True),
    # The animal of their seat. In a game for one, several children share a seat.
    Column("animal", Text, nullable=False),
)


def load_all(db: Connection, *, lock: bool = False) -> list[Child]:
    query = select(children).order_by(children.c.id)
    return [_child(row) for row in db.execute(query.with_for_update() if lock else query)]


def lock(db: Connection, child_id: int) -> Child | None:
    """The child as stored now, or None if they have been erased."""
    row = db.execute(select(children).where(children.c.id == child_id).with_for_update()).first()
    return _child(row) if row else None


def save(db: Connection, child: Child) -> None:
    """Store a child. One with no id is added, and gets one."""
    values = asdict(child)
    if values.pop("id") is None:
        child.id = db.execute(insert(children).returning(children.c.id), values).scalar_one()
    else:
        db.execute(update(children).where(children.c.id == child.id), values)


def erase(db: Connection, child: Child) -> None:
    """Their games stay, since a game's log names only seats."""
    db.execute(delete(children).where(children.c.id == child.id))


def seat(db: Connection, table_id: int, child: Child, animal: str) -> None:
    """Note that a child plays this animal's seat, unless they have been erased."""
    if child.id is not None and lock(db, child.id):
        db.execute(insert(table_children).values(table_id=table_id, child=child.id, animal=animal))


def seated_at(db: Connection, table_id: int) -> list[tuple[str, Child]]:
    """The children of a table, each with the animal of their seat."""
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
    acts = [(subject, number) for subject, number in values["acts"]]
    return Child(**{**values, "level": Level(values["level"]), "acts": acts})
