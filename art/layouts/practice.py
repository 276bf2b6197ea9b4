"""The board for practice: one large jigsaw, its motifs beside it, and the pair on offer below."""

from collections.abc import Sequence
from itertools import product
from math import ceil

from rollalong.art.canvas import WIDTH, Canvas, spread
from rollalong.art.catalogue import FIGURES, NOBODY, WHITE, Colours
from rollalong.art.jigsaw import Jigsaw
from rollalong.art.sprites import card, tile
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.practice.game import View

MIDDLE = WIDTH / 2
PICTURE, PICTURE_Y, PAIR_Y = 480, 274, 664


def draw(view: View, animals: Sequence[str], recent: Sequence[Event]) -> Canvas:
    colours = FIGURES[animals[0]]
    canvas = Canvas.blank(colours.pale)
    if view.hobby is None:
        places = spread(2, MIDDLE, 392)
        for hobby, (y, x) in zip(HOBBIES, product(places, places), strict=True):
            canvas.put(card(376, 376, 14, WHITE), x, y)
            canvas.draw(hobby, 360, x, y)
        canvas.seat(animals[0], 110, MIDDLE, MIDDLE)
        return canvas
    canvas.put(card(PICTURE + 24, PICTURE + 24, 18, colours.strong), MIDDLE, PICTURE_Y)
    have = view.goal if view.finished else len(view.found)
    new = sum(event.tone is Tone.PIECE for event in recent)
    Jigsaw(view.hobby, view.goal, PICTURE, colours).lay(canvas, MIDDLE, PICTURE_Y, have, new)
    _motifs(canvas, view, colours)
    if view.finished:
        canvas.draw("confetti", WIDTH, MIDDLE, PAIR_Y)
        canvas.winner(animals[0], 160, MIDDLE, PAIR_Y + 32)
        for x in spread(2, MIDDLE, 380):
            canvas.draw("star", 130, x, PAIR_Y + 10)
        return canvas
    canvas.seat(animals[0], 110, 82, PAIR_Y)
    for motif, x in zip(view.pair, spread(2, MIDDLE, 250), strict=False):
        canvas.put(tile(motif, 228, WHITE, NOBODY.strong, 6), x, PAIR_Y)
    _correction(canvas, recent, colours)
    return canvas


def _motifs(canvas: Canvas, view: View, colours: Colours) -> None:
    """The template card, or without it only what has been found."""
    motifs = view.template or view.found
    slots = max(len(motifs), view.goal - 1)
    places = list(product(spread(ceil(slots / 2), PICTURE_Y, 128), spread(2, MIDDLE, 648)))
    for y, x in places[len(motifs) : slots]:
        canvas.put(card(118, 118, 19, "#ffffff80", WHITE, 5), x, y)
    for motif, (y, x) in zip(motifs, places, strict=False):
        canvas.put(tile(motif, 118, WHITE, colours.strong, 5), x, y)
        if motif in view.found:
            canvas.draw("tick", 46, x + 42, y + 40)


def _correction(canvas: Canvas, recent: Sequence[Event], colours: Colours) -> None:
    """After a wrong answer, the motif that was right."""
    answers = [event for event in recent if "motif" in event.facts]
    if answers and answers[-1].kind == "practice-missed":
        canvas.put(tile(str(answers[-1].facts["motif"]), 118, WHITE, colours.strong, 5), 724, 690)
        canvas.draw("help", 76, 724, 604)
