"""The hobby game's board: a ring of tiles around the pictures and the die."""

from collections.abc import Iterator, Sequence

from rollalong.art import dice, marks, motions
from rollalong.art.catalogue import FIGURES, GOLD, INK, WHITE
from rollalong.art.items import MIDDLE, Board, CountedThing, Item, Shape, Sprite, spread
from rollalong.art.jigsaw import JigsawPicture
from rollalong.art.motions import Motion, Point
from rollalong.art.ring import FIELDS, PATH, RINGS, STONE, Ring
from rollalong.art.sprites import at, card, disc, drawing, figure, outline, stack, tile
from rollalong.engine import Due
from rollalong.engine.counting import Things
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import CUPS
from rollalong.engine.games.hobby.view import Field, HobbyView
from rollalong.engine.questions import ROLL

DIE, BESIDE, BESIDE_X = 196, 150, 210
"""The die's size, that of the thrower and the tile beside it, and their distance from it."""


def lay_out(
    view: HobbyView, animals: Sequence[str], recent: Sequence[Event], shape: Shape
) -> Board:
    ring = RINGS[shape]
    items = [Item("ground", ring.ground(), MIDDLE, ring.middle)]
    if view.winners:
        items += _winner(view, animals)
    else:
        items += [*_pictures(view, animals, recent, shape), *_throw(view, animals, recent, shape)]
    items += [*_tiles(view, animals, recent, ring), *_figures(view, animals, recent, ring)]
    return Board(ring.height, PATH, items, "park")


def partway(before: HobbyView, after: HobbyView, told: Sequence[Event]) -> HobbyView:
    tones = {event.tone for event in told}
    if Tone.WIN in tones:
        return after
    view = before._replace(die=after.die, figures=after.figures) if told else before
    if Tone.PIECE in tones:
        return view._replace(fields=after.fields, pictures=after.pictures)
    return view


def animate(before: HobbyView, view: HobbyView, event: Event, shape: Shape) -> list[Motion]:
    ring = RINGS[shape]
    if event.tone is Tone.DICE and event.seat is not None:
        faces = [drawing(f"die-{face}", DIE) for face in (2, 5, "cup", 1, 4, 3)]
        moves = [motions.tumble("die", faces, (-110, -200))]
        if len(path := _path(before, view, event.seat, ring)) > 1:
            moves.append(motions.hop(f"seat-{event.seat}", path))
            if (field := view.figures[event.seat]) and not view.fields[field - 1].taken:
                # The tile beside the figure appears only when the figure has arrived.
                unseen = [motions.Pose(opacity=0)] * (8 * (len(path) - 1)) + [motions.REST]
                moves.append(moves[-1]._replace(key=f"underfoot-{field}", poses=unseen))
        return moves
    moves = []
    if "cup" in event.facts:
        back = tile(str(event.facts["cup"]), BESIDE, WHITE, GOLD, 5)
        centre = -BESIDE_X, ring.middle - _die_y(view, shape)
        moves.append(motions.turn_over("reached", back, centre))
    if event.tone is Tone.PIECE:
        hobby = str(event.facts["hobby"])
        jigsaw = next(jigsaw for _, jigsaw, _ in _jigsaws(view, shape) if jigsaw.scene == hobby)
        start = ring.place(int(str(event.facts["field"])))
        arrival = jigsaw.arrival(len(view.pictures[hobby]) - 1, start)
        wait = sum(move.seconds for move in moves)
        return [*moves, *(move._replace(delay=move.delay + wait) for move in arrival)]
    if "motif" in event.facts and "field" in event.facts:
        return [motions.wiggle("reached")]
    return [*moves, *(motions.wiggle(f"seat-{seat}") for seat in event.others)]


