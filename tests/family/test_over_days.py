"""What a child hears of the family's game, and whose each move is said to be."""

import re
from itertools import pairwise

import pytest

from rollalong.engine.game import Due
from rollalong.engine.tables import timers, turns
from rollalong.engine.tables.log import Entry, Played
from rollalong.engine.tables.table import Status
from rollalong.locales import languages
from rollalong.voice.dialogue.announcer import LONGEST_SPEECH
from rollalong.voice.ports.room import ActCue
from tests.family.over_days import PARENT, DaysAtATable
from tests.golden import assert_golden
from tests.voice.conftest import store  # noqa: F401

GAMES = {
    "jumbolino": {"goal": 1, "artists": 3},
    "hobby": {"pieces": 3, "quiz": True},
    "practice": {"pieces": 3, "relatives": ()},
}
MORE = {"jumbolino": {"artists": 6}, "hobby": {"pieces": 9}}
VERDICTS = r"Good try|Nearly|\bstar\b|right!|Well done"


@pytest.fixture
def begin(store):  # noqa: F811
    return lambda game, **how: DaysAtATable(store, game, **{**GAMES[game], **how})


def play(days, *moves):
    """Each is a move by hand, after which the table does not play on, as in a stored game."""
    for move in moves:
        days.change(lambda x, move=move: x.append(Entry(Played.BY_HAND, x.awaited, move)))


def speeches(room):
    """The words up to each question's end, between the program's own hello and the goodbye."""
    return [
        sum(len(line[7:].split()) for line in part.splitlines() if re.match("game|rival", line))
        for part in re.split("(?m)^child.*$", room.text.partition("\n")[2])[:-1]
    ]


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_a_whole_game_as_it_is_heard(begin, game):
    rooms = begin(game).play_to_the_end()
    days = (f"Day {day}\n\n{room.text}\n" for day, room in enumerate(rooms, 1))
    assert_golden(f"family-{game}-over-days", "\n".join(days))


@pytest.mark.parametrize("language", languages())
def test_siblings_hear_short_and_varied_speeches_in_every_language(begin, caplog, language):
    game = ("jumbolino", "hobby")[languages().index(language) % 2]
    days, rooms = begin(game, relatives=("Oma", "Opa"), names=("Mia", "Ben"), **MORE[game]), []
    for day in range(4):
        days.relatives_play()
        rooms.append(days.visit(ahead=day == 1, language=language))
    for room in rooms:
        assert (
            any(isinstance(x, ActCue) for x in room.cues) or max(speeches(room)) <= LONGEST_SPEECH
        )
        assert not re.search(r"[{}\d]", " ".join(room.said))
    openings = [room.said[2:6] for room in rooms[1:]]
    assert all(one != other for one, other in pairwise(openings))
    assert caplog.text == ""


def test_a_visit_says_what_everyone_is_building_and_whose_piece_it_is(begin):
    days = begin("jumbolino")
    play(days, "roll 4 5", "take acrobat")
    first = days.visit(stops_at="answer-ahead")
    assert "Guess who is playing with us: Oma!" in first.said
    assert "Oma starts building the acrobat!" in first.said
    play(days, "roll 2 6", "take clown")
    assert days.visit().said[2:8] == [
        "It's time for the family's game!",
        "Your juggler is waiting for you.",
        "Oma is busy with the clown.",
        "Ready for the news?",
        "Oma rolls two and six.",
        "That's a belly for Oma's clown!",
    ]


@pytest.mark.parametrize("names", [("Mia",), ("Mia", "Ben")])
def test_dice_that_were_thrown_ahead_are_given_back_to_each_child(begin, names):
    days = begin("hobby", names=names, pieces=9, quiz=False)
    days.visit(ahead=True)
    days.relatives_play()
    text = days.visit().text
    for name in names:
        assert re.search(rf"{name}, I kept your dice hidden|the dice that you threw, {name}", text)
    assert text.index("Oma rolls") < text.index("Mia, I kept your dice hidden")


