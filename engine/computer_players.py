"""Computer players. They see the view and the past events, never the state or the dice."""

from collections.abc import Sequence
from enum import StrEnum
from random import Random

from rollalong.engine.errors import IllegalMoveError
from rollalong.engine.game import Due
from rollalong.engine.match import USE_DRAW, Match


class Skill(StrEnum):
    """How well the computer plays. An unknown name raises `ValueError`.

    >>> Skill("gentle")
    <Skill.GENTLE: 'gentle'>
    """

    RANDOM = "random"
    GENTLE = "gentle"
    """Remembers nothing, plans nothing, and takes from others only when it must."""
    CLEVER = "clever"


def choose(match: Match, skill: Skill, whim: Random) -> str:
    """A computer player's move for the choice that is due. `whim` decides among equal moves.

    >>> match = Match("jumbolino", 2, {"heads": True, "artists": 2})
    >>> events = match.play("roll 2 6")
    >>> choose(match, Skill.CLEVER, Random(1))
    'take clown'

    Raises `IllegalMoveError` if a roll or a deal is due, or if the game is over.
    """
    if match.due is Due.NOTHING:
        raise IllegalMoveError("The game is over, so there is nothing to choose.")
    if match.due is not Due.CHOICE:
        raise IllegalMoveError(f"A roll or a deal is due, not a choice; {USE_DRAW}.")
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
