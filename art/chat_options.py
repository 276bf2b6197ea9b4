"""The chat's picture of a choice: the board, and below it each option, large and numbered."""

import math
from collections.abc import Sequence

from rollalong import art
from rollalong.art.catalogue import INK, WHITE
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, Shape, Sprite, spread
from rollalong.art.numerals import numerals
from rollalong.art.sprites import card, stack, tile
from rollalong.engine import Event

MOST_IN_A_ROW = 4
LARGEST = 230
GAP = 20
KEY_SIZE = 68
KEY_COLOUR = "#3b88c3"
"""The numbers look like the keycap emoji on the buttons."""


def board_with_options(
    game: str,
    view: object,
    animals: Sequence[str],
    recent: Sequence[Event],
    options: Sequence[str],
    names: Sequence[str] = (),
    act: tuple[str, int, int] | None = None,
) -> bytes:
    """The view of a game that `has_board`, as a JPEG of at most 150 KB. Thread-safe.

    `animals` has each seat's figure, `recent` the events since the board was last shown,
    `options` each option's drawing, in the order of the buttons, and `names` each seat's name.
    `act` is the subject, number and ending of one to show above the board.
    """
    from rollalong.art.act_still import with_act
    from rollalong.art.name_plates import with_names
    from rollalong.art.raster import jpeg

    board = art.layout(game).lay_out(view, animals, recent, Shape.SQUARE)
    board = with_names(board, animals, names) if names else board
    board = with_act(board, *act) if act else board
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


def _key(number: int) -> Sprite:
    cap = card(KEY_SIZE, KEY_SIZE, 14, KEY_COLOUR, WHITE, 3)
    return stack(cap, numerals(str(number), 48, WHITE))
