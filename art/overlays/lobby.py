"""A table that is waiting for players: those who have come, and a free podium for the next."""

from collections.abc import Sequence
from math import ceil

from rollalong.art import motions
from rollalong.art.animals import standing
from rollalong.art.catalogue import INK, NOBODY
from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Board, Item, Shape, spread
from rollalong.art.motions import Motion
from rollalong.art.props import podium
from rollalong.art.sprites import drawing

COLUMNS, STEP = 3, 250


def lobby(animals: Sequence[str], shape: Shape) -> tuple[Board, list[Motion]]:
    height = TALL_HEIGHT if shape is Shape.TALL else WIDTH
    count = min(len(animals) + 1, 2 * COLUMNS)
    places = [
        (x, y)
        for row, y in enumerate(spread(ceil(count / COLUMNS), height * 0.66, STEP))
        for x in spread(min(COLUMNS, count - row * COLUMNS), MIDDLE, STEP)
    ]
    items, moves = [], []
    for number, (x, y) in enumerate(places):
        if number < len(animals):
            items.append(Item(f"guest-{number}", standing(animals[number], 190), x, y))
            moves.append(motions.cheer(f"guest-{number}")._replace(repeats=True, delay=number / 5))
        else:
            items.append(Item("free-podium", podium(190, NOBODY), x, y + 84))
            items.append(Item("free", drawing("how-many", 150), x, y - 20))
            moves.append(motions.sway("free", 1.6))
    return Board(height, INK, items, "fair"), moves
