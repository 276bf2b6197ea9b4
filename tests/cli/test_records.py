"""`replay`, `simulate` and `export`."""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from tests.cli.command import in_a_new_interpreter, refusal, rollalong
from tests.engine.test_tables import table_of
from tests.golden import assert_golden


def lines(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_every_worked_case_agrees(shared):
    path = shared / "rules-cases.jsonl"
    cases = [json.loads(line) for line in path.read_text().splitlines()]
    done = rollalong("replay", path, "--json")
    assert done.returncode == 1, "some cases are refusals"
    for case, got in zip(cases, lines(done), strict=True):
        if got["ok"]:
            got["legal"].sort()
        else:
            assert got.pop("error").endswith((".", "?"))
        assert got == case["expect"], case["name"]


def test_simulated_games_are_repeatable_and_replay(tmp_path):
    path = tmp_path / "games.jsonl"
    command = ["simulate", "Jumbolino", "--players", 3, "--games", 20, "--seed", 1]
    command += ["--set", "jackpot=true", "--set", "goal=2", "--records", path]
    report = rollalong(*command).stdout
    assert report == in_a_new_interpreter(*command)
    assert "jackpot=true" in report
    assert "seat 2 wins" in report
    replayed = rollalong("replay", "-", "--json", stdin=path.read_text())
    assert replayed.returncode == 0
    assert [bool(line["winners"]) for line in lines(replayed)] == [True] * 20


def test_a_game_told_in_words(tmp_path):
    path = tmp_path / "game.jsonl"
    command = ["simulate", "jumbolino", "--games", 1, "--seed", 2, "--rules", "everything"]
    rollalong(*command, "--records", path)
    assert_golden("replay-jumbolino", rollalong("replay", path).stdout)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["replay", "nowhere.jsonl"], "No such file"),
        (["replay", "-"], "no game record"),
        (["replay", "-", "--lang", "tlh"], "choose from de, en"),
        (["simulate", "chess"], "choose from jumbolino"),
        (["simulate", "hobby", "--players", "5"], "2 to 4 players"),
        (["simulate", "hobby", "--set", "quiz"], "JSON value"),
        (["simulate", "hobby", "--set", "quizz=true"], 'did you mean "quiz"'),
        (["simulate", "hobby", "--players", "3", "--set", "hobbies=2"], "each of the 3 seats"),
        (["simulate", "hobby", "--records", "no/such/folder"], "Cannot write"),
        (["export", "--db", "nowhere.db"], "no database"),
        (["export", "--db", "mysql://localhost/games"], "SQLite and PostgreSQL"),
    ],
)
def test_a_mistake_gets_one_sentence(arguments, cause):
    assert cause in refusal(*arguments)


def test_export_gives_every_started_game_and_names_a_damaged_one(tmp_path):
    path = tmp_path / "games.db"
    with Store(str(path)) as store, store.writing() as db:
        for table in (table_of("hobby"), table_of("hobby", start=False), table_of(), table_of()):
            tables.save(db, table)
    with closing(sqlite3.connect(path)) as db, db:
        db.execute("UPDATE entries SET detail = '?' WHERE table_id = 3")
    done = rollalong("export", "--db", path)
    assert [record["game"] for record in lines(done)] == ["hobby", "jumbolino"]
    assert lines(done)[0]["moves"][0].startswith("deal ")
    assert (done.returncode, done.stderr.split(" in ")[0]) == (1, "Table 3")


def test_export_reads_an_old_database_in_a_read_only_folder_and_changes_nothing(tmp_path):
    folder = shutil.copytree(Path(__file__).parents[1] / "released/1.0.0", tmp_path / "disk")
    before = {file.name: file.read_bytes() for file in folder.iterdir()}
    (folder / "rollalong.db").chmod(0o444)
    folder.chmod(0o555)
    done = rollalong("export", "--db", folder / "rollalong.db")
    folder.chmod(0o755)
    assert (done.returncode, len(lines(done))) == (0, 3)
    assert {file.name: file.read_bytes() for file in folder.iterdir()} == before