def test_her_dice_are_not_lost_among_many_rolls(begin):
    days = begin("hobby", relatives=("Oma", "Opa", "Papa"), pieces=9, quiz=False)
    days.visit(ahead=True)

    def play_three_rounds(table):
        for _ in range(12):
            days.answer(table)

    days.change(play_three_rounds)
    room = days.visit()
    assert "A lot has happened!" in room.said
    assert room.text.count("Mia, I kept your dice hidden") == 1


def wait_for_the_clock(days, table):
    table.acted_at = 2 * timers.DAY
    timers.run_timers(table, timers.Tempo.DAYS, days.chance, 2 * timers.DAY)


@pytest.mark.parametrize(
    ("move", "told"),
    [
        (DaysAtATable.answer, "Somebody in the family rolled for you, Mia."),
        (wait_for_the_clock, "Now come your dice, Mia."),
    ],
    ids=["a parent", "the clock"],
)
def test_dice_that_she_did_not_throw_are_hers_but_not_thrown_by_her(begin, move, told):
    days = begin("jumbolino")
    days.visit()
    days.relatives_play()
    days.change(lambda table: move(days, table))
    room = days.visit()
    assert told in room.said
    assert not re.search("you threw|hidden", room.text)


def test_a_roll_that_a_parent_left_for_her_is_not_one_that_she_threw(begin):
    days = begin("jumbolino")
    days.visit()
    days.change(lambda x: turns.roll_ahead(x, PARENT, 0, days.chance, 0, x.animals[1]))
    days.relatives_play()
    assert "Now come your dice, Mia." in days.visit().said


def land_on_a_thing(days):
    """The awaited seat rolls what takes it to a quiz."""
    for pips in range(1, 6):
        match = days.table.match
        match.play(f"roll {pips}")
        if match.due is Due.CHOICE and match.game.is_quiz(match.view()):
            return play(days, f"roll {pips}")
    raise AssertionError("no roll leads to a quiz")


def answer_the_quiz(days, is_right):
    match = days.table.match
    [move] = [x for x in match.legal() if match.game.is_gentle(match.view(), x) == is_right]
    days.change(lambda table: table.answer(move, days.chance, **asked(table)))


def asked(table):
    return {"seats": [table.awaited], "moves_seen": table.move_count}


@pytest.mark.parametrize("is_right", [True, False])
def test_a_quiz_answer_from_the_chat_neither_praises_nor_corrects_the_child(begin, is_right):
    """Oma's question is open in a game that an earlier release stored."""
    days = begin("hobby")
    for _ in ("Oma", "a parent, for Mia"):
        land_on_a_thing(days)
        answer_the_quiz(days, is_right)
    room = days.visit(stops_at="answer-ahead")
    assert not re.search(VERDICTS, room.text)
    assert re.match("Oma (finds|gets) ", room.said[room.said.index(oma_rolls(room)) + 1])
    assert "Somebody in the family rolled for you, Mia." in room.said


def oma_rolls(room):
    return next(line for line in room.said if line.startswith("Oma rolls"))


def test_beside_a_child_an_adult_is_never_quizzed_and_loses_no_piece_by_it(begin):
    days, quizzed = begin("hobby"), set()

    def play_it_all(table):
        while table.awaited is not None:
            if table.match.question().message == "hobby-ask-quiz":
                quizzed.add(table.seats[table.awaited].person.name)
            days.answer(table)

    days.change(play_it_all)
    omas = {event.kind for event in days.table.story() if event.seat == 0}
    assert quizzed == {"Mia"}
    assert "hobby-quiz-right" in omas and "hobby-quiz-wrong" not in omas


def test_a_game_for_one_that_a_parent_played_on_is_told_as_hers_and_finished_at_home(begin):
    days = begin("practice")
    days.change(lambda table: [days.answer(table) for _ in range(2)])
    room = days.visit()
    assert "Somebody in the family chose for you, Mia." in room.said
    assert re.search("You get the|We are still looking for", room.text)
    assert days.table.status is Status.FINISHED
