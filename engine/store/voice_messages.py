"""Stores the recordings that pass between a child and her relatives, and deletes their sound.

A row says all that is left to do, so either program may be killed at any moment. Its `due_at` is
set whenever the bot has to act: to fetch a note, to send an answer, or to update a receipt.
"""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from rollalong.engine.store import erasures, relatives
from rollalong.engine.store.schema import links, signals
from rollalong.engine.store.schema import voice_messages as rows
from rollalong.engine.voice_messages import KEPT_SECONDS, VoiceKind

VOIDED = "voided"
"""The kind of signal that `void_receipt` leaves."""
AT_ONCE = 0
RETRY_SECONDS = 3600
"""If the bot has not finished with a row by then, it begins again."""


class Delivery(StrEnum):
    """How far a recording has come. The values name messages."""

    FETCHING = "fetching"
    WAITING = "waiting"
    HEARD = "heard"
    DROPPED = "dropped"


@dataclass(frozen=True)
class StoredVoice:
    """A row without its sound."""

    id: int
    chat: int
    child: int
    relative: int
    kind: str
    sent_at: float
    is_heard: bool
    due_at: float | None
    topic: int
    note: int | None
    """The relative's voice note in the chat."""
    receipt: int | None
    """The bot's reply to it, which says whether it was heard."""
    file: str | None
    """Telegram's id for the note, until that has been fetched."""
    has_sound: bool

    @property
    def delivery(self) -> Delivery:
        if self.file:
            return Delivery.FETCHING
        if self.is_heard:
            return Delivery.HEARD
        return Delivery.WAITING if self.has_sound else Delivery.DROPPED

    @property
    def is_pending(self) -> bool:
        return self.delivery in (Delivery.FETCHING, Delivery.WAITING)


_ALL = (
    select(
        *(column for column in rows.columns if column.name != "sound"),
        links.c.chat,
        rows.c.sound.is_not(None).label("has_sound"),
    )
    .join(links)
    .order_by(rows.c.id)
)


def add(
    db: Connection, child_id: int, relative: int, kind: VoiceKind, now: float, **columns: object
) -> None:
    """`columns` has the `topic`, and either the `sound` or a `file` and its `note`."""
    values = {"child": child_id, "relative": relative, "kind": kind.value, "sent_at": now}
    db.execute(insert(rows).values(**values, is_heard=False, due_at=AT_ONCE, **columns))


def load(db: Connection, *conditions: ColumnElement[bool]) -> list[StoredVoice]:
    """The oldest first."""
    return [StoredVoice(**row._asdict()) for row in db.execute(_ALL.where(*conditions))]


def of_child(db: Connection, child_id: int, kind: VoiceKind) -> list[StoredVoice]:
    return load(db, rows.c.child == child_id, rows.c.kind == kind.value)


def lock(db: Connection, id: int) -> StoredVoice | None:
    row = db.execute(_ALL.where(rows.c.id == id).with_for_update(of=rows)).first()
    return StoredVoice(**row._asdict()) if row else None


def sound_of(db: Connection, id: int) -> bytes | None:
    sound: bytes | None = db.scalar(select(rows.c.sound).where(rows.c.id == id))
    return sound


def due(db: Connection, now: float) -> list[StoredVoice]:
    """A time that is too far ahead was stored before the clock stepped back."""
    is_due = (rows.c.due_at <= now) | (rows.c.due_at > now + 2 * RETRY_SECONDS)
    return load(db, is_due, ~links.c.is_cut_off)


def take_due(db: Connection, chat: int, now: float) -> list[StoredVoice]:
    """Those of one chat. They are due again after `RETRY_SECONDS`."""
    taken = [voice for voice in due(db, now) if voice.chat == chat]
    for voice in taken:
        change(db, voice.id, due_at=now + RETRY_SECONDS)
    return taken


