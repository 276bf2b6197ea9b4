"""What is particular to SQLite: connecting, copying a database, and mending a damaged one."""

import re
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Engine, create_engine, event

from rollalong.engine.store.errors import StoreError
from rollalong.engine.store.schema import VERSION_TABLE

OLDEST = (3, 35)
"""The first version with RETURNING."""
COPY_SECONDS = 60


def open_engine(path: Path, lock_seconds: float) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Rollalong needs 3.35 or later; "
            "install a newer Python, or use PostgreSQL."
        )
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot make the folder of {path}: {error.strerror}.") from None
    url = URL.create("sqlite", database=str(path))
    engine = create_engine(url, connect_args={"timeout": lock_seconds}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # the driver would begin transactions too late
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not names or VERSION_TABLE in names:  # leave another program's file unchanged
            connection.execute("PRAGMA journal_mode=WAL")

    return engine


def copy(source: Path, target: Path) -> None:
    """Copy a database that may be in use, damaged, or on a read-only disk."""
    deadline = time.monotonic() + COPY_SECONDS

    def keep_deadline(*_: int) -> None:
        if time.monotonic() > deadline:
            raise StoreError(f"The database {source} stays locked by another program.")

    try:
        with (
            closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(target)) as duplicate,
        ):
            original.backup(duplicate, progress=keep_deadline)
    except sqlite3.DatabaseError:
        # SQLite cannot open a write-ahead log on a read-only disk. Nothing writes there either,
        # so copying the files is safe.
        try:
            shutil.copyfile(source, target)
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{source}-wal", f"{target}-wal")
        except OSError as error:
            raise StoreError(f"Cannot copy the database {source}: {error.strerror}.") from None


def salvage(path: Path, backup: Path, lock_seconds: float) -> list[str]:
    """Copy the database to `backup`, then rebuild each damaged table from its readable rows.

    Gives the names of the rebuilt tables.
    """
    try:
        with closing(sqlite3.connect(path, lock_seconds, isolation_level=None)) as db:
            listed = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            ours = (name for (name,) in listed if re.fullmatch(r"(?!sqlite_)\w+", name))
            damaged = [name for name in ours if not _is_whole(db, name)]
            if damaged:
                copy(path, backup)
                for name in damaged:
                    _rebuild(db, name)
                db.execute("VACUUM")  # drops the damaged pages, which nothing refers to any more
            return damaged
    except sqlite3.Error as error:
        raise StoreError(f"Cannot mend the database {path}: {error}; restore a backup.") from None


def _is_whole(db: sqlite3.Connection, table: str) -> bool:
    try:
        return db.execute(f"PRAGMA integrity_check({table})").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_CORRUPT:
            raise
        return False


def _rebuild(db: sqlite3.Connection, table: str) -> None:
    rows = {}
    for order in ("ASC", "DESC"):  # each scan ends at the damage, so read from both ends
        with suppress(sqlite3.DatabaseError):
            for rowid, *row in db.execute(f"SELECT rowid, * FROM {table} ORDER BY rowid {order}"):
                rows[rowid] = row
    own = "FROM sqlite_master WHERE tbl_name = ?"
    definitions = db.execute(f"SELECT sql {own} AND sql NOT NULL ORDER BY type != 'table'", [table])
    statements = [sql for (sql,) in definitions]
    db.execute("BEGIN IMMEDIATE")
    # DROP TABLE would have to read the damaged pages.
    db.execute("PRAGMA writable_schema=ON")
    db.execute(f"DELETE {own}", [table])
    db.execute("PRAGMA writable_schema=RESET")
    for statement in statements:
        db.execute(statement)
    for row in rows.values():
        db.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)
    db.execute("COMMIT")
