"""The board for practice: one large jigsaw, its motifs beside it, and the pair on offer below."""

from collections.abc import Sequence
from itertools import product

from rollalong.art.canvas import WIDTH, Canvas, spread
from rollalong.art.catalogue import FIGURES, NOBODY, WHITE, Colours
from rollalong.art.jigsaw import Jigsaw
from rollalong.art.stamps import card, tile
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
    if view.finished:
        canvas.celebrate()
    canvas.put(card(PICTURE + 24, PICTURE + 24, 18, colours.strong), MIDDLE, PICTURE_Y)
    have = view.goal if view.finished else len(view.found)
    new = sum(event.tone is Tone.PIECE for event in recent)
    Jigsaw(view.hobby, view.goal, PICTURE).lay(canvas, MIDDLE, PICTURE_Y, have, new)
    _motifs(canvas, view, colours)
    if view.finished:
        canvas.seat(animals[0], 150, MIDDLE, PAIR_Y + 16, won=True)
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
    places = product(spread(4, PICTURE_Y, 128), spread(2, MIDDLE, 648))
    for motif, (y, x) in zip(view.template or view.found, places, strict=False):
        canvas.put(tile(motif, 118, WHITE, colours.strong, 5), x, y)
        if motif in view.found:
            canvas.draw("tick", 46, x + 42, y + 40)


def _correction(canvas: Canvas, recent: Sequence[Event], colours: Colours) -> None:
    """After a wrong answer, the motif that was right."""
    answers = [event for event in recent if "motif" in event.facts]
    if answers and answers[-1].kind == "practice-missed":
        canvas.put(tile(str(answers[-1].facts["motif"]), 118, WHITE, colours.strong, 5), 724, 690)
        canvas.draw("help", 76, 724, 604)
