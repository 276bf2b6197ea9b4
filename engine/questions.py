"""What a person is asked: a tree of options. Walking it stores nothing."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rollalong.engine.events import Facts

ROLL = "roll"
"""The answer that asks the table to throw. The dice themselves are never a player's to name."""


@dataclass(frozen=True)
class Option:
    """Has either a move or a further question. Its key is unique in the whole tree."""

    key: str
    message: str
    picture: str
    move: str | None = None
    further: "Question | None" = None
    facts: Facts = field(default_factory=dict)


@dataclass(frozen=True)
class Question:
    message: str
    options: tuple[Option, ...]
    """The good ones first, for a front end that can offer only a few at a time."""
    facts: Facts = field(default_factory=dict)

    def flat(self) -> Iterator[Option]:
        """Every option that has a move."""
        for option in self.options:
            if option.further:
                yield from option.further.flat()
            else:
                yield option

    def move_for(self, key: str) -> str | None:
        """The move of the option with this key, or None if there is no such option."""
        return next((option.move for option in self.flat() if option.key == key), None)


def named(thing: str, move: str | None = None) -> Option:
    """The option whose key, message and picture all have one id."""
    return Option(thing, thing, thing, move or thing)


ROLL_QUESTION = Question("ask-roll", (named(ROLL),))
