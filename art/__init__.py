"""Drawings and boards. Pillow and resvg are imported only when a board is drawn."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, Protocol, cast

from rollalong.art import layouts
from rollalong.art.catalogue import picture
from rollalong.engine import Event

if TYPE_CHECKING:
    from rollalong.art.canvas import Canvas

__all__ = ["board", "has_board", "picture"]


class Layout(Protocol):
    """A module in `layouts`, named after its game."""

    def draw(self, view: Any, animals: Sequence[str], recent: Sequence[Event]) -> "Canvas": ...


def board(
    game: str, view: object, animals: Sequence[str], recent: Sequence[Event] = ()
) -> bytes | None:
    """The view as a JPEG of at most 150 KB, or None if the game has no layout. Thread-safe.

    `animals` has each seat's figure, and `recent` the events since the board was last shown.
    """
    return _layout(game).draw(view, animals, recent).jpeg() if has_board(game) else None


def has_board(game: str) -> bool:
    return game in _laid_out()


@cache
def _laid_out() -> frozenset[str]:
    return frozenset(module.name for module in pkgutil.iter_modules(layouts.__path__))


def _layout(game: str) -> Layout:
    return cast(Layout, import_module(f"{layouts.__name__}.{game}"))
