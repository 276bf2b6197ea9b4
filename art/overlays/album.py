"""The album as an open book, with a picture for each subject and a mark for each of its acts."""

from collections.abc import Iterator, Sequence
from math import ceil

from rollalong.art import motions
from rollalong.art.catalogue import FIGURES, INK, NOBODY, WHITE
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, Shape, Sprite, spread
from rollalong.art.motions import Motion
from rollalong.art.numerals import numerals
from rollalong.art.sprites import at, card, disc, drawing, figure, outline, sized, stack

TOP, PAPER, FADED = 150, "#fffaf0", "#b8ae9c"
GRIDS = {Shape.SQUARE: (4, 184, 214), Shape.TALL: (3, 244, 276)}
"""The columns of pictures, and the width and height that each picture has."""


def album(
    owners: Sequence[tuple[str, int]], pages: Sequence[tuple[str, int, int]], shape: Shape
) -> tuple[Board, list[Motion]]:
    """`owners` has each child's animal and stars. `pages` has each subject, how many of its acts
    they have, and how many there are.
    """
    (columns, wide, high), colours = GRIDS[shape], FIGURES[owners[0][0]]
    rows = ceil(len(pages) / columns)
    height = TOP + rows * high + 34
    items = [Item("book", _book(height, colours.strong), MIDDLE, height / 2), *_owners(owners)]
    moves: list[Motion] = []
    for row in range(rows):
        these = pages[row * columns : (row + 1) * columns]
        for (subject, have, of), x in zip(these, spread(len(these), 410, wide), strict=True):
            marks = tuple(
                Item(f"{subject}-mark-{n}", _mark(n < have), across, high / 2 - 28)
                for n, across in enumerate(spread(of, 0, 36))
            )
            page = card(wide - 14, high - 14, 16, *((WHITE, INK) if have else (PAPER, FADED)), 4)
            picture = Item(f"{subject}-picture", _picture(subject, bool(have), wide - 54), 0, -14)
            key, y = f"page-{subject}", TOP + (row + 0.5) * high
            items.append(Item(key, page, x, y, subject, bool(have), parts=(picture, *marks)))
            if have:
                moves.append(motions.cheer(key)._replace(delay=0.2 * len(moves)))
    return Board(height, colours.pale, items, "playroom"), moves


def _book(height: int, colour: str) -> Sprite:
    cover = stack(card(WIDTH, height, 30, colour, INK, 4), card(WIDTH - 24, height - 30, 20, PAPER))
    ring = card(34, 14, 7, NOBODY.strong, INK, 3)
    rings = "".join(at(ring, 20, y) for y in range(60, height - 40, 70))
    return cover._replace(markup=cover.markup + rings)


def _owners(owners: Sequence[tuple[str, int]]) -> Iterator[Item]:
    """Each child's animal, and a star with the number of theirs."""
    step = min(300, 730 / len(owners))
    for (animal, stars), x in zip(owners, spread(len(owners), 410, step), strict=True):
        count = numerals(str(min(stars, 999)), 54, INK)
        markup = at(figure(animal, 108), 56, 56) + at(drawing("star", 68), 148, 54)
        badge = Sprite(290, 112, markup + at(count, 186 + count.width / 2, 58))
        yield Item(f"owner-{animal}", sized(badge, step - 10), x, 84)


def _mark(is_earned: bool) -> Sprite:
    return drawing("star", 34) if is_earned else disc(16, FADED)


def _picture(subject: str, is_earned: bool, size: int) -> Sprite:
    return drawing(subject, size) if is_earned else outline(subject, None, size, FADED, PAPER, 3)
