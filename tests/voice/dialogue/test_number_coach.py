"""The child does the counting, at a level that follows them."""

import re
from itertools import cycle

import pytest

from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.events import Tone
from rollalong.engine.store import children
from rollalong.engine.tables.table import Chance
from rollalong.locales import words_in
from rollalong.voice.ports.room import EventCue, NumberCue, TurnCue
from tests.voice.dialogue.children import eager, pupil, visitor
from tests.voice.dialogue.text_devices import TextDevices, last_table

dice_games = pytest.mark.parametrize("game", ["jumbolino", "hobby"])


def only_child(store, **fields):
    with store.writing() as db:
        if fields:
            for child in children.load_all(db):
                children.erase(db, child, Chance())
            children.save(db, Child("frog", **fields))
        [child] = children.load_all(db)
    return child


def play(store, game, accuracy, seed, numbers=None, **options):
    room = TextDevices()
    answering = pupil(room, accuracy, seed, eager(seed))

    def child(choices):
        is_sum = room.number and room.number.question
        return numbers(room.number) if numbers and is_sum else answering(choices)

    room.child = visitor(game, child)
    return room.visit(store, seed=seed, **options)


def asked(room):
    return [x for x in room.cues if isinstance(x, NumberCue) and x.question and not x.counting]


@pytest.mark.slow
@dice_games
def test_nine_sums_in_ten_reach_subtract_within_five_games(store, game):
    """Every tenth answer is wrong. The ten children differ in when the first such one comes."""
    for child in range(10):
        only_child(store, name="Mia")
        errors = cycle(number == child for number in range(10))

        def answer(cue, errors=errors):
            right = cue.question.answer
            return words_in("en").answers(f"number-{right + next(errors)}")[0]

        days = (play(store, game, 1, 5 * child + day, answer) for day in range(5))
        assert any(only_child(store).level is Level.SUBTRACT for _ in days), child


@dice_games
@pytest.mark.parametrize("start", [Level.COUNT, Level.SUBTRACT])
def test_a_child_who_guesses_does_not_stay_above_count(store, game, start):
    only_child(store, level=start)
    levels = [play(store, game, None, day) and only_child(store).level for day in range(15)]
    assert set(levels[4:]) <= {Level.LISTEN, Level.COUNT}


def test_a_child_at_listen_tries_counting_again_after_two_games(store):
    only_child(store, level=Level.LISTEN)
    questions = [len(asked(play(store, "jumbolino", 1, day))) for day in range(4)]
    assert questions[:2] == [0, 0]
    assert questions[3]


@dice_games
@pytest.mark.parametrize("level", [Level.COUNT, Level.ADD, Level.SUBTRACT])
def test_at_most_one_question_a_turn_about_its_real_dice(store, game, level):
    only_child(store, name="Mia")
    seen = 0
    for seed in range(4):
        in_turn, pips = 0, None
        for cue in play(store, game, 0.5, seed, level=level).cues:
            if isinstance(cue, EventCue) and cue.event.tone is Tone.DICE:
                pips = [x for x in cue.event.facts.values() if isinstance(x, int)]
                in_turn *= cue.event.seat == 0
            elif isinstance(cue, NumberCue) and cue.question and not cue.counting:
                seen, in_turn = seen + 1, in_turn + 1
                values = {*pips, sum(pips), max(pips) - min(pips)}
                assert in_turn == 1
                assert (
                    sorted(cue.question.numbers) == sorted(pips)
                    or {cue.question.numbers[0], sum(cue.question.numbers)} & values
                )
                assert cue.question.level is not Level.SUBTRACT or level is Level.SUBTRACT
    assert seen >= 3
    assert only_child(store).level is Level.COUNT, "--level is for this once"


@dice_games
def test_wrong_answers_are_counted_through_and_cost_nothing(store, game):
    only_child(store, level=Level.ADD, is_level_fixed=True)
    play(store, game, 1, 3)
    moves = last_table(store).match.moves
    with store.writing() as db:
        db.exec_driver_sql("UPDATE tables SET game = 'practice', status = 'stopped', damaged = 1")
    only_child(store, level=Level.ADD, is_level_fixed=True)
    room = play(store, game, 0, 3)
    assert last_table(store).match.moves == moves
    assert len(re.findall("Let's count on from", room.text)) == len(asked(room)) > 0
    assert only_child(store).level is Level.ADD


@pytest.mark.parametrize("said", ["", "My sock has a hole in it"])
def test_not_being_heard_is_not_being_wrong(store, said):
    only_child(store, level=Level.ADD, streak=2)
    room = play(store, "hobby", 1, 1, numbers=lambda _: said)
    child = only_child(store)
    assert "Let's count on from" in room.text
    assert (child.level, child.streak, "add" in child.answers) == (Level.ADD, 2, False)


@pytest.mark.parametrize("spelling", ["{n}", "It's {n}!", "{counting}"])
def test_a_typed_digit_is_the_number_and_counting_aloud_means_the_last(store, spelling):
    def answer(cue):
        counting = ", ".join(
            ["one", "two", "three", "four", "five", "six"][: cue.question.numbers[0]]
        )
        return spelling.format(n=cue.question.numbers[0], counting=counting)

    only_child(store, is_level_fixed=True)
    room = play(store, "jumbolino", 1, 1, numbers=answer)
    assert only_child(store).answers["count"] == [len(asked(room))] * 2


def test_a_game_asked_for_by_name_asks_no_numbers_and_counts_hops_aloud(store):
    room = TextDevices(eager(2)).visit(store, game="hobby", seed=2)
    assert not asked(room)
    assert "hops! One, two" in room.text
    assert TurnCue("lion") in room.cues