def counted(before: HobbyView, view: HobbyView, things: Things, shape: Shape) -> list[CountedThing]:
    ring = RINGS[shape]
    if things.sort == "dots":
        return dice.pips(int(str(view.die)), MIDDLE, _die_y(view, shape), DIE)
    if things.sort == "hops":
        fields = _fields_ahead(before, before.seat)
        return [CountedThing(*ring.place(field), ring.tile * 3 // 5) for field in fields]
    return [
        CountedThing(*jigsaw.place(piece), jigsaw.size // 4)
        for seat, jigsaw, _ in _jigsaws(view, shape)
        if things.place == jigsaw.scene or things.seat == seat
        for piece in range(jigsaw.pieces if things.place else len(view.pictures[jigsaw.scene]))
    ]


def sum_place(view: HobbyView, shape: Shape) -> Point:
    return MIDDLE, _die_y(view, shape) + DIE / 2 + 34


def _fields_ahead(view: HobbyView, seat: int) -> Iterator[int]:
    """Those that a figure counts, once round the ring."""
    start = view.figures[seat] or view.starts[seat] - 1
    fields = ((start + step) % FIELDS + 1 for step in range(FIELDS))
    return (field for field in fields if view.rules.long or not view.fields[field - 1].taken)


def _path(before: HobbyView, view: HobbyView, seat: int, ring: Ring) -> list[Point]:
    """Where the figure stood, and each field that it counted on its way."""
    start, goal = before.figures[seat], view.figures[seat]
    if goal is None or goal == start:
        return []
    ahead = list(_fields_ahead(before, seat))
    first = ring.place(start) if start else ring.beside(view.starts[seat])
    return [first, *map(ring.place, ahead[: ahead.index(goal) + 1])]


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


def _tiles(
    view: HobbyView, animals: Sequence[str], recent: Sequence[Event], ring: Ring
) -> Iterator[Item]:
    just_taken = {event.facts["field"] for event in recent if event.tone is Tone.PIECE}
    for number, field in enumerate(view.fields, 1):
        key, place = f"field-{number}", ring.place(number)
        if not field.taken:
            face = _face(field, ring.tile, animals, recent)
            yield Item(key, face, *place, answer=field.face, flips=True)
        elif view.rules.long:
            # Empty fields are still walked on, and an empty Cup field is worth reaching.
            gap = card(ring.tile, ring.tile, ring.tile // 6, STONE)
            cup = [outline("cup", None, 56, GOLD, STONE, 3)] if field.face in CUPS else []
            yield Item(key, stack(gap, *cup), *place)
        if number in just_taken:
            yield marks.news(key, *place)


def _figures(
    view: HobbyView, animals: Sequence[str], recent: Sequence[Event], ring: Ring
) -> Iterator[Item]:
    for seat, number in enumerate(view.figures):
        turn = seat == view.seat and not view.winners
        if number is None:
            yield marks.seat(seat, animals[seat], ring.tile, *ring.beside(view.starts[seat]), turn)
            continue
        yield marks.seat(seat, animals[seat], ring.tile + 4, *ring.place(number), turn)
        field = view.fields[number - 1]
        if not field.taken and not view.winners:
            # The figure hides its tile, which can still be asked about or picked.
            size = ring.tile - 20
            face = stack(card(size + 4, size + 4, 11, INK), _face(field, size, animals, recent))
            place = ring.beside(number, 0.86)
            yield Item(f"underfoot-{number}", face, *place, answer=field.face, flips=True)


def _is_roomy(view: HobbyView) -> bool:
    return sum(map(len, view.rules.hobbies)) == 2


def _die_y(view: HobbyView, shape: Shape) -> float:
    return RINGS[shape].middle + (144 if shape is Shape.SQUARE and _is_roomy(view) else 0)


def _jigsaws(view: HobbyView, shape: Shape) -> Iterator[tuple[int, JigsawPicture, Point]]:
    """Each picture with its seat, and the place of the tab that shows that seat's animal."""
    hobbies, middle = view.rules.hobbies, RINGS[shape].middle
    pictures = [(seat, hobby) for seat, own in enumerate(hobbies) for hobby in own]
    corners = [(-1, -1), (1, -1), (1, 1), (-1, 1)]
    if len(hobbies[0]) > 1:
        corners = [(-1, -1), (-1, 1), (1, -1), (1, 1)]
    elif _is_roomy(view) and shape is Shape.TALL:
        corners = [(-1, -1), (1, 1)]
    size, (across, down), (tab_across, tab_down) = {
        (Shape.SQUARE, True): (240, (132, 140), (132, 16)),
        (Shape.SQUARE, False): (160, (96, 212), (202, 212)),
        (Shape.TALL, True): (330, (0, 346), (204, 300)),
        (Shape.TALL, False): (250, (138, 350), (138, 196)),
    }[shape, _is_roomy(view)]
    for (seat, hobby), (right, low) in zip(pictures, corners, strict=False):
        x, y = MIDDLE + right * across, middle + low * down
        tab = MIDDLE + right * tab_across, middle + low * tab_down
        yield seat, JigsawPicture(hobby, view.rules.pieces, size, x, y), tab


def _pictures(
    view: HobbyView, animals: Sequence[str], recent: Sequence[Event], shape: Shape
) -> Iterator[Item]:
    """Each picture in a frame, with its seat's animal on a tab."""
    for seat, jigsaw, tab in _jigsaws(view, shape):
        hobby, _, size, x, y = jigsaw
        colours = FIGURES[animals[seat]]
        frame = card(size + 16, size + 16, 14, colours.strong)
        yield Item(f"{hobby}-frame", frame, x, y, answer=hobby)
        new = sum(e.tone is Tone.PIECE and e.facts["hobby"] == hobby for e in recent)
        yield from jigsaw.items(colours, len(view.pictures[hobby]), new)
        yield Item(f"{hobby}-owner", drawing(animals[seat], 56), *tab)


def _throw(
    view: HobbyView, animals: Sequence[str], recent: Sequence[Event], shape: Shape
) -> Iterator[Item]:
    """The die, between its thrower and the tile that it led to. It may still wait for its throw."""
    last = next((x for x in reversed(recent) if "field" in x.facts or x.tone is Tone.DICE), None)
    seat = view.seat if last is None or last.seat is None else last.seat
    colours, y = FIGURES[animals[seat]], _die_y(view, shape)
    mat = disc(DIE + 50, colours.strong, WHITE, 7)
    yield Item("mat", mat, MIDDLE, y, answer=ROLL, is_button=view.due is not Due.CHOICE)
    yield Item("thrower", figure(animals[seat], BESIDE - 16), MIDDLE - BESIDE_X, y, answer=ROLL)
    if last or view.due is Due.CHOICE:
        yield Item("die", drawing(f"die-{view.die}", DIE), MIDDLE, y)
    else:
        yield Item("ready", dice.ready(1, DIE), MIDDLE, y)
    if last and "field" in last.facts:
        face = _face(view.fields[int(str(last.facts["field"])) - 1], BESIDE, animals, [last])
        rimmed = stack(card(BESIDE + 6, BESIDE + 6, 34, INK), face)
        yield Item("reached", rimmed, MIDDLE + BESIDE_X, y)
        if last.tone is Tone.PIECE:
            yield Item("tick", drawing("tick", 56), MIDDLE + BESIDE_X + 56, y + 64)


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
