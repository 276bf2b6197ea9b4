"""The jigsaw's board: the frame above, and the loose pieces on a tray below."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

from rollalong.art import marks, motions
from rollalong.art.catalogue import FIGURES, INK
from rollalong.art.items import MIDDLE, TALL_HEIGHT, Board, Item, Shape, Slot, spread
from rollalong.art.jigsaw import JigsawPicture
from rollalong.art.motions import Motion
from rollalong.art.props import WOOD
from rollalong.art.sprites import card
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.jigsaw.game import JigsawView, piece_key

HEIGHTS = {Shape.SQUARE: 860, Shape.TALL: TALL_HEIGHT}
PICTURES = {Shape.SQUARE: 480, Shape.TALL: 630}
TRAY_WIDTH, TRAY = 784, "#fff6e6"


def lay_out(
    view: JigsawView, animals: Sequence[str], recent: Sequence[Event], shape: Shape
) -> Board:
    if view.hobby is None:
        return marks.gallery(HOBBIES, animals[0], shape)
    colours, jigsaw, (tray_y, tray_height) = FIGURES[animals[0]], _jigsaw(view, shape), _tray(shape)
    frame = card(jigsaw.size + 24, jigsaw.size + 24, 18, colours.strong, INK, 3)
    items = [Item("frame", frame, MIDDLE, jigsaw.y)]
    if len(view.placed) < len(view.tray):
        items.append(
            Item("tray", card(TRAY_WIDTH, tray_height, 30, TRAY, WOOD, 12), MIDDLE, tray_y)
        )
    if view.tray:
        items.append(jigsaw.ground(colours, view.template))
        items += [jigsaw.piece(piece - 1) for piece in view.placed]
    else:
        items.append(jigsaw.whole())
    if view.placed and any(event.tone is Tone.PIECE for event in recent):
        items.append(marks.news("placed", *jigsaw.place(view.placed[-1] - 1), size=96))
    return Board(HEIGHTS[shape], colours.pale, [*items, *_loose(view, shape)], "playroom")


def partway(before: JigsawView, after: JigsawView, told: Sequence[Event]) -> JigsawView:
    return after if told else before


def animate(before: JigsawView, view: JigsawView, event: Event, shape: Shape) -> list[Motion]:
    if before.tray:
        return [motions.cheer("news-placed")] if event.tone is Tone.PIECE else []
    # The picture falls apart: each piece flies from its place to the tray.
    flights = []
    for number, item in enumerate(_loose(view, shape)):
        assert item.slot
        start = item.slot.x - item.x, item.slot.y - item.y
        flight = motions.fly(item.key, start, item.slot.scale)
        flights.append(flight._replace(delay=0.3 + 0.08 * number))
    return flights


def _jigsaw(view: JigsawView, shape: Shape) -> JigsawPicture:
    assert view.hobby
    return JigsawPicture(view.hobby, view.pieces, PICTURES[shape], MIDDLE, PICTURES[shape] / 2 + 20)


def _tray(shape: Shape) -> tuple[float, float]:
    """Its middle, and its height."""
    top, bottom = PICTURES[shape] + 44, HEIGHTS[shape] - 6
    return (top + bottom) / 2, bottom - top


def _loose(view: JigsawView, shape: Shape) -> Iterator[Item]:
    """Each piece keeps its spot on the tray, in as many rows as make the pieces largest."""
    if not view.tray:
        return
    jigsaw, (middle, height), count = _jigsaw(view, shape), _tray(shape), len(view.tray)
    cuts, knob = [jigsaw.cut(piece - 1) for piece in view.tray], jigsaw.size / 11

    def room(rows: int) -> tuple[float, float]:
        return (TRAY_WIDTH - 44) / ceil(count / rows), (height - 44) / rows

    def fit(rows: int) -> float:
        wide, high = room(rows)
        return round(min(min(wide / (x.width + knob), high / (x.height + knob)) for x in cuts), 2)

    rows = max((1, 2, 3), key=fit)
    scale, (wide, high) = fit(rows), room(rows)
    spots = product(spread(rows, middle, high), spread(ceil(count / rows), MIDDLE, wide))
    for piece, cut, (y, x) in zip(view.tray, cuts, spots, strict=False):
        if piece not in view.placed:
            item = jigsaw.piece(piece - 1, scale=scale)
            slot = Slot(item.x, item.y, 1 / scale, reach=0.72 * min(cut.width, cut.height))
            yield item._replace(x=x, y=y, answer=piece_key(piece), is_button=True, slot=slot)
