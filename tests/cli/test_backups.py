"""`rollalong backup` and `rollalong restore`. `tests/family/` has them under both programs."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.engine import RollalongError
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from rollalong.home.backups import repair
from tests.bot.test_damaged_database import zero_root
from tests.engine.test_tables import table_of
from tests.released.test_released import HERE, RELEASES


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def live(home):
    """It has Mia and a game, which are in `backup`, and then Leo and another game."""
    return home / "rollalong.db"


@pytest.fixture
def backup(tmp_path):
    file = tmp_path / "backups" / "my backup #1?.db"
    file.parent.mkdir()
    for name in ("Mia", "Leopoldine"):
        run("children", "add", name)
        add_game()
        if name == "Mia":
            run("backup", file)
    return file


def add_game():
    with Store() as store, store.writing() as db:
        return tables.save(db, table_of())


def state():
    return [name in run("children") for name in ("Mia", "Leopoldine")], run("export").count("\n")


RESTORED, UNCHANGED = ([True, False], 1), ([True, True], 2)


def test_a_restore_gives_what_was_backed_up_and_leaves_nothing_else(backup, live):
    before = backup.read_bytes()
    run("restore", backup, "--yes")
    assert state() == RESTORED
    assert b"Leopoldine" not in live.read_bytes()
    assert (list(backup.parent.iterdir()), backup.read_bytes()) == ([backup], before)
    assert list(live.parent.iterdir()) == [live]
    assert add_game() == 3, "old buttons name the game that was undone by its id"


def test_a_backup_holds_what_is_only_in_the_write_ahead_log(backup):
    with Store():
        run("children", "add", "Zed")
        run("backup", backup)
    assert "Zed" in run("children", "--db", backup)


@pytest.mark.parametrize(
    ("answer", "outcome"), [("y", RESTORED), ("", UNCHANGED), ("n", UNCHANGED)]
)
def test_at_a_terminal_it_says_what_the_backup_holds_and_asks(backup, terminal, answer, outcome):
    keys, stdin = terminal
    keys.write(f"{answer}\n".encode())
    command = [sys.executable, "-m", "rollalong.cli", "restore", backup]
    done = subprocess.run(command, stdin=stdin, capture_output=True, text=True, timeout=60)
    assert "Games in it: 1. Children at home: 1." in done.stdout
    assert (state(), done.returncode == 0) == (outcome, outcome == RESTORED)


def test_with_no_terminal_it_needs_yes(backup):
    with pytest.raises(RollalongError, match="--yes"):
        run("restore", backup)
    assert state() == UNCHANGED


def execute(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        for statement in statements:
            db.execute(statement)


BAD_BACKUPS = {
    "missing": (Path.unlink, "no file"),
    "empty": (lambda file: file.write_bytes(b""), "no backup"),
    "a letter": (lambda file: file.write_text("Dear Grandma, " * 100), "no backup"),
    "another program's": (lambda x: (x.unlink(), execute(x, "CREATE TABLE a (b)")), "no backup"),
    "cut short": (lambda file: os.truncate(file, file.stat().st_size // 2), "damaged"),
    "a zeroed page": (lambda file: zero_root(file, "seats"), "damaged"),
    "a broken game": (lambda file: execute(file, "DELETE FROM entries"), "damaged"),
    "newer": (lambda x: execute(x, "UPDATE rollalong_version SET version_num = '9'"), "newer"),
}


@pytest.mark.parametrize("fault", BAD_BACKUPS)
def test_a_bad_backup_is_refused_and_nothing_is_lost(backup, fault):
    spoil, cause = BAD_BACKUPS[fault]
    spoil(backup)
    with pytest.raises(RollalongError, match=cause):
        run("restore", backup, "--yes")
    assert state() == UNCHANGED


BAD_DATABASES = {
    "missing": lambda file: shutil.rmtree(file.parent),
    "empty": lambda file: file.write_bytes(b""),
    "cut short": lambda file: os.truncate(file, 30_000),
    "no header": lambda file: file.write_bytes(bytes(4096) + file.read_bytes()[4096:]),
    "no schema": lambda x: x.write_bytes(x.read_bytes()[:100] + bytes(x.stat().st_size - 100)),
    "noise": lambda file: file.write_bytes(bytes(range(256)) * 4000),
    "a zeroed page": lambda file: zero_root(file, "sqlite_sequence"),
    "larger pages": lambda x: execute(
        x,
        "PRAGMA journal_mode=DELETE",
        "PRAGMA page_size=16384",
        "VACUUM",
        "PRAGMA journal_mode=WAL",
    ),
}


@pytest.mark.parametrize("fault", BAD_DATABASES)
def test_a_restore_replaces_a_database_in_any_state(backup, live, fault):
    BAD_DATABASES[fault](live)
    run("restore", backup, "--yes")
    assert state() == RESTORED
    with Store() as store:
        store.check_integrity()


def test_a_backup_that_is_refused_as_damaged_can_be_repaired_and_restored(backup):
    zero_root(backup, "ix_seats_person")
    with pytest.raises(RollalongError, match="doctor --repair --db"):
        run("restore", backup, "--yes")
    assert repair(str(backup)).incomplete == []
    run("restore", backup, "--yes")
    assert state() == RESTORED


@pytest.mark.parametrize("part", ["page", "game"])
def test_a_damaged_database_never_replaces_a_good_backup(backup, live, part):
    before = backup.read_bytes()
    zero_root(live, "seats") if part == "page" else execute(live, "UPDATE tables SET game = 'x'")
    with pytest.raises(RollalongError, match="doctor --repair"):
        run("backup", backup)
    assert (list(backup.parent.iterdir()), backup.read_bytes()) == ([backup], before)


def test_a_damaged_letter_spoils_nothing_else(backup, live):
    live.write_bytes(live.read_bytes().replace(b"Leopoldine", b"Le\xe4poldine"))
    run("backup", backup)
    run("restore", backup, "--yes")
    assert "Le\ufffdpoldine" in run("children")


def test_a_misspelt_name_destroys_no_other_file(backup, live, tmp_path):
    letter, recipes = tmp_path / "letter.txt", tmp_path / "recipes.db"
    letter.write_text("Dear Grandma, " * 100)
    execute(recipes, "CREATE TABLE recipes (name)")
    before = [file.read_bytes() for file in (letter, recipes, live)]
    for arguments in (
        *(("backup", file) for file in (letter, recipes, live, tmp_path, tmp_path / "no" / "x.db")),
        *(("backup", backup, "--db", file) for file in (letter, recipes, tmp_path / "typo.db")),
        *(("restore", backup, "--yes", "--db", x) for x in (letter, recipes, backup, tmp_path)),
    ):
        with pytest.raises(RollalongError):
            run(*arguments)
    assert [file.read_bytes() for file in (letter, recipes, live)] == before


@pytest.mark.parametrize("release", RELEASES)
def test_an_earlier_releases_backup_is_migrated_and_stays_as_it_is(backup, release, tmp_path):
    old = Path(shutil.copyfile(HERE / release / "rollalong.db", tmp_path / "old.db"))
    run("restore", old, "--yes")
    assert run("export") == run("export", "--db", old) != ""
    assert old.read_bytes() == (HERE / release / "rollalong.db").read_bytes()
    assert list(tmp_path.glob("old*")) == [old]


@pytest.mark.parametrize("command", [["backup"], ["restore", "--yes"]])
def test_on_postgresql_it_names_pg_dump(tmp_path, command):
    with pytest.raises(RollalongError, match="pg_dump"):
        run(*command, tmp_path / "x.db", "--db", "postgresql://127.0.0.1:1/games")
