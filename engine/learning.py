"""What a child's answers say: which kinds of number question to ask, and at which level."""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from rollalong.engine.counting import Level
from rollalong.engine.number_kinds import KINDS

ATTEMPTS_KEPT = 120
RIGHT_TO_RISE, OF_LAST = 7, 8
"""A child who guesses among six numbers does so well once in 40,000 tries."""
RIGHT_A_DAY = 2
"""A day counts as evidence with so many of those right answers."""
WRONG_TO_FALL, OF_LAST_FEW = 4, 5
SKILL_FROM_LAST = 6
NEARLY_LEARNT = (0.5, 0.85)
"""The shares of right answers between which a kind is asked most."""


class Attempt(NamedTuple):
    """One number question that a child was asked. The fields are stored in this order."""

    day: str
    level: str
    """The child's, at the time."""
    kind: str
    question: str
    is_right: bool | None
    """None if no answer was heard, which is not being wrong."""


def results(attempts: Sequence[Attempt], kind: str) -> list[bool]:
    """The latest answers to one kind, the oldest first."""
    heard = [x.is_right for x in attempts if x.kind == kind and x.is_right is not None]
    return heard[-SKILL_FROM_LAST:]


def weight(attempts: Sequence[Attempt], kind: str, level: Level) -> float:
    """How much to ask a kind: most if it is nearly learnt, least if it is learnt or too hard."""
    latest, (hard, learnt) = results(attempts, kind), NEARLY_LEARNT
    if len(latest) < 3:
        share_of_time = 3.0
    else:
        share_of_time = 6.0 if hard <= sum(latest) / len(latest) < learnt else 1.5
    return share_of_time if KINDS[kind].level is level else share_of_time / 3


def fitting_level(attempts: Sequence[Attempt], level: Level) -> Level:
    """The level that follows from the answers to this level's kinds, since the child reached it."""
    since = takewhile(lambda x: x.level == level, reversed(attempts))
    telling = [name for name, kind in KINDS.items() if kind.level is level and not kind.is_two_way]
    latest = [x for x in since if x.kind in telling and x.is_right is not None]
    if sum(not x.is_right for x in latest[:OF_LAST_FEW]) >= WRONG_TO_FALL:
        return list(Level)[max(level.rank - 1, Level.COUNT.rank)]
    right = [x for x in latest[:OF_LAST] if x.is_right]
    days = sum(count >= RIGHT_A_DAY for count in Counter(x.day for x in right).values())
    # One kind alone may be a rhyme that the child recites.
    if len(right) >= RIGHT_TO_RISE and days >= 2 and len({x.kind for x in right}) >= 2:
        return list(Level)[min(level.rank + 1, Level.SUBTRACT.rank)]
    return level
