"""Chats and their settings. A transaction locks a chat's row before it changes the chat."""

from dataclasses import dataclass, field, fields
from typing import Any

from sqlalchemy import Connection, Double, Row, bindparam, case, delete, or_, select, update

from rollalong.bot.store.schema import chats, outbox_items
from rollalong.bot.store.uptime import CLOCK_TOLERANCE
from rollalong.bot.telegram.limits import LONGEST_PAUSE
from rollalong.engine.store import tables as stored_tables
from rollalong.engine.store.database import insert_new
from rollalong.engine.store.schema import links, members, people, signals, tables
from rollalong.engine.tables.timers import DAY, Tempo

LEASE_SECONDS = 6
"""A worker renews its leases while it lives. After this long, a dead one's chats are free."""


@dataclass
class ChatSettings:
    """A chat's settings. They are stored as JSON, so a new field needs only a default."""

    language: str | None = None
    tempo: str = Tempo.DAYS.value
    aloud: bool = False
    last_game: str | None = None
    last_choices: dict[str, dict[str, Any]] = field(default_factory=dict)
    """For each game, how its last lobby was set."""
    text_only_until: float = 0
    """Until then, no picture is tried, because the group has refused one."""
    is_voice_refused: bool = False
    """The chat has been told that it does not allow the bot's voice notes."""
    is_answer_refused: bool = False
    """It has been told that a child's voice note waits for the same reason."""
    last_notes: dict[str, int] = field(default_factory=dict)
    """For each topic, the bot's latest voice note, which the next one replaces."""
    is_added_by_parent: bool | None = None
    """A parent has added this group on the grown-ups' page, or has removed it, or neither."""


@dataclass
class Chat:
    """A group or a private chat, with the state of its sending."""

    id: int
    address: int
    """Telegram's id, which changes when a group becomes a supergroup."""
    former_address: int | None
    settings: ChatSettings
    due_at: float | None
    """When a worker should next send it something. None if nothing is waiting."""
    free_at: float
    """The earliest time for its next message."""
    minute_at: float
    """The state of its limit for a minute."""
    failures: int
    leased_to: str | None
    leased_until: float
    saved_at: float

    @property
    def is_private(self) -> bool:
        return self.address > 0

    def follow_clock(self, now: float) -> None:
        """If the clock has stepped back since the chat was saved, move its times back as well."""
        step = self.saved_at - now if self.saved_at > now + CLOCK_TOLERANCE else 0

        def moved(time: float, longest: float) -> float:
            return time - step if time - step <= now + longest + CLOCK_TOLERANCE else now

        self.due_at = None if self.due_at is None else moved(self.due_at, LONGEST_PAUSE)
        self.free_at = moved(self.free_at, LONGEST_PAUSE)
        self.minute_at = moved(self.minute_at, 2 * LONGEST_PAUSE)
        self.settings.text_only_until = moved(self.settings.text_only_until, DAY)
        if self.leased_until > now + LEASE_SECONDS + CLOCK_TOLERANCE:
            self.leased_until = now + LEASE_SECONDS
        self.saved_at = now


_AT_ADDRESS = or_(
    chats.c.address == bindparam("address"), chats.c.former_address == bindparam("address")
)
# FOR NO KEY UPDATE lets the spoken game, which holds a table's lock, add a signal for the chat.
_LOCK_ADDRESS = select(chats).where(_AT_ADDRESS).with_for_update(key_share=True)
_LOCK = select(chats).where(chats.c.id == bindparam("chat")).with_for_update(key_share=True)
_SAVE = update(chats).where(chats.c.id == bindparam("chat"))
_IS_FREE = (chats.c.due_at <= bindparam("now")) & (chats.c.leased_until <= bindparam("now"))
_CLAIM = update(chats).where(chats.c.id == bindparam("chat"), _IS_FREE).returning(chats)
_BEFORE_A_STEP = select(chats.c.id).where(
    chats.c.due_at.is_not(None),
    (chats.c.saved_at > bindparam("latest"))
    | (chats.c.due_at > bindparam("latest", type_=Double) + LONGEST_PAUSE)
    | (chats.c.leased_until > bindparam("latest", type_=Double) + LEASE_SECONDS),
)
_QUEUE = (
    select(chats.c.id, chats.c.due_at)
    .where(chats.c.due_at.is_not(None), chats.c.leased_until <= bindparam("now"))
    .order_by(chats.c.due_at)
    .limit(bindparam("most"))
)


