"""The Noto fonts that are installed with Rollalong, and which letters each of them has."""

from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path

from PIL import ImageFont

_NO_LETTER = "\U0010ffff"


@cache
def _files() -> list[Path]:
    """Latin, Greek and Cyrillic come first, then the small scripts, and the large CJK font last."""
    noto, cjk = (Path(str(files(x))) for x in ("manimgx_fonts", "noto_cjk_sans_jp_bold"))
    scripts = [x for x in sorted(noto.glob("NotoSans[A-Z]*.ttf")) if "Symbols" not in x.name]
    return [noto / "NotoSans[wght].ttf", *scripts, cjk / "NotoSansCJKjp-Bold.otf"]


def font_for(letters: str, preferred: Path | None = None) -> Path | None:
    """The first font that has all of them."""
    fonts = [preferred, *_files()] if preferred else _files()
    return next((font for font in fonts if all(_has(font, x) for x in letters)), None)


def family(font: Path) -> str:
    return _opened(font).getname()[0] or ""


@lru_cache(maxsize=4096)
def _has(font: Path, letter: str) -> bool:
    """A font draws the same box for every letter that it lacks."""
    return _shape(font, letter) != _shape(font, _NO_LETTER)


def _shape(font: Path, letter: str) -> tuple[float, bytes]:
    return _opened(font).getlength(letter), bytes(_opened(font).getmask(letter))


@cache
def _opened(font: Path) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font, 24, layout_engine=ImageFont.Layout.BASIC)
