"""Letters a name in any script, with no help from the system's fonts.

resvg shapes a text by the script of its first letter, and draws boxes where fonts disagree on how
to shape it. So it is given one run of one font at a time, and the runs are joined here.
"""

import re
import unicodedata
from base64 import b64encode
from collections.abc import Iterator, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from xml.sax.saxutils import escape

import resvg_py
from anyascii import anyascii
from PIL import Image

from rollalong.art.catalogue import INK
from rollalong.art.fonts import family, font_for
from rollalong.art.items import Sprite

SIZE, HEIGHT, BASELINE = 34, 60, 42
SMALLEST = 0.7
"""A name is shrunk to this share of its size before it is cut."""
SPACE, BEARING = 7, 2
MOST_LETTERS = 48
_JOINERS = "\u200c\u200d"
_WAYS = {"L": 1, "R": -1, "AL": -1}


class _Run(NamedTuple):
    """Text that one font has all the letters of."""

    text: str
    font: Path


@lru_cache(maxsize=512)
def lettering(name: str, width: int) -> Sprite:
    """The name, at the left of a box of this width."""
    letters = list(_spelt(name[:MOST_LETTERS]))
    line = _line(letters)
    while len(letters) > 1 and line.width * SMALLEST > width:
        del letters[max(1, int(len(letters) * width / (line.width * SMALLEST))) :]
        line = _line([*letters[: -1 if letters[-1] == " " else None], "…"])
    if line.width > width:
        line = line.resize((width, max(1, HEIGHT * width // line.width)), Image.Resampling.LANCZOS)
    inked, file = Image.new("RGBA", line.size, INK), BytesIO()
    inked.putalpha(line)
    inked.save(file, "PNG", compress_level=1)
    box = f'y="{(HEIGHT - line.height) // 2}" width="{line.width}" height="{line.height}"'
    data = b64encode(file.getvalue()).decode()
    return Sprite(width, HEIGHT, f'<image {box} href="data:image/png;base64,{data}"/>')


def _spelt(name: str) -> Iterator[str]:
    """Each letter with its marks. One that no font has is given in Latin letters."""
    letters: list[str] = []
    for sign in name:
        if letters and (sign in _JOINERS or unicodedata.category(sign)[0] == "M"):
            letters[-1] += sign
        elif unicodedata.decomposition(sign).startswith("<font>"):  # a fancy letter
            letters.append(unicodedata.normalize("NFKC", sign))
        elif sign.isprintable():
            letters.append(sign)
    for letter in letters:
        yield from [letter] if font_for(_seen(letter)) else anyascii(letter)


def _seen(letter: str) -> str:
    return "".join(sign for sign in letter if sign not in _JOINERS)


def _runs(letters: Sequence[str]) -> list[_Run]:
    """Spaces, digits and punctuation stay in the font before them, if it has them."""
    runs: list[_Run] = []
    for letter in letters:
        before = runs[-1].font if runs else None
        font = font_for(_seen(letter), None if letter[0].isalpha() else before)
        if font and font == before:
            runs[-1] = _Run(runs[-1].text + letter, font)
        elif font:
            runs.append(_Run(letter, font))
    return runs


def _line(letters: Sequence[str]) -> Image.Image:
    """The letters at full size, as a mask."""
    pieces = [
        _Run(text, run.font)
        for run in _runs(letters)
        for text in re.split("(^ +| +$)", run.text)
        if text
    ]
    masks = [
        _mask(*pieces[number], way) for number, way in _from_the_left([x.text for x in pieces])
    ]
    line, x = Image.new("L", (sum(mask.width + BEARING for mask in masks) or 1, HEIGHT)), 0
    for mask in masks:
        line.paste(mask, (x, 0))
        x += mask.width + BEARING
    return line


def _from_the_left(texts: Sequence[str]) -> Iterator[tuple[int, int]]:
    """Each text's number and its way: 1 reads to the right, and -1 to the left.

    A text with no letters goes the way of both its neighbours, or else that of the whole name.
    """
    whole = _way("".join(texts)) or 1

    def way_of(number: int) -> int:
        before = _way("".join(texts[: number + 1])[::-1])
        return before if before and before == _way("".join(texts[number:])) else whole

    groups = [(way, list(numbers)) for way, numbers in groupby(range(len(texts)), way_of)]
    for way, numbers in groups[::whole]:
        yield from ((number, way) for number in numbers[::way])


def _way(text: str) -> int:
    """That of its first letter, or 0 if it has none."""
    return next((_WAYS[x] for x in map(unicodedata.bidirectional, text) if x in _WAYS), 0)


def _mask(text: str, font: Path, way: int) -> Image.Image:
    if text.isspace():
        return Image.new("L", (SPACE, HEIGHT))
    text = f"\u202b{text}\u202c" if way < 0 else text
    style = f'font-family="{family(font)}" font-size="{SIZE}" font-weight="700"'
    markup = f'<text x="{SIZE}" y="{BASELINE}" {style}>{escape(text)}</text>'
    svg = Sprite(2 * SIZE * (len(text) + 1), HEIGHT, markup).svg()
    png = resvg_py.svg_to_bytes(svg, skip_system_fonts=True, font_files=[str(font)])
    mask = Image.open(BytesIO(bytes(png))).getchannel("A")
    left, _, right, _ = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop((left, 0, right, HEIGHT))
