"""`rollalong backup` and `rollalong restore`, and the repair that `doctor --repair` makes."""

import sys
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple

import typer

from rollalong.cli import flags
from rollalong.system.errors import RollalongError

if TYPE_CHECKING:
    from sqlalchemy import Connection

    from rollalong.engine.store.database import Store

WIPE_TRIES = 10

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup's file.")]


def backup(file: File, db: flags.Database = None) -> None:
    """Copy the games, children and chats into one file. The bot and the game may keep running."""
    from rollalong.engine.store.backups import back_up

    database = _sqlite_file(db, "Back up PostgreSQL with pg_dump")
    back_up(database, file.expanduser())
    print(f"Backed up {database} to {file}.")


def restore(
    file: File,
    db: flags.Database = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
) -> None:
    """Put a backup in the database's place. The bot and the game may keep running."""
    from rollalong.bot import restores
    from rollalong.engine.store.backups import Backup
    from rollalong.engine.store.database import Store

    database = _sqlite_file(db, "Restore what pg_dump made of PostgreSQL with pg_restore")
    file = file.expanduser()
    if file.exists() and database.exists() and file.samefile(database):
        raise RollalongError(f"{file} is the database itself: name a backup of it.")
    with closing(Backup(file)) as checked:
        if not yes:
            _ask(file, checked.store, database)
        checked.restore(database, lambda db, replaced: restores.prepare(db, replaced, time.time()))
    with Store(db) as store:
        finish_erasing(store)
    print(f"Restored {database} from {file}.")


class Repaired(NamedTuple):
    """What a repair has left."""

    database: str
    incomplete: list[str]
    """The SQL tables that have lost rows."""
    set_aside: int
    """How many games cannot be read."""


def repair(db: str | None) -> Repaired:
    from rollalong.engine.store import erasures, tables
    from rollalong.engine.store.database import Store, sqlite_file
    from rollalong.engine.store.repair import rebuild

    file = sqlite_file(db)
    incomplete = rebuild(file) if file else []
    with Store(db) as store:
        with store.writing() as connection:
            erasures.note(connection)  # the damaged pages may hold anything
            _sort_out_games(connection)
            count = len(tables.all_ids(connection, set_aside=True))
        finish_erasing(store)
        return Repaired(store.name, incomplete, count)


def finish_erasing(store: "Store") -> None:
    """Wipe what has been erased from the database's files. Each try waits for other programs."""
    if not any(store.wipe() for _ in range(WIPE_TRIES)):
        raise RollalongError(
            f"That is done, but another program keeps old data in {store.name} from being wiped: "
            "close it, and run `rollalong doctor`."
        )


def _sort_out_games(db: "Connection") -> None:
    """Set aside each game that cannot be read, telling its chat, and put back each that can."""
    from rollalong.bot import restores
    from rollalong.bot.store import live_messages
    from rollalong.bot.store.chat_transaction import set_aside
    from rollalong.engine.store import tables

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


def _sqlite_file(db: str | None, otherwise: str) -> Path:
    from rollalong.engine.store.database import sqlite_file

    if (file := sqlite_file(db)) is None:
        raise RollalongError(f"{otherwise}, as docs/backups.md shows: this command is for SQLite.")
    return file


def _ask(file: Path, backup: "Store", database: Path) -> None:
    from rollalong.engine.store import children, tables
    from rollalong.voice.devices.keyboard import is_terminal

    if not is_terminal(sys.stdin):
        raise RollalongError(f"A restore replaces all that is in {database}: add --yes to do that.")
    with backup.reading() as db:
        games, at_home = len(tables.started(db)), len(children.load_all(db))
    saved = time.strftime("%Y-%m-%d %H:%M", time.localtime(file.stat().st_mtime))
    print(f"{file} was saved on {saved}. Games in it: {games}. Children at home: {at_home}.")
    if not typer.confirm(f"Replace {database} with it, and lose all that was played since?"):
        raise RollalongError("Nothing was changed.")
