"""Loads and saves tables, with their seats and logs."""

import threading
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, exc, exists, insert, select, update

from rollalong.engine.computer_players import Skill
from rollalong.engine.game import Preset
from rollalong.engine.games import find_game
from rollalong.engine.store.errors import StoreError, cause_of, is_damage
from rollalong.engine.store.schema import entries, people, seats, tables
from rollalong.engine.tables.log import Entry, Notice, entry_kind
from rollalong.engine.tables.refusals import RefusedError
from rollalong.engine.tables.seats import ANIMALS, Kind, Person, Seat
from rollalong.engine.tables.table import OPEN, Replay, Status, Table
from rollalong.system.errors import RollalongError

# Statements that every turn needs are built once: building one costs more than running it.
_ROW = select(tables).where(tables.c.id == bindparam("table"))
_LOCKED_ROW = _ROW.with_for_update()
_SEATS = (
    select(seats, people.c.account, people.c.name, people.c.is_child, people.c.guardians)
    .outerjoin(people, people.c.id == seats.c.person)
    .where(seats.c.table_id == bindparam("table"))
    .order_by(seats.c.number)
)
_LOG = (
    select(entries.c.kind, entries.c.seat, entries.c.detail, entries.c.number)
    .where(entries.c.table_id == bindparam("table"))
    .order_by(entries.c.number)
)
_UPDATE = update(tables).where(tables.c.id == bindparam("table"))
NEXT_VERSION = {"version": tables.c.version + 1}
"""Every statement that changes what a `Table` holds must set this too."""
_SAVE = _UPDATE.where(tables.c.version == bindparam("loaded")).values(NEXT_VERSION)
_UNSEAT = delete(seats).where(seats.c.table_id == bindparam("table"))
_SEAT = insert(seats)
_APPEND = insert(entries)
_SPOKEN = (
    select(tables.c.id)
    .where(tables.c.chat.is_(None), ~tables.c.damaged)
    .order_by(tables.c.id.desc())
)

IS_OPEN = tables.c.status.in_([status.value for status in OPEN])
# Only a stopped table needs a look at its log, where a page may be damaged.
HAS_STARTED = tables.c.status.in_([Status.PLAYING.value, Status.FINISHED.value]) | (
    (tables.c.status == Status.STOPPED.value)
    & exists().where(entries.c.table_id == tables.c.id, entries.c.kind == Notice.STARTED.value)
)

KEPT_REPLAYS = 256
_replays: dict[int | None, Replay] = {}
"""Of the tables that were loaded last. Each is compared with the stored log before it is used, so
a rollback, a restore or another worker can only make it useless."""
_replays_lock = threading.Lock()


class DamagedTableError(RollalongError):
    """One table's rows cannot be read. The other tables are not affected."""

    def __init__(self, table: int, cause: object) -> None:
        super().__init__(f"Table {table} in the database is damaged: {cause}")
        self.table = table


class TableChangedError(StoreError):
    """The table was saved by someone else after this copy of it was loaded."""

    def __init__(self) -> None:
        super().__init__("This game is being played in another Rollalong; go on there.")


def load(db: Connection, table_id: int) -> Table:
    return load_with_row(db, table_id)[0]


def load_with_row(db: Connection, table_id: int, lock: bool = False) -> tuple[Table, Row[Any]]:
    """With `lock`, nobody else can change the table until the transaction ends."""
    key = {"table": table_id}
    try:
        row = db.execute(_LOCKED_ROW if lock else _ROW, key).one()
        table = _table(row, [_seat(seat) for seat in db.execute(_SEATS, key)])
        log = db.execute(_LOG, key).all()
        _restore(table, [Entry(entry_kind(kind), seat, detail) for kind, seat, detail, _ in log])
        if log and log[-1].number != len(log) - 1:
            raise ValueError("its log has a gap.")
        _check(table)
    except (ValueError, TypeError, KeyError, AttributeError, RefusedError) as error:
        raise DamagedTableError(table_id, error) from error
    except exc.DBAPIError as error:
        if is_damage(error):
            raise DamagedTableError(table_id, cause_of(error)) from error
        raise
    return table, row


