"""A scene as a jigsaw, cut into as many pieces as the game asks for."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from rollalong.art.canvas import Canvas
from rollalong.art.catalogue import GOLD, INK, WHITE, Colours
from rollalong.art.sprites import Sprite, drawing, shapes, trimmed

ROWS = {3: (1, 2), 4: (2, 2), 5: (2, 3), 6: (3, 3), 7: (2, 2, 3), 8: (2, 3, 3), 9: (3, 3, 3)}
"""For each number of pieces, how many lie in each row."""


class Jigsaw(NamedTuple):
    scene: str
    pieces: int
    size: int
    colours: Colours
    """The owner's, which tint the missing pieces."""

    def lay(self, canvas: Canvas, x: float, y: float, have: int, new: int = 0) -> None:
        """The first `have` pieces in colour, the last `new` of them marked, the rest in outline."""
        scene = drawing(self.scene, self.size)
        if have >= self.pieces:
            canvas.put(scene, x, y)
            return
        canvas.put(_faded(self.scene, self.size, self.colours), x, y)
        if have:
            canvas.put(scene, x, y, _mask(self.pieces, self.size, have))
        canvas.put(_cuts(self.pieces, self.size), x, y)
        for index in range(max(have - new, 0), have):
            edge, right, down = _edge(self.pieces, self.size, index)
            canvas.put(edge, x + right, y + down)
            corner = x + right + edge.width * 0.36, y + down - edge.height * 0.36
            canvas.news(*corner, 26 + self.size // 12)


@lru_cache(maxsize=32)
def _cut(pieces: int, size: int) -> tuple[str, ...]:
    """Outlines. Knobs point right and down, so a piece shapes later ones by lying on top."""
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
            cut.append(f"{outline}H{left}Z")
    return tuple(cut)


@lru_cache(maxsize=64)
def _faded(scene: str, size: int, colours: Colours) -> Sprite:
    tinted = ImageOps.colorize(drawing(scene, size).convert("L"), colours.strong, WHITE)
    return Image.blend(tinted, Image.new("RGB", tinted.size, WHITE), 0.6)


@lru_cache(maxsize=64)
def _edge(pieces: int, size: int, index: int) -> tuple[Sprite, float, float]:
    """A golden line around one piece, and its place from the jigsaw's centre."""
    piece = ImageChops.subtract(_mask(pieces, size, index + 1), _mask(pieces, size, index))
    blurred = ImageOps.expand(piece, 12).filter(ImageFilter.GaussianBlur(2 + size / 200))
    edge = Image.new("RGBA", blurred.size, GOLD)
    edge.putalpha(blurred.point(lambda level: 8 * min(level, 255 - level) - 128))
    return trimmed(edge)


@lru_cache(maxsize=64)
def _mask(pieces: int, size: int, have: int) -> Sprite:
    outlines = "".join(_cut(pieces, size)[:have])
    return shapes(size, size, f'<path d="{outlines}"/>').getchannel("A")


@lru_cache(maxsize=16)
def _cuts(pieces: int, size: int) -> Sprite:
    paths = "".join(f'<path d="{outline}"/>' for outline in reversed(_cut(pieces, size)))
    lines = shapes(size, size, f'<g stroke="#999" stroke-width="{1.5 + size / 250}">{paths}</g>')
    cuts = Image.new("RGBA", lines.size, INK)
    cuts.putalpha(lines.convert("L"))
    return cuts