def change(db: Connection, id: int, **columns: object) -> None:
    db.execute(update(rows).where(rows.c.id == id).values(columns))


def note_heard(db: Connection, id: int) -> None:
    db.execute(
        update(rows).where(rows.c.id == id, ~rows.c.is_heard).values(is_heard=True, due_at=AT_ONCE)
    )


def remove(db: Connection, id: int) -> None:
    if any(db.scalars(delete(rows).where(rows.c.id == id).returning(rows.c.sound.is_not(None)))):
        erasures.note(db)


def forget_messages_in(db: Connection, chat: int) -> None:
    """The chat has a new address, where the ids of its old messages mean other ones."""
    db.execute(update(rows).where(_is_of(chat)).values(note=None, receipt=None))
    db.execute(delete(signals).where(signals.c.chat == chat, signals.c.kind == VOIDED))


def cut_off(db: Connection, chat: int, topic: int | None) -> None:
    """The bot cannot write in this chat, or this topic, and has dropped what it had begun there.

    That work is due again as soon as the bot can write, and a topic's moves to the main chat. If
    only the main chat is closed, there is nowhere to move, so it keeps its later time.
    """
    if topic == 0:
        return
    own = update(rows).where(_is_of(chat))
    own = own.where(rows.c.topic == topic) if topic else own
    db.execute(own.where(rows.c.due_at.is_not(None)).values(due_at=AT_ONCE))
    if topic:
        db.execute(own.values(topic=0, note=None))


def kept(db: Connection, child_id: int, kind: VoiceKind, now: float) -> list[StoredVoice]:
    """Those that she may be played."""
    stored = [voice for voice in of_child(db, child_id, kind) if voice.has_sound]
    over = _spent_among(db, stored, now)
    return [voice for voice in stored if voice not in over]


def spent(db: Connection, now: float) -> list[StoredVoice]:
    """What is not allowed, and what is heard or a week old, but for a relative's latest."""
    return _spent_among(db, [voice for voice in load(db) if voice.has_sound or voice.file], now)


def _spent_among(db: Connection, stored: list[StoredVoice], now: float) -> list[StoredVoice]:
    consents = {child: relatives.consent(db, child) for child in {x.child for x in stored}}
    latest = {
        (x.child, x.relative, x.kind): x
        for x in stored
        if x.has_sound and x.kind != VoiceKind.ANSWER
    }

    def is_spent(voice: StoredVoice) -> bool:
        if not consents[voice.child].allows(VoiceKind(voice.kind), voice.relative):
            return True
        is_replaced = voice.kind == VoiceKind.CHEER and voice.has_sound
        is_over = voice.is_heard or is_replaced or now - voice.sent_at > KEPT_SECONDS
        return is_over and voice not in latest.values()

    return list(filter(is_spent, stored))


def prune(db: Connection, now: float) -> None:
    """Delete the sound of all that is `spent`. A row stays until its receipt is true."""
    for voice in spent(db, now):
        if voice.kind == VoiceKind.ANSWER or (voice.is_heard and voice.due_at is None):
            remove(db, voice.id)
        else:
            change(db, voice.id, sound=None, file=None, due_at=AT_ONCE)
            erasures.note(db)


def note_unlinking(db: Connection, which: ColumnElement[bool]) -> None:
    """These links, or these relatives, are about to be deleted, and their recordings with them."""
    for voice in load(db, which):
        erasures.note(db)
        void_receipt(db, voice)


def void_receipt(db: Connection, voice: StoredVoice) -> None:
    """If it says that the recording is waiting, have the bot say that it has gone."""
    if voice.receipt and not voice.is_heard:
        details = {"topic": voice.topic, "message": voice.receipt}
        db.execute(insert(signals).values(kind=VOIDED, chat=voice.chat, details=details, sent_at=0))


def _is_of(chat: int) -> ColumnElement[bool]:
    return rows.c.child.in_(select(links.c.child).where(links.c.chat == chat))
