"""What a child has played and practised in each of the last weeks, for their parent to see."""

from dataclasses import dataclass, field
from datetime import date, timedelta

WEEKS_SHOWN = 6


@dataclass
class Week:
    """One child's totals, from a Monday to a Sunday."""

    seconds: float = 0
    games: dict[str, int] = field(default_factory=dict)
    """How many of each game they have finished."""
    answers: dict[str, list[int]] = field(default_factory=dict)
    """For each kind of question, how many answers were right and how many were given."""


def mondays(day: str) -> list[str]:
    """Those of the weeks that are shown on this day, the oldest first. Days are ISO dates."""
    today = date.fromisoformat(day)
    monday = today - timedelta(days=today.weekday())
    return [(monday - timedelta(weeks=ago)).isoformat() for ago in reversed(range(WEEKS_SHOWN))]


def count_answer(answers: dict[str, list[int]], topic: str, is_right: bool) -> None:
    right, given = answers.get(topic, (0, 0))
    answers[topic] = [right + is_right, given + 1]
