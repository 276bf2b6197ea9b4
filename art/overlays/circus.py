"""A child's own circus: their animal before their tent, amid the attractions they have chosen."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import hypot
from typing import NamedTuple

from rollalong.art import motions
from rollalong.art.animals import standing
from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE, Colours
from rollalong.art.circus import ATTRACTIONS
from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Board, Item, Shape, Sprite, spread
from rollalong.art.motions import REST, Motion, Point, Pose
from rollalong.art.props import podium
from rollalong.art.sprites import at, card, disc, drawing, inked, outline, sized, stack

SKY, GLOW, SAND, TRODDEN = "#a8e2ff", "#fff8dc", "#fbe7b5", "#ecd191"
TOP, MARGIN = 44, 22
MOST_SWAYING = 8
STARRING_SIZE = 340
"""How large the attraction that is spoken of grows while it jumps."""


class Grid(NamedTuple):
    """The ground's plots. The tent takes some in the middle of the top rows."""

    columns: int
    rows: int
    tent_columns: int
    tent_rows: int

    @property
    def plots(self) -> int:
        return self.columns * self.rows - self.tent_columns * self.tent_rows


GRIDS = {
    Shape.SQUARE: (
        Grid(3, 3, 3, 2),
        Grid(4, 3, 2, 2),
        Grid(4, 4, 2, 2),
        Grid(5, 5, 3, 3),
        Grid(6, 6, 4, 3),
        Grid(7, 6, 3, 3),
    ),
    Shape.TALL: (
        Grid(2, 3, 2, 2),
        Grid(2, 4, 2, 2),
        Grid(3, 5, 3, 2),
        Grid(4, 6, 4, 3),
        Grid(4, 6, 2, 2),
        Grid(5, 8, 3, 3),
    ),
}
"""The first with enough plots is used, so attractions keep their places until it is full."""


def circus(
    animal: str, attractions: Sequence[str], starring: str | None, shape: Shape
) -> tuple[Board, list[Motion]]:
    """`attractions` are in the order in which they were added, and `starring` is the one that is
    being spoken of. The first are nearest to the tent, and a star waits on the next free plot.
    """
    height = TALL_HEIGHT if shape is Shape.TALL else WIDTH
    grid = next(each for each in GRIDS[shape] if each.plots >= len(attractions))
    wide, high = (WIDTH - 2 * MARGIN) / grid.columns, (height - TOP - MARGIN) / grid.rows
    size, colours = round(min(wide, high) * 0.94), FIGURES[animal]
    door = TOP + grid.tent_rows * high
    tent = round(min(grid.tent_columns * wide, door - MARGIN) * 0.98)
    horizon = round(door - tent * 0.42 if grid.tent_columns == grid.columns else TOP + high * 0.4)
    plots = _plots(grid, wide, high, size)[: len(ATTRACTIONS)]
    taken, free = plots[: len(attractions)], plots[len(attractions) :]

    ground = [
        Item("ground", _ground(height - horizon, colours), MIDDLE, (height + horizon) / 2),
        Item("bunting", _bunting(horizon), MIDDLE, (horizon + 40) / 2),
        *_marks(plots, len(attractions), size),
    ]
    items = [
        Item("tent", _tent(tent, colours), MIDDLE, door - tent / 2),
        Item("owner", standing(animal, round(tent * 0.36), True), MIDDLE, door - tent * 0.24),
    ]
    moves = [motions.cheer("owner")]
    if free:
        x, y = free[0]
        items.append(Item("next", podium(round(size * 0.7), colours), x, y + size * 0.3))
        items.append(Item("next-star", drawing("star", round(size * 0.5)), x, y - size * 0.04))
        moves.append(motions.sway("next-star", 1.6))
    swaying = [each for each in attractions if each != starring][-MOST_SWAYING:]
    for number, (id, (x, y)) in enumerate(zip(attractions, taken, strict=True)):
        if id == starring:
            light = stack(drawing("shine", round(size * 1.18)), disc(round(size * 0.84), GLOW))
            ground.append(Item("light", light, x, y))
            moves.append(_star_turn(id, (MIDDLE - x, height / 2 - y), size))
        elif id in swaying:
            moves.append(motions.sway(id, 3 + number % 4 * 0.4)._replace(pivot=(0, size * 0.4)))
        items.append(Item(id, drawing(id, size), x, y))
    return Board(height, SKY, [*ground, *items], "park"), moves


