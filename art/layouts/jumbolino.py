"""Jumbolino's board: the seats and the dice above, and a card for each artist below."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageFilter

from rollalong.art.canvas import WIDTH, Canvas, spread
from rollalong.art.catalogue import FIGURES, GOLD, INK, NOBODY, WHITE
from rollalong.art.stamps import Stamp, card, drawing, figure
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.jumbolino.rules import WHOLE, Artist, View, complete

TENT = "#3d3270"
TOP = 172
CARD_WIDTH, CARD_HEIGHT, GAP = 252, 302, 11
ARTIST_WIDTH = 232
SEATS_WIDTH = 600


def draw(view: View, animals: Sequence[str], recent: Sequence[Event]) -> Canvas:
    rows = ceil(len(view.artists) / 3)
    columns = ceil(len(view.artists) / rows)
    canvas = Canvas.blank(TENT, TOP + rows * (CARD_HEIGHT + GAP) + 2)
    canvas.draw("bunting", WIDTH, WIDTH / 2, 20)
    for row in range(rows):
        artists = view.artists[row * columns : (row + 1) * columns]
        places = spread(len(artists), WIDTH / 2, CARD_WIDTH + GAP)
        y = TOP + row * (CARD_HEIGHT + GAP) + CARD_HEIGHT / 2
        for artist, x in zip(artists, places, strict=True):
            animal = None if artist.owner is None else animals[artist.owner]
            _artist(canvas, artist, animal, _new_pieces(artist, recent), not view.winners, x, y)
    if view.winners:
        canvas.celebrate()
    else:
        _dice(canvas, view, animals, recent)
    _seats(canvas, view, animals)
    return canvas


def _seats(canvas: Canvas, view: View, animals: Sequence[str]) -> None:
    """Under each figure, a star for each artist that it has completed."""
    players = view.rules.players
    width = WIDTH if view.winners else SEATS_WIDTH
    for seat, x in enumerate(spread(players, width / 2 + 6, min(150, (width - 24) / players))):
        won = seat in view.winners
        turn = seat == view.seat and not view.winners
        canvas.seat(animals[seat], 92 if turn or won else 72, x, 94, turn, won)
        if turn:
            canvas.draw("pointer", 48, x, 30)
        stars = complete(view, seat)
        for star in spread(stars, x, min(30, 84 / max(stars, 1))):
            canvas.draw("star", 36, star, 146)


def _dice(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    """The last roll, on a mat in the colour of whoever threw it."""
    if view.dice is None:
        canvas.draw("roll", 116, 700, 104)
        return
    thrower = next((x.seat for x in reversed(recent) if x.tone is Tone.DICE), None)
    colours = NOBODY if thrower is None else FIGURES[animals[thrower]]
    canvas.put(card(180, 100, 22, colours.strong), 699, 108)
    for pips, x in zip(view.dice, spread(2, 699, 82), strict=True):
        canvas.draw(f"die-{pips}", 78, x, 110)
    if thrower is not None:
        canvas.put(figure(animals[thrower], 52), 699, 50)


def _artist(
    canvas: Canvas,
    artist: Artist,
    animal: str | None,
    new: set[int],
    playing: bool,
    x: float,
    y: float,
) -> None:
    colours = FIGURES[animal] if animal else NOBODY
    canvas.put(card(CARD_WIDTH, CARD_HEIGHT, 22, colours.pale, colours.strong, 8), x, y)
    glows = [_glow(artist.name, piece) for piece in sorted(new)]
    for glow, right, down in glows:
        canvas.put(glow, x + right, y + down)
    canvas.put(drawing(artist.name, ARTIST_WIDTH, _style(artist.pieces, playing)), x, y)
    for glow, right, down in glows[-1:]:
        side = -1 if right < -10 else 1
        canvas.news(x + max(-96, min(96, right + side * glow.width / 2)), y + down - 20)
    if animal:
        canvas.put(figure(animal, 72), x - 90, y + 115)
    if artist.pieces == WHOLE:
        canvas.draw("star", 70, x + 89, y + 112)
    elif playing:
        canvas.put(card(70, 70, 18, GOLD), x + 88, y + 113)
        canvas.draw(f"die-{artist.needs}", 58, x + 88, y + 113)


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


def _style(pieces: int, playing: bool) -> str:
    """Missing pieces as in a colouring book, and the next one in gold."""
    style = ""
    for piece in range(pieces + 1, WHOLE + 1):
        is_next = playing and piece == pieces + 1
        paper, line = ("#ffec8f", "#e09a00") if is_next else (WHITE, "#bdb7cc")
        style += f"""
            #piece-{piece} * {{ fill: {paper}; stroke: {line} }}
            #piece-{piece} [stroke] {{ stroke: {paper} }}
            #piece-{piece} [stroke="none"] {{ stroke: none }}
            #piece-{piece} [fill="none"] {{ fill: none }}
            #piece-{piece} [fill="{INK}"] {{ fill: {line} }}
        """
    return style


@lru_cache(maxsize=64)
def _glow(artist: str, piece: int) -> tuple[Stamp, float, float]:
    """A white halo for one piece, and how far right of and below the artist's centre it lies."""
    others = ", ".join(f"#piece-{other}" for other in range(1, WHOLE + 1) if other != piece)
    alone = drawing(artist, ARTIST_WIDTH, f"{others} {{ display: none }}").getchannel("A")
    halo = Image.new("RGBA", alone.size, WHITE)
    halo.putalpha(alone.filter(ImageFilter.GaussianBlur(6)).point(lambda alpha: alpha * 8))
    left, top, right, bottom = box = halo.getbbox() or (0, 0, *halo.size)
    return halo.crop(box), (left + right - halo.width) / 2, (top + bottom - halo.height) / 2
