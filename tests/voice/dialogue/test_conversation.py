"""How a visit begins and ends, and what the next one knows of it."""

import re
from itertools import count, pairwise
from types import SimpleNamespace

import pytest

from rollalong.engine import SetupError
from rollalong.engine.game import Preset
from rollalong.engine.store import children, tables
from rollalong.engine.tables.table import Status
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.room import InputEndedError
from rollalong.voice.ports.storage import PlayedElsewhereError
from tests.voice.dialogue.children import eager, offered, script, visitor
from tests.voice.dialogue.text_devices import TextDevices, last_table


def questions_before_the_roll(room):
    return [offered(choices)[0].key for choices in room.questions].index("roll")


def then_eager(*lines, at_the_end=("goodbye",)):
    """Says these, plays, and has its own answers for the end of each game."""
    first, last, playing = list(lines), script(*at_the_end), eager()

    def child(choices):
        if questions.GOODBYE.key in {choice.key for choice in choices}:
            return last(choices)
        return first.pop(0) if first else playing(choices)

    return child


ALONE = ("just me", "the frog")
TWO = ("two", "the frog", "the panda")


def people_at(table):
    return [seat.animal for seat in table.seats if not seat.is_machine]


def test_a_first_visit_asks_who_plays_their_animal_and_the_game(store):
    room = TextDevices(script(*ALONE, "circus")).visit(store)
    assert questions_before_the_roll(room) == 3
    assert (last_table(store).animals, last_table(store).preset) == (["frog", "lion"], "short")


def test_a_child_who_knows_the_game_is_greeted_hears_no_rules_and_may_play_long(store):
    first = TextDevices(then_eager(*ALONE, "circus")).visit(store)
    second = TextDevices(script("me!", "circus", "long")).visit(store)
    assert second.after("me!").startswith("Hello, frog! Last time we saw the")
    assert ("head to toe" in first.text, "head to toe" in second.text) == (True, False)
    assert (people_at(last_table(store)), last_table(store).preset) == (["frog"], Preset.PRINTED)


@pytest.mark.parametrize("reply", ["", "um", "you choose", "I don't know"])
def test_who_plays_is_never_guessed(store, reply):
    TextDevices(then_eager(*TWO, "circus")).visit(store)
    room = TextDevices(script("new", "um", "circus", *[reply] * 20)).visit(store)
    assert room.naps
    assert last_table(store).id == 1


def test_two_children_are_remembered_together_and_take_turns_to_start(store):
    TextDevices(then_eager(*TWO, "circus")).visit(store)
    assert people_at(last_table(store)) == ["frog", "panda"]
    room = TextDevices(script("yes", "circus", "short")).visit(store)
    assert "the frog and the panda" in room.said[1]
    assert last_table(store).animals == ["panda", "frog"]


def test_one_of_two_siblings_plays_alone_and_the_computer_takes_neither_animal(store):
    TextDevices(then_eager("two", "lion", "rabbit", "circus")).visit(store)
    TextDevices(script("just me", "the rabbit", "circus", "short")).visit(store)
    assert last_table(store).animals == ["rabbit", "panda"]


def test_a_sibling_joins_after_something_new(store):
    again = ["something new", "two", "frog", "panda", "circus"]
    playing = then_eager(*ALONE, "guessing", at_the_end=again[:1])
    later = script(*again[1:])
    room = TextDevices(lambda x: later(x) if ("child", again[0]) in room.transcript else playing(x))
    room.visit(store)
    assert sorted(last_table(store).animals) == ["frog", "panda"]


@pytest.mark.parametrize(
    "lines",
    [
        ["I want to be the rabbit", "just me", "circus"],
        ["just me", "I want to be the rabbit", "circus"],
        [*ALONE, "I want to be the rabbit", "circus"],
        [*TWO, "I want to be the rabbit", "panda", "circus"],
    ],
)
def test_a_child_can_ask_for_an_animal_at_any_opening_question(store, lines):
    TextDevices(script(*lines)).visit(store)
    assert "rabbit" in people_at(last_table(store))


