"""The hobby game's board: a square ring of tiles around the pictures and the die."""

from collections.abc import Sequence
from functools import cache

from rollalong.art.canvas import WIDTH, Canvas, spread
from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE
from rollalong.art.jigsaw import Jigsaw
from rollalong.art.stamps import Stamp, card, disc, drawing, figure, shapes, tile
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import CUPS
from rollalong.engine.games.hobby.view import Field, View

PATH, STONE, LAWN = "#3d3270", "#6a5fa3", "#fff6df"
MIDDLE = WIDTH / 2
STEP, SIDE = 79, 9
"""From one field to the next, and how many such steps make a side of the ring."""
TILE = 75


def draw(view: View, animals: Sequence[str], recent: Sequence[Event]) -> Canvas:
    canvas = _ground().copy()
    _ring(canvas, view, animals, recent)
    if view.winners:
        _winner(canvas, view, animals)
    else:
        _pictures(canvas, view, animals, recent)
        _last_turn(canvas, view, animals, recent)
    _figures(canvas, view, animals, recent)
    return canvas


@cache
def _ground() -> Canvas:
    canvas = Canvas.blank(PATH)
    canvas.put(card(628, 628, 22, LAWN), MIDDLE, MIDDLE)
    arrows = "".join(
        f'<path d="M{x} 96l11 10-11 10" transform="rotate({turn} 400 400)"/>'
        for turn in (0, 90, 180, 270)
        for x in (378, 395, 412)
    )
    pen = 'fill="none" stroke="#d8bf86" stroke-width="6" stroke-linecap="round"'
    canvas.put(shapes(WIDTH, WIDTH, f"<g {pen}>{arrows}</g>"), MIDDLE, MIDDLE)
    return canvas


def _place(field: int) -> tuple[float, float]:
    """Clockwise from the top left, so that each seat starts in a corner."""
    side, along = divmod(field - 1, SIDE)
    column, row = ((along, 0), (SIDE, along), (SIDE - along, SIDE), (0, SIDE - along))[side]
    return MIDDLE + (column - SIDE / 2) * STEP, MIDDLE + (row - SIDE / 2) * STEP


def _inside(field: int, inset: int) -> tuple[float, float]:
    """Beside the field, on the lawn."""
    reach = SIDE / 2 * STEP - inset
    x, y = (MIDDLE + max(-reach, min(reach, (at - MIDDLE) * 0.92)) for at in _place(field))
    return x, y


