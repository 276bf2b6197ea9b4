"""The ring of fields in the hobby game, for each shape of board."""

from functools import cache
from typing import NamedTuple

from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Shape, Sprite
from rollalong.art.motions import Point
from rollalong.art.sprites import at, card, disc, stack

PATH, STONE, LAWN, ARROW = "#4a3d8c", "#7669b3", "#e3f7c8", "#a9d67f"
FIELDS = 36


class Ring(NamedTuple):
    """Fields run clockwise from the top left. `across` and `down` count the steps of a side."""

    height: int
    across: int
    down: int
    tile: int

    @property
    def middle(self) -> float:
        return self.height / 2

    @property
    def reach(self) -> Point:
        """From the middle to the centre of a corner's field."""
        return (WIDTH - self.tile) / 2 - 7, (self.height - self.tile) / 2 - 7

    def place(self, field: int) -> Point:
        half, along = divmod(field - 1, FIELDS // 2)
        right = min(along, self.across) / self.across * 2 - 1
        low = max(along - self.across, 0) / self.down * 2 - 1
        way = -1 if half else 1
        return MIDDLE + way * right * self.reach[0], self.middle + way * low * self.reach[1]

    def beside(self, field: int, tiles: float = 1.08) -> Point:
        """The place on the lawn that is so many tiles' widths from a field."""
        (x, y), (right, low) = self.place(field), (side - tiles * self.tile for side in self.reach)
        return (
            MIDDLE + max(-right, min(right, x - MIDDLE)),
            self.middle + max(-low, min(low, y - self.middle)),
        )

    def ground(self) -> Sprite:
        return _ground(self)


RINGS = {Shape.SQUARE: Ring(WIDTH, 9, 9, 75), Shape.TALL: Ring(TALL_HEIGHT, 7, 11, 94)}


@cache
def _ground(ring: Ring) -> Sprite:
    """The path with a stone on each field, and the lawn, whose arrows show the way round."""
    stones = "".join(at(disc(16, STONE), *ring.place(field)) for field in range(1, FIELDS + 1))
    width, height = (2 * side - ring.tile - 8 for side in ring.reach)
    arrows = "".join(
        f'<path d="M{x} {14 - side / 2}l11 10-11 10" transform="rotate({turn})"/>'
        for turn, side in ((0, height), (90, width), (180, height), (270, width))
        for x in (178, 195, 212)
    )
    pen = f'fill="none" stroke="{ARROW}" stroke-width="6" stroke-linecap="round"'
    marks = f'{stones}<g {pen} transform="translate({MIDDLE} {ring.middle})">{arrows}</g>'
    path, lawn = card(WIDTH, ring.height, 22, PATH), card(width, height, 22, LAWN)
    return stack(path, lawn, Sprite(WIDTH, ring.height, marks))
