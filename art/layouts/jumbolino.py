"""Jumbolino's board: a booth for each artist, and between their rows the dice and the seats."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from rollalong.art import dice, marks, motions
from rollalong.art.catalogue import ARTIST_LAYERS, FIGURES, WHITE, Colours
from rollalong.art.items import MIDDLE, Board, CountedThing, Item, Shape, spread
from rollalong.art.motions import Motion, Point
from rollalong.art.props import booth
from rollalong.art.sprites import blank, card, drawing, figure, halo, outline, part, stack
from rollalong.engine import Due
from rollalong.engine.counting import Things
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.jumbolino.rules import WHOLE, Artist, JumbolinoView, complete
from rollalong.engine.questions import ROLL

TENT, NEXT, LATER = "#5b48ad", "#00a6c8", "#b3abc7"
FREE = Colours("#b9b0d6", "#fffaf0")
BOOTH_WIDTH, ARTIST_WIDTH, GAP = 258, 232, 6
PIECE_AT = {1: (0, -66), 2: (0, 10), 3: (-66, -22), 4: (66, -22), 5: (-24, 86), 6: (24, 86)}
"""Roughly where each piece lies, from the artist's centre."""


class _Sizes(NamedTuple):
    """The heights of a booth, of its awning, and of the ring between the rows, and a die's size."""

    booth: int
    awning: int
    ring: int
    die: int
    dice_y: int


SIZES = {Shape.SQUARE: _Sizes(300, 24, 228, 172, 420), Shape.TALL: _Sizes(390, 56, 498, 250, 730)}


def lay_out(
    view: JumbolinoView, animals: Sequence[str], recent: Sequence[Event], shape: Shape
) -> Board:
    sizes, places = SIZES[shape], _places(view, shape)
    items: list[Item] = []
    for artist in view.artists:
        animal = None if artist.owner is None else animals[artist.owner]
        new = _new_pieces(artist, recent)
        back = booth(BOOTH_WIDTH, sizes.booth, sizes.awning, FIGURES[animal] if animal else FREE)
        name, parts = artist.name, tuple(_artist(artist, animal, new, not view.winners, sizes))
        items.append(Item(f"{name}-booth", back, *places[name], name, is_button=True, parts=parts))
    if view.winners:
        items += _winners(view, animals, sizes.dice_y)
    else:
        items += [*_dice(view, animals, recent, sizes), *_seats(view, animals, shape)]
    rows = len({y for _, y in places.values()})
    return Board(rows * sizes.booth + sizes.ring + 2 * GAP, TENT, items, "big-top")


def partway(before: JumbolinoView, after: JumbolinoView, told: Sequence[Event]) -> JumbolinoView:
    if any(event.tone is Tone.WIN for event in told):
        return after
    named = {event.facts.get("artist") for event in told}
    pairs = zip(before.artists, after.artists, strict=True)
    artists = tuple(new if new.name in named else old for old, new in pairs)
    # The last artist is finished for free, so it waits for its own event.
    if told and told[-1].tone is Tone.PIECE:
        name, count = told[-1].facts["artist"], int(str(told[-1].facts["number"]))
        artists = tuple(x._replace(pieces=count) if x.name == name else x for x in artists)
    return before._replace(artists=artists, dice=after.dice if told else before.dice)


def animate(before: JumbolinoView, view: JumbolinoView, event: Event, shape: Shape) -> list[Motion]:
    sizes = SIZES[shape]
    if event.tone is Tone.DICE:
        faces = [drawing(f"die-{pips}", sizes.die) for pips in (3, 6, 2, 5, 1, 4)]
        return [
            motions.tumble("die-0", faces, (-150, -170)),
            motions.tumble("die-1", faces[::-1], (150, -130), spin=-1),
        ]
    name = str(event.facts.get("artist"))
    if event.tone is Tone.PIECE:
        piece = int(str(event.facts["number"]))
        (x, y), (right, down) = _places(view, shape)[name], PIECE_AT[piece]
        start = MIDDLE - x - right, sizes.dice_y - y - down
        return [
            motions.fly(f"{name}-{piece}", start, pivot=(right, down)),
            motions.appear(f"{name}-halo-{piece}", 0.8),
            motions.appear(f"news-{name}", 0.8),
        ]
    return [motions.cheer(name)] if event.tone in (Tone.PICTURE, Tone.STEAL) else []


def counted(
    before: JumbolinoView, view: JumbolinoView, things: Things, shape: Shape
) -> list[CountedThing]:
    sizes, places = SIZES[shape], _places(view, shape)
    if things.sort == "dots":
        assert view.dice
        die = int(things.place.removeprefix("die-"))
        return dice.pips(view.dice[die], _dice_xs(sizes)[die], sizes.dice_y, sizes.die)
    own = [(x.name, x.pieces) for x in view.artists if x.owner == things.seat]
    return [
        CountedThing(places[name][0] + right * 1.2, places[name][1] + down + 26, 46)
        for name, pieces in ([(things.place, WHOLE)] if things.place else own)
        for right, down in list(PIECE_AT.values())[:pieces]
    ]


def sum_place(view: JumbolinoView, shape: Shape) -> Point:
    return MIDDLE, SIZES[shape].dice_y + SIZES[shape].die / 2 + 46


def _places(view: JumbolinoView, shape: Shape) -> dict[str, Point]:
    """The centre of each artist's booth."""
    sizes, rows = SIZES[shape], ceil(len(view.artists) / 3)
    columns = ceil(len(view.artists) / rows)
    places = {}
    for row in range(rows):
        artists = view.artists[row * columns : (row + 1) * columns]
        y = GAP + sizes.booth / 2 + row * (sizes.booth + sizes.ring)
        for artist, x in zip(artists, spread(len(artists), MIDDLE, BOOTH_WIDTH + GAP), strict=True):
            places[artist.name] = x, y
    return places


