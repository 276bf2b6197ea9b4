"""A scene as a jigsaw, cut into as many pieces as the game asks for."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from rollalong.art.canvas import Canvas
from rollalong.art.catalogue import INK, WHITE
from rollalong.art.stamps import Stamp, drawing, shapes

ROWS = {3: (1, 2), 4: (2, 2), 5: (2, 3), 6: (3, 3), 7: (2, 2, 3), 8: (2, 3, 3), 9: (3, 3, 3)}
"""For each number of pieces, how many lie in each row."""


class Piece(NamedTuple):
    x: float
    y: float
    outline: str


class Jigsaw(NamedTuple):
    scene: str
    pieces: int
    size: int

    def lay(self, canvas: Canvas, x: float, y: float, have: int, new: int = 0) -> None:
        """The first `have` pieces in colour, the last `new` of them marked, the rest in outline."""
        scene = drawing(self.scene, self.size)
        if have >= self.pieces:
            canvas.put(scene, x, y)
            return
        canvas.put(_faded(self.scene, self.size), x, y)
        if have:
            canvas.put(scene, x, y, _mask(self.pieces, self.size, have))
        canvas.put(_cuts(self.pieces, self.size), x, y)
        for piece in _cut(self.pieces, self.size)[max(have - new, 0) : have]:
            offset = self.size / 2
            canvas.news(x + piece.x - offset, y + piece.y - offset, 32 + self.size // 10)


@lru_cache(maxsize=32)
def _cut(pieces: int, size: int) -> tuple[Piece, ...]:
    """Knobs point right and down, so each piece shapes the later ones by lying on top of them."""
    rows = ROWS[pieces]
    height, neck, knob = size / len(rows), size / 15, size / 21
    cut = []
    for row, columns in enumerate(rows):
        width = size / columns
        for column in range(columns):
            left, top = column * width, row * height
            right, bottom = left + width, top + height
            outline = f"M{left} {top}H{right}"
            if column < columns - 1:
                outline += f"v{(height - neck) / 2}a{knob} {knob} 0 1 1 0 {neck}"
            outline += f"V{bottom}"
            if row < len(rows) - 1 and columns > 1:
                outline += f"h{(neck - width) / 2}a{knob} {knob} 0 1 1 {-neck} 0"
            cut.append(Piece(left + width / 2, top + height / 2, f"{outline}H{left}Z"))
    return tuple(cut)


@lru_cache(maxsize=16)
def _faded(scene: str, size: int) -> Stamp:
    pixels = drawing(scene, size).convert("RGB")
    return Image.blend(pixels, Image.new("RGB", pixels.size, WHITE), 0.84)


@lru_cache(maxsize=64)
def _mask(pieces: int, size: int, have: int) -> Stamp:
    outlines = "".join(piece.outline for piece in _cut(pieces, size)[:have])
    return shapes(size, size, f'<path d="{outlines}"/>').getchannel("A")


@lru_cache(maxsize=16)
def _cuts(pieces: int, size: int) -> Stamp:
    paths = "".join(f'<path d="{piece.outline}"/>' for piece in reversed(_cut(pieces, size)))
    lines = shapes(size, size, f'<g stroke="#999" stroke-width="{1.5 + size / 250}">{paths}</g>')
    cuts = Image.new("RGBA", lines.size, INK)
    cuts.putalpha(lines.convert("L"))
    return cuts
