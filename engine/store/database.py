"""Opens the database, migrates it, and runs its transactions."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, exc, func, inspect, make_url, select, text

from rollalong.engine.store import erasures, migrations, sqlite, tables
from rollalong.engine.store.errors import (
    REPAIR,
    DamagedDatabaseError,
    NewerDatabaseError,
    NoDatabaseError,
    StoreError,
    UnavailableError,
    sqlite_errors,
    store_error,
)
from rollalong.engine.store.schema import VERSION_TABLE
from rollalong.system.data_folder import home

__all__ = ["Store", "StoreError", "UnavailableError", "insert_new"]

LOCK_SECONDS = 5
"""How long a transaction waits for another's lock before it gives up."""

_MIGRATION_LOCK = 0x726F6C6C


class Store:
    """An open database. Threads may share it."""

    def __init__(
        self,
        where: str | None = None,
        *,
        create: bool = True,
        keeps_open: bool = True,
        scratch: sqlite3.Connection | None = None,
    ) -> None:
        """Open a file path or a SQLAlchemy URL, creating or migrating what is there.

        Unless it `keeps_open` a SQLite file, it holds it only during a transaction. A `scratch`
        database is opened in place of the file, which then only gives it a name.
        """
        url = _url(where)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        self._file = Path(self.name) if self.is_sqlite and not scratch else None
        # SQLite polls its own lock with growing pauses. Threads queue faster on this one.
        self._writer, self._begin = threading.Lock(), "BEGIN"
        if scratch:
            self._engine = sqlite.engine_on(scratch)
        elif self._file:
            if not create:
                require_file(self._file)
            self._engine = sqlite.open_engine(self._file, LOCK_SECONDS, keeps_open)
        else:
            self._engine, self._begin = _open_postgresql(url)
        with ExitStack() as unless_opened:
            unless_opened.callback(self.close)
            self.was_migrated = self._bring_up_to_date()
            unless_opened.pop_all()
        if self._file:
            sqlite.restrict(self._file)
            with suppress(StoreError, sqlite3.Error):  # whoever needs the damaged part reports it
                if self.was_migrated:  # an earlier release may have left erased people's bytes
                    sqlite.wipe(self._file)
                self.wipe()

    @classmethod
    def read_only(cls, where: str | None = None) -> "Store":
        """A SQLite file is left as it is, and a copy of it is migrated and read instead.

        The default file counts as empty until it has been made.
        """
        if (file := sqlite_file(where)) is None:
            return cls(where)
        if not (where or file.exists()):
            return cls(where, scratch=sqlite.scratch())
        with sqlite_errors(file):
            return cls(where, scratch=sqlite.snapshot(require_file(file)))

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
        self._engine.dispose()

    def check_integrity(self) -> None:
        """Raise `DamagedDatabaseError` for a bad page, or a bad game that is not set aside."""
        try:
            with self.reading() as db:
                if self.is_sqlite and db.scalar(text("PRAGMA integrity_check(1)")) != "ok":
                    raise DamagedDatabaseError
                for table_id in tables.all_ids(db, set_aside=False):
                    tables.load(db, table_id)
        except DamagedDatabaseError:
            raise DamagedDatabaseError(
                f"The database {self.name} has damaged pages; {REPAIR}"
            ) from None
        except tables.DamagedTableError as error:
            raise DamagedDatabaseError(
                f"Table {error.table} in {self.name} is damaged; {REPAIR}"
            ) from None

    def wipe(self) -> bool:
        """Finish the erasures that have been noted. False if another program is in the way."""
        with self.reading() as db:
            if (last := erasures.last_unwiped(db)) is None:
                return True
        if self._file:
            with sqlite_errors(self._file):
                sqlite.delete_damaged_copies(self._file)
                if not sqlite.wipe(self._file):
                    return False
        with self.writing() as db:
            erasures.mark_wiped(db, last)
        return True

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

    def _bring_up_to_date(self) -> bool:
        """Says whether an earlier release's database was migrated."""
        known = migrations.known_revisions()
        with self.reading() as db:
            if self._revision(db) == known[0]:
                return False
        with self.writing() as db:
            if not self.is_sqlite:
                db.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
            if (revision := self._revision(db)) not in (None, *known):
                raise NewerDatabaseError(
                    f"The database {self.name} is from a newer release; update Rollalong."
                )
            migrations.upgrade(db)
        return revision is not None

    def _revision(self, db: Connection) -> str | None:
        names = inspect(db).get_table_names()
        if VERSION_TABLE in names:
            return str(db.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}")))
        if names:
            raise StoreError(f"The database {self.name} is another program's; name an empty one.")
        return None


def sqlite_file(where: str | None) -> Path | None:
    """The file that `--db` names. None if it names a PostgreSQL database."""
    url = _url(where)
    return Path(str(url.database)) if url.get_backend_name() == "sqlite" else None


def require_file(file: Path) -> Path:
    if not file.exists():
        raise NoDatabaseError(f"There is no database at {file}; check --db.")
    return file


def generation(db: Connection) -> int:
    """A number that changes whenever the database's contents are replaced, as by a restore.

    Whatever a program has read in another generation is out of date. pg_restore makes every table
    anew, and so gives it a new object id.
    """
    is_sqlite = db.dialect.name == "sqlite"
    query = "PRAGMA user_version" if is_sqlite else "SELECT 'entries'::regclass::oid"
    return int(db.exec_driver_sql(query).scalar_one())


def transaction_id(db: Connection) -> int | None:
    """For `was_committed`. SQLite needs none, since a commit that fails there is not stored."""
    return None if db.dialect.name == "sqlite" else int(db.scalar(select(func.txid_current())) or 0)


def was_committed(db: Connection, transaction: int | None) -> bool:
    """Whether an earlier transaction was stored, although its commit raised an error."""
    if transaction is None or transaction >= (transaction_id(db) or 0):  # a crash undid its id
        return False
    status = db.scalar(select(func.txid_status(transaction)))
    if status == "in progress":
        raise UnavailableError("The database has not finished the last transaction.")
    return bool(status == "committed")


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
