"""Computer players. They see the view and the past events, never the state or the dice."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from rollalong.engine.match import Match


class Skill(StrEnum):
    RANDOM = "random"
    GENTLE = "gentle"
    """Remembers nothing, plans nothing, and takes from others only when it must."""
    CLEVER = "clever"


def choose(match: Match, skill: Skill, whim: Random) -> str:
    """A move for the choice that is due. `whim` decides among equals."""
    moves: Sequence[str] = match.legal()
    if len(moves) == 1:
        return moves[0]
    if skill is Skill.GENTLE:
        view = match.view()
        moves = [move for move in moves if match.game.is_gentle(view, move)] or moves
    elif skill is Skill.CLEVER:
        view = match.view()
        worths = [match.game.worth(view, match.events, move) for move in moves]
        moves = [move for move, worth in zip(moves, worths, strict=True) if worth == max(worths)]
    return whim.choice(moves)
