"""A table that is waiting for players: those who have come, and an hourglass."""

from collections.abc import Sequence

from rollalong.art import motions
from rollalong.art.items import MIDDLE, Board, Item, spread
from rollalong.art.motions import Motion, Pose
from rollalong.art.sprites import drawing, figure


def lobby(animals: Sequence[str]) -> tuple[Board, list[Motion]]:
    size = min(200, 740 // max(len(animals), 1))
    items = [
        Item("stage", drawing("ring", 2 * MIDDLE), MIDDLE, 320),
        Item("hourglass", drawing("wait", 220), MIDDLE, 220),
    ]
    turning = [Pose(turn=turn) for turn in (0, 0, 0, 0, 180, 360)]
    moves = [Motion("hourglass", turning, 3, repeats=True)]
    for number, x in enumerate(spread(len(animals), MIDDLE, size + 4)):
        items.append(Item(f"guest-{number}", figure(animals[number], size), x, 490))
        moves.append(motions.cheer(f"guest-{number}")._replace(repeats=True, delay=0.2 * number))
    return Board(640, "#3d3270", items), moves
