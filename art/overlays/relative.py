"""A relative's animal, while their voice is heard or the child speaks to them."""

from rollalong.art import motions
from rollalong.art.animals import standing
from rollalong.art.catalogue import FIGURES, INK, NOBODY
from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Board, Item, Shape
from rollalong.art.motions import REST, Motion, Pose
from rollalong.art.props import podium
from rollalong.art.sprites import drawing

TALK = "talk"
"""The key of the option that a touch on them chooses."""


def relative(animal: str | None, sign: str | None, shape: Shape) -> tuple[Board, list[Motion]]:
    """`sign` is the drawing that beats beside them. An adult with no animal is drawn as one."""
    height, is_tall = (TALL_HEIGHT, True) if shape is Shape.TALL else (WIDTH, False)
    x, y = (MIDDLE, height * 0.7) if is_tall else (215 if sign else MIDDLE, height * 0.56)
    width = 400 if is_tall else 340
    figure = standing(animal, width, is_cheering=True) if animal else drawing("grown-up", width)
    drum = podium(width, FIGURES[animal] if animal else NOBODY)
    items = [
        Item("relative-podium", drum, x, y + figure.height / 2 + drum.height / 4 - 24),
        Item("relative", figure, x, y, answer=TALK),
    ]
    moves = [motions.sway("relative", 2.4)]
    if sign:
        place = (MIDDLE, height * 0.25) if is_tall else (585, height * 0.36)
        items.append(Item(sign, drawing(sign, 500 if is_tall else 380), *place))
        moves.append(Motion(sign, [REST, Pose(scale=1.12), REST], 0.9, repeats=True))
    return Board(height, INK, items, "playroom"), moves
