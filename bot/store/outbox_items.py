"""Whatever a chat is owed apart from its tables' news, such as the reply to a command."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from rollalong.engine.store.schema import outbox_items


class ItemKind(StrEnum):
    PAGE = "page"
    """Send a page, or turn the message into it."""
    UNBUTTON = "unbutton"
    """Take the buttons off an old message that could not be deleted."""
    READ_ALOUD = "read-aloud"
    HEAR = "hear"


@dataclass(frozen=True)
class OutboxItem:
    id: int
    chat: int
    topic: int
    kind: str
    message: int | None
    details: dict[str, Any]
    asked_at: float


_WAITING = (
    select(outbox_items).where(outbox_items.c.chat == bindparam("chat")).order_by(outbox_items.c.id)
)


def waiting(db: Connection, chat: int) -> list[OutboxItem]:
    return [OutboxItem(**row._asdict()) for row in db.execute(_WAITING, {"chat": chat})]


def count(db: Connection, task: ItemKind) -> int:
    """In all chats."""
    return db.scalar(select(func.count()).where(outbox_items.c.kind == task.value)) or 0


def add(db: Connection, task: ItemKind, **columns: object) -> None:
    db.execute(insert(outbox_items), {"kind": task.value, **columns})


def requeue(db: Connection, chat: int, now: float) -> None:
    """Let them all begin their wait anew, in the same order."""
    db.execute(update(outbox_items).where(outbox_items.c.chat == chat).values(asked_at=now))


def remove(db: Connection, item: OutboxItem) -> bool:
    """Whether it was still there."""
    return bool(db.execute(delete(outbox_items).where(outbox_items.c.id == item.id)).rowcount)
