"""The jigsaw's board: the frame above, and the loose pieces on a tray below."""

from collections.abc import Iterator, Sequence

from rollalong.art import marks, motions
from rollalong.art.catalogue import FIGURES, WHITE
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, Slot, spread
from rollalong.art.jigsaw import JigsawPicture
from rollalong.art.motions import Motion, Point
from rollalong.art.sprites import card
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.jigsaw.game import JigsawView, piece_key

HEIGHT = 860
PICTURE, PICTURE_Y = 480, 268
TRAY_WIDTH, TRAY_HEIGHT, TRAY_Y = 772, 310, 690


def lay_out(view: JigsawView, animals: Sequence[str], recent: Sequence[Event]) -> Board:
    colours = FIGURES[animals[0]]
    if view.hobby is None:
        return Board(WIDTH, colours.pale, marks.gallery(HOBBIES, animals[0]))
    jigsaw = _jigsaw(view)
    items = [Item("frame", card(PICTURE + 24, PICTURE + 24, 18, colours.strong), MIDDLE, PICTURE_Y)]
    if view.finished:
        items += [jigsaw.whole(), *marks.celebration(animals[0], TRAY_Y)]
        return Board(HEIGHT, colours.pale, items)
    items.append(marks.seat(0, animals[0], 110, 76, PICTURE_Y + 190))
    items.append(Item("tray", card(TRAY_WIDTH, TRAY_HEIGHT, 26, f"{WHITE}a0"), MIDDLE, TRAY_Y))
    if not view.tray:
        return Board(HEIGHT, colours.pale, [*items, jigsaw.whole()])
    items.append(jigsaw.ground(colours, view.template))
    items += [jigsaw.piece(piece - 1) for piece in view.placed]
    return Board(HEIGHT, colours.pale, [*items, *_loose(view)])


def partway(before: JigsawView, after: JigsawView, told: Sequence[Event]) -> JigsawView:
    if not told:
        return before
    return after._replace(finished=any(event.tone is Tone.WIN for event in told))


def animate(before: JigsawView, view: JigsawView, event: Event) -> list[Motion]:
    if event.tone is Tone.WIN:
        return [motions.fall("confetti"), motions.cheer("winner-0")]
    if before.tray:
        return [motions.cheer("seat-0")]
    # The picture falls apart: each piece flies from its place to the tray.
    flights = []
    for number, item in enumerate(_loose(view)):
        assert item.slot
        start = item.slot.x - item.x, item.slot.y - item.y
        flight = motions.fly(item.key, start, item.slot.scale)
        flights.append(flight._replace(delay=0.3 + 0.08 * number))
    return flights


def _jigsaw(view: JigsawView) -> JigsawPicture:
    assert view.hobby
    return JigsawPicture(view.hobby, view.pieces, PICTURE, MIDDLE, PICTURE_Y)


def _loose(view: JigsawView) -> Iterator[Item]:
    """Each piece keeps its spot on the tray until it is placed."""
    jigsaw = _jigsaw(view)
    spots, width, height = _spots(len(view.tray))
    cuts = [jigsaw.cut(piece - 1) for piece in view.tray]
    knob = PICTURE / 11
    fits = (min(width / (cut.width + knob), height / (cut.height + knob)) for cut in cuts)
    scale = round(min(fits, default=1), 2)
    for piece, cut, (x, y) in zip(view.tray, cuts, spots, strict=True):
        if piece not in view.placed:
            item = jigsaw.piece(piece - 1, scale=scale)
            slot = Slot(item.x, item.y, 1 / scale, reach=0.72 * min(cut.width, cut.height))
            yield item._replace(x=x, y=y, answer=piece_key(piece), slot=slot)


def _spots(count: int) -> tuple[list[Point], float, float]:
    """Places on the tray, in one row or two, and the room that each has."""
    rows = [count] if count <= 6 else [count - count // 2, count // 2]
    width, height = (TRAY_WIDTH - 16) / max(rows[0], 1), (TRAY_HEIGHT - 12) / len(rows)
    ys = spread(len(rows), TRAY_Y, height)
    spots = [(x, y) for row, y in zip(rows, ys, strict=True) for x in spread(row, MIDDLE, width)]
    return spots, width, height
