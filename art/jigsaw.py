"""A scene as a jigsaw, cut into as many pieces as the game asks for."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rollalong.art import marks, motions
from rollalong.art.catalogue import GOLD, INK, WHITE, Colours
from rollalong.art.items import Item, Sprite
from rollalong.art.motions import Motion, Point
from rollalong.art.sprites import card, drawing

ROWS = {3: (1, 2), 4: (2, 2), 5: (2, 3), 6: (3, 3), 7: (2, 2, 3), 8: (2, 3, 3), 9: (3, 3, 3)}
"""For each number of pieces, how many lie in each row."""


class Cut(NamedTuple):
    """The shape of one piece, measured from the scene's top left corner."""

    path: str
    x: float
    y: float
    """These two are the centre of the piece without its knobs."""
    width: float
    height: float


class JigsawPicture(NamedTuple):
    """A scene's pieces at one place on a board. They are numbered from 0, row by row."""

    scene: str
    pieces: int
    size: int
    x: float
    y: float

    def items(self, colours: Colours, have: int, new: int = 0) -> Iterator[Item]:
        """The first `have` pieces on a faded scene, with the last `new` of them marked."""
        if have >= self.pieces and not new:
            yield self.whole()
            return
        yield self.ground(colours)
        for index in range(have):
            yield self.piece(index, is_new=index >= have - new)
        for index in range(max(have - new, 0), have):
            cut, (x, y) = self.cut(index), self.place(index)
            corner = x + cut.width * 0.36, y - cut.height * 0.36
            yield marks.news(self.key(index), *corner, 26 + self.size // 12)

    def whole(self) -> Item:
        return Item(f"{self.scene}-whole", drawing(self.scene, self.size), self.x, self.y)

    def ground(self, colours: Colours, template: bool = True) -> Item:
        """The empty frame, with a faded scene in it if the template is wanted."""
        sprite = _ground(self.scene if template else None, self.pieces, self.size, colours)
        return Item(f"{self.scene}-ground", sprite, self.x, self.y)

    def piece(self, index: int, is_new: bool = False, scale: float = 1) -> Item:
        sprite = _piece(self.scene, self.cut(index), self.size, is_new, scale)
        return Item(self.key(index), sprite, *self.place(index))

    def arrival(self, index: int, start: Point) -> list[Motion]:
        """A piece flies in from this place on the board."""
        x, y = self.place(index)
        return [
            motions.fly(self.key(index), (start[0] - x, start[1] - y)),
            motions.appear(f"news-{self.key(index)}", 0.8),
        ]

    def key(self, index: int) -> str:
        return f"{self.scene}-piece-{index}"

    def cut(self, index: int) -> Cut:
        return _cuts(self.pieces, self.size)[index]

    def place(self, index: int) -> Point:
        cut = self.cut(index)
        return self.x + cut.x - self.size / 2, self.y + cut.y - self.size / 2


@lru_cache(maxsize=32)
def _cuts(pieces: int, size: int) -> tuple[Cut, ...]:
    """Knobs point right and down, into a matching hole in the neighbour."""
    rows = ROWS[pieces]
    height, neck, radius = size / len(rows), size / 15, size / 21
    arc = f"A{radius:.2f} {radius:.2f} 0 1"

    def knobs_below(row: int, left: float, right: float) -> list[float]:
        """Two rows interlock only where they have the same columns."""
        matches = 0 <= row < len(rows) - 1 and rows[row] == rows[row + 1]
        return [(left + right) / 2] if matches else []

    cuts = []
    for row, columns in enumerate(rows):
        width, top, bottom = size / columns, row * height, (row + 1) * height
        above, below = top + (height - neck) / 2, top + (height + neck) / 2
        for column in range(columns):
            left, right = column * width, (column + 1) * width
            path = f"M{left:.2f} {top:.2f}"
            for x in knobs_below(row - 1, left, right):
                path += f"H{x - neck / 2:.2f}{arc} 0 {x + neck / 2:.2f} {top:.2f}"
            path += f"H{right:.2f}"
            if column < columns - 1:
                path += f"V{above:.2f}{arc} 1 {right:.2f} {below:.2f}"
            path += f"V{bottom:.2f}"
            for x in knobs_below(row, left, right):
                path += f"H{x + neck / 2:.2f}{arc} 1 {x - neck / 2:.2f} {bottom:.2f}"
            path += f"H{left:.2f}"
            if column:
                path += f"V{below:.2f}{arc} 0 {left:.2f} {above:.2f}"
            cuts.append(Cut(f"{path}Z", left + width / 2, top + height / 2, width, height))
    return tuple(cuts)


@lru_cache(maxsize=128)
def _ground(scene: str | None, pieces: int, size: int, colours: Colours) -> Sprite:
    paths = "".join(cut.path for cut in _cuts(pieces, size))
    layers = [
        card(size, size, 0, WHITE).markup,
        f'<g opacity=".33">{drawing(scene, size).markup}</g>' if scene else "",
        f'<g opacity=".25">{card(size, size, 0, colours.pale).markup}</g>',
        f'<path d="{paths}" fill="none" stroke="#9d96b0" stroke-width="{1 + size / 300:.1f}"/>',
    ]
    return Sprite(size, size, "".join(layers))


@lru_cache(maxsize=512)
def _piece(scene: str, cut: Cut, size: int, is_new: bool, scale: float) -> Sprite:
    margin = size / 10  # room for a knob
    width, height = (round((side + 2 * margin) * scale) for side in (cut.width, cut.height))
    pen, line = (GOLD, 4 + size / 100) if is_new else (INK, 1 + size / 300)
    move = f"translate({width / 2} {height / 2}) scale({scale:g}) translate({-cut.x} {-cut.y})"
    return Sprite(
        width,
        height,
        f'<g transform="{move}"><clipPath id="cut"><path d="{cut.path}"/></clipPath>'
        f'<g clip-path="url(#cut)">{drawing(scene, size).markup}</g><path d="{cut.path}" '
        f'fill="none" stroke="{pen}" stroke-width="{line:.1f}" stroke-linejoin="round"/></g>',
    )
