from random import Random

import pytest

from rollalong.engine import Skill, choose
from rollalong.engine.games.hobby.rules import TILES
from rollalong.engine.simulation import Tally, simulate
from tests.engine.strategies import played


def choices(match, skill):
    return {choose(match, skill, Random(seed)) for seed in range(30)}


def test_clever_steals_from_the_leader_and_gentle_does_not_steal():
    moves = ["roll 5 6", "roll 5 6", "roll 2 6", "take acrobat", "roll 1 1"]
    match = played("jumbolino", 3, moves, artists=3, heads=True, steal=True)
    assert set(match.legal()) == {"take clown", "steal juggler", "steal acrobat"}
    assert choices(match, Skill.CLEVER) == {"steal acrobat"}
    assert choices(match, Skill.GENTLE) == {"take clown"}


def with_only_cups_left(*turned):
    """Seat 0 holds all eight football motifs, and seat 1 has turned these Cups meanwhile."""
    moves = ["deal " + " ".join(TILES)]
    theirs = [*turned, *range(9, 17)]
    for own, other in zip(range(1, 9), theirs, strict=False):
        moves += ["roll cup", f"pick {own}", "roll cup", f"pick {other}"]
    return played("hobby", 2, [*moves, "roll cup"])


def test_clever_remembers_its_cup_and_gentle_does_not():
    match = with_only_cups_left(33)
    assert choices(match, Skill.CLEVER) == {"pick 33"}
    assert choices(match, Skill.GENTLE) == {"pick 33", "pick 34", "pick 35", "pick 36"}


def test_clever_avoids_cups_that_it_has_seen_to_be_wrong():
    assert choices(with_only_cups_left(34, 35, 36), Skill.CLEVER) == {"pick 33"}


def test_the_order_of_a_question_remembers_nothing_for_a_person():
    assert with_only_cups_left(33).question() == with_only_cups_left(36).question()


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_clever_beats_random_play(game):
    tally = Tally()
    for match, skills in simulate(game, {}, [Skill.CLEVER, Skill.RANDOM], 400, seed=1):
        tally.add(match, skills)
    assert tally.wins_by_skill[Skill.CLEVER] > 1.3 * tally.wins_by_skill[Skill.RANDOM]


def test_no_player_touches_the_dice():
    def rolls(skill):
        [(match, _)] = simulate("jumbolino", {}, [skill] * 2, 1, seed=5)
        return [move for move in match.moves if move.startswith("roll")][:20]

    assert rolls(Skill.RANDOM) == rolls(Skill.GENTLE) == rolls(Skill.CLEVER)
