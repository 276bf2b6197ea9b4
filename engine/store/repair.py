"""Rebuilds a damaged SQLite file from the rows that can still be read.

No other program can write from the moment that the rows are read until the file holds them again,
so one that has it open loses nothing.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from rollalong.engine.store import sqlite
from rollalong.engine.store.database import require_file
from rollalong.engine.store.errors import StoreError, sqlite_code
from rollalong.engine.store.schema import VERSION_TABLE

_LAST_ROWID = 2**63 - 1
_SINGLE_STEPS = 20_000
"""After so many unreadable row ids in a row, the search for the next whole page speeds up."""


def rebuild(database: Path) -> list[str]:
    """Gives the names of the SQL tables that had rows which could not be read."""
    incomplete: list[str] = []

    def fill() -> None:
        with closing(sqlite.connect(database)) as old, new:
            old.text_factory = sqlite.read_text
            new.execute("BEGIN")
            # sqlite_sequence comes first, since adding rows to the others brings it up to date.
            for table in sorted(sqlite.table_names(new), key=lambda x: x != "sqlite_sequence"):
                if not _copy_rows(old, new, table):
                    incomplete.append(table)
            if VERSION_TABLE in incomplete:
                raise sqlite3.DatabaseError("its version cannot be read")
            _drop_lost_references(new)

    try:
        with closing(_empty_like(require_file(database))) as new:
            sqlite.overwrite(database, new, fill)
    except sqlite3.Error as error:
        raise StoreError(
            f"Cannot repair {database}: {error}; put a backup back with: rollalong restore FILE"
        ) from None
    return incomplete


def _empty_like(database: Path) -> sqlite3.Connection:
    with closing(sqlite.connect(database)) as old:
        if VERSION_TABLE not in sqlite.table_names(old):
            raise sqlite3.DatabaseError("it has no tables of Rollalong's")
        ours = "SELECT sql FROM sqlite_master WHERE sql NOT NULL AND name NOT LIKE 'sqlite_%'"
        definitions = old.execute(f"{ours} ORDER BY type != 'table'").fetchall()
        new = sqlite.scratch()
        new.execute(f"PRAGMA page_size={sqlite.page_size(old)}")
    for (definition,) in definitions:
        new.execute(definition)
    return new


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection, table: str) -> bool:
    """Says whether all could be read. It reads one at a time, to get past damaged pages."""
    query = f"SELECT rowid, * FROM {table} WHERE rowid >= ? ORDER BY rowid LIMIT 1"
    start, failures, is_whole = 0, 0, True
    while start <= _LAST_ROWID:
        try:
            found = old.execute(query, [start]).fetchone()
        except sqlite3.DatabaseError as error:
            if sqlite_code(error) != sqlite3.SQLITE_CORRUPT:
                raise
            failures, is_whole = failures + 1, False
            start += 1 if failures < _SINGLE_STEPS else start // 100
            continue
        if found is None:
            break
        rowid, *row = found
        marks = ", ".join("?" * len(row))
        is_whole &= bool(
            new.execute(f"INSERT OR IGNORE INTO {table} VALUES ({marks})", row).rowcount
        )
        start, failures = max(start, rowid) + 1, 0
    return is_whole


def _drop_lost_references(db: sqlite3.Connection) -> None:
    """Treat each lost row as deleted. A game whose chat is lost stays, and can be exported."""
    lost = """SELECT lost."table", lost.rowid, key."from", key.on_delete
        FROM pragma_foreign_key_check AS lost
        JOIN pragma_foreign_key_list(lost."table") AS key ON key.id = lost.fkid
        WHERE key.on_delete IN ('CASCADE', 'SET NULL')"""
    while references := db.execute(lost).fetchall():
        for table, rowid, column, action in references:
            change = "DELETE FROM {}" if action == "CASCADE" else 'UPDATE {} SET "{}" = NULL'
            db.execute(f"{change.format(table, column)} WHERE rowid = ?", [rowid])
    db.execute(
        "UPDATE seats SET kind = 'computer' WHERE person IS NULL"
        " AND table_id IN (SELECT id FROM tables WHERE chat NOT NULL)"
    )
