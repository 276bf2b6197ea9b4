"""The description of a board: sprites at places. The chat's picture and the page both draw it."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH = 800
"""Of every board. It is twice a phone's width, so that the chat's picture is sharp on a phone."""
MIDDLE = WIDTH / 2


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
    kind: str | None = None
    """The key of an option that stands for it and its like, and leads to a choice among them."""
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
    items: Sequence[Item]


def spread(count: int, centre: float, step: float) -> list[float]:
    """Evenly spaced places around a centre."""
    return [centre + (place - (count - 1) / 2) * step for place in range(count)]
