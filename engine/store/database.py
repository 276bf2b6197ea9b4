"""Opens the database, migrates it, and runs its transactions."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, exc, inspect, make_url, text

from rollalong.engine.data_folder import home
from rollalong.engine.store import migrations, sqlite, tables
from rollalong.engine.store.errors import (
    DamagedDatabaseError,
    StoreError,
    UnavailableError,
    store_error,
)
from rollalong.engine.store.schema import VERSION_TABLE

__all__ = ["Store", "StoreError", "UnavailableError", "insert_new"]

LOCK_SECONDS = 5
"""How long a transaction waits for another's lock before it gives up."""

_MIGRATION_LOCK = 0x726F6C6C


class Store:
    """An open database. Threads may share it."""

    def __init__(
        self, where: str | None = None, create: bool = True, read_only: bool = False
    ) -> None:
        """Open a file path or a SQLAlchemy URL, creating or migrating what is there.

        With `read_only`, a SQLite file is left as it is, and a temporary copy is opened instead.
        """
        url = _url(where)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        if self.is_sqlite and where and not create and not Path(self.name).exists():
            raise StoreError(f"There is no database at {self.name}; check --db.")
        # SQLite polls its own lock with growing pauses. Threads queue faster on this one.
        self._writer = threading.Lock()
        with ExitStack() as opened:
            if not self.is_sqlite:
                self._engine, self._begin = _open_postgresql(url)
            else:
                path = _temporary_copy(Path(self.name), opened) if read_only else Path(self.name)
                self._engine, self._begin = sqlite.open_engine(path, LOCK_SECONDS), "BEGIN"
            opened.callback(self._engine.dispose)
            self._bring_up_to_date()
            self._opened = opened.pop_all()

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, which is on disk when the block ends."""
        with ExitStack() as held:
            if self.is_sqlite:
                if not self._writer.acquire(timeout=2 * LOCK_SECONDS):
                    raise self._too_busy()
                held.callback(self._writer.release)
            yield held.enter_context(
                self._transaction("BEGIN IMMEDIATE" if self.is_sqlite else self._begin)
            )

    def reading(self) -> AbstractContextManager[Connection]:
        """One transaction, which sees the database as it was at a single moment."""
        snapshot = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"
        return self._transaction(self._begin if self.is_sqlite else snapshot)

    def close(self) -> None:
        self._opened.close()

    def check_integrity(self) -> None:
        """Raise `StoreError` if a page is damaged or a game cannot be read."""
        advice = "restore a backup, or save what is left with: rollalong export"
        try:
            with self.reading() as db:
                if self.is_sqlite and db.scalar(text("PRAGMA integrity_check(1)")) != "ok":
                    raise DamagedDatabaseError
                for table_id in tables.all_ids(db):
                    tables.load(db, table_id)
        except DamagedDatabaseError:
            raise StoreError(f"The database {self.name} has damaged pages; {advice}") from None
        except tables.DamagedTableError as error:
            raise StoreError(f"Table {error.table} in {self.name} is damaged; {advice}") from None

    def salvage(self, backup: Path) -> list[str]:
        """Copy a SQLite file to `backup`, and rebuild its damaged tables. Gives their names."""
        names = sqlite.salvage(Path(self.name), backup, LOCK_SECONDS) if self.is_sqlite else []
        if names:
            self._engine.dispose()  # open connections remember the old pages
        return names

    @contextmanager
    def _transaction(self, first_statement: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as db:
                db.exec_driver_sql(first_statement)
                yield db
        except exc.TimeoutError as error:
            raise self._too_busy() from error
        except (exc.IntegrityError, exc.DataError):
            raise
        except exc.DBAPIError as error:
            raise store_error(self.name, error) from error

    def _too_busy(self) -> UnavailableError:
        return UnavailableError(f"Cannot use the database {self.name}: it is too busy.")

    def _bring_up_to_date(self) -> None:
        known = migrations.known_revisions()
        with self.reading() as db:
            if self._revision(db) == known[0]:
                return
        with self.writing() as db:
            if not self.is_sqlite:
                db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            if self._revision(db) not in (None, *known):
                raise StoreError(
                    f"The database {self.name} is from a newer release; update Rollalong."
                )
            migrations.upgrade(db)

    def _revision(self, db: Connection) -> str | None:
        names = inspect(db).get_table_names()
        if VERSION_TABLE in names:
            return str(db.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")))
        if names:
            raise StoreError(f"The database {self.name} is another program's; name an empty one.")
        return None


def _url(where: str | None) -> URL:
    where = (where or "").strip()
    if "://" not in where and where != ":memory:":
        path = Path(where).expanduser() if where else home() / "rollalong.db"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(where if "://" in where else "sqlite://")
    except (exc.ArgumentError, ValueError):
        raise StoreError("--db must be a file path or a URL like postgresql://host/name.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StoreError(f"Rollalong works with SQLite and PostgreSQL, not {url.drivername}.")
    if url.database in (None, "", ":memory:"):
        raise StoreError("A database in memory would lose every game; name a file.")
    return url


def _temporary_copy(path: Path, cleanup: ExitStack) -> Path:
    copy = Path(cleanup.enter_context(tempfile.TemporaryDirectory()), "copy.db")
    if path.exists():
        sqlite.copy(path, copy)
    return copy


def _open_postgresql(url: URL) -> tuple[Engine, str]:
    """The engine, and the statement that begins each writing transaction."""
    try:
        from rollalong.engine.store import postgresql
    except ImportError:
        raise StoreError('PostgreSQL needs an extra: pip install ".[postgres]"') from None
    return postgresql.open_engine(url, LOCK_SECONDS), postgresql.begin_statement(LOCK_SECONDS)


def insert_new(db: Connection, table: Table, **values: object) -> bool:
    """Insert a row unless its key is there already, and say whether it was new."""
    return db.execute(_insert_new(db.dialect.name, table), values).first() is not None


@cache
def _insert_new(dialect: str, table: Table) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert
    return insert(table).on_conflict_do_nothing().returning(*table.primary_key)
