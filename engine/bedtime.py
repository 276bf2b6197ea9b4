"""The hours in which a child does not play."""

import re
from datetime import time
from typing import NamedTuple

from rollalong.engine.errors import SetupError
from rollalong.engine.house_rules import quote

_TIME = r"([01]?[0-9]|2[0-4])(?:[:.]([0-5][0-9]))?"
_HOURS = re.compile(rf"\s*{_TIME}\s*[-–—]\s*{_TIME}\s*")


class Bedtime(NamedTuple):
    """In local time. It may span midnight."""

    start: time
    end: time

    @classmethod
    def parse(cls, text: str) -> "Bedtime":
        """Reads what `str` writes. Raises `SetupError`."""
        if found := _HOURS.fullmatch(text):
            hour, minute, end_hour, end_minute = (int(x or 0) for x in found.groups())
            bedtime = cls(time(hour % 24, minute), time(end_hour % 24, end_minute))
            if bedtime.start != bedtime.end:
                return bedtime
        raise SetupError(
            f"Give a bedtime as two different times of the 24-hour clock, such as 19:00-07:00, "
            f"not {quote(text)}."
        )

    def __str__(self) -> str:
        return f"{self.start:%H:%M}-{self.end:%H:%M}"

    def holds_at(self, now: time) -> bool:
        if self.start < self.end:
            return self.start <= now < self.end
        return now >= self.start or now < self.end
