"""A chat's tables, each with the live message that shows it."""

from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from sqlalchemy import Connection, bindparam, select, update

from rollalong.engine.store import tables
from rollalong.engine.store.schema import tables as rows
from rollalong.engine.tables.table import OPEN, Table


@dataclass
class Shown:
    """Stored as JSON, so a new field needs a default and no migration."""

    message: int | None = None
    is_photo: bool = False
    asked: int | None = None
    """The seat that the message asks."""
    drawn: int = 0
    """How many moves its picture shows."""
    page: str = ""
    """Which page of a lobby is open."""
    version: int = 0
    """Counts the table's visible changes, so that one made during a telling is not missed."""
    afresh: int = 0
    """The version that needs a new message, not an edit. 0 if none does."""


@dataclass
class LiveTable:
    table: Table
    chat: int
    topic: int
    """0 outside a forum's topics."""
    tell_at: float | None = None
    """Since when it has had something to tell."""
    shown: Shown = field(default_factory=Shown)


_OF_CHAT = select(rows.c.id).where(rows.c.chat == bindparam("chat"), ~rows.c.damaged)
_OPEN = _OF_CHAT.where(rows.c.status.in_([status.value for status in OPEN]))
_OPEN_IN_TOPIC = _OPEN.where(rows.c.topic == bindparam("topic")).order_by(rows.c.id.desc())
_ONE = _OF_CHAT.where(rows.c.id == bindparam("table"))
_UNTOLD = _OF_CHAT.where(rows.c.tell_at.is_not(None)).order_by(rows.c.tell_at, rows.c.id)
_SHOWN = select(rows.c.shown).where(rows.c.id == bindparam("table"))
_NOTE = update(rows).where(rows.c.id == bindparam("table")).values(tables.NEXT_VERSION)
_TIMED_OUT = (
    select(rows.c.chat, rows.c.id)
    .where(rows.c.timer_at <= bindparam("uptime"))
    .order_by(rows.c.timer_at)
    .limit(50)
)


def load(db: Connection, table_id: int) -> LiveTable:
    table, row = tables.load_with_row(db, table_id)
    return LiveTable(table, row.chat, row.topic, row.tell_at, _shown(table_id, row.shown))


def save(db: Connection, live: LiveTable, timer_at: float | None) -> None:
    tables.save(
        db,
        live.table,
        chat=live.chat,
        topic=live.topic,
        tell_at=live.tell_at,
        timer_at=timer_at,
        shown=asdict(live.shown),
    )


def load_shown(db: Connection, table_id: int) -> Shown:
    """This and `save_shown` spare a telling the replay of the whole game."""
    return _shown(table_id, db.scalar(_SHOWN, {"table": table_id}))


def save_shown(db: Connection, table_id: int, shown: Shown, **columns: object) -> None:
    db.execute(_NOTE, {"table": table_id, "shown": asdict(shown), **columns})


def open_in_chat(db: Connection, chat: int) -> list[int]:
    return list(db.scalars(_OPEN, {"chat": chat}))


def open_in_topic(db: Connection, chat: int, topic: int) -> int | None:
    found: int | None = db.scalar(_OPEN_IN_TOPIC, {"chat": chat, "topic": topic})
    return found


def last_started(db: Connection, chat: int, topic: int) -> int | None:
    query = _OF_CHAT.where(rows.c.topic == topic, tables.HAS_STARTED).order_by(rows.c.id.desc())
    found: int | None = db.scalar(query.limit(1), {"chat": chat})
    return found


def belongs(db: Connection, chat: int, table_id: int) -> bool:
    return db.scalar(_ONE, {"chat": chat, "table": table_id}) is not None


def untold(db: Connection, chat: int) -> list[int]:
    """Those that have waited longest first."""
    return list(db.scalars(_UNTOLD, {"chat": chat}))


def timed_out(db: Connection, uptime: float) -> list[tuple[int, int]]:
    """Some chats and tables whose timers are due."""
    return [(row.chat, row.id) for row in db.execute(_TIMED_OUT, {"uptime": uptime})]


def restore_mended(db: Connection) -> list[int]:
    """Bring back the tables that can be read again, where no new game has taken their place."""
    mended = []
    set_aside = select(rows.c.id).where(rows.c.damaged, rows.c.chat.is_not(None))
    for table_id in db.scalars(set_aside).all():
        with suppress(tables.DamagedTableError):
            live = load(db, table_id)
            if open_in_topic(db, live.chat, live.topic) is None:
                db.execute(_NOTE, {"table": table_id, "damaged": False, "timer_at": 0})
                mended.append(table_id)
    return mended


def _shown(table_id: int, stored: Any) -> Shown:
    try:
        return Shown(**stored)
    except TypeError as error:
        raise tables.DamagedTableError(table_id, error) from error