def test_a_remembered_child_can_change_their_animal_but_not_take_a_siblings(store):
    TextDevices(then_eager(*TWO, "circus")).visit(store)
    wishes = ["I want to be the panda", "I want to be the rabbit"]
    room = TextDevices(script("just me", "frog", *wishes, "circus", "short")).visit(store)
    assert room.after(wishes[0]).startswith("Somebody is the panda already")
    assert people_at(last_table(store)) == ["rabbit"]


@pytest.mark.parametrize("wanted", ["hobbies", "something else", "something new"])
def test_asking_for_another_game_does_not_resume_the_kept_one(store, wanted):
    TextDevices(script(*ALONE, "circus")).visit(store)
    said = f"I want to play {wanted}"
    asked = TextDevices(script("me", said)).visit(store).after(said)
    assert asked.startswith("Pick a hobby" if wanted == "hobbies" else "Shall we play")


@pytest.mark.parametrize("said", ["yes, keep playing", "I want to play", "I want to play circus"])
def test_asking_for_the_kept_game_resumes_it(store, said):
    TextDevices(script(*ALONE, "circus")).visit(store)
    assert "Say: roll!" in TextDevices(script("me", said)).visit(store).after(said)
    assert last_table(store).id == 1


def test_a_kept_game_is_not_offered_to_another_number_of_children(store):
    TextDevices(script(*ALONE, "circus")).visit(store)
    room = TextDevices(script("frog", "panda", "guessing")).visit(store, children=2)
    assert ("isn't finished" in room.text, last_table(store).id) == (False, 2)


def test_me_and_my_brother_is_not_one_child(store):
    said = "Me and my brother"
    assert TextDevices(script(said, *ALONE)).visit(store).after(said).startswith("How many")
    assert TextDevices(script(said)).visit(store).after(said).startswith("How many")


def test_wanting_a_siblings_animal_does_not_make_a_child_that_sibling(store):
    TextDevices(script(*TWO)).visit(store)
    TextDevices(script("just me", "panda")).visit(store)
    TextDevices(script("I want to be the frog", "no", "yes", "circus")).visit(store)
    assert people_at(last_table(store)) == ["panda"]


@pytest.mark.parametrize(("wisher", "animals"), [("new", ["frog", "lion"]), ("frog", ["lion"])])
def test_an_animal_named_before_the_roll_call_may_be_a_newcomers(store, wisher, animals):
    TextDevices(script(*ALONE)).visit(store)
    TextDevices(script("I'm the lion", "just me", wisher, "circus")).visit(store)
    with store.reading() as db:
        assert [child.animal for child in children.load_all(db)] == animals
    assert people_at(last_table(store)) == ["lion"]


def test_two_new_children_each_get_the_animal_that_they_called_out(store):
    TextDevices(script("I'm the rabbit", "I'm the frog", "two", "circus")).visit(store)
    assert last_table(store).animals == ["rabbit", "frog"]


def test_the_child_of_a_game_from_before_children_were_remembered_keeps_their_stars(store):
    TextDevices(script("riding")).visit(store, game="practice")
    TextDevices(script(*ALONE, "keep playing")).visit(store)
    room = TextDevices(then_eager("me", "keep playing")).visit(store)
    assert (last_table(store).id, last_table(store).status) == (1, Status.FINISHED)
    with store.reading() as db:
        [child] = children.load_all(db)
    stars = sum(event.kind == "practice-found" for event in last_table(store).story())
    assert (child.animal, child.stars, "You are the frog." in room.said) == ("frog", stars, False)


