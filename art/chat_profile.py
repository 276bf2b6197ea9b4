"""The bot's own pictures, which show the dice and the six animals, and no game."""

import math

from rollalong.art.catalogue import FIGURES, GOLD
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, spread
from rollalong.art.sprites import drawing, figure

RING = 280
"""Telegram crops the picture to a circle, and the animals stay inside it."""


def profile_picture() -> bytes:
    from rollalong.art.raster import jpeg

    items = [Item("dice", drawing("roll", 330), MIDDLE, MIDDLE)]
    for number, animal in enumerate(FIGURES):
        angle = math.tau * number / len(FIGURES)
        x, y = MIDDLE + RING * math.sin(angle), MIDDLE - RING * math.cos(angle)
        items.append(Item(animal, figure(animal, 200), x, y))
    return jpeg(Board(WIDTH, GOLD, items))


def banner() -> bytes:
    """A low strip, for the place of an old board."""
    from rollalong.art.raster import jpeg

    places = zip(FIGURES, spread(len(FIGURES), MIDDLE, 120), strict=True)
    items = [Item(animal, figure(animal, 100), x, 70) for animal, x in places]
    return jpeg(Board(140, GOLD, items))
