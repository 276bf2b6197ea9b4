"""Dice on a board: ready to be thrown, and where their pips are."""

from functools import cache

from rollalong.art.items import CountedThing, Sprite, spread
from rollalong.art.sprites import at, drawing, turned

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: _CORNERS,
    5: (*_CORNERS[:2], (0, 0), *_CORNERS[2:]),
    6: tuple((x, y) for y in (-1, 0, 1) for x in (-1, 1)),
}


@cache
def ready(count: int, size: int) -> Sprite:
    """So many dice, tilted, so that nobody takes them for a throw."""
    width, height = size * (count + 0.1), size * 1.1
    dice = zip(spread(count, width / 2, size), (5, 3), (-16, 14), strict=False)
    tilted = (
        at(turned(drawing(f"die-{face}", size * 0.92), turn), x, height / 2)
        for x, face, turn in dice
    )
    return Sprite(width, height, "".join(tilted))


def pips(face: int, x: float, y: float, size: int) -> list[CountedThing]:
    """Those of the die of this size at this place."""
    step = size * 0.22
    return [
        CountedThing(x + right * step, y + down * step, size // 4) for right, down in _PIPS[face]
    ]
