"""Which number questions a child is asked, at which level, and when they are in bed."""

from datetime import time

import pytest

from rollalong.engine import SetupError
from rollalong.engine.bedtime import Bedtime
from rollalong.engine.counting import Level
from rollalong.engine.learning import Attempt, fitting_level, weight


def attempts(marks, day="1", level=Level.COUNT, kinds=("next", "how-many")):
    """A + is a right answer, a - a wrong one, and a ? one that was not heard."""
    results = ({"+": True, "-": False, "?": None}[mark] for mark in marks)
    return [Attempt(day, level, kinds[n % len(kinds)], "", x) for n, x in enumerate(results)]


@pytest.mark.parametrize(
    ("given", "level"),
    [
        (attempts("+++-") + attempts("+?+?++", "2"), Level.ADD),
        (attempts("+" * 20), Level.COUNT),
        (attempts("+" * 7) + attempts("+", "2"), Level.COUNT),
        (attempts("++-+") + attempts("+-++", "2"), Level.COUNT),
        (attempts("++++", kinds=["next"]) + attempts("++++", "2", kinds=["next"]), Level.COUNT),
        (attempts("++++", kinds=["more", "next"]) + attempts("++++", "2"), Level.COUNT),
        (attempts("-" * 9), Level.COUNT),
    ],
)
def test_a_level_rises_on_two_kinds_from_two_days(given, level):
    assert fitting_level(given, Level.COUNT) is level


def test_a_level_falls_and_older_answers_do_not_raise_it_again():
    adding = attempts("-+---", "3", Level.ADD, ["one-more", "hops"])
    assert fitting_level(adding[:-1], Level.ADD) is Level.ADD
    assert fitting_level(adding, Level.ADD) is Level.COUNT
    history = attempts("++++") + attempts("++++", "2") + adding + attempts("++", "4")
    assert fitting_level(history, Level.COUNT) is Level.COUNT


def test_what_is_nearly_learnt_is_asked_most():
    learnt, nearly, hard, new = (
        weight(attempts(marks, kinds=["next"]), "next", Level.COUNT)
        for marks in ("++++++", "+-++-+", "--+---", "")
    )
    assert nearly > new > max(learnt, hard)


@pytest.mark.parametrize("text", ["19:00-07:00", "19-7", " 19.00 – 7.00 "])
def test_a_bedtime_may_span_midnight(text):
    bedtime = Bedtime.parse(text)
    assert str(bedtime) == "19:00-07:00"
    assert [bedtime.holds_at(time(x)) for x in (18, 19, 0, 6, 7)] == [False, *[True] * 3, False]
    assert [Bedtime.parse("13-15").holds_at(time(x)) for x in (12, 14, 15)] == [False, True, False]


@pytest.mark.parametrize("text", ["", "19:00", "7pm-7am", "19:60-7", "25-7", "7-7", "１９-７"])
def test_anything_else_is_refused(text):
    with pytest.raises(SetupError, match="19:00-07:00"):
        Bedtime.parse(text)