def _face(field: Field, size: int, animals: Sequence[str]) -> Stamp:
    if field.owner is None:
        return tile(field.face, size, WHITE, WHITE, 0)
    colours = FIGURES[animals[field.owner]]
    return tile(field.face, size, colours.pale, colours.strong, size // 12)


def _tile(
    canvas: Canvas, field: Field, size: int, x: float, y: float, animals: Sequence[str], hides: str
) -> None:
    """`hides` is the hobby under a Cup that has just been turned over, else empty."""
    if hides:
        canvas.put(card(size, size, size // 6, GOLD), x, y)
        canvas.draw(hides, size - 12, x, y)
        canvas.draw(field.face, size // 2, x - size * 0.28, y + size * 0.28)
    else:
        canvas.put(_face(field, size, animals), x, y)


def _hides(field: Field, recent: Sequence[Event]) -> str:
    return next((str(x.facts["hobby"]) for x in recent if x.facts.get("cup") == field.face), "")


def _ring(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    just_taken = {event.facts["field"] for event in recent if event.tone is Tone.PIECE}
    for number, field in enumerate(view.fields, 1):
        x, y = _place(number)
        if not field.taken:
            _tile(canvas, field, TILE, x, y, animals, _hides(field, recent))
        elif not view.rules.long:
            canvas.put(disc(14, STONE), x, y)
        else:
            # Empty fields are still walked on, and an empty Cup field is worth reaching.
            canvas.put(card(TILE, TILE, TILE // 6, STONE), x, y)
            if field.face in CUPS:
                outline = f"* {{ fill: none; stroke: {GOLD} }} [stroke] {{ stroke: {STONE} }}"
                canvas.put(drawing("cup", 56, outline), x, y)
        if number in just_taken:
            canvas.news(x, y)


def _figures(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    for seat, number in enumerate(view.figures):
        turn = seat == view.seat and not view.winners
        if number is None:
            start = view.starts[seat]
            canvas.seat(animals[seat], 72, *_inside(start, 72), turn)
            continue
        field = view.fields[number - 1]
        canvas.seat(animals[seat], 84, *_place(number), turn)
        if not field.taken:
            # The figure would hide its tile, which can still be asked about or picked.
            x, y = _inside(number, 60)
            canvas.put(card(58, 58, 11, INK), x, y)
            _tile(canvas, field, 54, x, y, animals, _hides(field, recent))


def _pictures(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    """Each near its seat's corner, with the seat's figure on its outer edge."""
    hobbies = view.rules.hobbies
    pictures = [(seat, hobby) for seat, own in enumerate(hobbies) for hobby in own]
    if len(pictures) == 2:
        size, places = 240, [(-134, -96), (134, -96)]
    elif len(hobbies) == 2:
        size, places = 192, [(-116, -162), (-116, 162), (116, -162), (116, 162)]
    else:
        size, places = 192, [(-116, -162), (116, -162), (116, 162), (-116, 162)]
    for (seat, hobby), (right, down) in zip(pictures, places, strict=False):
        x, y = MIDDLE + right, MIDDLE + down
        new = sum(e.tone is Tone.PIECE and e.facts["hobby"] == hobby for e in recent)
        canvas.put(card(size + 18, size + 18, 14, FIGURES[animals[seat]].strong), x, y)
        Jigsaw(hobby, view.rules.pieces, size).lay(canvas, x, y, len(view.pictures[hobby]), new)
        if len(pictures) == 2:
            y += size / 2 + 26
        else:
            x += (size / 2 + 30) * (1 if right > 0 else -1)
            y += 50 * (1 if down < 0 else -1)
        turn = seat == view.seat
        canvas.seat(animals[seat], 72, x, y, turn)
        if turn:
            canvas.draw("pointer", 48, x, y - 56)


def _last_turn(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    """Who threw, the die, and the tile that it led to."""
    y = MIDDLE + (196 if sum(map(len, view.rules.hobbies)) == 2 else 0)
    if view.die is None:
        canvas.draw("roll", 96, MIDDLE, y)
        return
    last = next((x for x in reversed(recent) if "field" in x.facts or x.tone is Tone.DICE), None)
    if last is None or last.seat is None:
        canvas.draw(f"die-{view.die}", 84, MIDDLE, y)
        return
    number = last.facts.get("field")
    places = spread(3 if number else 2, MIDDLE, 92)
    colours = FIGURES[animals[last.seat]]
    canvas.put(card(len(places) * 92 + 12, 100, 26, colours.pale), MIDDLE, y)
    canvas.put(figure(animals[last.seat], 72), places[0], y)
    canvas.draw(f"die-{view.die}", 84, places[1], y)
    if isinstance(number, int):
        field = view.fields[number - 1]
        _tile(canvas, field, 88, places[2], y, animals, _hides(field, recent))
        if last.tone is Tone.PIECE:
            canvas.draw("tick", 40, places[2] + 44, y + 26)


def _winner(canvas: Canvas, view: View, animals: Sequence[str]) -> None:
    """The finished picture, large, and below it how far the others got."""
    winner = view.winners[0]
    best = [max(own, key=lambda hobby: len(view.pictures[hobby])) for own in view.rules.hobbies]
    canvas.celebrate()
    canvas.put(card(384, 384, 18, FIGURES[animals[winner]].strong), MIDDLE + 50, 330)
    canvas.draw(best[winner], 360, MIDDLE + 50, 330)
    canvas.seat(animals[winner], 130, 210, 350, won=True)
    others = [seat for seat in range(len(best)) if seat != winner]
    for seat, x in zip(others, spread(len(others), MIDDLE + 14, 176), strict=True):
        canvas.put(card(132, 132, 10, FIGURES[animals[seat]].strong), x, 606)
        have = len(view.pictures[best[seat]])
        Jigsaw(best[seat], view.rules.pieces, 120).lay(canvas, x, 606, have)
        canvas.put(figure(animals[seat], 52), x - 70, 642)
