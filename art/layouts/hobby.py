"""The hobby game's board: a square ring of tiles around the pictures and the die."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import copysign

from rollalong.art import marks, motions
from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, Sprite, spread
from rollalong.art.jigsaw import JigsawPicture
from rollalong.art.motions import Motion, Point
from rollalong.art.sprites import at, card, disc, drawing, outline, stack, tile
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import CUPS
from rollalong.engine.games.hobby.view import Field, HobbyView
from rollalong.engine.questions import ROLL

PATH, STONE, LAWN = "#3d3270", "#6a5fa3", "#fff6df"
STEP, SIDE = 79, 9
"""The distance from one field to the next, and how many such steps make a side of the ring."""
FIELDS = 4 * SIDE
TILE = 75
PICTURES = {
    (2, 1): (240, ((-134, -124), (134, -124))),
    (2, 2): (192, ((-110, -162), (-110, 162), (110, -162), (110, 162))),
    (3, 1): (192, ((-110, -162), (110, -162), (0, 162))),
    (4, 1): (192, ((-110, -162), (110, -162), (110, 162), (-110, 162))),
}
"""For so many seats with so many hobbies each: a picture's size, and places from the middle."""


def lay_out(view: HobbyView, animals: Sequence[str], recent: Sequence[Event]) -> Board:
    items = [Item("ground", _ground(), MIDDLE, MIDDLE)]
    if view.winners:
        items += _winner(view, animals)
    else:
        items += [*_pictures(view, animals, recent), *_last_turn(view, animals, recent)]
    items += [*_ring(view, animals, recent), *_figures(view, animals, recent)]
    return Board(WIDTH, PATH, items)


def partway(before: HobbyView, after: HobbyView, told: Sequence[Event]) -> HobbyView:
    tones = {event.tone for event in told}
    if Tone.WIN in tones:
        return after
    view = before._replace(die=after.die, figures=after.figures) if told else before
    if Tone.PIECE in tones:
        return view._replace(fields=after.fields, pictures=after.pictures)
    return view


def animate(before: HobbyView, view: HobbyView, event: Event) -> list[Motion]:
    if event.tone is Tone.WIN:
        confetti = [motions.fall(f"confetti-{row}") for row in range(3)]
        return [*confetti, motions.cheer(f"winner-{view.winners[0]}")]
    if event.tone is Tone.DICE and event.seat is not None:
        faces = [drawing(f"die-{face}", _die_size(view)) for face in (2, 5, "cup", 1, 4, 3)]
        moves = [motions.tumble("die", faces, (-200, -220))]
        if len(path := _path(before, view, event.seat)) > 1:
            moves.append(motions.hop(f"seat-{event.seat}", path))
            if (field := view.figures[event.seat]) and not view.fields[field - 1].taken:
                # The tile beside the figure appears only when the figure has arrived.
                unseen = [motions.Pose(opacity=0)] * (8 * (len(path) - 1)) + [motions.REST]
                moves.append(moves[-1]._replace(key=f"underfoot-{field}", poses=unseen))
        return moves
    moves = [_turn_cup(view, str(event.facts["cup"]))] if "cup" in event.facts else []
    if event.tone is Tone.PIECE:
        hobby = str(event.facts["hobby"])
        jigsaw = next(jigsaw for _, jigsaw in _jigsaws(view) if jigsaw.scene == hobby)
        start = _place(int(str(event.facts["field"])))
        arrival = jigsaw.arrival(len(view.pictures[hobby]) - 1, start)
        wait = sum(move.seconds for move in moves)
        return [*moves, *(move._replace(delay=move.delay + wait) for move in arrival)]
    if "motif" in event.facts and "field" in event.facts:
        return [motions.wiggle("reached")]
    return [*moves, *(motions.wiggle(f"seat-{seat}") for seat in event.others)]


def _turn_cup(view: HobbyView, cup: str) -> Motion:
    """What the Cup hides is the last of the strip's four places."""
    size, y = _die_size(view), _strip_y(view)
    centre = MIDDLE - spread(4, MIDDLE, size + 8)[-1], MIDDLE - y
    return motions.turn_over("revealed", tile(cup, size, WHITE, GOLD, 5), centre)


def _path(before: HobbyView, view: HobbyView, seat: int) -> list[Point]:
    """Where the figure stood, and each field that it counted on its way."""
    field, goal = before.figures[seat], view.figures[seat]
    if goal is None or goal == field:
        return []
    path = [_place(field) if field else _inside(view.starts[seat], 80)]
    field = field or view.starts[seat] - 1
    for _ in range(FIELDS):
        field = field % FIELDS + 1
        if view.rules.long or not before.fields[field - 1].taken:
            path.append(_place(field))
        if field == goal:
            break
    return path