def _seat_places(players: int, shape: Shape) -> tuple[list[Point], int]:
    """Above the dice or on both sides of them, and the size of the figure whose turn it is."""
    if shape is Shape.TALL:
        return [(x, 484) for x in spread(players, MIDDLE, min(300, 780 / players))], 128
    y = SIZES[shape].dice_y
    side, size = {
        1: ([(304, 0)], 136),
        2: ([(334, -48), (262, 44)], 88),
        3: ([(348, -58), (258, -2), (348, 54)], 74),
    }[ceil(players / 2)]
    return [(MIDDLE + way * out, y + down) for out, down in side for way in (-1, 1)], size


def _seats(view: JumbolinoView, animals: Sequence[str], shape: Shape) -> Iterator[Item]:
    places, largest = _seat_places(view.rules.players, shape)
    for seat, (x, y) in enumerate(places[: view.rules.players]):
        size = largest if seat == view.seat else round(largest * 0.7)
        yield marks.seat(seat, animals[seat], size, x, y, seat == view.seat)
        yield from _stars(view, seat, x, y + size / 2)


def _winners(view: JumbolinoView, animals: Sequence[str], y: float) -> Iterator[Item]:
    yield Item("confetti", drawing("confetti", 2 * MIDDLE), MIDDLE, y)
    players = view.rules.players
    for seat, x in enumerate(spread(players, MIDDLE, min(200, 768 / players))):
        if seat in view.winners:
            yield marks.winner(seat, animals[seat], 124, x, y + 10)
        else:
            yield marks.seat(seat, animals[seat], 88, x, y + 28)
        yield from _stars(view, seat, x, y + 84)


def _stars(view: JumbolinoView, seat: int, x: float, y: float) -> Iterator[Item]:
    """One star for each complete artist."""
    count = complete(view, seat)
    for number, across in enumerate(spread(count, x, min(32, 88 / max(count, 1)))):
        yield Item(f"star-{seat}-{number}", drawing("star", 38), across, y)


def _dice_xs(sizes: _Sizes) -> list[float]:
    return spread(2, MIDDLE, sizes.die + 4)


def _dice(
    view: JumbolinoView, animals: Sequence[str], recent: Sequence[Event], sizes: _Sizes
) -> Iterator[Item]:
    """The last roll, or else dice that wait for one, on a mat in their thrower's colour."""
    throwers = [x.seat for x in recent if x.tone in (Tone.DICE, Tone.PIECE) and x.seat is not None]
    colours, y = FIGURES[animals[throwers[-1] if throwers else view.seat]], sizes.dice_y
    mat = card(2 * sizes.die + 56, sizes.die + 32, 48, colours.strong, colours.pale, 7)
    yield Item("mat", mat, MIDDLE, y, answer=ROLL, is_button=view.due is not Due.CHOICE)
    if view.dice and (throwers or view.due is Due.CHOICE):
        for number, x in enumerate(_dice_xs(sizes)):
            yield Item(f"die-{number}", drawing(f"die-{view.dice[number]}", sizes.die), x, y)
    else:
        yield Item("ready", dice.ready(2, sizes.die), MIDDLE, y)


def _artist(
    artist: Artist, animal: str | None, new: set[int], playing: bool, sizes: _Sizes
) -> Iterator[Item]:
    """All that is in a booth, from its centre."""
    name, bottom = artist.name, sizes.booth / 2 - 40
    pieces = tuple(_pieces(artist, new, playing))
    yield Item(name, blank(ARTIST_WIDTH, sizes.booth), 0, 0, parts=pieces)
    if new:
        right, down = PIECE_AT[max(new)]
        yield marks.news(name, -88 if right < 0 else 88, min(down + 40, 46))
    if animal:
        yield Item(f"{name}-owner", figure(animal, 72), -88, bottom)
    if artist.pieces == WHOLE:
        yield Item(f"{name}-star", drawing("star", 64), 88, bottom)
    elif playing:
        needs = stack(card(68, 68, 18, NEXT), drawing(f"die-{artist.needs}", 58))
        yield Item(f"{name}-needs", needs, 86, bottom, flips=True)


def _pieces(artist: Artist, new: set[int], playing: bool) -> Iterator[Item]:
    """Missing pieces are outlines, and the next one is bold. New pieces have a halo."""
    name = artist.name
    for piece in sorted(new):
        yield Item(f"{name}-halo-{piece}", halo(part(name, f"piece-{piece}", ARTIST_WIDTH)), 0, 0)
    for piece in ARTIST_LAYERS:
        group = f"piece-{piece}"
        if piece > artist.pieces or piece in new:  # a new piece lands on its outline
            line, pen = (NEXT, 4.5) if playing and piece == artist.pieces + 1 else (LATER, 2.5)
            sprite = outline(name, group, ARTIST_WIDTH, line, WHITE, pen)
            yield Item(f"{name}-gap-{piece}", sprite, 0, 0)
        if piece <= artist.pieces:
            yield Item(f"{name}-{piece}", part(name, group, ARTIST_WIDTH), 0, 0)


def _new_pieces(artist: Artist, recent: Sequence[Event]) -> set[int]:
    held = range(1, artist.pieces + 1)
    new: set[int] = set()
    for event in recent:
        if event.facts.get("artist") != artist.name:
            continue
        if event.tone is Tone.PIECE:
            new.update(piece for piece in held if piece == event.facts["number"])
        elif event.tone in (Tone.PICTURE, Tone.STEAL):
            new.update(held)
    return new