def lock(db: Connection, chat_id: int) -> Chat | None:
    return _chat(db.execute(_LOCK, {"chat": chat_id}).first())


def lock_address(db: Connection, address: int) -> Chat | None:
    return _chat(db.execute(_LOCK_ADDRESS, {"address": address}).first())


def lock_or_create(db: Connection, address: int) -> Chat:
    while (chat := lock_address(db, address)) is None:
        zeros = dict.fromkeys(("free_at", "minute_at", "failures", "leased_until", "saved_at"), 0)
        insert_new(db, chats, address=address, settings={}, **zeros)
    return chat


def save(db: Connection, chat: Chat) -> None:
    values = vars(chat) | {"settings": vars(chat.settings)}
    db.execute(_SAVE, {"chat": values.pop("id"), **values})


def queue(db: Connection, now: float, most: int) -> list[tuple[int, float]]:
    """The chats that no worker has leased, each with when it is due, soonest first."""
    return [(row.id, row.due_at) for row in db.execute(_QUEUE, {"now": now, "most": most})]


def saved_before_a_step(db: Connection, now: float) -> list[int]:
    """The chats that have something to send, and whose times need `Chat.follow_clock`."""
    return list(db.scalars(_BEFORE_A_STEP, {"latest": now + CLOCK_TOLERANCE}))


def claim(db: Connection, chat_id: int, worker: str, now: float, until: float) -> Chat | None:
    """Lease a chat that is due, unless another worker was quicker."""
    values = {"chat": chat_id, "now": now, "leased_to": worker, "leased_until": until}
    return _chat(db.execute(_CLAIM, values).first())


def extend_leases(db: Connection, worker: str, chat_ids: list[int], until: float) -> None:
    held = update(chats).where(chats.c.id.in_(chat_ids), chats.c.leased_to == worker)
    db.execute(held.values(leased_until=until))


def start_afresh(db: Connection, now: float, free_at: float, minute_at: float) -> None:
    """End every chat's lease and every pause after an error, and set its limits to this state."""
    due_at = case((chats.c.due_at.is_not(None), free_at))
    times = {"due_at": due_at, "free_at": free_at, "minute_at": minute_at, "saved_at": now}
    db.execute(update(chats).values(leased_to=None, leased_until=0, **times))


def postpone(db: Connection, chat_id: int, now: float, seconds: float) -> None:
    db.execute(_SAVE, {"chat": chat_id, "due_at": now + seconds, "saved_at": now})


def absorb(db: Connection, chat: Chat, other: Chat) -> None:
    """Move all that the other chat has to this one, and delete the other."""
    chat.free_at = max(chat.free_at, other.free_at, other.leased_until)
    chat.minute_at = max(chat.minute_at, other.minute_at)
    chat.settings.is_added_by_parent = (
        other.settings.is_added_by_parent or chat.settings.is_added_by_parent
    )
    known = select(members.c.person).where(members.c.chat == chat.id)
    db.execute(delete(members).where(members.c.chat == other.id, members.c.person.in_(known)))
    for owned in (tables, outbox_items, members, people, links, signals):
        db.execute(update(owned).where(owned.c.chat == other.id).values(chat=chat.id))
    db.execute(delete(chats).where(chats.c.id == other.id))


def erase(db: Connection, chat: Chat) -> None:
    stored_tables.erase(db, list(db.scalars(select(tables.c.id).where(tables.c.chat == chat.id))))
    db.execute(delete(outbox_items).where(outbox_items.c.chat == chat.id))
    db.execute(delete(chats).where(chats.c.id == chat.id))


def _chat(row: Row[Any] | None) -> Chat | None:
    if row is None:
        return None
    known = {x.name: row.settings[x.name] for x in fields(ChatSettings) if x.name in row.settings}
    return Chat(**{**row._asdict(), "settings": ChatSettings(**known)})
