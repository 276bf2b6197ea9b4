"""Wishes about the game itself, and one option at a time for a child who is not understood."""

import pytest

from rollalong.engine.questions import ROLL, ROLL_QUESTION
from rollalong.engine.tables.table import Status
from rollalong.voice.ports.room import Manner
from tests.voice.dialogue.children import eager, offered, script
from tests.voice.dialogue.memory_storage import MemoryStorage
from tests.voice.dialogue.test_conversation import ALONE, people_at
from tests.voice.dialogue.test_intents import FIVE, TWO, ask
from tests.voice.dialogue.test_with_a_screen import shown, touching, with_screen
from tests.voice.dialogue.text_devices import TextDevices

AT_A_ROLL = (*ALONE, "circus")


def visit(*lines, storage=None, **plan):
    storage = storage or MemoryStorage()
    return TextDevices(script(*lines)).visit(storage, **plan), storage


def games(storage):
    return [(x.game, x.status) for x in storage.tables.values()]


@pytest.mark.parametrize("wish", [["I want a different game", "hobbies"], ["Let's play hobbies"]])
def test_another_game_begins_and_this_one_is_kept_to_come_back_to(wish):
    room, storage = visit(*AT_A_ROLL, *wish, "riding", "I want to play circus", "keep playing")
    assert room.after(wish[0]).startswith("I'll keep our game safe")
    assert games(storage) == [("jumbolino", Status.PLAYING), ("hobby", Status.PLAYING)]
    assert "We were playing circus" in room.after("I want to play circus")
    assert offered(room.questions[-1])[0].key == ROLL


def test_a_game_that_is_wished_for_before_the_roll_call_follows_it():
    _, storage = visit("I want the guessing game", *ALONE)
    assert games(storage) == [("practice", Status.PLAYING)]


def test_a_wish_during_the_last_act_does_not_bring_the_ending_back():
    playing, storage = eager(), MemoryStorage()
    lines = [*ALONE, "guessing"]

    def child(choices):
        if offered(choices)[0].key.startswith("ending-"):
            lines.extend(["I want a different game", "goodbye", "goodbye"])
        return lines.pop(0) if lines else playing(choices)

    TextDevices(child).visit(storage)
    assert storage.children()[0].games == {"practice": 1}
    assert "happened last" not in visit("me", storage=storage)[0].text


def test_a_sister_joins_and_the_game_of_the_one_is_kept():
    room, storage = visit(*AT_A_ROLL, "My sister wants to play", "panda", "circus")
    assert [sorted(people_at(x)) for x in storage.tables.values()] == [["frog"], ["frog", "panda"]]
    assert games(storage) == [("jumbolino", Status.PLAYING)] * 2
    assert "Hello, frog and panda!" in room.said


@pytest.mark.parametrize("wish", ["I want a different game", "My sister wants to play"])
def test_what_a_grown_up_has_fixed_stays(wish):
    room, storage = visit(wish, "roll", game="hobby")
    assert room.after(wish).startswith("We can't do that just now.")
    assert (len(storage.tables), storage.tables[1].move_count > 1) == (1, True)


@pytest.mark.parametrize(
    ("wishes", "manner"),
    [
        (["too loud"], Manner("en", decibels=-5)),
        (["louder", "slower"], Manner("en", tempo=0.85, decibels=4)),
        (["slower", "faster"], Manner("en")),
        (["louder"] * 5, Manner("en", decibels=8)),
    ],
)
def test_the_voice_changes_and_what_was_said_is_repeated(wishes, manner):
    room, storage = visit(*wishes, game="hobby")
    assert room.manner == manner
    assert "to win" in room.after(wishes[-1])
    assert storage.tables[1].move_count == 1


def test_nothing_of_a_game_that_was_left_is_repeated():
    assert "to win" not in visit(*AT_A_ROLL, "another game", "louder")[0].after("louder")


def test_every_wish_can_be_touched():
    sound = ("answer-stop", "answer-sound", "intent-quieter", "intent-slower", "answer-resume")
    joining = ("answer-stop", "intent-join", "panda", "hobby", None, None)
    keys = ("answer-children-1", "frog", "jumbolino", *sound, *joining)
    child, storage = (
        touching(*keys, "answer-stop", "intent-another-game", "jigsaw"),
        MemoryStorage(),
    )
    room = TextDevices(child, hears=False).visit(storage, has_screen=True)
    assert room.manner == Manner("en", tempo=0.85, decibels=-5)
    assert [game for game, _ in games(storage)] == ["jumbolino", "hobby", "jigsaw"]


@pytest.mark.parametrize(
    "unclear", [["yes", "yes"], ["wiggle", "waggle"], ["not that one"], ["no"]]
)
def test_a_child_who_is_not_understood_is_offered_one_option_at_a_time(unclear):
    for refusals in range(3):
        reply, room = ask(
            FIVE if "no" not in unclear[0] else TWO, *unclear, *["no"] * refusals, "yep"
        )
        singles = [offered(x) for x in room.questions[len(unclear) :]]
        if "no" in unclear[0] and refusals == 2:
            assert reply is None, "both were refused"
            continue
        assert [len(x) for x in singles] == [1] * (refusals + 1)
        assert len({x[0].key for x in singles}) == refusals + 1
        assert reply == (singles[-1][0].key, True)
        assert room.said[-1].endswith("Yes, or no?")


def test_a_screen_still_shows_every_option_then():
    room = with_screen(lambda choices: "wiggle" if len(offered(choices)) > 1 else choices[0])
    room.asker().ask(FIVE, None, 0)
    assert shown(room.questions[-1]) == shown(room.questions[0])


@pytest.mark.parametrize("unsure", [["I don't know"], ["wiggle", "waggle"]])
def test_at_a_roll_that_option_is_to_roll(unsure):
    reply, room = ask(ROLL_QUESTION, *unsure, "sure")
    assert (reply, room.said[-1]) == ((ROLL, True), "Shall we roll the dice? Yes, or no?")
    assert ask(ROLL_QUESTION, *unsure, "no", "", "", "")[0] is None


@pytest.mark.parametrize("said", ["Tell me a story", "Give me a biscuit", "Can we go outside?"])
def test_a_short_word_inside_a_request_makes_no_move(said):
    assert visit(said, game="hobby")[1].tables[1].move_count == 1
