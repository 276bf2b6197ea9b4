"""Number questions about a turn's dice, and the levels at which a child is asked them."""

from enum import StrEnum
from typing import NamedTuple

from rollalong.engine.events import Facts


class Level(StrEnum):
    """What a child is asked to work out, from nothing up to differences. The values are stored."""

    LISTEN = "listen"
    COUNT = "count"
    ADD = "add"
    SUBTRACT = "subtract"


class NumberQuestion(NamedTuple):
    """A question whose answer is a number. Answering it is no move, and changes no game."""

    level: Level
    message: str
    numbers: tuple[int, ...]
    """The number to count up to, or the two of a sum or a difference."""
    facts: Facts
    is_rare: bool = False
    """The dice seldom allow it, so it is asked even straight after another number question."""

    @property
    def answer(self) -> int:
        first, *rest = self.numbers
        return first - sum(rest) if self.level is Level.SUBTRACT else first + sum(rest)


def suitable(questions: list[NumberQuestion], level: Level) -> NumberQuestion | None:
    """The first question for this level. A child who subtracts is asked sums too."""
    wanted = (level, Level.ADD) if level is Level.SUBTRACT else (level,)
    return next((question for question in questions if question.level in wanted), None)
