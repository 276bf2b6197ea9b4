"""Our drawings, and each game's board. Pillow and resvg are imported only to draw a JPEG."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import Any, Protocol, cast

from rollalong.art import layouts
from rollalong.art.catalogue import picture
from rollalong.art.items import Board, CountedThing, Shape
from rollalong.art.motions import Motion, Point
from rollalong.engine import Event
from rollalong.engine.counting import Things

__all__ = ["Layout", "has_board", "layout", "picture"]


class Layout(Protocol):
    """A module in `layouts`, named after its game. It sees only views, so it knows no secret."""

    def lay_out(
        self, view: Any, animals: Sequence[str], recent: Sequence[Event], shape: Shape
    ) -> Board:
        """The board. `animals` has each seat's figure, and `recent` the events to mark."""

    def partway(self, before: Any, after: Any, told: Sequence[Event]) -> Any:
        """The view in the middle of a move, when only these of its events have been told."""

    def animate(self, before: Any, view: Any, event: Event, shape: Shape) -> list[Motion]:
        """How the board of `view` moves as an event is told. `before` precedes the whole move."""

    def counted(self, before: Any, view: Any, things: Things, shape: Shape) -> list[CountedThing]:
        """Where all the things of this sort and place are, missing ones too, in counting order.

        Only a game that has `countables` needs this, or `sum_place`.
        """

    def sum_place(self, view: Any, shape: Shape) -> Point:
        """A free place for a sum in numerals."""


def has_board(game: str) -> bool:
    return game in _laid_out()


def layout(game: str) -> Layout:
    """The layout of a game that `has_board`."""
    return cast(Layout, import_module(f"{layouts.__name__}.{game}"))


@cache
def _laid_out() -> frozenset[str]:
    return frozenset(module.name for module in pkgutil.iter_modules(layouts.__path__))
