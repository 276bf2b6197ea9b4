"""Restores and repairs the database, with what that means for the chats and for erased people."""

import time
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Connection

from rollalong.bot import restores
from rollalong.bot.store import live_messages
from rollalong.bot.store.chat_transaction import set_aside
from rollalong.engine.children import Child
from rollalong.engine.store import children, erasures, tables
from rollalong.engine.store.backups import Backup
from rollalong.engine.store.database import Store, sqlite_file
from rollalong.engine.store.repair import rebuild
from rollalong.home.errors import ExplainedError

WIPE_TRIES = 10


def contents(backup: Backup) -> tuple[int, list[Child]]:
    """How many games it holds, and its children at home."""
    with backup.store.reading() as db:
        return len(tables.started(db)), children.load_all(db)


def restore(backup: Backup, database: Path) -> None:
    backup.restore(database, lambda db, replaced: restores.prepare(db, replaced, time.time()))
    with Store(str(database)) as store:
        finish_erasing(store)


class Repaired(NamedTuple):
    """What a repair has left."""

    database: str
    incomplete: list[str]
    """The SQL tables that have lost rows."""
    set_aside: int
    """How many games cannot be read."""


def repair(db: str | None) -> Repaired:
    file = sqlite_file(db)
    incomplete = rebuild(file) if file else []
    with Store(db) as store:
        with store.writing() as connection:
            erasures.note(connection)  # the damaged pages may hold anything
            _sort_out_games(connection)
            count = len(tables.all_ids(connection, set_aside=True))
        finish_erasing(store)
        return Repaired(store.name, incomplete, count)


def finish_erasing(store: Store) -> None:
    """Wipe what has been erased from the database's files. Each try waits for other programs."""
    if not any(store.wipe() for _ in range(WIPE_TRIES)):
        raise ExplainedError(
            "not-wiped",
            f"That is done, but another program keeps old data in {store.name} from being wiped: "
            "close it, and run `rollalong doctor`.",
        )


def _sort_out_games(db: Connection) -> None:
    """Set aside each game that cannot be read, telling its chat, and put back each that can."""
    for table_id in tables.all_ids(db, set_aside=True):
        if live_messages.chat_of(db, table_id) is None:
            tables.put_back(db, table_id)
    for table_id in tables.all_ids(db, set_aside=False):
        try:
            tables.load(db, table_id)
        except tables.DamagedTableError as error:
            if not set_aside(db, time.time(), error):
                tables.set_aside(db, table_id)
    restores.put_back_tables(db)
