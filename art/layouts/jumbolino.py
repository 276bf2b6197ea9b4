"""Jumbolino's board: the seats and the dice above, and a card for each artist below."""

from collections.abc import Iterator, Sequence
from math import ceil

from rollalong.art import marks, motions
from rollalong.art.catalogue import ARTIST_LAYERS, FIGURES, NOBODY, WHITE
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, spread
from rollalong.art.motions import Motion, Point
from rollalong.art.sprites import blank, card, drawing, figure, halo, outline, part, stack
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.jumbolino.rules import WHOLE, Artist, JumbolinoView, complete
from rollalong.engine.questions import ROLL

TENT, NEXT, LATER = "#3d3270", "#00a6c8", "#c2bcd1"
TOP, FINAL_TOP = 172, 250
CARD_WIDTH, CARD_HEIGHT, GAP = 252, 302, 11
ARTIST_WIDTH = 232
DICE = (699, 108)
PIECE_AT = {1: (0, -66), 2: (0, 10), 3: (-66, -22), 4: (66, -22), 5: (-24, 86), 6: (24, 86)}
"""Roughly where each piece lies, from the artist's centre."""


def lay_out(view: JumbolinoView, animals: Sequence[str], recent: Sequence[Event]) -> Board:
    items = [Item("bunting", drawing("bunting", WIDTH), MIDDLE, 20)]
    if view.winners:
        items += _winners(view, animals)
    else:
        items += [*_seats(view, animals), *_dice(view, animals, recent)]
    places = _places(view)
    for artist in view.artists:
        animal = None if artist.owner is None else animals[artist.owner]
        new = _new_pieces(artist, recent)
        items += _artist(artist, animal, new, not view.winners, *places[artist.name])
    bottom = max(y for _, y in places.values()) + CARD_HEIGHT / 2
    return Board(round(bottom + GAP + 2), TENT, items)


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


def animate(before: JumbolinoView, view: JumbolinoView, event: Event) -> list[Motion]:
    if event.tone is Tone.DICE:
        faces = [drawing(f"die-{pips}", 78) for pips in (3, 6, 2, 5, 1, 4)]
        return [
            motions.tumble("die-0", faces, (-470, 300)),
            motions.tumble("die-1", faces[::-1], (-330, 380), spin=-1),
        ]
    if event.tone is Tone.WIN:
        return [motions.fall("confetti"), *(motions.cheer(f"winner-{x}") for x in view.winners)]
    name = str(event.facts.get("artist"))
    if event.tone is Tone.PIECE:
        piece = int(str(event.facts["number"]))
        (x, y), (right, down) = _places(view)[name], PIECE_AT[piece]
        start = DICE[0] - x - right, DICE[1] - y - down
        return [
            motions.fly(f"{name}-{piece}", start, pivot=(right, down)),
            motions.appear(f"{name}-halo-{piece}", 0.8),
            motions.appear(f"news-{name}", 0.8),
        ]
    return [motions.cheer(name)] if event.tone in (Tone.PICTURE, Tone.STEAL) else []


def _places(view: JumbolinoView) -> dict[str, Point]:
    """The centre of each artist's card."""
    rows = ceil(len(view.artists) / 3)
    columns = ceil(len(view.artists) / rows)
    places = {}
    for row in range(rows):
        artists = view.artists[row * columns : (row + 1) * columns]
        y = (FINAL_TOP if view.winners else TOP) + row * (CARD_HEIGHT + GAP) + CARD_HEIGHT / 2
        for artist, x in zip(artists, spread(len(artists), MIDDLE, CARD_WIDTH + GAP), strict=True):
            places[artist.name] = x, y
    return places


def _seats(view: JumbolinoView, animals: Sequence[str]) -> Iterator[Item]:
    players = view.rules.players
    for seat, x in enumerate(spread(players, 308, min(150, 564 / players))):
        turn = seat == view.seat
        yield marks.seat(seat, animals[seat], 88 if turn else 72, x, 100, turn)
        yield from _stars(view, seat, x, 149)


def _winners(view: JumbolinoView, animals: Sequence[str]) -> Iterator[Item]:
    yield Item("confetti", drawing("confetti", WIDTH), MIDDLE, 130)
    players = view.rules.players
    for seat, x in enumerate(spread(players, MIDDLE, min(200, 768 / players))):
        if seat in view.winners:
            yield marks.winner(seat, animals[seat], 124, x, 148)
        else:
            yield marks.seat(seat, animals[seat], 88, x, 166)
        yield from _stars(view, seat, x, 222)


def _stars(view: JumbolinoView, seat: int, x: float, y: float) -> Iterator[Item]:
    """One star for each complete artist."""
    count = complete(view, seat)
    for number, across in enumerate(spread(count, x, min(32, 88 / max(count, 1)))):
        yield Item(f"star-{seat}-{number}", drawing("star", 38), across, y)


def _dice(view: JumbolinoView, animals: Sequence[str], recent: Sequence[Event]) -> Iterator[Item]:
    """The last roll, on a mat in the colour of whoever threw it."""
    if view.dice is None:
        yield Item("first-roll", drawing("roll", 116), *DICE, answer=ROLL)
        return
    throws = [event for event in recent if event.tone in (Tone.DICE, Tone.PIECE)]
    thrower = throws[-1].seat if throws else None
    colours = NOBODY if thrower is None else FIGURES[animals[thrower]]
    yield Item("mat", card(180, 100, 22, colours.strong), *DICE, answer=ROLL)
    for number, x in enumerate(spread(2, DICE[0], 82)):
        yield Item(f"die-{number}", drawing(f"die-{view.dice[number]}", 78), x, DICE[1] + 2)
    if thrower is not None:
        yield Item("thrower", figure(animals[thrower], 52), DICE[0], 50)


def _artist(
    artist: Artist, animal: str | None, new: set[int], playing: bool, x: float, y: float
) -> Iterator[Item]:
    name, colours = artist.name, FIGURES[animal] if animal else NOBODY
    back = card(CARD_WIDTH, CARD_HEIGHT, 22, colours.pale, colours.strong, 8)
    yield Item(f"{name}-card", back, x, y, answer=name)
    pieces = tuple(_pieces(artist, new, playing))
    yield Item(name, blank(ARTIST_WIDTH, CARD_HEIGHT), x, y, parts=pieces)
    if new:
        right, down = PIECE_AT[max(new)]
        yield marks.news(name, x + (-88 if right < 0 else 88), y + min(down + 40, 46))
    if animal:
        yield Item(f"{name}-owner", figure(animal, 72), x - 90, y + 115)
    if artist.pieces == WHOLE:
        yield Item(f"{name}-star", drawing("star", 64), x + 91, y + 114)
    elif playing:
        needs = stack(card(68, 68, 18, NEXT), drawing(f"die-{artist.needs}", 58))
        yield Item(f"{name}-needs", needs, x + 88, y + 113, flips=True)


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