def test_a_lone_child_does_not_always_begin_with_the_same_artist(store):
    first_artists = set()
    for day in range(10):
        TextDevices(visitor("jumbolino", eager(day))).visit(store, seed=day)
        own = (x for x in last_table(store).story() if x.seat == 0 and "piece" not in x.facts)
        taken = (x for x in last_table(store).story() if x.seat == 0 and x.kind.endswith("took"))
        given = [x for x in own if x.kind == "jumbolino-begins-with"]
        first_artists.add((given or list(taken))[0].facts["artist"])
    assert len(first_artists) >= 3


def test_each_child_chooses_a_hobby_and_hears_if_it_is_taken(store):
    lines = [*TWO, "hobbies", "drawing", "I want drawing too", "riding"]
    room = TextDevices(script(*lines)).visit(store)
    assert room.after("I want drawing too").startswith("That one is taken already.")
    assert last_table(store).match.options["hobbies"] == [["drawing"], ["riding"]]


def test_two_children_build_one_picture_in_turns(store):
    room = TextDevices(then_eager(*TWO, "guessing")).visit(store)
    calls = [line for line in room.said if line.startswith("Your turn")]
    assert len(calls) >= 5
    assert all(one != other for one, other in pairwise(calls))
    assert last_table(store).status is Status.FINISHED


def test_what_the_grown_up_has_decided_is_not_asked(store):
    plan = {"children": 2, "computer": True, "preset": Preset.EVERYTHING}
    room = TextDevices(script("frog", "panda", "circus")).visit(store, **plan)
    assert questions_before_the_roll(room) == 3
    assert [seat.is_machine for seat in last_table(store).seats] == [False, False, True]


def test_the_quiz_is_on_unless_the_grown_up_says_otherwise(store):
    for changes, quiz in (({}, True), ({"quiz": False}, False)):
        TextDevices(script()).visit(store, game="hobby", changes=changes)
        assert last_table(store).match.options["quiz"] is quiz


def test_the_other_child_starts_the_next_game(store):
    room = TextDevices(then_eager(*TWO, "circus", at_the_end=["Again!"])).visit(store)
    assert last_table(store).id == 2
    assert last_table(store).animals == ["panda", "frog"]
    assert room.after("Again!").lower().count("panda") == 1


def test_an_unfinished_game_goes_on_with_a_recap(store):
    first = TextDevices(script("roll", "stop", "stop")).visit(store, game="jumbolino", seed=3)
    moves = last_table(store).match.moves
    room = TextDevices(script(*ALONE, "keep playing", "yes")).visit(store)
    recap = f"{room.after('keep playing')} {room.after('yes')}"
    assert recap.startswith("You are the lion. Hop, hop! I am Nibbles the rabbit.")
    assert first.after("roll").split(".")[0] in recap
    assert re.search(r"I have \w+ pieces? of the", recap)
    assert last_table(store).match.moves == moves


def test_a_game_with_no_score_yet_goes_on_without_one(store):
    TextDevices(script()).visit(store, game="practice")
    recap = TextDevices(script(*ALONE, "keep playing")).visit(store).after("keep playing")
    assert recap.startswith("Which picture")


def test_a_declined_game_is_named_and_kept_until_another_begins(store):
    TextDevices(script(*ALONE, "hobbies", "riding")).visit(store)
    TextDevices(script("me", "something new", "stop", "stop")).visit(store)
    room = TextDevices(then_eager("me", "something new", "guessing")).visit(store)
    assert "We were playing hobbies, and it isn't finished." in room.after("me")
    assert "isn't finished" not in TextDevices(script("me")).visit(store).text


def test_a_kept_game_goes_on_with_the_children_who_began_it(store):
    TextDevices(script(*TWO, "guessing", "riding")).visit(store)
    room = TextDevices(then_eager("yes", "keep playing")).visit(store)
    assert {"Your turn, frog.", "Your turn, panda."} <= set(room.said)


def killed_after(*lines):
    said = script(*lines)

    def child(choices):
        try:
            return said(choices)
        except InputEndedError:
            raise KeyboardInterrupt from None

    return child


