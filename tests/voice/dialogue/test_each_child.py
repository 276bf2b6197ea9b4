"""Each child's own game, language, minutes and bedtime."""

from dataclasses import replace
from functools import partial
from itertools import count, pairwise

import pytest

from rollalong.engine.bedtime import Bedtime
from rollalong.engine.children import Child
from rollalong.engine.game import Preset
from rollalong.engine.store import children, tables
from rollalong.engine.tables.table import Chance, Status
from rollalong.locales import words_in
from rollalong.system.clock import Clock
from rollalong.voice.dialogue.conversation import Conversation
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.storage.database import DatabaseStorage
from tests.voice.dialogue.children import eager, offered, script, visitor
from tests.voice.dialogue.month import on_day
from tests.voice.dialogue.test_conversation import people_at
from tests.voice.dialogue.text_devices import TextDevices, last_table

NIGHT = Bedtime.parse("19:00-07:00")


def household(store, **animals):
    with store.writing() as db:
        for animal, fields in animals.items():
            children.save(db, Child(animal, **fields))


def as_(animal):
    return "just me", animal


def timed(child, store, day=0, hour=16, minute=0, **plan):
    """A visit in which each answer takes twenty seconds."""
    room, began = TextDevices(child), on_day(day, hour, minute).wall()
    clock = Clock(lambda: 20 * len(room.questions), lambda: began + 20 * len(room.questions))
    return room.visit(store, clock=clock, preset=Preset.PRINTED, **plan)


def playing_on(*lines):
    first, playing = list(lines), eager()

    def child(choices):
        keys = [choice.key for choice in offered(choices)]
        wanted = next((x for x in ("answer-rematch", "answer-resume") if x in keys), None)
        if first:
            return first.pop(0)
        return offered(choices)[keys.index(wanted)] if wanted else playing(choices)

    return child


def test_each_child_and_each_group_keeps_their_own_game(store):
    household(store, rabbit={}, frog={})
    parties = {"circus": as_("rabbit"), "guessing": as_("frog"), "hobbies": ("two", "frog", "1")}
    for game, who in parties.items():
        room = TextDevices(script(*who, game, "1", "1")).visit(store)
        assert "We were playing" not in room.text
    for game, who in parties.items():
        room = TextDevices(script(*who, "keep playing")).visit(store)
        assert f"We were playing {game}" in room.text
    with store.reading() as db:
        assert len(tables.unfinished_spoken(db)) == len(tables.started(db)) == 3


def test_keep_playing_is_no_answer_to_who_is_playing(store):
    household(store, rabbit={}, frog={})
    TextDevices(script(*as_("rabbit"), "circus")).visit(store)
    room = TextDevices(script("keep playing", *as_("frog"), "guessing")).visit(store)
    assert room.said[1].startswith("Who is playing")
    assert people_at(last_table(store)) == ["frog"]


def test_a_missed_ending_waits_for_its_own_child(store):
    class PowerCut(TextDevices):
        def play(self, sound):
            if sound == "win":
                raise KeyboardInterrupt

    household(store, rabbit={}, frog={})
    with pytest.raises(KeyboardInterrupt):
        PowerCut(playing_on(*as_("rabbit"), "guessing")).visit(store)
    assert "(win)" not in TextDevices(script(*as_("frog"), "circus")).visit(store).text
    assert "(win)" in TextDevices(script(*as_("rabbit"), "1")).visit(store).text


def test_a_new_child_who_says_their_animal_twice_is_told_that_it_is_theirs(store):
    household(store, rabbit={})
    room = TextDevices(script("somebody else", "me", "new", "frog", "frog")).visit(store)
    assert room.after("frog").startswith("You are the frog.")


def test_each_child_has_their_turn_in_their_own_language(store):
    household(store, rabbit={"language": "de"}, frog={})
    heard, playing = {}, eager()

    def child(choices):
        turn = next(cue.animal for cue in reversed(room.cues) if hasattr(cue, "animal"))
        if offered(choices)[0].key == "roll":
            heard.setdefault(turn, set()).add(room.manner.language)
        return playing(choices)

    room = TextDevices(child)
    room.visit(store, game="jumbolino", children=2)
    assert heard == {"rabbit": {"de"}, "frog": {"en"}}


def test_a_lone_child_is_spoken_to_in_their_language_from_the_first_question(store):
    household(store, frog={"language": "ru"})
    room = TextDevices(visitor("practice", eager())).visit(store)
    assert not [line for line in room.said[1:] if line.isascii()]
    assert last_table(store).status is Status.FINISHED