def _plots(grid: Grid, wide: float, high: float, size: int) -> list[Point]:
    """The centre of each attraction's place, from the tent's door outwards."""
    middle, places = (grid.columns - 1) / 2, []
    for row, column in product(range(grid.rows), range(grid.columns)):
        across, down = column - middle, row - grid.tent_rows + 1
        if down > 0 or abs(across) > grid.tent_columns / 2:
            # A row curves round the tent as far as it has room to.
            lift = min(high - size, size * 0.12) * (across / middle) ** 2
            place = MIDDLE + across * wide, TOP + (row + 1) * high - size / 2 - lift
            places.append((hypot(across, down * 1.5), place))
    return [place for _, place in sorted(places)]


def _marks(plots: Sequence[Point], taken: int, size: int) -> Iterator[Item]:
    """A patch on each plot, and a pale star on those whose turn is still to come."""
    patch = f'<ellipse cx="50" cy="13" rx="50" ry="13" fill="{TRODDEN}"/>'
    star = outline("star", None, round(size * 0.3), TRODDEN, WHITE, 6)
    for number, (x, y) in enumerate(plots):
        parts = (Item(f"plot-{number}-star", star, 0, -size * 0.12),) * (number > taken)
        sprite = sized(Sprite(100, 26, patch), round(size * 0.84))
        yield Item(f"plot-{number}", sprite, x, y + size * 0.41, parts=parts)


def _star_turn(key: str, to_middle: Point, size: int) -> Motion:
    """It comes forward, jumps twice and goes back. Growing so, it stays on the board."""
    scale = max(1.15, STARRING_SIZE / size)
    near = Pose(to_middle[0] * 0.45, to_middle[1] * 0.45, scale=scale)
    left, right = (near._replace(y=near.y - 30, turn=turn) for turn in (-7, 7))
    return Motion(key, [REST, near, left, near, right, near, near, REST], 2.2)


@lru_cache(maxsize=32)
def _ground(height: int, colours: Colours) -> Sprite:
    """Sand within a rim of the child's colour."""
    rim = card(WIDTH, height, 70, colours.strong, INK, 3)
    return stack(rim, card(WIDTH - 22, height - 22, 60, SAND, INK, 2))


@lru_cache(maxsize=16)
def _bunting(horizon: int) -> Sprite:
    """A string of flags between two poles at the back of the ground."""
    colours, flags = [each.strong for each in FIGURES.values()], ""
    for number, x in enumerate(spread(8, 200, 40)):
        along = (x - 24) / (MIDDLE - 24)
        y = 12 + 16 * along * (2 - along)
        flags += f'<path d="M{x - 13:g} {y:.1f}h26l-13 24Z" fill="{colours[number % 6]}"/>'
    pole = f'<rect x="20" y="10" width="8" height="{horizon + 22}" rx="4" fill="{WHITE}"/>'
    string = f'<path d="M24 12Q212 28 {MIDDLE:g} 28" fill="none"/>'
    half = f'{pole}{string}{flags}<circle cx="24" cy="11" r="9" fill="{GOLD}"/>'
    mirrored = f'<g transform="matrix(-1 0 0 1 {WIDTH} 0)">{half}</g>'
    return Sprite(WIDTH, horizon + 40, inked(half + mirrored, 2.5))


@lru_cache(maxsize=32)
def _tent(width: int, colours: Colours) -> Sprite:
    """It is as high as it is wide, with a carpet before its door."""
    fills = (colours.strong, WHITE)
    walls = "".join(
        f'<path d="M{30 + n * 34.3:.1f} 150h34.3L{61.4 + n * 35.4:.1f} 268h-35.4Z" '
        f'fill="{fills[(n + 1) % 2]}"/>'
        for n in range(7)
    )
    roof = "".join(
        f'<path d="M150 52Q{150 + (x - 150) * 0.45:g} 112 {x} 148a20 18 0 0 0 40 0'
        f'Q{150 + (x - 110) * 0.45:g} 112 150 52Z" fill="{fills[n % 2]}"/>'
        for n, x in enumerate(range(10, 290, 40))
    )
    door = (
        '<path d="M128 160Q120 232 84 268H216Q180 232 172 160Z" fill="#463a8c"/>'
        f'<path d="M84 268H216L232 297H68Z" fill="{GOLD}"/>'
    )
    flag = (
        '<path d="M150 52V3"/>'
        f'<path d="M150 4H208L197 22 208 40H150Z" fill="{colours.strong}"/>'
        f'<circle cx="150" cy="52" r="6" fill="{GOLD}"/>'
    )
    markup = inked(walls + door + roof + flag, 2.5) + at(drawing("star", 30), 173, 22)
    return sized(Sprite(300, 300, markup), width)
