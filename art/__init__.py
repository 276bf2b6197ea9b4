"""Drawings and boards. Pillow and resvg are imported only when a board is drawn."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Protocol, cast

from rollalong.art import layouts
from rollalong.art.catalogue import FIGURES, picture
from rollalong.engine import Due, Event, Match
from rollalong.engine.events import Tone
from rollalong.engine.games import GAMES

if TYPE_CHECKING:
    from rollalong.art.canvas import Canvas

__all__ = ["board", "has_board", "picture", "warm"]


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


def warm() -> None:
    """Rasterise ahead of the first board, by laying out a small and a full table of each game."""
    dice = Random(0)
    for name in sorted(_laid_out() & GAMES.keys()):
        seats = GAMES[name].seats
        for players in (seats[0], seats[-1]):
            match, animals = Match(name, players), list(FIGURES)[:players]
            _layout(name).draw(match.view(), animals, match.events)
            while match.due is not Due.NOTHING:
                legal = match.legal()
                events = match.play(dice.choice(legal)) if legal else match.throw(dice)
                if any(event.tone not in (Tone.PLAIN, Tone.DICE) for event in events):
                    _layout(name).draw(match.view(), animals, events)


@cache
def _laid_out() -> frozenset[str]:
    return frozenset(module.name for module in pkgutil.iter_modules(layouts.__path__))


def _layout(game: str) -> Layout:
    return cast(Layout, import_module(f"{layouts.__name__}.{game}"))
