"""Errors whose text is one sentence for whoever ran the program."""


class RollalongError(Exception):
    """Something that its user can put right. The command prints it with no traceback."""


class SetupError(RollalongError, ValueError):
    """An unknown game or option, or a value or number of seats out of range."""


class MoveError(RollalongError, ValueError):
    """A move that cannot be played."""


class MalformedMoveError(MoveError):
    """Text that is no move of this game in any position."""


class IllegalMoveError(MoveError):
    """A move of this game that the position does not allow."""
