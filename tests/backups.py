"""Backs up and restores either kind of database as the manual says, and reads what is left."""

import subprocess
import sys
from pathlib import Path

from tests.cli.command import rollalong
from tests.postgres import find_programs

RESTORE_FLAGS = ("--clean", "--if-exists", "--single-transaction")
RESTORE_TRIES = 20
PRINT_FILES = """
import contextlib, pathlib, sys
for file in map(pathlib.Path, sys.argv[1:]):
    with contextlib.suppress(FileNotFoundError):
        sys.stdout.buffer.write(b"" if file.is_dir() else file.read_bytes() + b"\\n")
"""


def back_up(database, file, flags=("--exclude-table-data=voice_messages",)):
    if "://" in database:
        _run("pg_dump", "--format=custom", *flags, f"--file={file}", database).check_returncode()
    else:
        rollalong("backup", file, "--db", database).check_returncode()


def restore(database, file):
    if "://" not in database:
        done = rollalong("restore", file, "--yes", "--db", database)
    for _ in range(RESTORE_TRIES if "://" in database else 0):
        done = _run("pg_restore", *RESTORE_FLAGS, file, "--dbname", database)
        if b"deadlock" not in done.stderr:
            break
    assert done.returncode == 0, done.stderr


def stored_bytes(database, *folders):
    """Every file beside a SQLite database and in these folders. Of PostgreSQL, a dump."""
    if "://" in database:
        found = [_run("pg_dump", database).stdout]
    else:
        found, folders = [], (Path(database).parent, *folders)
    files = {file for folder in folders for file in folder.rglob("*")}
    # Closing a file drops all of a process's locks on it, those of its SQLite connections too.
    reader = [sys.executable, "-c", PRINT_FILES, *files]
    return b"\n".join([*found, subprocess.check_output(reader)])


def forms_of(account):
    """A Telegram id as text, and as SQLite stores an integer."""
    size = next(size for size in (3, 4, 6, 8) if account < 2 ** (8 * size - 1))
    return str(account).encode(), account.to_bytes(size)


def _run(program, *arguments):
    arguments = (str(x).replace("postgresql+psycopg", "postgresql") for x in arguments)
    return subprocess.run([find_programs() / program, *arguments], capture_output=True, timeout=120)
