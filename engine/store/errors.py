"""The database's errors, and the one place that decides which of them are worth retrying."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import exc

from rollalong.system.errors import RollalongError

_PASSING_IN_SQLITE = frozenset(
    getattr(sqlite3, f"SQLITE_{name}")
    for name in ("BUSY", "LOCKED", "FULL", "IOERR", "CANTOPEN", "NOMEM", "PROTOCOL", "READONLY")
)
_PASSING_IN_POSTGRESQL = (
    "08",  # the connection failed
    "25006",  # the server is read-only, as during a failover
    "25P03",  # the transaction was idle for too long
    "40",  # a deadlock
    "53",  # out of disk, memory or connections
    "55P03",  # a lock was not granted in time
    "57",  # cancelled, or the server is shutting down
    "58",  # an input or output error
)
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, "XX001", "XX002")

REPAIR = "restore a backup, or keep what can be read with: rollalong doctor --repair"


class StoreError(RollalongError):
    """The database cannot do what was asked. Only an `UnavailableError` is worth retrying."""


class UnavailableError(StoreError):
    """The database is locked, full or out of reach. The same transaction may work later."""


class DamagedDatabaseError(StoreError):
    """A part of the database cannot be read."""


class NewerDatabaseError(StoreError):
    """A later release has migrated the database."""


class NoDatabaseError(StoreError):
    """The file that should be read is not there."""


def store_error(database: object, error: exc.DBAPIError | sqlite3.Error) -> StoreError:
    """Our error for one of the driver's."""
    sentence = f"Cannot use the database {database}: {cause_of(error)}"
    if is_damage(error):
        return DamagedDatabaseError(f"{sentence}; {REPAIR}")
    return (UnavailableError if _is_passing(error) else StoreError)(f"{sentence}.")


@contextmanager
def sqlite_errors(file: Path) -> Iterator[None]:
    """For code that uses SQLite's driver directly."""
    try:
        yield
    except sqlite3.Error as error:
        raise store_error(file, error) from error


def cause_of(error: exc.DBAPIError | sqlite3.Error) -> str:
    """The driver's first line, which holds neither the statement nor its values."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0].rstrip(".")


def is_damage(error: exc.DBAPIError | sqlite3.Error) -> bool:
    return _code(error) in _DAMAGE


def sqlite_code(error: object) -> int | None:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF or None


def _is_passing(error: exc.DBAPIError | sqlite3.Error) -> bool:
    code = _code(error)
    if code is None:  # the server did not answer at all
        return isinstance(error, exc.OperationalError | exc.InterfaceError)
    if isinstance(code, int):
        return code in _PASSING_IN_SQLITE
    return code.startswith(_PASSING_IN_POSTGRESQL)


def _code(error: exc.DBAPIError | sqlite3.Error) -> int | str | None:
    """SQLite's primary result code, or PostgreSQL's SQLSTATE."""
    original = getattr(error, "orig", error)
    return sqlite_code(original) or getattr(original, "sqlstate", None)
