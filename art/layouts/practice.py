"""The board for practice: one large jigsaw, its motifs beside it, and the pair on offer below."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

from rollalong.art import marks, motions
from rollalong.art.catalogue import FIGURES, NOBODY, WHITE, Colours
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, spread
from rollalong.art.jigsaw import JigsawPicture
from rollalong.art.motions import Motion
from rollalong.art.sprites import card, drawing, tile
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.practice.game import PracticeView

PICTURE, PICTURE_Y, PAIR_Y = 480, 274, 664
PAIR_XS = spread(2, MIDDLE, 250)


def lay_out(view: PracticeView, animals: Sequence[str], recent: Sequence[Event]) -> Board:
    colours = FIGURES[animals[0]]
    if view.hobby is None:
        return Board(WIDTH, colours.pale, marks.gallery(HOBBIES, animals[0]))
    jigsaw = _jigsaw(view)
    frame = card(PICTURE + 24, PICTURE + 24, 18, colours.strong)
    items = [Item("frame", frame, MIDDLE, PICTURE_Y), *_motifs(view, colours)]
    if view.finished:
        items += [jigsaw.whole(), *marks.celebration(animals[0], PAIR_Y)]
        return Board(WIDTH, colours.pale, items)
    new = sum(event.tone is Tone.PIECE for event in recent)
    items += jigsaw.items(colours, len(view.found), new)
    items.append(marks.seat(0, animals[0], 110, 82, PAIR_Y))
    for motif, x in zip(view.pair, PAIR_XS, strict=False):
        sprite = tile(motif, 228, WHITE, NOBODY.strong, 6)
        items.append(Item(f"offered-{motif}", sprite, x, PAIR_Y, answer=motif))
    return Board(WIDTH, colours.pale, [*items, *_correction(recent, colours)])


def partway(before: PracticeView, after: PracticeView, told: Sequence[Event]) -> PracticeView:
    if not told:
        return before
    # The pair stays while the answer is told, so that the child sees which motif is meant.
    is_over = any(event.tone is Tone.WIN for event in told)
    return after._replace(pair=before.pair, finished=is_over)


def animate(before: PracticeView, view: PracticeView, event: Event) -> list[Motion]:
    if event.tone is Tone.WIN:
        return [motions.fall("confetti"), motions.cheer("winner-0")]
    motif = event.facts.get("motif")
    if motif not in before.pair:
        return []
    if event.tone is not Tone.PIECE:
        return [motions.wiggle(f"offered-{motif}")]
    start = PAIR_XS[before.pair.index(motif)], PAIR_Y
    return [*_jigsaw(view).arrival(len(view.found) - 1, start), motions.cheer("seat-0")]


def _jigsaw(view: PracticeView) -> JigsawPicture:
    assert view.hobby
    return JigsawPicture(view.hobby, view.goal, PICTURE, MIDDLE, PICTURE_Y)


def _motifs(view: PracticeView, colours: Colours) -> Iterator[Item]:
    """The template card, or without it only the motifs that have been found."""
    motifs = view.template or view.found
    slots = max(len(motifs), view.goal - 1)
    places = list(product(spread(ceil(slots / 2), PICTURE_Y, 128), spread(2, MIDDLE, 648)))
    for number, (y, x) in enumerate(places[:slots]):
        if number >= len(motifs):
            yield Item(f"card-{number}", card(118, 118, 19, "#ffffff80", WHITE, 5), x, y)
            continue
        motif = motifs[number]
        yield Item(f"card-{number}", tile(motif, 118, WHITE, colours.strong, 5), x, y, flips=True)
        if motif in view.found:
            yield Item(f"tick-{motif}", drawing("tick", 46), x + 42, y + 40)


def _correction(recent: Sequence[Event], colours: Colours) -> Iterator[Item]:
    """After a wrong answer, the motif that was right."""
    answers = [event for event in recent if "motif" in event.facts]
    if answers and answers[-1].kind == "practice-missed":
        motif = str(answers[-1].facts["motif"])
        yield Item("correction", tile(motif, 118, WHITE, colours.strong, 5), 724, 690)
        yield Item("correction-hint", drawing("help", 76), 724, 604)
