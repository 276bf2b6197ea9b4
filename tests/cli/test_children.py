"""`rollalong children`, as a parent uses it."""

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.engine import RollalongError
from rollalong.engine.store.database import Store
from tests.cli.command import refusal, rollalong
from tests.voice.dialogue.children import eager, script, visitor
from tests.voice.dialogue.text_devices import TextDevices, last_table


def children(*arguments):
    return CliRunner().invoke(app, ["children", *arguments], catch_exceptions=False).stdout


def test_a_named_child_is_greeted_and_what_they_practised_is_listed(database):
    assert "No child has played yet" in children("--db", database)
    children("add", "Mia", "--animal", "Frog", "--level", "count", "--db", database)
    with Store(database) as store:
        room = TextDevices(visitor("jumbolino", eager())).visit(store)
    assert "Hello, Mia the frog!" in room.said
    assert "Your turn, Mia. Say: roll!" in room.said
    listed = children("--db", database)
    for part in (
        "Mia, Frog",
        "count, which you have fixed",
        "finished: 1",
        "Counting: ",
        "of the last",
        "of 30",
    ):
        assert part in listed
    assert "adapts" in children("--db", database, "set", "MIA", "--level", "auto")


@pytest.mark.parametrize(
    "how", [["set", "frog", "--name", "Mia"], ["add", "Mia", "--animal", "frog"]]
)
def test_a_child_who_picked_an_animal_keeps_their_album_when_named(how):
    with Store() as store:
        TextDevices(script("just me", "frog")).visit(store)
        TextDevices(visitor("practice", eager())).visit(store)
    children(*how)
    assert children().count("Level") == 1
    assert children().startswith("Mia, Frog")
    assert "Stars: 4" in children()


def test_an_erased_childs_game_goes_with_her(database):
    children("add", "Mia", "--db", database)
    with Store(database) as store:
        TextDevices(script("yes", "circus", "roll")).visit(store)
        assert "erased" in children("remove", "mia", "--db", database)
        children("add", "Tom", "--db", database)
        room = TextDevices(script("yes")).visit(store)
    assert "Hello, Tom the lion!" in room.said
    assert "isn't finished" not in room.text
    assert rollalong("export", "--db", database).stdout == ""


def test_an_ending_that_she_missed_is_not_told_to_the_next_child():
    class PowerCut(TextDevices):
        def play(self, sound):
            if sound == "win":
                raise KeyboardInterrupt

    children("add", "Mia")
    with Store() as store:
        with pytest.raises(KeyboardInterrupt):
            PowerCut(eager()).visit(store, game="practice")
        children("remove", "Mia")
        children("add", "Tom")
        assert "(win)" not in TextDevices(script()).visit(store).text
    assert "finished" not in children()


@pytest.mark.parametrize("game", ["hobby", "practice"])
def test_a_sibling_keeps_the_game_that_they_shared(game):
    children("add", "Mia")
    children("add", "Leo")
    with Store() as store:
        TextDevices(script("1", "1")).visit(store, game=game, children=2)
        moves = last_table(store).match.moves
        children("remove", "Mia")
        children("add", "Tom")
        room = TextDevices(visitor("answer-resume", eager())).visit(store)
        assert last_table(store).match.winners
        assert last_table(store).match.moves[: len(moves)] == moves
    leo, tom = children().split("Tom")
    assert ("finished: 1" in leo, "finished" in tom) == (True, False)
    assert "Mia" not in room.text and "Tom" not in room.text


@pytest.mark.parametrize("answers", [0, 1, 3])
def test_a_visit_ends_when_its_child_is_erased_and_keeps_nothing_of_her(answers):
    children("add", "Mia")
    playing = visitor("practice", eager())

    def child(choices):
        if len(room.questions) == answers + 1:
            children("remove", "Mia")
        return playing(choices)

    room = TextDevices(child)
    with Store() as store:
        room.visit(store)
    assert "Goodbye" in room.said[-1] and "keep our game" not in room.text
    assert "No child" in children()
    assert rollalong("export").stdout == ""


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Mia🌸", "Mia"),
        ("Бабушка", "Babushka"),
        ("{ $x } [[a]]", "x a"),
        ("Open the door now", "the lion"),
        ("علی\u200cرضا", "the lion"),
        ("\u200fנועה\u200e", "the lion"),
    ],
)
def test_any_name_is_accepted_and_the_list_shows_what_is_said(name, said):
    assert f"The game says: {said}\n" in children("add", name)
    with Store() as store:
        room = TextDevices(script("yes")).visit(store)
    greeting = "Hello, lion!" if said == "the lion" else f"Hello, {said} the lion!"
    assert greeting in room.said
    assert "erased" in children("remove", name)


@pytest.mark.parametrize(
    "command", ["children", "children set Mia --level add", "children remove Mia", "export"]
)
def test_a_misspelt_database_is_named_and_not_made(tmp_path, command):
    typo = tmp_path / "folder" / "typo.db"
    assert "no database at" in refusal(*command.split(), "--db", typo)
    assert not typo.parent.exists()


def test_a_command_that_only_reads_makes_no_file(home):
    assert "No child has played yet" in children()
    assert rollalong("export").returncode == 0
    assert "No child" in refusal("children", "link", "Mia")
    assert not home.exists()
    children("add", "Mia")
    before = {file: file.read_bytes() for file in home.iterdir()}
    assert "Mia" in children()
    assert {file: file.read_bytes() for file in home.iterdir()} == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "mia"], "already"),
        (["add", "𝐌𝐢𝐚🌸"], "already"),
        (["add", " "], "name"),
        (["add", "x" * 25], "at most 24"),
        (["add", "Leo\x1b[2J"], "name"),
        (["add", "Leo", "--animal", "lion"], "Another child"),
        (["add", "Leo", "--animal", "cat"], "choose from"),
        (["set", "Mia"], "what to change"),
        (["set", "Mia", "--animal", "frog", "--level", "multiply"], "--level"),
        (["remove", "Leo"], "no child"),
    ],
)
def test_a_mistake_gets_a_sentence_and_changes_nothing(arguments, cause):
    children("add", "Mia")
    before = children()
    with pytest.raises(RollalongError, match=cause):
        children(*arguments)
    assert children() == before


def test_a_seventh_child_is_refused_with_no_traceback():
    for name in "ABCDEF":
        children("add", name)
    done = rollalong("children", "add", "G")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)


def test_a_childs_language_minutes_and_bedtime_are_set_listed_and_freed():
    children("add", "Mia")
    listed = children("set", "Mia", "--lang", "DE-at", "--minutes", "20", "--bedtime", "19-7")
    assert listed == children()
    for part in ("Language: Deutsch", "Minutes a day: 20", "Bedtime: 19:00-07:00"):
        assert part in listed
    assert "no limit" in children("set", "Mia", "--minutes", "0")
    freed = children("set", "Mia", "--lang", "auto", "--minutes", "auto", "--bedtime", "off")
    assert not any(part in freed for part in ("Language", "Minutes", "Bedtime"))


@pytest.mark.parametrize(
    "mistake",
    [["--lang", "xx"], ["--minutes", "-1"], ["--minutes", "nan"], ["--bedtime", "seven"]],
)
def test_a_wrong_limit_is_refused_and_changes_nothing(mistake):
    before = children("add", "Mia")
    with pytest.raises(RollalongError):
        children("set", "Mia", "--name", "Mira", *mistake)
    assert children() == before
