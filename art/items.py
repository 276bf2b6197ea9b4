"""The description of a board: sprites at places. The chat's picture and the page both draw it."""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

WIDTH = 800
"""Of every board. It is twice a phone's width, so that the chat's picture is sharp on a phone."""
MIDDLE = WIDTH / 2
TALL_HEIGHT = 1290


class Shape(StrEnum):
    """The room that a board has."""

    SQUARE = "square"
    """About as high as it is wide: on a tablet, and in the chat."""
    TALL = "tall"
    """`TALL_HEIGHT` high, on a phone that is held upright."""


class Sprite(NamedTuple):
    """SVG elements that fill a box of this size, in the board's units."""

    width: float
    height: float
    markup: str

    def svg(self) -> str:
        """The sprite as a standalone SVG file."""
        box = f'viewBox="0 0 {self.width:g} {self.height:g}"'
        return f'<svg xmlns="http://www.w3.org/2000/svg" {box}>{self.markup}</svg>'


class Slot(NamedTuple):
    """The place to which an item can be dragged."""

    x: float
    y: float
    scale: float
    """How much larger the item is there."""
    reach: float
    """The item snaps in if it is let go within this distance."""


class Item(NamedTuple):
    """A sprite, placed by its centre."""

    key: str
    """Unique on its board, and the same on the next one, so that the page can move the item."""
    sprite: Sprite
    x: float
    y: float
    answer: str | None = None
    """The key of the option that a touch on it chooses, while that option is on offer."""
    is_button: bool = False
    """It is large and plainly stands for its answer, which then needs no button of its own."""
    slot: Slot | None = None
    """If it has one, it gives its answer by being dragged there."""
    flips: bool = False
    """When its sprite changes, the page turns it over."""
    parts: "tuple[Item, ...]" = ()
    """Items that lie on it and move with it, placed from its centre."""


class Board(NamedTuple):
    """A whole picture. Later items lie on top of earlier ones."""

    height: int
    background: str
    """The colour behind it in the chat."""
    items: Sequence[Item]
    place: str | None = None
    """The drawing that fills the page behind it. Without one, it lies on the game's board."""


class CountedThing(NamedTuple):
    """Where one thing that is counted lies."""

    x: float
    y: float
    size: int


def spread(count: int, centre: float, step: float) -> list[float]:
    """Evenly spaced places around a centre."""
    return [centre + (place - (count - 1) / 2) * step for place in range(count)]
