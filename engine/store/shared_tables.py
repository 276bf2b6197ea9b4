"""What a chat's table needs when a child at home plays at it too.

The two front ends are separate programs that meet only here. Each locks a table's row before
changing it, the room keeps its own told-mark, and a queue of signals says what the other must do.
"""

from enum import StrEnum
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from rollalong.engine.store import voice_messages
from rollalong.engine.store.database import insert_new
from rollalong.engine.store.links import Link
from rollalong.engine.store.schema import (
    bot_presence,
    live_games,
    seats,
    signals,
    tables,
    told_marks,
)

PRESENCE_SECONDS = 60
"""The bot, or a child at a live game, counts as gone when not heard from for so long."""


class SignalKind(StrEnum):
    """What one front end asks of the other. The values are stored."""

    INVITE = "invite"
    """To the chat: open a lobby of the `game` for these `children`, and invite the family."""
    CHANGED = "changed"
    """To the chat: the room has changed this `table`."""
    NEWS = "news"
    """To the chat: `home_news` has more for this `table`."""
    VOIDED = voice_messages.VOIDED
    """To the chat: the recording whose receipt is this `message`, in this `topic`, has gone."""


class Signal(NamedTuple):
    """One waiting request about one chat."""

    id: int
    kind: str
    chat: int
    details: dict[str, Any]
    sent_at: float


def send(db: Connection, kind: SignalKind, chat: int, now: float, **details: object) -> int:
    values = {"kind": kind.value, "chat": chat, "details": details, "sent_at": now}
    return int(db.execute(insert(signals).returning(signals.c.id), values).scalar_one())


def waiting(db: Connection, *kinds: SignalKind) -> list[Signal]:
    query = select(signals).where(signals.c.kind.in_([kind.value for kind in kinds]))
    return [Signal(*row) for row in db.execute(query.order_by(signals.c.id))]


def take(db: Connection, signal_id: int) -> bool:
    """Remove a signal. Of several who try, only one gets True and may act on it."""
    return bool(db.execute(delete(signals).where(signals.c.id == signal_id)).rowcount)


def note_bot(db: Connection, now: float | None) -> None:
    """The bot can reach Telegram now. None says that it has stopped, or cannot."""
    if now is None:
        db.execute(delete(bot_presence))
    elif not insert_new(db, bot_presence, id=0, seen_at=now):
        db.execute(update(bot_presence).values(seen_at=now))


def is_bot_there(db: Connection, now: float) -> bool:
    seen_at = db.scalar(select(bot_presence.c.seen_at))
    return seen_at is not None and abs(now - seen_at) < PRESENCE_SECONDS


def note_live(db: Connection, table_id: int, now: float) -> bool:
    """A child is at this table now. Gives whether it was not live before."""
    if insert_new(db, live_games, table_id=table_id, seen_at=now):
        return True
    db.execute(update(live_games).where(live_games.c.table_id == table_id).values(seen_at=now))
    return False


def note_left(db: Connection, table_id: int) -> None:
    """The child has gone, so the table is among the `deserted` at once."""
    db.execute(update(live_games).where(live_games.c.table_id == table_id).values(seen_at=0))


def is_live(db: Connection, table_id: int, now: float) -> bool:
    seen_at = db.scalar(select(live_games.c.seen_at).where(live_games.c.table_id == table_id))
    return seen_at is not None and abs(now - seen_at) < PRESENCE_SECONDS


def deserted(db: Connection, now: float) -> list[tuple[int, int]]:
    """The chats and tables whose child has left or is not heard from, until `end_live`."""
    is_there = live_games.c.seen_at.between(now - PRESENCE_SECONDS, now + PRESENCE_SECONDS)
    query = select(tables.c.chat, tables.c.id).join(live_games).where(~is_there)
    return [(row.chat, row.id) for row in db.execute(query)]


def end_live(db: Connection, table_id: int) -> bool:
    """It goes on as a game over days. Gives whether it was live."""
    return bool(db.execute(delete(live_games).where(live_games.c.table_id == table_id)).rowcount)


def tables_of(db: Connection, link: Link) -> list[int]:
    """The newest few tables of the linked chat at which the child has a seat, the newest first."""
    query = (
        select(tables.c.id)
        .join(seats)
        .where(tables.c.chat == link.chat, seats.c.person == link.person, ~tables.c.damaged)
        .order_by(tables.c.id.desc())
    )
    return list(db.scalars(query.limit(5)))


def lock(db: Connection, table_id: int) -> bool:
    """Keep the other front end off a table until the transaction ends. False if it is gone."""
    usable = select(tables.c.id).where(tables.c.id == table_id, ~tables.c.damaged)
    return db.scalar(usable.with_for_update()) is not None


def version(db: Connection, table_id: int) -> int | None:
    found: int | None = db.scalar(select(tables.c.version).where(tables.c.id == table_id))
    return found


def told(db: Connection, table_id: int, child_id: int) -> int | None:
    """How much of the log this child has heard at home. None if they have never heard any."""
    own = (told_marks.c.table_id == table_id) & (told_marks.c.child == child_id)
    mark: int | None = db.scalar(select(told_marks.c.told).where(own))
    return mark


def mark_told(db: Connection, table_id: int, child_id: int, told: int) -> None:
    if not insert_new(db, told_marks, table_id=table_id, child=child_id, told=told):
        own = (told_marks.c.table_id == table_id) & (told_marks.c.child == child_id)
        db.execute(update(told_marks).where(own, told_marks.c.told < told).values(told=told))
