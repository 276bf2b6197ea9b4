"""Questions to a player. A question is a tree of options, whose leaves are moves."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rollalong.engine.events import Facts

ROLL = "roll"
"""The answer that asks the table to throw. The dice themselves are never a player's to name."""


@dataclass(frozen=True)
class Option:
    """One answer to a question. It has either a move or a further question.

    Its key is unique in the whole tree. `message` and `picture` are ids in the locales and the art.

    >>> match = Match("practice", 1)
    >>> option = match.question().options[0]
    >>> option.key, option.move
    ('football', 'build football')

    The move of the roll question's option is "roll", which is a request and not a throw.
    `Match.play` refuses it with `IllegalMoveError`; get the throw from `Match.draw`.
    """

    key: str
    message: str
    picture: str
    move: str | None = None
    further: "Question | None" = field(default=None, hash=False)
    facts: Facts = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Question:
    """What the seat whose turn it is must answer. Reading it changes nothing and raises no error.

    >>> question = Match("practice", 1).question()
    >>> question.message, [option.key for option in question.flat()]
    ('practice-ask-hobby', ['football', 'riding', 'swimming', 'drawing'])
    """

    message: str
    options: tuple[Option, ...]
    """The good ones first, for a front end that can offer only a few at a time."""
    facts: Facts = field(default_factory=dict)
    by_touch: bool = False
    """Its options are places on the board, which are touched and never named."""
    any_order: bool = False
    """Its options are equally good, so a front end may offer any of them first."""
    optional: bool = False
    """Nothing is at stake, so a front end may spare the player and have it answered for them."""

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
