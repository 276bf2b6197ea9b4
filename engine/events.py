"""Events: what a move caused, as ids and numbers. The locale files turn them into words."""

from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

Facts = Mapping[str, str | int | tuple[str, ...]]
NO_FACTS: Facts = MappingProxyType({})


class Tone(Enum):
    """The category of an event. Front ends choose sounds and emphasis by it, for any game."""

    PLAIN = auto()
    DICE = auto()
    PIECE = auto()
    PICTURE = auto()
    STEAL = auto()
    WIN = auto()
    NOTICE = auto()
    """About the table and not the game, such as a player leaving."""
    TEMPLATE = auto()
    """Help from the template card, left out for players who have switched it off."""

    @property
    def is_big_news(self) -> bool:
        """Whether the event is kept when a long recap is shortened."""
        return self in (Tone.PICTURE, Tone.STEAL, Tone.WIN)


class Event(NamedTuple):
    """One thing that happened in a game. It holds no secret, and creating one raises no error.

    >>> [event] = Match("jumbolino", 2).play("roll 1 3")
    >>> event.kind, event.seat, dict(event.facts)
    ('jumbolino-rolled', 0, {'a': 1, 'b': 3})
    """

    kind: str
    """The type of event, which is also the id of its message in the locales."""
    seat: int | None = None
    facts: Facts = NO_FACTS
    tone: Tone = Tone.PLAIN
    others: tuple[int, ...] = ()
    """Further seats that it concerns, such as a thief's victim."""