def save(db: Connection, table: Table, **columns: object) -> int:
    """Store what has changed, and give the table's id. `columns` are a chat table's own."""
    values = {
        "game": table.game,
        "status": table.status.value,
        "preset": table.preset.value,
        "changes": table.changes,
        "skill": table.skill.value,
        "template": table.template,
        "told": table.told,
        "acted_at": table.acted_at,
        "waiting_since": table.waiting_since,
        "reminded": table.reminded,
        "asleep": table.asleep,
        **columns,
    }
    if table.id is None:
        created = insert(tables).returning(tables.c.id)
        table.id = db.execute(created, {**values, "damaged": False, "version": 0}).scalar_one()
    else:
        if not db.execute(_SAVE, {"table": table.id, "loaded": table.version, **values}).rowcount:
            raise TableChangedError
        table.version += 1
        db.execute(_UNSEAT, {"table": table.id})
    if table.seats:
        db.execute(_SEAT, [_seat_values(table, number) for number in range(len(table.seats))])
    new = [
        {"table_id": table.id, "number": number, "kind": kind.value, "seat": seat, "detail": detail}
        for number, (kind, seat, detail) in enumerate(table.log[table.stored :], table.stored)
    ]
    if new:
        db.execute(_APPEND, new)
    table.mark_stored()
    return table.id


def set_aside(db: Connection, table_id: int) -> int | None:
    """Mark a damaged table, so that it is kept but not played. Gives its topic, if it has one."""
    values = {"table": table_id, "damaged": True, "tell_at": None, "timer_at": None}
    topic: int | None = db.scalar(_UPDATE.values(NEXT_VERSION).returning(tables.c.topic), values)
    return topic


def put_back(db: Connection, table_id: int) -> None:
    """Undo `set_aside`."""
    db.execute(_UPDATE.values(NEXT_VERSION), {"table": table_id, "damaged": False})


def erase(db: Connection, ids: list[int]) -> None:
    for part in (seats, entries):
        db.execute(delete(part).where(part.c.table_id.in_(ids)))
    db.execute(delete(tables).where(tables.c.id.in_(ids)))


def last_spoken(db: Connection) -> int | None:
    """The newest table that belongs to no chat."""
    newest: int | None = db.scalar(_SPOKEN.limit(1))
    return newest


def unfinished_spoken(db: Connection) -> list[int]:
    """The newest first."""
    return list(db.scalars(_SPOKEN.where(tables.c.status == Status.PLAYING.value)))


def all_ids(db: Connection, *, set_aside: bool) -> list[int]:
    """The tables that are set aside, or all the others."""
    query = select(tables.c.id).where(tables.c.damaged == set_aside)
    return list(db.scalars(query.order_by(tables.c.id)))


def started(db: Connection) -> list[int]:
    return list(db.scalars(select(tables.c.id).where(HAS_STARTED).order_by(tables.c.id)))


def _table(row: Row[Any], seated: list[Seat]) -> Table:
    return Table(
        game=find_game(row.game).name,
        seats=seated,
        preset=Preset(row.preset),
        changes=dict(row.changes),
        skill=Skill(row.skill),
        template=row.template,
        over_days=row.chat is not None,
        status=Status(row.status),
        told=row.told,
        acted_at=row.acted_at,
        waiting_since=row.waiting_since,
        reminded=row.reminded,
        asleep=row.asleep,
        id=row.id,
        version=row.version,
    )


def _restore(table: Table, log: list[Entry]) -> None:
    with _replays_lock:
        earlier = _replays.pop(table.id, None)
    replay = table.restore(log, earlier)
    with _replays_lock:
        _replays[table.id] = replay
        if len(_replays) > KEPT_REPLAYS:
            del _replays[next(iter(_replays))]


def _check(table: Table) -> None:
    if not set(table.animals) <= set(ANIMALS):
        raise ValueError("a seat has an unknown animal.")
    must_have_started = table.status in (Status.PLAYING, Status.FINISHED)
    if table.told > len(table.log) or (must_have_started and not table.has_started):
        raise ValueError("part of its log is missing.")
    if table.has_started and table.match.players != len(table.seats):
        raise ValueError("its seats are not those of its game.")
    if table.status is Status.FINISHED and table.match.winners is None:
        raise ValueError("the end of its log is missing.")
    if table.status is Status.PLAYING and table.match.winners:
        raise ValueError("its game is over, yet it is open.")


def _seat(row: Row[Any]) -> Seat:
    person = None
    if row.account is not None:
        person = Person(row.person, row.account, row.name, row.is_child, tuple(row.guardians or ()))
    seat = Seat(row.animal, Kind(row.kind), person, tuple(row.wishes), row.rolls_ahead, row.missed)
    seat.seen_at, seat.former_person = row.seen_at, row.former_person
    return seat


def _seat_values(table: Table, number: int) -> dict[str, object]:
    seat = table.seats[number]
    return {
        "table_id": table.id,
        "number": number,
        "animal": seat.animal,
        "kind": seat.kind.value,
        "person": seat.person.id if seat.person else None,
        "wishes": seat.wishes,
        "rolls_ahead": int(seat.ahead),
        "missed": seat.missed,
        "seen_at": seat.seen_at,
        "former_person": seat.former_person,
        "won": table.status is Status.FINISHED and number in (table.match.winners or ()),
    }