@cache
def _ground() -> Sprite:
    stones = "".join(at(disc(16, STONE), *_place(field)) for field in range(1, FIELDS + 1))
    arrows = "".join(
        f'<path d="M{x} 96l11 10-11 10" transform="rotate({turn} 400 400)"/>'
        for turn in (0, 90, 180, 270)
        for x in (378, 395, 412)
    )
    pen = 'fill="none" stroke="#d8bf86" stroke-width="6" stroke-linecap="round"'
    marked = Sprite(WIDTH, WIDTH, f"{stones}<g {pen}>{arrows}</g>")
    return stack(card(WIDTH, WIDTH, 0, PATH), card(628, 628, 22, LAWN), marked)


@cache
def _place(field: int) -> Point:
    """Fields run clockwise from the top left, so that each seat starts in a corner."""
    side, along = divmod(field - 1, SIDE)
    column, row = ((along, 0), (SIDE, along), (SIDE - along, SIDE), (0, SIDE - along))[side]
    return MIDDLE + (column - SIDE / 2) * STEP, MIDDLE + (row - SIDE / 2) * STEP


def _inside(field: int, inset: int) -> Point:
    """The place beside a field, on the lawn."""
    reach = SIDE / 2 * STEP - inset
    x, y = (MIDDLE + max(-reach, min(reach, (on - MIDDLE) * 0.92)) for on in _place(field))
    return x, y


