"""Jumbolino's board: the seats and the dice above, and a card for each artist below."""

from collections.abc import Sequence
from functools import lru_cache
from math import ceil

from PIL import Image, ImageFilter

from rollalong.art.canvas import WIDTH, Canvas, spread
from rollalong.art.catalogue import FIGURES, GOLD, INK, NOBODY, WHITE
from rollalong.art.sprites import Sprite, card, drawing, figure, trimmed
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.jumbolino.rules import WHOLE, Artist, View, complete

TENT, NEXT = "#3d3270", "#00a6c8"
TOP, FINAL_TOP = 172, 250
CARD_WIDTH, CARD_HEIGHT, GAP = 252, 302, 11
ARTIST_WIDTH = 232


def draw(view: View, animals: Sequence[str], recent: Sequence[Event]) -> Canvas:
    rows = ceil(len(view.artists) / 3)
    columns = ceil(len(view.artists) / rows)
    top = FINAL_TOP if view.winners else TOP
    canvas = Canvas.blank(TENT, top + rows * (CARD_HEIGHT + GAP) + 2)
    canvas.draw("bunting", WIDTH, WIDTH / 2, 20)
    if view.winners:
        _winners(canvas, view, animals)
    else:
        _seats(canvas, view, animals)
        _dice(canvas, view, animals, recent)
    for row in range(rows):
        artists = view.artists[row * columns : (row + 1) * columns]
        places = spread(len(artists), WIDTH / 2, CARD_WIDTH + GAP)
        y = top + row * (CARD_HEIGHT + GAP) + CARD_HEIGHT / 2
        for artist, x in zip(artists, places, strict=True):
            animal = None if artist.owner is None else animals[artist.owner]
            _artist(canvas, artist, animal, _new_pieces(artist, recent), not view.winners, x, y)
    return canvas


def _seats(canvas: Canvas, view: View, animals: Sequence[str]) -> None:
    players = view.rules.players
    for seat, x in enumerate(spread(players, 308, min(150, 564 / players))):
        turn = seat == view.seat
        canvas.seat(animals[seat], 88 if turn else 72, x, 100, turn)
        _stars(canvas, complete(view, seat), x, 149)


def _winners(canvas: Canvas, view: View, animals: Sequence[str]) -> None:
    canvas.draw("confetti", WIDTH, WIDTH / 2, 130)
    players = view.rules.players
    for seat, x in enumerate(spread(players, WIDTH / 2, min(200, 768 / players))):
        if seat in view.winners:
            canvas.winner(animals[seat], 124, x, 148)
        else:
            canvas.seat(animals[seat], 88, x, 166)
        _stars(canvas, complete(view, seat), x, 222)


def _stars(canvas: Canvas, count: int, x: float, y: float) -> None:
    """One for each complete artist."""
    for star in spread(count, x, min(32, 88 / max(count, 1))):
        canvas.draw("star", 38, star, y)


def _dice(canvas: Canvas, view: View, animals: Sequence[str], recent: Sequence[Event]) -> None:
    """The last roll, on a mat in the colour of whoever threw it."""
    if view.dice is None:
        canvas.draw("roll", 116, 700, 104)
        return
    throws = [event for event in recent if event.tone in (Tone.DICE, Tone.PIECE)]
    thrower = throws[-1].seat if throws else None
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
        across = max(-92, min(92, right + side * glow.width / 2))
        canvas.news(x + across, y + min(down + glow.height / 2 + 10, 46))
    if animal:
        canvas.put(figure(animal, 72), x - 90, y + 115)
    if artist.pieces == WHOLE:
        canvas.draw("star", 64, x + 91, y + 114)
    elif playing:
        canvas.put(card(68, 68, 18, NEXT), x + 88, y + 113)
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
    """Missing pieces as in a colouring book, and the next one boldly."""
    style = ""
    for piece in range(pieces + 1, WHOLE + 1):
        line, width = (NEXT, 4.5) if playing and piece == pieces + 1 else ("#c2bcd1", 2.5)
        style += f"""
            #piece-{piece} {{ stroke-width: {width} }}
            #piece-{piece} * {{ fill: {WHITE}; stroke: {line} }}
            #piece-{piece} [stroke] {{ stroke: {WHITE} }}
            #piece-{piece} [stroke="none"] {{ stroke: none }}
            #piece-{piece} [fill="none"] {{ fill: none }}
            #piece-{piece} [fill="{INK}"] {{ fill: {line} }}
        """
    return style


@lru_cache(maxsize=64)
def _glow(artist: str, piece: int) -> tuple[Sprite, float, float]:
    """A golden halo for one piece, and how far right of and below the artist's centre it lies."""
    others = ", ".join(f"#piece-{other}" for other in range(1, WHOLE + 1) if other != piece)
    alone = drawing(artist, ARTIST_WIDTH, f"{others} {{ display: none }}").getchannel("A")
    halo = Image.new("RGBA", alone.size, GOLD)
    halo.putalpha(alone.filter(ImageFilter.GaussianBlur(6)).point(lambda alpha: alpha * 10))
    return trimmed(halo)
