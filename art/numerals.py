"""Numbers in our own strokes, so that no picture needs a font."""

from functools import cache

from rollalong.art.items import Sprite, spread

STEP, HEIGHT = 27, 48

_STROKES = {
    "0": "M10 0C-3 0-3 36 10 36C23 36 23 0 10 0",
    "1": "M3 8L12 0V36",
    "2": "M1 7C5-5 27 0 16 17L1 36H20",
    "3": "M1 4C12-5 27 8 9 17C27 19 20 44 0 33",
    "4": "M15 36V0L-1 25H21",
    "5": "M18 0H4L2 16C24 7 27 46 0 33",
    "6": "M16 1C-3 1-4 36 10 36C24 36 22 8 1 20",
    "7": "M0 0H20L7 36",
    "8": "M10 17C-3 13 0 0 10 0C20 0 23 13 10 17C-4 21-1 36 10 36C21 36 24 21 10 17",
    "9": "M4 35C23 35 24 0 10 0C-4 0-2 28 19 16",
    "+": "M1 18H19M10 9V27",
    "-": "M2 18H18",
    "=": "M2 12H18M2 24H18",
    "?": "M1 7C3-5 26-1 17 13Q10 18 10 24M10 36v.1",
}


@cache
def numerals(text: str, height: float, colour: str) -> Sprite:
    """Digits and the signs of a sum."""
    width, scale = STEP * len(text) + 6, height / HEIGHT
    strokes = "".join(
        f'<path transform="translate({x - 10} 6)" d="{_STROKES[sign]}"/>'
        for sign, x in zip(text, spread(len(text), width / 2, STEP), strict=True)
    )
    pen = f'fill="none" stroke="{colour}" stroke-width="7" stroke-linecap="round"'
    markup = f'<g transform="scale({scale:g})" {pen} stroke-linejoin="round">{strokes}</g>'
    return Sprite(width * scale, height, markup)