def test_a_restart_can_go_straight_on_and_a_nap_can_end_the_visit(store):
    bookmark = SimpleNamespace(table=None)
    with pytest.raises(KeyboardInterrupt):
        TextDevices(killed_after(*ALONE, "circus")).visit(store, bookmark=bookmark)
    room = TextDevices(lambda _: "").visit(store, bookmark=bookmark, ends_at_nap=True)
    assert offered(room.questions[0])[0].key == "roll"
    assert (room.naps, last_table(store).status, bookmark.table) == (0, Status.PLAYING, None)


@pytest.mark.parametrize("said", [(), ("me",), ("me", "something new")])
def test_a_restart_before_a_game_has_begun_gives_the_opening(store, said):
    bookmark = SimpleNamespace(table=None)
    TextDevices(script(*ALONE, "circus")).visit(store, bookmark=bookmark)
    with pytest.raises(KeyboardInterrupt):
        TextDevices(killed_after(*said)).visit(store, bookmark=bookmark)
    room = TextDevices(script("me")).visit(store, bookmark=bookmark)
    assert (room.said[1][:14], "isn't finished" in room.after("me")) == ("Who is playing", True)


def test_a_named_game_that_was_promised_to_be_kept_goes_on(store):
    plan = {"game": "hobby", "keeps_game": True}
    assert "keep our game safe" in TextDevices(script("roll")).visit(store, **plan).text
    kept = last_table(store)
    TextDevices(script("roll")).visit(store, game="jumbolino", keeps_game=True)
    TextDevices(script("roll")).visit(store, children=2, **plan)
    TextDevices(eager()).visit(store, **plan)
    with store.reading() as db:
        assert tables.load(db, kept.id).status is Status.FINISHED
        assert len(tables.started(db)) == 3


@pytest.mark.parametrize("plan", [{}, {"has_screen": True, "children": 2}])
def test_a_kept_game_that_a_visit_could_not_offer_is_still_kept(store, plan):
    TextDevices(script(*ALONE, "jigsaw", "1")).visit(store, has_screen=True)
    TextDevices(lambda choices: "goodbye" if is_over(choices) else "1").visit(store, **plan)
    assert last_table(store).status is Status.FINISHED
    room = TextDevices(script("frog", "yes")).visit(store, has_screen=True, children=1)
    assert "jigsaw, and it isn't" in room.text


def is_over(choices):
    return questions.GOODBYE.key in {choice.key for choice in choices}


def test_an_answer_is_stored_before_it_is_told_and_an_ending_is_never_missed(store):
    class PowerCut(TextDevices):
        def play(self, sound):
            if sound == "win":
                raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        PowerCut(eager()).visit(store, game="practice")
    assert last_table(store).status is Status.FINISHED
    assert "(win)" in TextDevices(script(*ALONE, "1")).visit(store).text
    assert "(win)" not in TextDevices(script("me")).visit(store).text


def test_a_damaged_game_is_set_aside_with_a_sentence(store):
    TextDevices(script("roll")).visit(store, game="hobby")
    with store.writing() as db:
        db.exec_driver_sql("UPDATE entries SET detail = 'roll 9' WHERE kind = 'answer'")
    room = TextDevices(script(*ALONE, "circus")).visit(store)
    assert "can't find our last game" in room.text
    assert last_table(store).game == "jumbolino"


def test_two_programs_cannot_both_play_one_game(store):
    def child(_):
        TextDevices(script(*ALONE, "keep playing", "roll")).visit(store)
        return "roll"

    with pytest.raises(PlayedElsewhereError, match="another"):
        TextDevices(child).visit(store, game="hobby")


def test_when_the_time_is_up_each_child_has_one_more_turn(store):
    seconds = count(step=10)
    plan = {"game": "hobby", "children": 2, "minutes": 1, "preset": Preset.PRINTED}
    room = TextDevices(eager()).visit(store, clock=Clock(lambda: next(seconds)), **plan)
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
