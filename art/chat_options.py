"""The chat's picture of a choice: the board, and below it each option, large and numbered."""

import math
from collections.abc import Sequence
from functools import cache

from rollalong import art
from rollalong.art.catalogue import INK, WHITE
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, Sprite, spread
from rollalong.art.sprites import card, tile
from rollalong.engine import Event

MOST_IN_A_ROW = 4
LARGEST = 230
GAP = 20
KEY_SIZE = 68
KEY_COLOUR = "#3b88c3"
"""The numbers look like the keycap emoji on the buttons."""

_DIGITS = {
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
}


def board_with_options(
    game: str, view: object, animals: Sequence[str], recent: Sequence[Event], options: Sequence[str]
) -> bytes:
    """The view of a game that `has_board`, as a JPEG of at most 150 KB. Thread-safe.

    `animals` has each seat's figure, `recent` the events since the board was last shown, and
    `options` each option's drawing, in the order of the buttons.
    """
    from rollalong.art.raster import jpeg

    board = art.layout(game).lay_out(view, animals, recent)
    return jpeg(_with_options(board, options) if options else board)


def _with_options(board: Board, options: Sequence[str]) -> Board:
    rows = math.ceil(len(options) / MOST_IN_A_ROW)
    across = math.ceil(len(options) / rows)
    size = min(LARGEST, (WIDTH - GAP) // across - GAP)
    height = rows * (size + GAP) + GAP
    items = [Item("options", card(WIDTH, height, 0, INK), MIDDLE, board.height + height / 2)]
    for row in range(rows):
        drawings = options[row * across : (row + 1) * across]
        y = board.height + GAP + size / 2 + row * (size + GAP)
        for column, x in enumerate(spread(len(drawings), MIDDLE, size + GAP)):
            number, corner = row * across + column + 1, (KEY_SIZE - size) / 2 - GAP / 3
            key = Item("key", _key(number), corner, corner)
            face = _face(drawings[column], size)
            items.append(Item(f"option-{number}", face, x, y, parts=(key,)))
    return Board(board.height + height, board.background, [*board.items, *items])


def _face(drawing: str, size: int) -> Sprite:
    if art.picture(drawing) is None:
        return card(size, size, size // 6, WHITE)
    return tile(drawing, size, WHITE, "none", 0)


@cache
def _key(number: int) -> Sprite:
    places = spread(len(str(number)), KEY_SIZE / 2 - 10, 27)
    digits = "".join(
        f'<path transform="translate({x} {KEY_SIZE / 2 - 18})" d="{_DIGITS[digit]}"/>'
        for digit, x in zip(str(number), places, strict=True)
    )
    pen = f'fill="none" stroke="{WHITE}" stroke-width="7" stroke-linecap="round"'
    cap = card(KEY_SIZE, KEY_SIZE, 14, KEY_COLOUR, WHITE, 3)
    return cap._replace(markup=f'{cap.markup}<g {pen} stroke-linejoin="round">{digits}</g>')
