"""Items that several boards share: whose turn it is, who won, and what is new."""

from collections.abc import Sequence
from itertools import product

from rollalong.art.catalogue import FIGURES
from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Board, Item, Shape, spread
from rollalong.art.props import easel
from rollalong.art.sprites import blank, drawing, figure


def seat(number: int, animal: str, size: int, x: float, y: float, turn: bool = False) -> Item:
    """A seat's figure, which shines on its turn."""
    shine = [Item(f"shine-{number}", drawing("shine", round(size * 1.45)), 0, 0)] if turn else []
    parts = (*shine, Item(f"animal-{number}", figure(animal, size), 0, 0))
    return Item(f"seat-{number}", blank(size, size), x, y, parts=parts)


def winner(number: int, animal: str, size: int, x: float, y: float) -> Item:
    crown = Item(f"crown-{number}", drawing("crown", round(size * 0.62)), 0, -size * 0.6)
    return Item(f"winner-{number}", figure(animal, size), x, y, parts=(crown,))


def news(key: str, x: float, y: float, size: int = 56) -> Item:
    """Marks what has just changed."""
    return Item(f"news-{key}", drawing("sparkle", size), x, y)


def celebration(animal: str, y: float) -> list[Item]:
    """A lone player's crown, stars and confetti, in a band across the board."""
    left, right = spread(2, MIDDLE, 380)
    return [
        Item("confetti", drawing("confetti", WIDTH), MIDDLE, y),
        winner(0, animal, 160, MIDDLE, y + 32),
        Item("star-left", drawing("star", 130), left, y + 10),
        Item("star-right", drawing("star", 130), right, y + 10),
    ]


def gallery(pictures: Sequence[str], animal: str, shape: Shape) -> Board:
    """Four pictures on easels, for a lone player to choose from."""
    height, width, row = (TALL_HEIGHT, 384, 560) if shape is Shape.TALL else (840, 336, 416)
    places = product(spread(2, height / 2, row), spread(2, MIDDLE, 396))
    items = [
        Item(f"{id}-choice", easel(id, width), x, y, answer=id, is_button=True)
        for id, (y, x) in zip(pictures, places, strict=True)
    ]
    player = seat(0, animal, 84, MIDDLE, height / 2 - 10)
    return Board(height, FIGURES[animal].pale, [*items, player], "playroom")
