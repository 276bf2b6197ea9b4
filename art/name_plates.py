"""The head of the chat's picture: a plate for each seat, with its animal and its name."""

import math
from collections.abc import Sequence

from rollalong.art.catalogue import FIGURES, INK
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, spread
from rollalong.art.lettering import lettering
from rollalong.art.sprites import card, figure

MOST_IN_A_ROW = 3
HEIGHT, WIDEST, GAP = 64, 480, 8


def with_names(board: Board, animals: Sequence[str], names: Sequence[str]) -> Board:
    """The board, below the plates. They are in the order of play."""
    rows = math.ceil(len(names) / MOST_IN_A_ROW)
    across = math.ceil(len(names) / rows)
    width, height = min(WIDEST, (WIDTH - GAP) // across - GAP), rows * (HEIGHT + GAP) + GAP
    items = [Item("names", card(WIDTH, height, 0, INK), MIDDLE, height / 2)]
    seats = list(zip(animals, names, strict=True))
    for row in range(rows):
        own, y = seats[row * across : (row + 1) * across], GAP + HEIGHT / 2 + row * (HEIGHT + GAP)
        for (animal, name), x in zip(own, spread(len(own), MIDDLE, width + GAP), strict=True):
            items.append(_plate(animal, name, width, x, y))
    lowered = [item._replace(y=item.y + height) for item in board.items]
    return Board(board.height + height, board.background, [*lowered, *items])


def _plate(animal: str, name: str, width: int, x: float, y: float) -> Item:
    colours, room = FIGURES[animal], width - HEIGHT - 3 * GAP
    parts = (
        Item(f"name-{animal}-figure", figure(animal, HEIGHT), (HEIGHT - width) / 2, 0),
        Item(f"name-{animal}-letters", lettering(name, room), (HEIGHT - GAP) / 2, 0),
    )
    plate = card(width, HEIGHT, HEIGHT // 2, colours.pale, colours.strong, 3)
    return Item(f"name-{animal}", plate, x, y, parts=parts)
