"""A chat's tables, each with the state of its live message: the one message that shows it."""

from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, case, select, update

from rollalong.engine.store import tables
from rollalong.engine.store.schema import tables as rows
from rollalong.engine.tables.table import Table


@dataclass
class Shown:
    """What the live message shows. It is stored as JSON, so a new field needs only a default."""

    message: int | None = None
    is_photo: bool = False
    asked: int | None = None
    """The seat that the message asks."""
    drawn: int = 0
    """How many moves it shows."""
    names_checksum: int = 0
    """Of the names in an open game's picture. They are not kept here, where no erasure looks."""
    page: str = ""
    """Which page of a lobby is open."""
    version: int = 0
    """Counts the table's visible changes, so that one made during a send is not missed."""
    afresh: int = 0
    """The version that needs a new message, not an edit. 0 if none does."""
    thread: int | None = None
    """The message that begins its thread of comments, if it was asked for in one."""
    drawing_failures: int = 0
    """How often in a row it went out as text because its picture could not be drawn."""
    is_preset_open: bool = False
    """Nobody has chosen this lobby's rules, so its preset follows the number of players."""
    alerted: int = -1
    """How many moves the game had when its awaited player was last alerted."""
    alert_at: float | None = None
    """The uptime at which to alert the player whom the message asks, if they have not answered."""
    is_alert_due: bool = False
    act: str = ""
    """Which act and ending its picture shows, if any."""
    news_at: int = 0
    """How long the log was when news last came from a child at home."""
    quiet: int = -1
    """The version that only adds such news, and so is worth an edit but never a message."""
    is_final: bool = False
    """It shows a won game, so it is never deleted."""
    is_live: bool = False
    """A child at home is playing now, so the spoken game keeps the time and nobody is alerted."""


@dataclass
class LiveTable:
    """A table in a chat, with its live message."""

    table: Table
    chat: int
    topic: int
    """0 outside a forum's topics."""
    tell_at: float | None = None
    """Since when its message has been out of date. None if it is up to date."""
    shown: Shown = field(default_factory=Shown)

    @property
    def alert_at(self) -> float | None:
        """When to alert the awaited player. None if the question has been answered since."""
        table = self.table
        is_asking = table.awaited is not None and self.shown.drawn == table.move_count
        return self.shown.alert_at if is_asking and not table.asleep else None

    @property
    def is_unreported(self) -> bool:
        """Whether it has news that is not queued, as after the bot could not write in the chat."""
        return self.tell_at is None and self.table.told < len(self.table.log)


_OF_CHAT = select(rows.c.id).where(rows.c.chat == bindparam("chat"), ~rows.c.damaged)
_OPEN = _OF_CHAT.where(tables.IS_OPEN)
_OPEN_IN_TOPIC = _OPEN.where(rows.c.topic == bindparam("topic")).order_by(rows.c.id.desc())
_ONE = _OF_CHAT.where(rows.c.id == bindparam("table"))
_OUT_OF_DATE = _OF_CHAT.where(rows.c.tell_at.is_not(None)).order_by(rows.c.tell_at, rows.c.id)
_SHOWN = select(rows.c.shown).where(rows.c.id == bindparam("table"))
_UPDATE = update(rows).where(rows.c.id == bindparam("table")).values(tables.NEXT_VERSION)
_EARLIER = case(
    (rows.c.timer_at < bindparam("alert_at"), rows.c.timer_at), else_=bindparam("alert_at")
)
_UPDATE_WITH_ALERT = _UPDATE.values(timer_at=_EARLIER)
_TIMED_OUT = (
    select(rows.c.chat, rows.c.id)
    .where(rows.c.timer_at <= bindparam("uptime"))
    .order_by(rows.c.timer_at)
    .limit(50)
)


def load(db: Connection, table_id: int) -> LiveTable:
    """The table is locked, since a child at home may be playing at it too."""
    table, row = tables.load_with_row(db, table_id, lock=True)
    return LiveTable(table, row.chat, row.topic, row.tell_at, _shown(table_id, row.shown))


def save(db: Connection, live: LiveTable, timer_at: float | None) -> None:
    tables.save(
        db,
        live.table,
        chat=live.chat,
        topic=live.topic,
        tell_at=live.tell_at,
        timer_at=timer_at,
        shown=vars(live.shown),
    )


def load_shown(db: Connection, table_id: int) -> Shown:
    """This and `save_shown` avoid replaying the whole game."""
    return _shown(table_id, db.scalar(_SHOWN, {"table": table_id}))


def save_shown(db: Connection, table_id: int, shown: Shown, **columns: object) -> None:
    values = {"table": table_id, "shown": vars(shown), **columns}
    if shown.alert_at is None:
        db.execute(_UPDATE, values)
    else:
        db.execute(_UPDATE_WITH_ALERT, {**values, "alert_at": shown.alert_at})


def open_in_chat(db: Connection, chat: int) -> list[int]:
    return list(db.scalars(_OPEN, {"chat": chat}))


def open_in_topic(db: Connection, chat: int, topic: int) -> int | None:
    found: int | None = db.scalar(_OPEN_IN_TOPIC, {"chat": chat, "topic": topic})
    return found


def open_topics(db: Connection, chat: int) -> set[int]:
    return set(db.scalars(_OPEN.with_only_columns(rows.c.topic), {"chat": chat}))


def chats_awake(db: Connection) -> list[int]:
    """The chats with an open table that is not asleep."""
    query = select(rows.c.chat).where(rows.c.chat.is_not(None), tables.IS_OPEN, ~rows.c.asleep)
    return list(db.scalars(query.distinct().order_by(rows.c.chat)))


def last_started(db: Connection, chat: int, topic: int) -> int | None:
    query = _OF_CHAT.where(rows.c.topic == topic, tables.HAS_STARTED).order_by(rows.c.id.desc())
    found: int | None = db.scalar(query.limit(1), {"chat": chat})
    return found


def belongs(db: Connection, chat: int, table_id: int) -> bool:
    return db.scalar(_ONE, {"chat": chat, "table": table_id}) is not None


def out_of_date(db: Connection, chat: int) -> list[int]:
    """The tables whose message must be updated, those that have waited longest first."""
    return list(db.scalars(_OUT_OF_DATE, {"chat": chat}))


def timed_out(db: Connection, uptime: float) -> list[tuple[int, int]]:
    """Some chats and tables whose timers are due."""
    return [(row.chat, row.id) for row in db.execute(_TIMED_OUT, {"uptime": uptime})]


def postpone_timer(db: Connection, table_id: int, until: float | None) -> None:
    db.execute(_UPDATE, {"table": table_id, "timer_at": until})


def chat_of(db: Connection, table_id: int) -> int | None:
    chat: int | None = db.scalar(select(rows.c.chat).where(rows.c.id == table_id))
    return chat


def set_aside_ids(db: Connection) -> list[int]:
    return list(db.scalars(select(rows.c.id).where(rows.c.damaged, rows.c.chat.is_not(None))))


def put_back(db: Connection, table_id: int) -> bool:
    """Put a table back in play, unless a new game has taken its place. Says whether it did.

    Raises `DamagedTableError` if the table still cannot be read.
    """
    live = load(db, table_id)
    if open_in_topic(db, live.chat, live.topic) is not None:
        return False
    db.execute(_UPDATE, {"table": table_id, "damaged": False, "timer_at": 0})
    return True


def _shown(table_id: int, stored: Any) -> Shown:
    try:
        return Shown(**stored)
    except TypeError as error:
        raise tables.DamagedTableError(table_id, error) from error
