"""The base class of games. Rules are pure functions, and a roll or a deal is a move."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum, auto
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from rollalong.engine.counting import Countables
from rollalong.engine.events import Event
from rollalong.engine.house_rules import HouseRule, Options
from rollalong.engine.questions import Question


class Due(Enum):
    """What a match needs next. `Match.play` raises `IllegalMoveError` for any other kind of move.

    >>> Match("hobby", 2).due, Match("jumbolino", 2).due
    (<Due.DEAL: 1>, <Due.ROLL: 2>)
    """

    DEAL = auto()
    """A chance move that no player starts, such as shuffling the tiles."""
    ROLL = auto()
    """A throw of the dice, which starts a player's turn."""
    EXTRA_ROLL = auto()
    """A further throw in the same turn."""
    CHOICE = auto()
    """One of `Match.legal()`."""
    NOTHING = auto()
    """The game is over."""


class Preset(StrEnum):
    """A named set of house rules."""

    SHORT = "short"
    PRINTED = "printed"
    EVERYTHING = "everything"


class Collection(NamedTuple):
    """The things that a game lets a child finish, each of which has acts for the album."""

    name: str
    subjects: tuple[str, ...]


class Progress(NamedTuple):
    """How far a seat has come, as a small child is told it."""

    rank: tuple[int, ...]
    """Compares seats by only what `events` say, so that "ahead" never contradicts them."""
    events: list[Event]


class State(Protocol):
    """A game's immutable position. Code outside the game reads only these two fields."""

    @property
    def seat(self) -> int: ...

    @property
    def due(self) -> Due: ...


S = TypeVar("S", bound=State)
V = TypeVar("V")


class Game(ABC, Generic[S, V]):
    """The rules of one game. S is its state, and V the part of it that every player may see."""

    name: str
    seats: range
    notation: re.Pattern[str]
    """Matches every move that could be played in some position, chance included."""
    house_rules: tuple[HouseRule, ...] = ()
    dice: tuple[tuple[str, ...], ...] = ()
    """The faces of each die. A throw is the move "roll", followed by one face of each."""
    collection: Collection | None = None
    has_template = False
    shuts_out = False
    """Unless it is the short game, a player may have to sit out much of it."""
    needs_screen = False
    """It is played by touch, so it is offered neither in a chat nor by ear alone."""

    def preset(self, preset: Preset, players: int) -> Mapping[str, int]:
        """The house rules that a preset changes, each with one of its `choices`."""
        return {}

    def spoken(self, preset: Preset, players: int, played: int = 0) -> Mapping[str, int]:
        """The house rules that change when small children play by ear.

        `played` counts their earlier games of this kind, so that games can begin differently.
        """
        return {}

    @abstractmethod
    def start(self, players: int, options: Options) -> tuple[S, list[Event]]: ...

    @abstractmethod
    def draw(self, state: S, dice: Random) -> str:
        """The chance move that is due."""

    @abstractmethod
    def could_draw(self, state: S, move: str) -> bool:
        """Whether `draw` could have given this move, which matches the notation."""

    @abstractmethod
    def legal(self, state: S) -> Sequence[str]:
        """The moves of the choice that is due."""

    @abstractmethod
    def apply(self, state: S, move: str) -> tuple[S, list[Event]]:
        """Play a move that is known to be allowed."""

    @abstractmethod
    def winners(self, state: S) -> list[int]:
        """The seats that won a finished game, ascending."""

    @abstractmethod
    def view(self, state: S, template: bool) -> V:
        """All that anyone may see."""

    @abstractmethod
    def question(self, view: V, moves: Sequence[str]) -> Question:
        """How to ask for one of the legal moves, which come best first."""

    @abstractmethod
    def score(self, view: V, seat: int) -> int:
        """How well a seat stands. Only the order of scores matters."""

    def holdings(self, view: V, seat: int) -> list[Event]:
        """What a seat has, for someone who cannot see the board."""
        return []

    def progress(self, view: V, seat: int) -> Progress:
        return Progress((self.score(view, seat),), self.holdings(view, seat))

    def work_in_hand(self, view: V, seat: int) -> list[Event]:
        """What a seat is building, for a child who comes back to the game after a day."""
        return self.holdings(view, seat)

    def needs(self, view: V, seat: int) -> list[Event]:
        """What a seat should hope for, the most exciting first."""
        return []

    def countables(self, before: V, after: V, event: Event) -> list[Countables]:
        """What a child could be asked about around an event of theirs, which this move caused."""
        return []

    def discovery(self, event: Event) -> str | None:
        """The thing that this event lets a child meet, if any."""
        return None

    def verdict(self, event: Event) -> bool | None:
        """Whether this event shows a right or a wrong answer. None if it shows neither."""
        return None

    def completed(self, event: Event) -> str | None:
        """The subject of `collection` that this event finishes, if any."""
        return None

    def template(self, view: V, seat: int) -> list[Event]:
        """What the seat's template card shows."""
        return []

    def sitting_out(self, view: V) -> Sequence[int]:
        """The seats that are passed over for now."""
        return ()

    def is_long_shot(self, view: V) -> bool:
        """Whether only a rare roll could give the seat a move."""
        return False

    def is_quiz(self, view: V) -> bool:
        """Whether the choice that is due only tests what a small child knows."""
        return False

    def worth(self, view: V, past: Sequence[Event], move: str) -> float:
        """How much a clever player likes a legal move."""
        return 0

    def is_gentle(self, view: V, move: str) -> bool:
        """Whether a legal move is neither unkind nor silly."""
        return True
