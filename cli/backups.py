"""`rollalong backup` and `rollalong restore`."""

import sys
import time
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.system.errors import RollalongError

if TYPE_CHECKING:
    from rollalong.engine.store.backups import Backup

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
    from rollalong.engine.store.backups import Backup
    from rollalong.home import backups

    database = _sqlite_file(db, "Restore what pg_dump made of PostgreSQL with pg_restore")
    file = file.expanduser()
    if file.exists() and database.exists() and file.samefile(database):
        raise RollalongError(f"{file} is the database itself: name a backup of it.")
    with closing(Backup(file)) as checked:
        if not yes:
            _ask(file, checked, database)
        backups.restore(checked, database)
    print(f"Restored {database} from {file}.")


def _sqlite_file(db: str | None, otherwise: str) -> Path:
    from rollalong.engine.store.database import sqlite_file

    if (file := sqlite_file(db)) is None:
        raise RollalongError(f"{otherwise}, as docs/backups.md shows: this command is for SQLite.")
    return file


def _ask(file: Path, backup: "Backup", database: Path) -> None:
    from rollalong.home.backups import contents
    from rollalong.voice.devices.keyboard import is_terminal

    if not is_terminal(sys.stdin):
        raise RollalongError(f"A restore replaces all that is in {database}: add --yes to do that.")
    games, at_home = contents(backup)
    saved = time.strftime("%Y-%m-%d %H:%M", time.localtime(file.stat().st_mtime))
    print(f"{file} was saved on {saved}. Games in it: {games}. Children at home: {len(at_home)}.")
    if not typer.confirm(f"Replace {database} with it, and lose all that was played since?"):
        raise RollalongError("Nothing was changed.")
