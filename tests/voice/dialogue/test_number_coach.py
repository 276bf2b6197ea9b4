"""The child does the counting, at a level that follows them."""

import re
from itertools import pairwise, product
from operator import attrgetter

import pytest

from rollalong.engine.children import Child
from rollalong.engine.counting import Level, Method
from rollalong.engine.events import Tone
from rollalong.engine.games.hobby.motifs import HOBBY_OF
from rollalong.engine.number_kinds import KINDS
from rollalong.engine.store import children
from rollalong.engine.tables.table import Chance
from rollalong.locales import words_in
from rollalong.voice.ports.room import EventCue, NumberCue, TurnCue
from tests.voice.dialogue.children import eager, offered, pupil, visitor
from tests.voice.dialogue.memory_storage import MemoryStorage
from tests.voice.dialogue.month import DICE_GAMES, month, on_day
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


@dice_games
@pytest.mark.parametrize("start", [Level.COUNT, Level.SUBTRACT])
def test_a_child_who_guesses_ends_at_count(store, game, start):
    only_child(store, level=start)
    levels = [
        only_child(store).level for _ in month(game, 1, days=15, accuracy=None, storage=store)
    ]
    assert set(levels[7:]) == {Level.COUNT}


def test_a_level_does_not_rise_in_one_day_however_many_games_it_has(store):
    only_child(store, stars=0)
    for seed in range(6):
        play(store, "jumbolino", 1, seed, clock=on_day(0))
    assert only_child(store).level is Level.COUNT
    assert only_child(store).answers["count"][0] > 20
    play(store, "jumbolino", 1, 6, clock=on_day(1))
    assert only_child(store).level is Level.ADD


def test_a_child_at_listen_tries_counting_again_after_a_game(store):
    only_child(store, level=Level.LISTEN)
    assert [bool(asked(play(store, "jumbolino", 1, day))) for day in range(2)] == [False, True]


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
                question, sort = cue.question, cue.question.things[0].sort
                assert in_turn == 1
                assert sort != "dots" or question.numbers[0] in pips
                assert sort != "hops" or [max(question.answer, question.numbers[0])] == pips
                assert KINDS[question.kind].level.rank <= level.rank
                assert not question.needs_screen
    assert seen >= 3
    assert only_child(store).level is Level.COUNT, "--level is for this once"


def test_all_ten_kinds_are_asked_and_none_leads_straight_to_a_blank(store):
    only_child(store, name="Mia")
    kinds, blanks = set(), ("jumbolino-nothing", "hobby-not-yours", "hobby-cup-missed")
    for game, level, seed in product(DICE_GAMES, [*Level][1:], range(6)):
        room = play(store, game, 1, seed, level=level, has_screen=True)
        kinds |= {cue.question.kind for cue in asked(room)}
        steps = [x for x in room.cues if x == NumberCue() or isinstance(x, EventCue)]
        for one, other in pairwise(steps):
            if one == NumberCue() and isinstance(other, EventCue) and other.event.seat == 0:
                assert other.event.kind not in blanks
                if other.event.kind == "hobby-landed":
                    own = last_table(store).match.options["hobbies"][0]
                    assert HOBBY_OF[other.event.facts["motif"]] in own
    assert kinds == set(KINDS)
    assert len(kinds) == 10


@dice_games
def test_wrong_answers_are_counted_through_and_cost_nothing(store, game):
    moves = []
    for accuracy in (1, 0):
        storage, room = MemoryStorage(), TextDevices()
        room.child = pupil(room, accuracy, 3, lambda x: max(offered(x), key=attrgetter("picture")))
        room.visit(storage, seed=4, game=game, level=Level.ADD)
        moves.append(storage.tables[1].match.moves)
    counted = [x for x in room.cues if isinstance(x, NumberCue) and x.counting]
    assert len(counted) == len(asked(room)) > 0
    assert len(re.findall("Let's count|Count with me|One more than", room.text)) == len(counted)
    assert moves[0] == moves[1]


@pytest.mark.parametrize("said", ["", "My sock has a hole in it"])
def test_not_being_heard_is_not_being_wrong(store, said):
    only_child(store, level=Level.ADD)
    room = play(store, "hobby", 1, 1, numbers=lambda _: said)
    child = only_child(store)
    assert any(isinstance(cue, NumberCue) and cue.counting for cue in room.cues)
    assert {attempt.is_right for attempt in child.attempts} == {None}
    assert (child.level, "add" in child.answers) == (Level.ADD, False)


@pytest.mark.parametrize("spelling", ["{n}", "It's {n}!", "{counting}"])
def test_a_typed_digit_is_the_number_and_counting_aloud_means_the_last(store, spelling):
    def answer(cue):
        number = cue.question.answer
        if cue.question.method is Method.COMPARE:
            return words_in("en").name(number)
        return spelling.format(n=number, counting=words_in("en").count(1, number))

    only_child(store, is_level_fixed=True)
    room = play(store, "jumbolino", 1, 1, numbers=answer)
    assert only_child(store).answers["count"] == [len(asked(room))] * 2


def test_a_game_asked_for_by_name_asks_no_numbers_and_counts_hops_aloud(store):
    room = TextDevices(eager(2)).visit(store, game="hobby", seed=2)
    assert not asked(room)
    assert re.search("One, two(, \\w+)* hops!", room.text)
    assert TurnCue("lion") in room.cues
