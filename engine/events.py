"""What happened, in ids. The locale files turn it into words."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

Facts = Mapping[str, str | int | tuple[str, ...]]
NO_FACTS: Facts = MappingProxyType({})


class Tone(Enum):
    """What sort of news an event is, so that a front end can stress it and know no game."""

    PLAIN = auto()
    DICE = auto()
    PIECE = auto()
    PICTURE = auto()
    STEAL = auto()
    WIN = auto()
    NOTICE = auto()
    """Of the table, not of the game: someone has left, say."""
    TEMPLATE = auto()
    """Help from the template card, left out for players who have switched it off."""

    @property
    def is_big_news(self) -> bool:
        """It is told even when the telling is cut short."""
        return self in (Tone.PICTURE, Tone.STEAL, Tone.WIN)


class Event(NamedTuple):
    kind: str
    """Also the id of its message."""
    seat: int | None = None
    facts: Facts = NO_FACTS
    tone: Tone = Tone.PLAIN
    others: tuple[int, ...] = ()
    """Further seats that it concerns, such as a thief's victim."""
