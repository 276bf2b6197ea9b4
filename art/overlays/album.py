"""A child's album as a page of pictures, with a mark for each act that they have."""

from collections.abc import Sequence
from math import ceil

from rollalong.art import motions
from rollalong.art.catalogue import FIGURES, GOLD, INK, NOBODY, WHITE
from rollalong.art.items import MIDDLE, Board, Item, Sprite, spread
from rollalong.art.motions import Motion
from rollalong.art.sprites import card, disc, drawing, figure, stack

COLUMNS, TOP, WIDE, HIGH = 4, 150, 190, 222
STARS_IN_A_ROW, MOST_STARS = 15, 45


def album(
    animal: str, pages: Sequence[tuple[str, int, int]], stars: int
) -> tuple[Board, list[Motion]]:
    """`pages` has each subject, how many of its acts the child has, and how many there are."""
    colours = FIGURES[animal]
    items = [Item("owner", figure(animal, 120), 86, 78), *_stars(min(stars, MOST_STARS))]
    moves = [motions.cheer("owner")]
    rows = ceil(len(pages) / COLUMNS)
    for row in range(rows):
        these = pages[row * COLUMNS : (row + 1) * COLUMNS]
        for (subject, have, of), x in zip(these, spread(len(these), MIDDLE, WIDE), strict=True):
            marks = tuple(
                Item(f"{subject}-mark-{n}", _mark(n < have), across, 86)
                for n, across in enumerate(spread(of, 0, 40))
            )
            rim = colours.strong if have else NOBODY.strong
            page = card(WIDE - 12, HIGH - 12, 16, WHITE, rim, 6)
            picture = Item(f"{subject}-picture", _picture(subject, bool(have)), 0, -17)
            y = TOP + (row + 0.5) * HIGH
            items.append(Item(f"page-{subject}", page, x, y, parts=(picture, *marks)))
            if have:
                moves.append(motions.cheer(f"page-{subject}")._replace(delay=0.3 * len(moves)))
    return Board(TOP + rows * HIGH + 14, colours.pale, items), moves


def _stars(count: int) -> list[Item]:
    ys = spread(ceil(count / STARS_IN_A_ROW), 78, 42)
    star = drawing("star", 44)
    return [
        Item(f"album-star-{n}", star, 186 + n % STARS_IN_A_ROW * 41, ys[n // STARS_IN_A_ROW])
        for n in range(count)
    ]


def _mark(is_earned: bool) -> Sprite:
    return disc(26, GOLD, INK, 3) if is_earned else disc(26, WHITE, NOBODY.strong, 3)


def _picture(subject: str, is_earned: bool) -> Sprite:
    picture = drawing(subject, 138)
    veil = card(picture.width, picture.height, 0, f"{WHITE}d8")
    return picture if is_earned else stack(picture, veil)
