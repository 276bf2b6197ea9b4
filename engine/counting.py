"""What a game has that can be counted, and what a number question about it is."""

from enum import StrEnum
from typing import NamedTuple

from rollalong.engine.events import Facts

LARGEST = 8
"""No answer is larger. A child of four adds up to eight with things or fingers."""
DRUM = "drum"
"""The place of drumbeats, which are on no board."""


class Level(StrEnum):
    """What a child is asked to work out, from nothing up to differences. The values are stored."""

    LISTEN = "listen"
    COUNT = "count"
    ADD = "add"
    SUBTRACT = "subtract"

    @property
    def rank(self) -> int:
        return list(Level).index(self)


class Method(StrEnum):
    """How an answer is worked out, and so how it is shown and counted through."""

    NEXT = "next"
    COUNT = "count"
    COMPARE = "compare"
    ADD = "add"
    SUBTRACT = "subtract"


class Things(NamedTuple):
    """Some things of one sort that a child can see or hear."""

    sort: str
    """`dots`, `hops`, `beats`, a seat's `pieces`, or the pieces of an `artist` or a `picture`."""
    number: int
    place: str = ""
    """Where they are: a die, such as `die-0`, or the id of the artist or picture."""
    seat: int | None = None
    """Whose they are, if they are a seat's `pieces`."""
    first: int = 0
    """How many of the things in that place come before them."""

    def part(self, number: int, first: int = 0) -> "Things":
        return self._replace(number=number, first=first)


class Countables(NamedTuple):
    """What could be asked about at one moment of a child's turn.

    A game offers a moment before an event only if good news follows, so that a right answer never
    leads straight to a disappointment.
    """

    is_afterwards: bool = False
    """The event has been told. Otherwise the question leads up to it."""
    untold_dice: tuple[Things, ...] = ()
    """Those whose number has not been said yet."""
    dice: tuple[Things, ...] = ()
    wanted: int | None = None
    """The number that the good news is about. A question on the `dice` must lead to it."""
    hops: Things | None = None
    work: Things | None = None
    """The pieces that an artist or picture has. Before an event, it is about to get one more."""
    whole: int = 0
    """The pieces that finish the `work`."""
    players: tuple[Things, ...] = ()
    """All the child's pieces, and then those of one other seat."""


class NumberQuestion(NamedTuple):
    """A question whose answer is a number. Answering it is no move, and changes no game."""

    kind: str
    method: Method
    things: tuple[Things, ...]
    """What is counted, the two lots that are compared or added, or a lot and what leaves it."""
    answer: int
    facts: Facts
    needs_screen: bool = False

    @property
    def numbers(self) -> tuple[int, ...]:
        return tuple(things.number for things in self.things)

    @property
    def key(self) -> str:
        """The same for all questions that ask the same sum, about whatever things. It is stored."""
        return " ".join([self.method, *map(str, sorted(self.numbers))])