@pytest.mark.parametrize("said", ["да", "ja", "yes", words_in("ru").answers("roll")[0]])
def test_yes_and_roll_work_in_any_language_of_the_household(store, said):
    household(store, rabbit={"language": "de"}, frog={"language": "ru"})
    TextDevices(script(said)).visit(store, game="hobby")
    assert last_table(store).move_count > 1


@pytest.mark.parametrize(("said", "is_heard"), [("nein", True), ("Aua", True), ("нет", False)])
def test_so_do_no_and_the_cares_but_not_in_a_language_that_nobody_speaks(store, said, is_heard):
    household(store, rabbit={"language": "de"}, frog={})
    room = TextDevices(script(said)).visit(store, game="hobby")
    assert ("I'll wait" in room.after(said)) is is_heard


@pytest.mark.parametrize(("own", "given"), [(None, 2), (2, None), (2, 500)])
def test_the_minutes_count_for_a_childs_whole_day(store, own, given):
    household(store, rabbit={"minutes": own}, frog={"minutes": 0})

    def visit(animal, day, child=playing_on):
        return timed(child(*as_(animal), "circus"), store, day, minutes=given)

    assert "all our playing time" in visit("rabbit", 0).text
    kept, moves = last_table(store).id, last_table(store).move_count
    again = visit("rabbit", 0)
    assert again.after("rabbit").startswith("Rabbit, that's all our playing time for today.")
    assert (len(again.questions), last_table(store).move_count) == (2, moves)
    assert "playing time" not in visit("frog", 0, script).text
    visit("rabbit", 1)
    with store.reading() as db:
        assert tables.load(db, kept).move_count > moves


def test_short_visits_add_up_and_so_do_a_guests(store):
    plan = {"game": "hobby", "keeps_game": True, "minutes": 3}
    rooms = [timed(script("roll"), store, **plan) for _ in range(8)]
    assert rooms[0].questions and not rooms[-1].questions
    assert last_table(store).status is Status.PLAYING


def test_a_nap_does_not_use_up_the_day(store):
    room = TextDevices(eager())
    clock = replace(on_day(0), steady=lambda: 7200 * (len(room.questions) > 1))
    assert "to stop" not in room.visit(store, clock=clock, game="practice", minutes=20).text


def test_at_bedtime_a_game_ends_kindly_and_is_kept_until_the_morning(store):
    household(store, frog={"bedtime": NIGHT})
    plan = {"game": "hobby", "keeps_game": True}
    room = timed(eager(), store, 0, 18, 58, **plan)
    assert "nearly time to stop" in room.text
    assert room.said[-3:-1] == [
        "It's bedtime now. Sleep well!",
        "I'll keep our game safe for next time.",
    ]
    for day, hour, may_play in ((0, 21, False), (1, 6, False), (1, 7, True)):
        later = TextDevices(script()).visit(store, clock=on_day(day, hour), **plan)
        assert bool(later.questions) is may_play
    assert (last_table(store).id, last_table(store).status) == (1, Status.PLAYING)


def test_a_sibling_plays_on_when_it_is_only_one_childs_bedtime(store):
    household(store, rabbit={"bedtime": NIGHT}, frog={})
    room = TextDevices(script("yes", "circus")).visit(store, clock=on_day(0, 20))
    assert room.after("yes").startswith("Rabbit, it's bedtime now.")
    assert people_at(last_table(store)) == ["frog"]


def test_the_album_does_not_outlast_the_minutes(store):
    household(store, frog={"minutes": 2, "acts": [("clown", 1)]})

    first = iter(["intent-album"])

    def child(choices):
        keys = {choice.key: choice for choice in choices}
        is_in_album = "answer-resume" in keys and "clown" in keys
        return keys.get("clown" if is_in_album else next(first, None), offered(choices)[0])

    room = timed(child, store, game="hobby", has_screen=True)
    assert room.text.count("(touches clown)") > 1
    assert "all our playing time" in room.text


def at_question(number, change, child):
    """A parent makes a change while the child thinks about this question."""
    asked = count(1)

    def answer(choices):
        if next(asked) == number:
            change()
        return child(choices)

    return answer


@pytest.mark.parametrize("number", range(2, 20))
def test_an_erased_child_is_asked_nothing_more_whatever_the_question_was(store, number):
    def erase():
        with store.writing() as db:
            children.erase(db, *children.load_all(db), Chance())

    household(store, frog={"name": "Mia"})
    room = TextDevices(at_question(number, erase, eager()))
    room.visit(store, game="jumbolino", preset=Preset.PRINTED, has_screen=True)
    assert len(room.questions) == number
    answered = max(n for n, (who, _) in enumerate(room.transcript) if who == "child")
    assert "Mia" not in str(room.transcript[answered:])


