"""A player's night, in which nobody alerts them and their clocks stand still.

The functions take local times: seconds on a clock whose days begin at the player's midnight.
"""

from datetime import UTC, datetime, tzinfo
from typing import NamedTuple

_HOUR, _DAY = 3600, 86400

MORNING, EVENING = 8 * _HOUR, 22 * _HOUR
WAKING_DAY = EVENING - MORNING


class LocalTime(NamedTuple):
    """Converts between some clock and a player's local time, which follows summer time."""

    zone: tzinfo | None
    """None is this computer's own."""
    behind: float = 0
    """The seconds by which that clock is behind Unix time."""

    def at(self, time: float) -> float:
        unix = time + self.behind
        local = datetime.fromtimestamp(int(unix), self.zone).replace(tzinfo=UTC)
        return unix + local.timestamp() - int(unix)

    def when(self, local: float) -> float:
        """The inverse of `at`."""
        unix = datetime.fromtimestamp(int(local), UTC).replace(tzinfo=self.zone).timestamp()
        return local + unix - int(local) - self.behind

    def is_night(self, time: float) -> bool:
        return is_night(self.at(time))

    def until_morning(self, time: float) -> float:
        """0 by day."""
        return self.when(first_waking(self.at(time))) - time if self.is_night(time) else 0


def is_night(time: float) -> bool:
    return not MORNING <= time % _DAY < EVENING


def first_waking(time: float) -> float:
    """This time if it is day, and otherwise the next morning."""
    return time + (MORNING - time) % _DAY if is_night(time) else time


def after_waking(start: float, seconds: float) -> float:
    """The time at which so many seconds of daytime have passed since `start`."""
    start = first_waking(start)
    since_morning = start % _DAY - MORNING
    days, rest = divmod(since_morning + seconds, WAKING_DAY)
    return start - since_morning + days * _DAY + rest
