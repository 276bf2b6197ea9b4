"""The errors of setting up and playing a game."""

from rollalong.system.errors import RollalongError


class SetupError(RollalongError, ValueError):
    """An unknown game or option, or a value or number of seats out of range. `Match` raises it.

    >>> from rollalong.engine import Match
    >>> Match("jumbolino", 2, {"jackpot": 3})
    Traceback (most recent call last):
    rollalong.engine.errors.SetupError: The option "jackpot" must be true or false, not 3.
    """


class MoveError(RollalongError, ValueError):
    """A move that cannot be played: the base of MalformedMoveError and IllegalMoveError.

    `Match.play` raises it, and leaves the match as it was.

    >>> from rollalong.engine import Match, MoveError
    >>> match = Match("jumbolino", 2)
    >>> try:
    ...     match.play("take clown")
    ... except MoveError:
    ...     print(match.moves)
    []
    """


class MalformedMoveError(MoveError):
    """Text that is no move of this game in any position. `Match.play` raises it.

    >>> from rollalong.engine import Match, MalformedMoveError
    >>> try:
    ...     Match("jumbolino", 2).play("roll 7 7")
    ... except MalformedMoveError:
    ...     print("No die has a seven.")
    No die has a seven.
    """


class IllegalMoveError(MoveError):
    """A move of this game that the position does not allow. `Match.play` raises it.

    >>> from rollalong.engine import IllegalMoveError, Match
    >>> try:
    ...     Match("jumbolino", 2).play("take clown")
    ... except IllegalMoveError:
    ...     print("The dice come first.")
    The dice come first.
    """
