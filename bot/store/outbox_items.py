"""The outbox: what waits to be sent apart from live messages, such as replies to commands."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from rollalong.bot.store.schema import outbox_items


class ItemKind(StrEnum):
    """What an outbox item does. The values are stored."""

    PAGE = "page"
    """Send a page, or edit a message to show it."""
    UNBUTTON = "unbutton"
    """Take the buttons off an old message that stays."""
    BLANK = "blank"
    """Take the game out of an old message that could not be deleted."""
    READ_ALOUD = "read-aloud"
    HEAR = "hear"
    VOICE = "voice"
    """Take the next step with a voice message to or from a child at home."""


@dataclass(frozen=True)
class OutboxItem:
    """One thing that waits to be done in a chat."""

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


def count(db: Connection, kind: ItemKind) -> int:
    """In all chats."""
    return db.scalar(select(func.count()).where(outbox_items.c.kind == kind.value)) or 0


def add(db: Connection, kind: ItemKind, **columns: object) -> None:
    db.execute(insert(outbox_items), {"kind": kind.value, **columns})


def requeue(db: Connection, chat: int, now: float) -> None:
    """Restart the waiting time of all of a chat's items. Their order stays the same."""
    db.execute(update(outbox_items).where(outbox_items.c.chat == chat).values(asked_at=now))


def move_to_main_chat(db: Connection, chat: int, topic: int) -> None:
    in_topic = (outbox_items.c.chat == chat) & (outbox_items.c.topic == topic)
    db.execute(update(outbox_items).where(in_topic).values(topic=0))


def remove(db: Connection, item: OutboxItem) -> bool:
    """Says whether it was still there."""
    return bool(db.execute(delete(outbox_items).where(outbox_items.c.id == item.id)).rowcount)


def remove_about(db: Connection, account: int) -> None:
    """The waiting pages that hold this account's id, in any chat."""
    for row in db.execute(select(outbox_items)).all():
        if row.details.get("of", {}).get("account") == account:
            remove(db, OutboxItem(**row._asdict()))
