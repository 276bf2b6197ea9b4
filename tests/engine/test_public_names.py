"""The public library: its documentation, and its errors for likely mistakes."""

import doctest
import json
from random import Random

import pytest

from rollalong import engine
from rollalong.engine import IllegalMoveError, MalformedMoveError, Match, Skill, choose


@pytest.mark.parametrize("name", engine.__all__)
def test_every_public_name_has_an_example_that_runs(name):
    names = {**vars(engine), "Random": Random, "json": json}
    test = doctest.DocTestParser().get_doctest(names[name].__doc__ or "", names, name, None, 0)
    result = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(test)
    assert (result.failed, result.attempted > 0) == (0, True)


@pytest.mark.parametrize("error", [IllegalMoveError, MalformedMoveError])
def test_playing_the_roll_questions_option_points_to_draw(error):
    match = Match("jumbolino", 2)
    with pytest.raises(error, match=r"match\.draw"):
        match.play(match.question().options[0].move)


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
@pytest.mark.parametrize("skill", Skill)
def test_choosing_when_chance_is_due_points_to_draw(game, skill):
    with pytest.raises(IllegalMoveError, match=r"match\.draw"):
        choose(Match(game, 2), skill, Random(1))


def test_choosing_after_the_end_says_so():
    match, dice = Match("practice", 1), Random(1)
    while match.winners is None:
        match.play(choose(match, Skill.CLEVER, dice) if match.legal() else match.draw(dice))
    with pytest.raises(IllegalMoveError, match="over"):
        choose(match, Skill.CLEVER, dice)


@pytest.mark.parametrize("move", [None, 3, b"roll 1 2"])
def test_a_move_that_is_no_text_is_malformed(move):
    with pytest.raises(MalformedMoveError):
        Match("jumbolino", 2).play(move)
