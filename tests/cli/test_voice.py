"""`rollalong voice`, as a script or a grown-up uses it."""

import signal
import socket
import subprocess

import pytest
from typer.testing import CliRunner

from rollalong.cli import remembered_flags
from rollalong.cli.main import app
from rollalong.engine import RollalongError
from rollalong.engine.store.database import Store
from rollalong.engine.tables.table import Status
from rollalong.voice.settings import Settings, load_settings, remember
from tests.voice.dialogue.text_devices import last_table
from tests.voice.program import running, until_question

QUIETLY = ("--typed", "--mute")


def voice(*arguments, typed=""):
    result = CliRunner().invoke(app, ["voice", *QUIETLY, *arguments], typed, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.output


def stored(db=None):
    with Store(db) as store:
        return last_table(store)


def test_a_named_game_is_played_at_once_with_no_network(monkeypatch, tmp_path):
    db = str(tmp_path / "games.db")
    voice("--game", "hobby", "--db", db)
    monkeypatch.setattr(socket, "socket", lambda *_, **__: pytest.fail("it opened a socket"))
    output = voice("--game", "Jumbolino", "--db", db, "--rules", "printed", typed="1\n" * 200)
    assert output.split("[1]")[1].startswith(" 🎲 Roll")
    assert output.endswith("Goodbye!\n")
    table = stored(db)
    assert table.status is Status.FINISHED
    assert table.match.options["goal"] == 0
    assert [seat.is_machine for seat in table.seats] == [False, True]


def test_a_seed_repeats_a_named_game_whatever_ran_before(tmp_path):
    def play(db, *more):
        command = ("--game", "practice", "--seed", "7", "--db", str(tmp_path / db), *more)
        return voice(*command, typed="2\n" * 9)

    first = play("one.db")
    play("two.db", "--lang", "de", "--no-template")
    assert play("three.db") == first
    assert len(play("one.db")) < len(first), "the rules are told only once"


def test_flags_are_remembered_and_named_until_they_are_forgotten():
    voice("--minutes", "20", "--skill", "clever", "--no-template", "--set", "sums=false")
    output = voice("--set", "pieces=5", "--minutes", "0", typed="one\nlion\ncircus\n1\n")
    assert "--skill clever --no-template" in output
    assert "--minutes" not in output
    table = stored()
    changes = {"goal": 1, "heads": True, "sums": False}
    assert (table.skill, table.template, table.changes) == ("clever", False, changes)
    voice("--game", "jumbolino", "--set", "jackpot=true")
    assert (stored().changes["jackpot"], stored().match.options["sums"]) == (True, True)
    assert load_settings().house_rules == {"sums": False, "pieces": 5}
    assert "--" not in voice("--forget")
    assert load_settings() == Settings(has_visited=True)


def test_a_voice_is_not_kept_for_another_language():
    remember(voice="en-gb")
    voice("--lang", "EN", "--voice", "never tried")
    assert (load_settings().language, load_settings().voice) == ("en", "en-gb")
    voice("--lang", "de")
    assert (load_settings().language, load_settings().voice) == ("de", None)


@pytest.mark.parametrize(
    "mistake",
    [
        ["--game", "chess"],
        ["--lang", "xx"],
        ["--set", "sum=false"],
        ["--set", "pieces=1"],
        ["--db", "."],
    ],
)
def test_a_mistake_is_refused_and_nothing_is_remembered(mistake):
    with pytest.raises(RollalongError):
        voice("--minutes", "5", *mistake)
    assert load_settings() == Settings()


def test_a_nan_for_the_minutes_is_refused_if_typer_lets_it_through():
    with pytest.raises(RollalongError, match="from 0 to 1440"):
        remembered_flags.revised(Settings(), minutes=float("nan"))


@pytest.mark.parametrize("how", ["SIGKILL", "SIGTERM", "SIGINT"])
def test_a_killed_game_is_offered_again_with_nothing_lost(how):
    with running(*QUIETLY, "--game", "jumbolino", "--seed", "3", stdin=subprocess.PIPE) as process:
        until_question(process)
        for _ in range(2):
            print("roll", file=process.stdin, flush=True)
            last_turn = until_question(process)
        process.send_signal(getattr(signal, how))
        process.wait(30)
        assert "Traceback" not in process.stdout.read()
    moves = stored().match.moves
    assert sum(move.startswith("roll") for move in moves) == 4
    output = voice(typed="me\nlion\nkeep playing\n" + "1\n" * 3)
    assert last_turn.splitlines()[1] in output
    assert stored().match.moves[: len(moves)] == moves != stored().match.moves


def test_a_muted_game_ends_when_nobody_reads_it():
    with running(*QUIETLY, stdin=subprocess.PIPE) as process:
        until_question(process)
        process.stdout.close()
        print("1", file=process.stdin, flush=True)
        assert process.wait() == 1