def _face(field: Field, size: int, animals: Sequence[str], recent: Sequence[Event] = ()) -> Sprite:
    """A tile. A Cup that was turned over in `recent` shows what it hides."""
    if field.face in CUPS:
        for event in recent:
            if event.facts.get("cup") == field.face:
                scene = drawing(str(event.facts["hobby"]), size - 12)
                cup = at(drawing(field.face, size // 2), size * 0.25, size * 0.75)
                return stack(card(size, size, size // 6, GOLD), scene, Sprite(size, size, cup))
        return tile(field.face, size, WHITE, GOLD, size // 16, rounded=True)
    if field.owner is None:
        return tile(field.face, size, WHITE, WHITE, 0)
    colours = FIGURES[animals[field.owner]]
    return tile(field.face, size, colours.pale, colours.strong, size // 12)


def _tile(key: str, field: Field, face: Sprite, place: Point) -> Item:
    kind = "cup" if field.face in CUPS else None
    return Item(key, face, *place, answer=field.face, kind=kind, flips=True)


def _ring(view: HobbyView, animals: Sequence[str], recent: Sequence[Event]) -> Iterator[Item]:
    just_taken = {event.facts["field"] for event in recent if event.tone is Tone.PIECE}
    for number, field in enumerate(view.fields, 1):
        key, place = f"field-{number}", _place(number)
        if not field.taken:
            face = _face(field, TILE, animals, recent)
            yield _tile(key, field, face, place)
        elif view.rules.long:
            # Empty fields are still walked on, and an empty Cup field is worth reaching.
            gap = card(TILE, TILE, TILE // 6, STONE)
            cup = [outline("cup", None, 56, GOLD, STONE, 3)] if field.face in CUPS else []
            yield Item(key, stack(gap, *cup), *place)
        if number in just_taken:
            yield marks.news(key, *place)


def _figures(view: HobbyView, animals: Sequence[str], recent: Sequence[Event]) -> Iterator[Item]:
    for seat, number in enumerate(view.figures):
        turn = seat == view.seat and not view.winners
        if number is None:
            yield marks.seat(seat, animals[seat], 72, *_inside(view.starts[seat], 80), turn)
            continue
        yield marks.seat(seat, animals[seat], 86, *_place(number), turn)
        field = view.fields[number - 1]
        if not field.taken and not view.winners:
            # The figure hides its tile, which can still be asked about or picked.
            face = stack(card(58, 58, 11, INK), _face(field, 54, animals, recent))
            yield _tile(f"underfoot-{number}", field, face, _inside(number, 64))


def _jigsaws(view: HobbyView) -> Iterator[tuple[int, JigsawPicture]]:
    """Each picture and its seat. A picture lies near its seat's corner."""
    hobbies = view.rules.hobbies
    pictures = [(seat, hobby) for seat, own in enumerate(hobbies) for hobby in own]
    size, places = PICTURES[len(hobbies), len(hobbies[0])]
    for (seat, hobby), (right, down) in zip(pictures, places, strict=True):
        yield seat, JigsawPicture(hobby, view.rules.pieces, size, MIDDLE + right, MIDDLE + down)


def _pictures(view: HobbyView, animals: Sequence[str], recent: Sequence[Event]) -> Iterator[Item]:
    """Each picture in a frame, with its seat's animal on a tab."""
    for seat, jigsaw in _jigsaws(view):
        hobby, _, size, x, y = jigsaw
        colours = FIGURES[animals[seat]]
        beside = x + copysign(size / 2 + 28, x - MIDDLE), y
        tab = (x, y + size / 2 + 32) if _is_roomy(view) else beside
        if seat == view.seat:
            yield Item(f"{hobby}-shine", drawing("shine", 122), *tab)
        yield Item(f"{hobby}-tab", card(72, 72, 18, colours.pale, colours.strong, 6), *tab)
        frame = card(size + 16, size + 16, 14, colours.strong)
        yield Item(f"{hobby}-frame", frame, x, y, answer=hobby)
        new = sum(e.tone is Tone.PIECE and e.facts["hobby"] == hobby for e in recent)
        yield from jigsaw.items(colours, len(view.pictures[hobby]), new)
        yield Item(f"{hobby}-owner", drawing(animals[seat], 58), *tab)


def _is_roomy(view: HobbyView) -> bool:
    return sum(map(len, view.rules.hobbies)) == 2


def _die_size(view: HobbyView) -> int:
    return 112 if _is_roomy(view) else 88


def _strip_y(view: HobbyView) -> float:
    return MIDDLE + 190 if _is_roomy(view) else MIDDLE


def _last_turn(view: HobbyView, animals: Sequence[str], recent: Sequence[Event]) -> Iterator[Item]:
    """A strip with who threw, the die, the tile that it led to, and what a Cup hid."""
    size, y = _die_size(view), _strip_y(view)
    last = next((x for x in reversed(recent) if "field" in x.facts or x.tone is Tone.DICE), None)
    die = drawing(f"die-{view.die}" if view.die else ROLL, size)
    if last is None or last.seat is None:
        yield Item("die", die, MIDDLE, y, answer=ROLL)
        return
    strip = {"thrower": drawing(animals[last.seat], size - 10), "die": die}
    if "field" in last.facts:
        strip["reached"] = _face(view.fields[int(str(last.facts["field"])) - 1], size, animals)
    if "cup" in last.facts:
        hidden = drawing(str(last.facts["hobby"]), size - 14)
        strip["revealed"] = stack(card(size, size, size // 6, GOLD), hidden)
    mat = card(len(strip) * (size + 8) + 20, size + 14, 22, FIGURES[animals[last.seat]].pale)
    yield Item("mat", mat, MIDDLE, y, answer=ROLL)
    places = spread(len(strip), MIDDLE, size + 8)
    for (key, sprite), x in zip(strip.items(), places, strict=True):
        yield Item(key, sprite, x, y)
    if last.tone is Tone.PIECE:
        yield Item("tick", drawing("tick", 44), places[-1] + size / 2, y + size / 3)


def _winner(view: HobbyView, animals: Sequence[str]) -> Iterator[Item]:
    """The finished picture, large, and below it how far the others got."""
    winner = view.winners[0]
    best = [max(own, key=lambda hobby: len(view.pictures[hobby])) for own in view.rules.hobbies]
    for row, y in enumerate(spread(3, MIDDLE, 204)):
        yield Item(f"confetti-{row}", drawing("confetti", 612), MIDDLE, y)
    frame = card(384, 384, 18, FIGURES[animals[winner]].strong)
    yield Item("finished", stack(frame, drawing(best[winner], 360)), MIDDLE + 66, 326)
    yield marks.winner(winner, animals[winner], 150, 208, 350)
    others = [seat for seat in range(len(best)) if seat != winner]
    for seat, x in zip(others, spread(len(others), MIDDLE + 14, 176), strict=True):
        hobby, colours = best[seat], FIGURES[animals[seat]]
        yield Item(f"{hobby}-frame", card(132, 132, 10, colours.strong), x, 600)
        jigsaw = JigsawPicture(hobby, view.rules.pieces, 120, x, 600)
        yield from jigsaw.items(colours, len(view.pictures[hobby]))
        yield Item(f"{hobby}-owner", drawing(animals[seat], 58), x - 70, 638)
