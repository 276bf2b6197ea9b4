"""Backs up and restores a SQLite database, while other programs may be using it."""

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import product
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from rollalong.engine.store import erasures, sqlite
from rollalong.engine.store.database import Store, require_file
from rollalong.engine.store.errors import (
    DamagedDatabaseError,
    StoreError,
    sqlite_code,
    sqlite_errors,
)
from rollalong.engine.store.schema import VERSION_TABLE, voice_messages
from rollalong.system import data_folder

_CARRIED_OVER = {
    # Buttons name tables by id, so no id is given out twice.
    "SELECT seq, name FROM sqlite_sequence": (
        "UPDATE sqlite_sequence SET seq = max(seq, ?1) WHERE name = ?2",
        "INSERT INTO sqlite_sequence SELECT ?2, ?1"
        " WHERE ?2 NOT IN (SELECT name FROM sqlite_sequence)",
    ),
    "SELECT person_key FROM erasures WHERE person_key NOT NULL": (
        "INSERT INTO erasures (person_key, is_wiped) SELECT ?1, 1"
        " WHERE NOT EXISTS (SELECT 1 FROM erasures WHERE person_key = ?1)",
    ),
    "SELECT id, seen_at FROM bot_presence": ("REPLACE INTO bot_presence VALUES (?1, ?2)",),
}
"""What no restore undoes: each query of the replaced database, and what is done with its rows."""

Replaced = Callable[[str], list[tuple[Any, ...]]]
"""Queries the database that is being replaced. It gives no rows where that cannot be read."""


def back_up(database: Path, target: Path) -> None:
    """Write the database as it is at one moment, but for its voice messages.

    An earlier backup stays until that is done.
    """
    require_file(database)
    _check_replaceable(database, target)
    draft = target.with_name(f"{target.name}.part")
    with sqlite_errors(database), closing(sqlite.snapshot(database)) as copy:
        if VERSION_TABLE not in sqlite.table_names(copy):
            raise StoreError(f"{database} is no database of Rollalong's; check --db.")
        # What a restore would refuse must not replace a good backup.
        with Store(str(database.absolute()), scratch=sqlite.duplicate(copy)) as checked:
            checked.check_integrity()
        if voice_messages.name in sqlite.table_names(copy):
            with copy:
                copy.execute(f"DELETE FROM {voice_messages.name}")
        try:
            draft.unlink(missing_ok=True)
            data_folder.make_file(draft)
            copy.execute("VACUUM INTO ?", [str(draft.absolute())])  # it copies no deleted row
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            draft.replace(target)
        except (OSError, sqlite3.Error) as error:
            cause = error.strerror if isinstance(error, OSError) else error
            raise StoreError(f"Cannot write {target}: {cause}.") from None
        finally:
            with suppress(OSError):
                draft.unlink()


def _check_replaceable(database: Path, target: Path) -> None:
    if not target.exists():
        return
    if not target.is_file():
        raise StoreError(f"{target} is no file; name the backup, such as rollalong-backup.db.")
    if target.samefile(database) or Path(f"{target}-wal").exists():
        raise StoreError(f"{target} is a database in use; give the backup another name.")
    if target.stat().st_size and not _mentions_rollalong(target):
        raise StoreError(f"{target} exists and is no backup; give the backup another name.")


class Backup:
    """A scratch copy of a backup, checked and migrated. The file itself is left as it is."""

    def __init__(self, file: Path) -> None:
        if not file.is_file():
            raise StoreError(f"There is no file {file}; check the name.")
        try:
            with sqlite_errors(file):
                self._copy = sqlite.snapshot(file)
                if VERSION_TABLE not in sqlite.table_names(self._copy):
                    raise DamagedDatabaseError
                self.store = Store(str(file.absolute()), scratch=self._copy)
        except DamagedDatabaseError:
            raise StoreError(f"{file} is damaged, or is no backup of Rollalong's.") from None
        try:
            self.store.check_integrity()
        except StoreError:
            raise StoreError(
                f"The backup {file} is damaged; use another, "
                f"or mend it with: rollalong doctor --repair --db {file}"
            ) from None

    def close(self) -> None:
        self.store.close()

    def restore(self, database: Path, finish: Callable[[Connection, Replaced], None]) -> None:
        """Make it the database's contents. `finish` changes them first, in a transaction."""

        def replaced(query: str) -> list[tuple[Any, ...]]:
            # It may be damaged, empty, or of an earlier release.
            with suppress(sqlite3.DatabaseError), closing(sqlite.connect(database, 0.1)) as old:
                return old.execute(query).fetchall()
            return []

        def carry_over() -> None:
            with self.store.writing() as db:
                for query, statements in _CARRIED_OVER.items():
                    for row, statement in product(replaced(query), statements):
                        db.exec_driver_sql(statement, row)
                finish(db, replaced)
                erasures.note(db)  # what it replaces is wiped

        sqlite.make_private(database)
        with sqlite_errors(database):
            _make_replaceable(database)
            sqlite.overwrite(database, self._copy, carry_over)


def _make_replaceable(database: Path) -> None:
    """Refuse another program's file. Give one of ours a header, if it has lost its own."""
    refusal = StoreError(f"{database} is no database of Rollalong's; check --db.")
    try:
        with closing(sqlite.connect(database)) as db:
            db.execute("PRAGMA schema_version")
            with suppress(sqlite3.DatabaseError):  # the list of tables may be what is damaged
                if (names := sqlite.table_names(db)) and VERSION_TABLE not in names:
                    raise refusal
    except sqlite3.DatabaseError as error:
        if sqlite_code(error) not in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
            raise
        if database.suffix != ".db" and not _mentions_rollalong(database):
            raise refusal from None
        with closing(sqlite3.connect(":memory:")) as empty, database.open("r+b") as file:
            empty.execute("PRAGMA user_version = 0")  # writes its first page
            file.write(empty.serialize())


def _mentions_rollalong(file: Path) -> bool:
    """By its bytes, since SQLite may be unable to open it."""
    with file.open("rb") as opened:
        return VERSION_TABLE.encode() in opened.read(2**20)
