"""Opening the database, and its transactions."""

import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    Table,
    create_engine,
    event,
    exc,
    inspect,
    make_url,
    text,
)

from rollalong.engine.data_folder import home
from rollalong.engine.errors import RollalongError
from rollalong.engine.store import migrations
from rollalong.engine.store.schema import VERSION_TABLE

LOCK_SECONDS = 5
"""How long a transaction waits for another's lock before it gives up."""

_MIGRATION_LOCK = 0x726F6C6C


class StoreError(RollalongError):
    """The database cannot be used as it is."""


class UnavailableError(StoreError):
    """Locked, full or out of reach. The same transaction may work later."""


class Store:
    def __init__(self, where: str | None = None, create: bool = True) -> None:
        """Open a file path or a SQLAlchemy URL, creating or migrating what is there."""
        url = _url(where)
        self.is_sqlite = url.get_backend_name() == "sqlite"
        self.name = str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()
        if self.is_sqlite and where and not create and not Path(self.name).exists():
            raise StoreError(f"There is no database at {self.name}; check --db.")
        self._engine = _sqlite_engine(url) if self.is_sqlite else _postgres_engine(url)
        # SQLite's own lock is polled, with growing pauses. Threads queue faster on this one.
        self._writer: AbstractContextManager[Any] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        try:
            self._bring_up_to_date()
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """One transaction, on disk when the block ends."""
        with self._writer, self._transaction("BEGIN IMMEDIATE") as db:
            yield db

    def reading(self) -> AbstractContextManager[Connection]:
        return self._transaction("BEGIN")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _transaction(self, sqlite_begin: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as db:
                if self.is_sqlite:
                    db.exec_driver_sql(sqlite_begin)
                yield db
        except exc.TimeoutError as error:
            raise UnavailableError(f"The database {self.name} is too busy.") from error
        except exc.DBAPIError as error:
            if isinstance(error, exc.IntegrityError | exc.DataError):
                raise
            cause = str(error.orig).strip().splitlines()[0]
            raise UnavailableError(f"Cannot use the database {self.name}: {cause}.") from error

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
    if "://" not in where:
        path = Path(where).expanduser() if where else home() / "rollalong.db"
        return URL.create("sqlite", database=str(path))
    try:
        url = make_url(where)
    except (exc.ArgumentError, ValueError):
        raise StoreError("--db must be a file path or a URL like postgresql://host/name.") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite":
        raise StoreError(f"Rollalong works with SQLite and PostgreSQL, not {url.drivername}.")
    return url.set(drivername="sqlite")


def _sqlite_engine(url: URL) -> Engine:
    if url.database in (None, "", ":memory:"):
        raise StoreError("A database in memory would lose every game; name a file.")
    try:
        Path(str(url.database)).parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StoreError(f"Cannot make the folder of {url.database}: {error.strerror}.") from None
    engine = create_engine(url, connect_args={"timeout": LOCK_SECONDS}, hide_parameters=True)

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.isolation_level = None  # the driver would begin transactions too late
        for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not names or VERSION_TABLE in names:  # this one would change another program's file
            connection.execute("PRAGMA journal_mode=WAL")

    return engine


def _postgres_engine(url: URL) -> Engine:
    # A worker that vanishes in mid-transaction must not keep its locks.
    options = f"-c lock_timeout={LOCK_SECONDS}s -c idle_in_transaction_session_timeout=30s"
    arguments = {"connect_timeout": LOCK_SECONDS, "keepalives_idle": 30, "options": options}
    try:
        return create_engine(url, connect_args=arguments, hide_parameters=True)
    except ImportError:
        raise StoreError('PostgreSQL needs an extra: pip install ".[postgres]"') from None


def insert_new(db: Connection, table: Table, **values: object) -> bool:
    """Insert a row unless its key is there already, and say whether it was new."""
    return db.execute(_insert_new(db.dialect.name, table), values).first() is not None


@cache
def _insert_new(dialect: str, table: Table) -> Any:
    insert = import_module(f"sqlalchemy.dialects.{dialect}").insert
    return insert(table).on_conflict_do_nothing().returning(*table.primary_key)
