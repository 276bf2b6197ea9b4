"""Draws a board as a JPEG, for the chat.

resvg is slow and holds the GIL, so each sprite is rasterised once and kept. Threads share the
cached images, so nothing may change one.
"""

from collections.abc import Iterable
from functools import lru_cache
from io import BytesIO

import resvg_py
from PIL import Image

from rollalong.art.items import WIDTH, Board, Item, Sprite

MOST_BYTES = 150_000
TALL = 1150
"""A picture of this height seldom fits at the best quality, so that is not tried."""


def jpeg(board: Board) -> bytes:
    image = Image.new("RGB", (WIDTH, board.height), board.background)
    _paste(image, board.items, 0, 0)
    for quality in (70, 60, 40, 15) if board.height < TALL else (60, 40, 15):
        file = BytesIO()
        image.save(file, "JPEG", quality=quality)
        if file.tell() <= MOST_BYTES:
            break
    return file.getvalue()


def png(sprite: Sprite) -> bytes:
    svg = sprite.svg()
    return bytes(resvg_py.svg_to_bytes(svg, width=round(sprite.width), skip_system_fonts=True))


def _paste(image: Image.Image, items: Iterable[Item], right: float, down: float) -> None:
    for item in items:
        x, y, sprite = right + item.x, down + item.y, item.sprite
        if sprite.markup:
            pixels, left, top = _pixels(sprite)
            corner = round(x - sprite.width / 2) + left, round(y - sprite.height / 2) + top
            image.paste(pixels, corner, pixels if pixels.mode == "RGBa" else None)
        _paste(image, item.parts, x, y)


@lru_cache(maxsize=1024)
def _pixels(sprite: Sprite) -> tuple[Image.Image, int, int]:
    """The sprite without its empty margins, and the width of the left and top ones."""
    whole = Image.open(BytesIO(png(sprite))).convert("RGBA")
    box = whole.getbbox() or (0, 0, 1, 1)
    pixels = whole.crop(box)
    is_opaque = pixels.getchannel("A").getextrema()[0] == 255
    # Pillow blends premultiplied pixels three times as fast as plain ones.
    return pixels.convert("RGB" if is_opaque else "RGBa"), box[0], box[1]
