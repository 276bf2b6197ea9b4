"""How a visit begins and ends, and what the next one knows of it."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest

from rollalong.engine import SetupError
from rollalong.engine.game import Preset
from rollalong.engine.store import database
from rollalong.engine.tables.table import Status
from rollalong.voice.dialogue import answers
from rollalong.voice.dialogue.options import ConversationOptions
from tests.voice.dialogue.text_devices import TextDevices, eager, last_table, offered, script


def questions_before_the_roll(room):
    return [offered(choices)[0].key for choices in room.questions].index("roll")


def then_eager(*lines, at_the_end=("goodbye",)):
    """Says these, plays, and has its own answers for the end of each game."""
    first, last, playing = list(lines), script(*at_the_end), eager()

    def child(choices):
        if answers.GOODBYE.key in {choice.key for choice in choices}:
            return last(choices)
        return first.pop(0) if first else playing(choices)

    return child


@pytest.mark.parametrize(
    ("lines", "animals", "preset"),
    [
        (["circus", "just me", "long"], ["lion", "rabbit"], Preset.PRINTED),
        (["circus", "three", "short"], ["lion", "rabbit", "frog"], Preset.SHORT),
        (["hobbies", "just me", "swimming"], ["lion", "rabbit"], Preset.SHORT),
        (["wiggle", "circus", "two"], ["lion", "rabbit"], Preset.SHORT),
        (["", "wiggle", "hobbies"], ["lion", "rabbit"], Preset.SHORT),
    ],
)
def test_three_questions_come_before_the_first_roll(store, lines, animals, preset):
    room = TextDevices(script(*lines)).visit(store)
    assert questions_before_the_roll(room) == 3
    assert (last_table(store).animals, last_table(store).preset) == (animals, preset)


def test_a_child_who_does_not_answer_is_asked_no_more_before_the_roll(store):
    assert questions_before_the_roll(TextDevices(script("", "")).visit(store)) == 2


def test_each_child_chooses_a_hobby(store):
    room = TextDevices(script("hobbies", "two", "drawing", "drawing", "riding")).visit(store)
    assert last_table(store).match.options["hobbies"] == [["drawing"], ["riding"]]
    assert room.after("two").endswith("or something else?")
    assert not any(seat.is_machine for seat in last_table(store).seats)


def test_a_child_who_wants_a_hobby_that_is_taken_is_told_so(store):
    room = TextDevices(script("hobbies", "two", "drawing", "I want drawing too")).visit(store)
    assert room.after("I want drawing too").startswith("That one is taken already. You can say")


def test_with_no_question_to_spare_the_hobby_varies(store):
    TextDevices(script()).visit(store, game="hobby")
    hobbies = set()
    for seed in range(5):
        TextDevices(script("new", "hobbies", "just me")).visit(store, seed=seed)
        hobbies.update(last_table(store).match.options["hobbies"][0])
    assert len(hobbies) > 1


def test_what_the_grown_up_has_decided_is_not_asked(store):
    plan = {"children": 2, "computer": True, "preset": Preset.EVERYTHING}
    room = TextDevices(script("circus")).visit(store, **plan)
    assert questions_before_the_roll(room) == 1
    assert "puzzle" not in room.text
    assert [seat.is_machine for seat in last_table(store).seats] == [False, False, True]


def test_the_quiz_is_on_unless_the_grown_up_says_otherwise(store):
    for changes, quiz in (({}, True), ({"quiz": False}, False)):
        TextDevices(script()).visit(store, game="hobby", changes=changes)
        assert last_table(store).match.options["quiz"] is quiz


def test_the_next_day_there_is_one_question_and_no_rules(store):
    first = TextDevices(then_eager("hobbies", "just me", "swimming")).visit(store)
    second = TextDevices(script("the same")).visit(store)
    assert questions_before_the_roll(second) == 1
    assert "You have swimming." in second.said
    assert "to win" in first.text
    assert "to win" not in second.text


def test_something_new_the_next_day_is_still_three_questions(store):
    TextDevices(then_eager("a puzzle")).visit(store)
    assert questions_before_the_roll(TextDevices(script("new", "circus", "two")).visit(store)) == 3


def test_the_other_child_starts_the_next_game(store):
    child = then_eager("circus", "two", "short", at_the_end=["Again!"])
    room = TextDevices(child).visit(store)
    assert last_table(store).id == 2
    assert last_table(store).animals == ["rabbit", "lion"]
    assert "Your turn, rabbit" in room.after("Again!")


def test_children_keep_their_animals_when_the_starter_changes(store):
    TextDevices(then_eager("circus", "two", "short")).visit(store)
    assert "The youngest can be the lion." in TextDevices(script("the same")).visit(store).text
    assert last_table(store).animals == ["rabbit", "lion"]


def test_an_unfinished_game_goes_on_with_a_recap(store):
    first = TextDevices(script("roll", "stop", "stop")).visit(store, game="jumbolino", seed=3)
    moves = last_table(store).match.moves
    room = TextDevices(script("keep playing")).visit(store)
    recap = room.after("keep playing")
    assert recap.startswith("You are the lion. I am the rabbit.")
    assert first.after("roll").split("!")[0] in recap
    assert "I have the juggler." in recap
    assert last_table(store).match.moves == moves


def test_a_game_with_no_score_yet_goes_on_without_one(store):
    TextDevices(script()).visit(store, game="practice")
    recap = TextDevices(script("keep playing")).visit(store).after("keep playing")
    assert recap.startswith("Which picture")


def test_a_declined_game_is_not_offered_again(store):
    TextDevices(script("roll")).visit(store, game="hobby")
    TextDevices(script("something new")).visit(store)
    assert "isn't finished" not in TextDevices(script()).visit(store).text


def test_an_answer_is_stored_before_it_is_told_and_an_ending_is_never_missed(store):
    class PowerCut(TextDevices):
        def play(self, sound):
            if sound == "win":
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        PowerCut(eager()).visit(store, game="practice")
    assert last_table(store).status is Status.FINISHED
    assert "(win)" in TextDevices(script()).visit(store).text
    assert "(win)" not in TextDevices(script()).visit(store).text


def test_a_damaged_game_is_set_aside_with_a_sentence(store):
    TextDevices(script("roll")).visit(store, game="hobby")
    with store.writing() as db:
        db.exec_driver_sql("UPDATE entries SET detail = 'roll 9' WHERE kind = 'answer'")
    room = TextDevices(script("circus", "just me", "short")).visit(store)
    assert "can't find our last game" in room.text
    assert last_table(store).game == "jumbolino"


def test_a_locked_database_gets_a_sentence_and_nothing_unstored_is_told(monkeypatch):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.05)
    with database.Store() as store, closing(sqlite3.connect(store.name)) as other:
        room = TextDevices(lambda _: other.execute("BEGIN IMMEDIATE") and "roll")
        with pytest.raises(database.StoreError, match="locked"):
            room.visit(store, game="jumbolino")
    assert room.after("roll") == "Oh dear, I'm stuck. Please fetch a grown-up."


def test_two_programs_cannot_both_play_one_game(store):
    def child(_):
        TextDevices(script("keep playing", "roll")).visit(store)
        return "roll"

    with pytest.raises(database.StoreError, match="another"):
        TextDevices(child).visit(store, game="hobby")


def test_when_the_time_is_up_each_child_has_one_more_turn(store):
    seconds = count(step=10)
    plan = {"game": "hobby", "children": 2, "minutes": 1, "preset": Preset.PRINTED}
    room = TextDevices(eager()).visit(store, clock=lambda: next(seconds), **plan)
    ending = room.text.split("nearly time to stop")[1]
    assert ending.count("child  roll") == 2
    assert room.said[-3].startswith("That's all our playing time")
    assert last_table(store).status is Status.PLAYING
    assert last_table(store).match.question().message == "ask-roll"


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (ConversationOptions(game="hobby", children=5), "no room for 5"),
        (ConversationOptions(changes={"jackpott": True}), "no house rule"),
        (ConversationOptions(game="hobby", changes={"jackpot": True}), "no option"),
        (ConversationOptions(changes={"pieces": 12}), "from 3 to 9"),
        (ConversationOptions(children=3, changes={"artists": 2}), "with 3 players"),
    ],
)
def test_a_plan_that_cannot_be_played_is_refused(plan, cause):
    with pytest.raises(SetupError, match=cause):
        plan.check()