def test_a_bedtime_that_is_set_during_a_game_ends_it_within_a_turn(store):
    def set_bedtime():
        with store.writing() as db:
            children.save(db, replace(*children.load_all(db), bedtime=NIGHT))

    household(store, frog={})
    room = TextDevices(at_question(3, set_bedtime, eager()))
    room.visit(store, game="hobby", clock=Clock(lambda: 0, on_day(0, 20).wall))
    assert words_in("en").line("say-bedtime") in room.said
    assert len(room.questions) < 8


def test_a_parents_changes_to_the_household_hold_from_the_next_question_or_game(store):
    household(store, frog={})
    latest = [words_in("en"), ConversationOptions(changes={"pieces": 3})]

    def change():
        latest[:] = words_in("de"), ConversationOptions(changes={"pieces": 4}, captions=True)

    room = TextDevices(at_question(5, change, visitor("practice", eager(), ["nochmal"])))
    storage = DatabaseStorage(store, latest[0], room, Clock())
    Conversation(latest[0], room, storage, latest[1], seed=1, latest=lambda: tuple(latest)).run()
    with store.reading() as db:
        assert [tables.load(db, id).changes["pieces"] for id in tables.started(db)] == [3, 4]
    assert (room.manner.language, room.manner.captions) == ("de", True)


@pytest.mark.parametrize(
    ("who", "usual", "are_shown"),
    [(as_("frog"), False, True), (as_("panda"), True, False), (("two", "frog", "1"), False, True)],
)
def test_there_are_captions_if_any_child_who_plays_needs_them(store, who, usual, are_shown):
    household(store, frog={"captions": True}, panda={"captions": False})
    room = TextDevices(script(*who, "circus")).visit(store, captions=usual)
    assert room.manner.captions is are_shown


def test_minutes_games_and_answers_are_counted_for_each_week(store):
    household(store, frog={})
    asked = [len(timed(visitor("jumbolino", eager()), store, day).questions) for day in (0, 7)]
    with store.reading() as db:
        [child] = children.load_all(db)
    assert [(week.seconds, week.games) for week in child.weeks.values()] == [
        (20 * count, {"jumbolino": 1}) for count in asked
    ]
    given = sum(x[1] for week in child.weeks.values() for x in week.answers.values())
    assert given == sum(attempt.is_right is not None for attempt in child.attempts) > 0


def preferring(*keys, questions=90):
    playing, asked = eager(), count()

    def child(choices):
        wanted = [x for key in keys for x in offered(choices) if x.key == key]
        if next(asked) >= questions:
            return script()(choices)
        return wanted[0] if wanted else playing(choices)

    return child


@pytest.mark.parametrize("number", [2, 3, 4, 7])
@pytest.mark.parametrize("game", ["jumbolino", "hobby", "practice"])
def test_a_new_animal_from_a_parent_holds_from_the_next_game_with_each_in_their_own_seat(
    store, game, number
):
    def change():
        with store.writing() as db:
            children.save(db, replace(children.load_all(db)[0], animal="lion"))

    household(store, frog={"name": "Mia"}, panda={"name": "Tom"})
    child = preferring("same-players", game, "answer-rematch")
    TextDevices(at_question(number, change, child)).visit(store, changes={"pieces": 3, "goal": 1})
    with store.reading() as db:
        seated = [(x, y.name) for x, y in children.players_of(db, last_table(store))]
        assert len(tables.started(db)) > 1
    assert seated == [("lion", "Mia"), ("lion" if game == "practice" else "panda", "Tom")]


@pytest.mark.parametrize("said", [("just me", "frog"), ("I'm the frog", "just me", "lion")])
def test_a_parent_may_add_a_child_while_she_is_choosing_that_animal(store, said):
    add = partial(household, store, frog={"name": "Mia"})
    if len(said) == 3:
        household(store, lion={})
    TextDevices(at_question(len(said), add, script(*said, "circus"))).visit(store)
    with store.reading() as db:
        assert [x.name for x in children.load_all(db) if x.animal == "frog"] == ["Mia"]
        assert len(tables.started(db)) == 1


@pytest.mark.parametrize("number", range(3, 12))
def test_a_new_name_is_used_from_the_next_question(store, number):
    def rename():
        with store.writing() as db:
            children.save(db, replace(children.load_all(db)[0], name="Maja"))
        room.transcript.clear()

    household(store, frog={"name": "Mia"}, panda={"name": "Tom"})
    child = preferring("same-players", "jumbolino", questions=25)
    room = TextDevices(at_question(number, rename, child))
    room.visit(store, preset=Preset.PRINTED)
    asked = [text for (_, text), (who, _) in pairwise(room.transcript) if who == "child"]
    assert "Maja" in room.text and not any("Mia" in line for line in asked)
