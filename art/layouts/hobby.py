"""The hobby game's board: a square ring of tiles around the pictures and the die."""

from collections.abc import Sequence
from functools import cache
from math import copysign

from rollalong.art.canvas import WIDTH, Canvas, spread
from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE
from rollalong.art.jigsaw import Jigsaw
from rollalong.art.sprites import Sprite, card, disc, drawing, shapes, tile
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import CUPS
from rollalong.engine.games.hobby.view import Field, View

PATH, STONE, LAWN = "#3d3270", "#6a5fa3", "#fff6df"
MIDDLE = WIDTH / 2
STEP, SIDE = 79, 9
"""From one field to the next, and how many such steps make a side of the ring."""
TILE = 75
PICTURES = {
    (2, 1): (240, ((-134, -124), (134, -124))),
    (2, 2): (192, ((-110, -162), (-110, 162), (110, -162), (110, 162))),
    (3, 1): (192, ((-110, -162), (110, -162), (0, 162))),
    (4, 1): (192, ((-110, -162), (110, -162), (110, 162), (-110, 162))),
}
"""For so many seats with so many hobbies each: a picture's size, and places from the middle."""


def draw(view: View, animals: Sequence[str], recent: Sequence[Event]) -> Canvas:
    canvas = _ground().copy()
    if view.winners:
        _winner(canvas, view, animals)
    else:
        _pictures(canvas, view, animals, recent)
        _last_turn(canvas, view, animals, recent)
    _ring(canvas, view, animals, recent)
    _figures(canvas, view, animals, recent)
    return canvas


@cache
def _ground() -> Canvas:
    canvas = Canvas.blank(PATH)
    canvas.put(card(628, 628, 22, LAWN), MIDDLE, MIDDLE)
    for field in range(1, 4 * SIDE + 1):
        canvas.put(disc(16, STONE), *_place(field))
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


def _face(field: Field, size: int, animals: Sequence[str]) -> Sprite:
    if field.face in CUPS:
        return tile(field.face, size, WHITE, GOLD, size // 16, rounded=True)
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
        elif view.rules.long:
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
            canvas.seat(animals[seat], 72, *_inside(start, 80), turn)
            continue
        field = view.fields[number - 1]
        canvas.put(disc(98, PATH), *_place(number))
        canvas.seat(animals[seat], 86, *_place(number), turn)
        if not field.taken and not view.winners:
            # The figure would hide its tile, which can still be asked about or picked.
            x, y = _inside(number, 64)
            canvas.put(card(58, 58, 11, INK), x, y)
            _tile(canvas, field, 54, x, y, animals, _hides(field, recent))


def _pictures(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    """Each near its seat's corner, in a frame with the seat's animal on a tab."""
    hobbies = view.rules.hobbies
    pictures = [(seat, hobby) for seat, own in enumerate(hobbies) for hobby in own]
    size, places = PICTURES[len(hobbies), len(hobbies[0])]
    for (seat, hobby), (right, down) in zip(pictures, places, strict=True):
        x, y = MIDDLE + right, MIDDLE + down
        colours = FIGURES[animals[seat]]
        beside = x + copysign(size / 2 + 28, right), y
        tab = (x, y + size / 2 + 32) if len(pictures) == 2 else beside
        if seat == view.seat:
            canvas.draw("shine", 122, *tab)
        canvas.put(card(72, 72, 18, colours.pale, colours.strong, 6), *tab)
        canvas.put(card(size + 16, size + 16, 14, colours.strong), x, y)
        new = sum(e.tone is Tone.PIECE and e.facts["hobby"] == hobby for e in recent)
        jigsaw = Jigsaw(hobby, view.rules.pieces, size, colours)
        jigsaw.lay(canvas, x, y, len(view.pictures[hobby]), new)
        canvas.draw(animals[seat], 58, *tab)


def _last_turn(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    """Who threw, the die, the tile that it led to, and what was under it if it was a Cup."""
    roomy = sum(map(len, view.rules.hobbies)) == 2
    size, y = (112, MIDDLE + 190) if roomy else (88, MIDDLE)
    last = next((x for x in reversed(recent) if "field" in x.facts or x.tone is Tone.DICE), None)
    die = drawing(f"die-{view.die}" if view.die else "hobby", size)
    if last is None or last.seat is None:
        canvas.put(die, MIDDLE, y)
        return
    story = [drawing(animals[last.seat], size - 10), die]
    if "field" in last.facts:
        story.append(_face(view.fields[int(str(last.facts["field"])) - 1], size, animals))
    if "cup" in last.facts:
        story.append(drawing(str(last.facts["hobby"]), size))
    places = spread(len(story), MIDDLE, size + 8)
    mat = card(len(story) * (size + 8) + 20, size + 14, 22, FIGURES[animals[last.seat]].pale)
    canvas.put(mat, MIDDLE, y)
    for sprite, x in zip(story, places, strict=True):
        canvas.put(sprite, x, y)
    if last.tone is Tone.PIECE:
        canvas.draw("tick", 44, places[-1] + size / 2, y + size / 3)


def _winner(canvas: Canvas, view: View, animals: Sequence[str]) -> None:
    """The finished picture, large, and below it how far the others got."""
    winner = view.winners[0]
    best = [max(own, key=lambda hobby: len(view.pictures[hobby])) for own in view.rules.hobbies]
    for y in spread(3, MIDDLE, 204):
        canvas.draw("confetti", 612, MIDDLE, y)
    canvas.put(card(384, 384, 18, FIGURES[animals[winner]].strong), MIDDLE + 66, 326)
    canvas.draw(best[winner], 360, MIDDLE + 66, 326)
    canvas.winner(animals[winner], 150, 208, 350)
    others = [seat for seat in range(len(best)) if seat != winner]
    for seat, x in zip(others, spread(len(others), MIDDLE + 14, 176), strict=True):
        colours = FIGURES[animals[seat]]
        canvas.put(card(132, 132, 10, colours.strong), x, 600)
        have = len(view.pictures[best[seat]])
        Jigsaw(best[seat], view.rules.pieces, 120, colours).lay(canvas, x, 600, have)
        canvas.draw(animals[seat], 58, x - 70, 638)
