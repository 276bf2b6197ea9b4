"""What is particular to SQLite: connecting, and copying or wiping a file that others have open.

A file is only ever changed through SQLite's own locks. Replacing or deleting it, or its write-ahead
log, would leave another program writing to a file that is gone.
"""

import secrets
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, NullPool, StaticPool, create_engine, event

from rollalong.engine.store.errors import StoreError, UnavailableError, sqlite_code
from rollalong.engine.store.schema import VERSION_TABLE
from rollalong.system import data_folder

OLDEST = (3, 35)
"""The first version with RETURNING."""
COPY_SECONDS = 60
"""How long a copy waits for another program's lock."""
WIPE_LOCK_SECONDS = 1
"""Emptying the write-ahead log holds up all writers while it waits for a reader."""

read_text = partial(str, encoding="utf-8", errors="replace")
"""A damaged byte spoils one letter. The driver would refuse the query, and quote the text."""


def open_engine(path: Path, lock_seconds: float, keeps_open: bool) -> Engine:
    make_private(path)
    return _engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": lock_seconds},
        poolclass=None if keeps_open else NullPool,
    )


def engine_on(connection: sqlite3.Connection) -> Engine:
    return _engine("sqlite://", creator=lambda: connection, poolclass=StaticPool)


def make_private(path: Path) -> None:
    """Make the file if it is missing. SQLite gives its other files the same mode and owner."""
    try:
        data_folder.make_folder(path.parent)
        data_folder.make_file(path)
    except OSError as error:
        raise StoreError(f"Cannot make the database {path}: {error.strerror}.") from None


def restrict(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        data_folder.restrict(Path(f"{path}{suffix}"))


def _engine(url: URL | str, **options: Any) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Rollalong needs 3.35 or later; "
            "install a newer Python, or use PostgreSQL."
        )
    engine = create_engine(url, hide_parameters=True, **options)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # the driver would begin transactions too late
        connection.text_factory = read_text
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        names = table_names(connection)
        if not names or VERSION_TABLE in names:  # leave another program's file unchanged
            connection.execute("PRAGMA journal_mode=WAL")

    return engine


def table_names(db: sqlite3.Connection) -> list[str]:
    return [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]


def page_size(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA page_size").fetchone()[0])


def connect(path: Path, lock_seconds: float = 5) -> sqlite3.Connection:
    """A connection to an existing file, even one that has lost its end."""
    db = sqlite3.connect(_uri(path, "rw"), lock_seconds, uri=True, isolation_level=None)
    db.execute("PRAGMA writable_schema=ON")  # otherwise SQLite refuses a file that is cut short
    return db


def scratch() -> sqlite3.Connection:
    """An empty database that has no name on the disk, so that not even a kill leaves it behind."""
    return sqlite3.connect("", isolation_level=None, check_same_thread=False)


def snapshot(path: Path) -> sqlite3.Connection:
    """A scratch copy of a database that may be in use, or on a read-only disk."""
    copy, log = scratch(), Path(f"{path}-wal")
    try:
        # A read-only connection cannot tidy up, and would leave an empty log behind.
        _read_into(copy, _uri(path, "ro" if log.exists() else "rw"))
    except sqlite3.OperationalError as error:
        if sqlite_code(error) not in (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY):
            raise
        # SQLite cannot open a write-ahead log on a read-only disk. Nothing writes there either,
        # so copying the files is safe.
        with tempfile.TemporaryDirectory() as folder:
            elsewhere = shutil.copyfile(path, Path(folder, "copy.db"))
            with suppress(FileNotFoundError):
                shutil.copyfile(log, f"{elsewhere}-wal")
            _read_into(copy, _uri(elsewhere, "rw"))
    return copy


def duplicate(db: sqlite3.Connection) -> sqlite3.Connection:
    db.backup(copy := scratch())
    return copy


def _read_into(copy: sqlite3.Connection, uri: str) -> None:
    with closing(sqlite3.connect(uri, uri=True)) as original:
        _copy(original, copy, pages=-1, when_locked=lambda: None)


def overwrite(path: Path, source: sqlite3.Connection, when_locked: Callable[[], None]) -> None:
    """Replace a file's contents with those of a scratch database, in one transaction.

    `when_locked` runs once nobody else can write to the file. It can read what the file held until
    now, and make the last changes to `source`. The file gets a new `database.generation`.
    """
    with closing(connect(path)) as target:
        # Only with a write-ahead log can it be read meanwhile, but then its pages keep their size.
        is_same_size = page_size(source) == page_size(target)
        with suppress(sqlite3.DatabaseError):  # a damaged file stays in its mode
            target.execute(f"PRAGMA journal_mode={'WAL' if is_same_size else 'DELETE'}")
        source.execute(f"PRAGMA user_version={1 + secrets.randbelow(2**31 - 1)}")
        _copy(source, target, pages=1, when_locked=when_locked)


def _copy(
    source: sqlite3.Connection,
    target: sqlite3.Connection,
    pages: int,
    when_locked: Callable[[], None],
) -> None:
    """SQLite locks the target at the first step, and keeps that lock to the last."""
    deadline, is_locked = time.monotonic() + COPY_SECONDS, False

    def after_step(status: int, *_: int) -> None:
        nonlocal is_locked
        if status == sqlite3.SQLITE_OK and not is_locked:
            is_locked = True
            when_locked()
        elif not is_locked and time.monotonic() > deadline and status != sqlite3.SQLITE_DONE:
            raise UnavailableError("The database stays locked by another program; try again.")

    source.backup(target, pages=pages, progress=after_step)


def wipe(path: Path) -> bool:
    """Leave no byte of a deleted row in the file or its log. False if a program is in the way.

    `secure_delete` is not enough: the log keeps earlier versions of a page, and a page can keep an
    old copy of a row that has moved.
    """

    def empty_log() -> bool:
        [[is_blocked, *_]] = db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        return not is_blocked

    with closing(sqlite3.connect(path, WIPE_LOCK_SECONDS, isolation_level=None)) as db:
        db.execute("PRAGMA secure_delete=ON")
        try:
            if not empty_log():
                return False
            db.execute("VACUUM")
            return empty_log()
        except sqlite3.OperationalError as error:
            if sqlite_code(error) != sqlite3.SQLITE_BUSY:
                raise
            return False


def delete_damaged_copies(path: Path) -> None:
    """Release 1.1.0 left a copy beside each damaged file that it rebuilt."""
    for file in path.parent.iterdir():
        if file.name.startswith(f"{path.name}.damaged-"):
            file.unlink()


def _uri(path: Path, mode: str) -> str:
    return f"{path.resolve().as_uri()}?mode={mode}"
