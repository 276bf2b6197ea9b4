import io

import pytest
from PIL import Image, ImageChops, ImageStat

from rollalong import art
from rollalong.art.chat_options import board_with_options
from rollalong.art.items import Shape
from rollalong.art.raster import MOST_BYTES, jpeg
from rollalong.engine import Match

BOARD = ("jumbolino", Match("jumbolino", 2).view(), ["lion", "frog"], [])


def test_with_no_options_it_is_the_plain_board():
    assert board_with_options(*BOARD, []) == jpeg(
        art.layout(BOARD[0]).lay_out(*BOARD[1:], Shape.SQUARE)
    )


@pytest.mark.parametrize(("count", "rows"), [(2, 1), (4, 1), (6, 2), (12, 3)])
def test_each_option_is_large_on_a_phone(count, rows):
    pictures = (
        board_with_options(*BOARD, []),
        board_with_options(*BOARD, ["clown", "no drawing"] * (count // 2)),
    )
    plain, with_options = (Image.open(io.BytesIO(picture)) for picture in pictures)
    assert with_options.width == plain.width
    assert 175 * rows < with_options.height - plain.height < 280 * rows


@pytest.mark.parametrize("act", [("juggler", 2, 2), ("riding", 1, 1)])
def test_an_act_is_shown_above_the_board_and_hides_neither_it_nor_the_options(act):
    pictures = [board_with_options(*BOARD, ["clown", "dancer"], act=x) for x in (None, act)]
    plain, with_act = (Image.open(io.BytesIO(picture)) for picture in pictures)
    top = with_act.height - plain.height
    below = with_act.crop((0, top, with_act.width, with_act.height))
    assert top > 400 and len(pictures[1]) <= MOST_BYTES
    assert max(ImageStat.Stat(ImageChops.difference(below, plain)).mean) < 6
