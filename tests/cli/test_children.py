"""`rollalong children`, as a parent uses it."""

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.engine import RollalongError
from rollalong.engine.store.database import Store
from tests.cli.command import rollalong
from tests.voice.dialogue.children import eager, script, visitor
from tests.voice.dialogue.text_devices import TextDevices, last_table


def children(*arguments):
    return CliRunner().invoke(app, ["children", *arguments], catch_exceptions=False).stdout


def test_a_named_child_is_greeted_and_what_they_practised_is_listed(database):
    assert "No child has played yet" in children("--db", database)
    children("add", "Mia", "--animal", "Frog", "--level", "count", "--db", database)
    with Store(database) as store:
        room = TextDevices(visitor("hobby", eager())).visit(store)
    assert "Hello, Mia the frog!" in room.said
    assert "Your turn, Mia. Say: roll!" in room.said
    listed = children("--db", database)
    for part in ("Mia, Frog", "count, which you have fixed", "finished: 1", "Counting: ", "of 30"):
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


def test_an_erased_child_leaves_no_trace_and_their_kept_game_still_plays(home):
    children("add", "Wilhelmina")
    with Store() as store:
        TextDevices(script("yes", "circus", "roll")).visit(store)
    assert "erased" in children("remove", "wilhelmina")
    assert b"Wilhelmina" not in b"".join(x.read_bytes() for x in home.glob("rollalong.db*"))
    with Store() as store:
        room = TextDevices(visitor("answer-resume", eager())).visit(store)
        assert last_table(store).match.winners
    assert "Wilhelmina" not in room.text + children()


def test_a_child_erased_in_mid_game_stays_erased():
    children("add", "Mia")
    playing, erased = eager(), []

    def child(choices):
        erased.append(erased or children("remove", "Mia"))
        return playing(choices)

    with Store() as store:
        TextDevices(visitor("practice", child)).visit(store)
    assert "No child" in children()


def test_a_name_stays_plain_text():
    children("add", "{ $x } [[a]], <b>")
    with Store() as store:
        assert "{ $x } [[a]], <b> the lion" in TextDevices(script("yes")).visit(store).text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["add", "mia"], "already"),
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
