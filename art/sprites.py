"""Drawings and plain shapes as pixels.

resvg holds the GIL, so each is rasterised once and kept. Threads share them: never change one.
"""

from functools import lru_cache
from io import BytesIO

import resvg_py
from PIL import Image

from rollalong.art.catalogue import FIGURES, INK, WHITE, picture

Sprite = Image.Image


@lru_cache(maxsize=768)
def drawing(id: str, width: int, style: str | None = None) -> Sprite:
    """`style` is a CSS sheet that recolours or hides parts of the drawing."""
    svg = picture(id)
    if svg is None:
        raise LookupError(f"There is no drawing {id!r}.")
    return _rasterise(svg.decode(), width, style)


def shapes(width: int, height: int, markup: str) -> Sprite:
    """SVG elements, measured in pixels. Pillow's own shapes have jagged edges."""
    root = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
    return _rasterise(f"{root}{markup}</svg>", width)


@lru_cache(maxsize=256)
def card(
    width: int, height: int, radius: int, fill: str, rim: str = "none", line: int = 0
) -> Sprite:
    return shapes(
        width,
        height,
        f'<rect x="{line / 2}" y="{line / 2}" width="{width - line}" height="{height - line}" '
        f'rx="{radius}" fill="{fill}" stroke="{rim}" stroke-width="{line}"/>',
    )


def disc(size: int, fill: str, rim: str = "none", line: int = 0) -> Sprite:
    return card(size, size, size // 2, fill, rim, line)


@lru_cache(maxsize=128)
def figure(animal: str, size: int) -> Sprite:
    """A seat's animal on a disc of its colour."""
    return _stack(
        disc(size, WHITE, INK, 2),
        disc(size - 4, FIGURES[animal].pale, FIGURES[animal].strong, size // 10),
        drawing(animal, round(size * 0.78)),
    )


@lru_cache(maxsize=512)
def tile(id: str, size: int, fill: str, rim: str, line: int, rounded: bool = False) -> Sprite:
    """A drawing on a square card, or on a round one."""
    face = drawing(id, round(size * (0.76 if rounded else 0.82)))
    return _stack(card(size, size, size // (2 if rounded else 6), fill, rim, line), face)


def trimmed(sprite: Sprite) -> tuple[Sprite, float, float]:
    """Without its empty margins, and how far right and down that has moved its centre."""
    left, top, right, bottom = box = sprite.getbbox() or (0, 0, *sprite.size)
    return sprite.crop(box), (left + right - sprite.width) / 2, (top + bottom - sprite.height) / 2


def _stack(bottom: Sprite, *layers: Sprite) -> Sprite:
    stack = bottom.copy()
    for layer in layers:
        corner = (stack.width - layer.width) // 2, (stack.height - layer.height) // 2
        stack.alpha_composite(layer, corner)
    return stack


def _rasterise(svg: str, width: int, style: str | None = None) -> Sprite:
    png = resvg_py.svg_to_bytes(svg, width=width, style_sheet=style, skip_system_fonts=True)
    return Image.open(BytesIO(png)).convert("RGBA")
