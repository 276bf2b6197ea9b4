"""Finds a drawing by its id, and names the colours that boards share with the drawings."""

from functools import cache
from pathlib import Path
from typing import NamedTuple


class Colours(NamedTuple):
    """A seat's colour, for rims and for backgrounds."""

    strong: str
    pale: str


INK = "#33284f"
WHITE = "#ffffff"
GOLD = "#ffd23f"
NOBODY = Colours("#d9d2c5", WHITE)
FIGURES = {
    "lion": Colours("#ff9a1f", "#ffe3b3"),
    "rabbit": Colours("#f765a8", "#ffd9ea"),
    "frog": Colours("#2fa84c", "#d0f2c2"),
    "panda": Colours("#8f5be0", "#e4d6ff"),
    "monkey": Colours("#e03a3a", "#ffd0c7"),
    "elephant": Colours("#2f86ee", "#cde6ff"),
}
ARTIST_LAYERS = (5, 6, 3, 4, 2, 1)
"""The pieces of an artist's drawing, from back to front."""


def picture(id: str) -> bytes | None:
    """The drawing as a standalone SVG, or None. The id is looked up, never used as a path."""
    file = _files().get(id)
    return file.read_bytes() if file else None


@cache
def _files() -> dict[str, Path]:
    return {file.stem: file for file in Path(__file__).with_name("drawings").glob("*/*.svg")}
