"""Whatever a chat is owed apart from its tables' news, such as the reply to a command."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from rollalong.engine.store.schema import errands


class Task(StrEnum):
    PAGE = "page"
    """Send a page, or turn the message into it."""
    UNBUTTON = "unbutton"
    """Take the buttons off an old message that could not be deleted."""
    READ_ALOUD = "read-aloud"
    HEAR = "hear"


@dataclass(frozen=True)
class Errand:
    id: int
    chat: int
    topic: int
    kind: str
    message: int | None
    details: dict[str, Any]
    asked_at: float


_WAITING = select(errands).where(errands.c.chat == bindparam("chat")).order_by(errands.c.id)


def waiting(db: Connection, chat: int) -> list[Errand]:
    return [Errand(**row._asdict()) for row in db.execute(_WAITING, {"chat": chat})]


def count(db: Connection, task: Task) -> int:
    """In all chats."""
    return db.scalar(select(func.count()).where(errands.c.kind == task.value)) or 0


def add(db: Connection, task: Task, **columns: object) -> None:
    db.execute(insert(errands), {"kind": task.value, **columns})


def requeue(db: Connection, chat: int, now: float) -> None:
    """Let them all begin their wait anew, in the same order."""
    db.execute(update(errands).where(errands.c.chat == chat).values(asked_at=now))


def remove(db: Connection, errand: Errand) -> bool:
    """Whether it was still there."""
    return bool(db.execute(delete(errands).where(errands.c.id == errand.id)).rowcount)
