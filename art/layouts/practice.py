"""The board for practice: one large jigsaw, its motifs beside it, and the pair on offer below."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil
from typing import NamedTuple

from rollalong.art import marks, motions
from rollalong.art.catalogue import FIGURES, INK, WHITE, Colours
from rollalong.art.items import MIDDLE, TALL_HEIGHT, WIDTH, Board, Item, Shape, spread
from rollalong.art.jigsaw import JigsawPicture
from rollalong.art.motions import Motion, Point
from rollalong.art.sprites import card, drawing, tile
from rollalong.engine.events import Event, Tone
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.practice.game import PracticeView


class _Measures(NamedTuple):
    """The board's height, and the size and place of the picture, a motif's card and the pair."""

    height: int
    picture: int
    picture_y: int
    card: int
    pair: int
    pair_y: int

    @property
    def pair_xs(self) -> list[float]:
        return spread(2, MIDDLE, self.pair + 30)


MEASURES = {
    Shape.SQUARE: _Measures(WIDTH, 480, 274, 118, 228, 668),
    Shape.TALL: _Measures(TALL_HEIGHT, 560, 470, 150, 300, 1124),
}


def lay_out(
    view: PracticeView, animals: Sequence[str], recent: Sequence[Event], shape: Shape
) -> Board:
    colours, measures = FIGURES[animals[0]], MEASURES[shape]
    if view.hobby is None:
        return marks.gallery(HOBBIES, animals[0], shape)
    jigsaw, y = _jigsaw(view, measures), measures.pair_y
    frame = card(jigsaw.size + 24, jigsaw.size + 24, 18, colours.strong, INK, 3)
    items = [Item("frame", frame, MIDDLE, jigsaw.y), *_motifs(view, colours, shape)]
    if view.finished:
        items += [jigsaw.whole(), *marks.celebration(animals[0], y)]
        return Board(measures.height, colours.pale, items, "playroom")
    new = sum(event.tone is Tone.PIECE for event in recent)
    items += jigsaw.items(colours, len(view.found), new)
    aside = jigsaw.y + 220 if shape is Shape.TALL else y
    items.append(marks.seat(0, animals[0], 88, 60, aside, turn=True))
    for motif, x in zip(view.pair, measures.pair_xs, strict=False):
        sprite = tile(motif, measures.pair, WHITE, INK, 5)
        items.append(Item(f"offered-{motif}", sprite, x, y, answer=motif, is_button=True))
    items += _correction(recent, colours, aside)
    return Board(measures.height, colours.pale, items, "playroom")


def partway(before: PracticeView, after: PracticeView, told: Sequence[Event]) -> PracticeView:
    if not told:
        return before
    # The pair stays while the answer is told, so that the child sees which motif is meant.
    is_over = any(event.tone is Tone.WIN for event in told)
    return after._replace(pair=before.pair, finished=is_over)


def animate(before: PracticeView, view: PracticeView, event: Event, shape: Shape) -> list[Motion]:
    motif, measures = event.facts.get("motif"), MEASURES[shape]
    if motif not in before.pair or view.finished:
        return []
    if event.tone is not Tone.PIECE:
        return [motions.wiggle(f"offered-{motif}")]
    start = measures.pair_xs[before.pair.index(motif)], measures.pair_y
    return [*_jigsaw(view, measures).arrival(len(view.found) - 1, start), motions.cheer("seat-0")]


def _jigsaw(view: PracticeView, measures: _Measures) -> JigsawPicture:
    assert view.hobby
    return JigsawPicture(view.hobby, view.goal, measures.picture, MIDDLE, measures.picture_y)


def _card_places(count: int, shape: Shape) -> list[Point]:
    """On both sides of the picture, or on a phone above and below it."""
    middle, each = MEASURES[shape].picture_y, ceil(count / 2)
    if shape is Shape.TALL:
        return [(x, y) for y, x in product(spread(2, middle, 764), spread(each, MIDDLE, 166))]
    return [(x, y) for y, x in product(spread(each, middle, 128), spread(2, MIDDLE, 648))]


def _motifs(view: PracticeView, colours: Colours, shape: Shape) -> Iterator[Item]:
    """The template card, or without it only the motifs that have been found."""
    motifs, size = view.template or view.found, MEASURES[shape].card
    slots = max(len(motifs), view.goal - 1)
    for number, (x, y) in enumerate(_card_places(slots, shape)[:slots]):
        if number >= len(motifs):
            yield Item(f"card-{number}", card(size, size, 19, "#ffffff80", WHITE, 5), x, y)
            continue
        motif = motifs[number]
        face = tile(motif, size, colours.pale, colours.strong, 5)
        yield Item(f"card-{number}", face, x, y, answer=motif, flips=True)
        if motif in view.found:
            yield Item(f"tick-{motif}", drawing("tick", 46), x + size / 2 - 17, y + size / 2 - 19)


def _correction(recent: Sequence[Event], colours: Colours, y: float) -> Iterator[Item]:
    """After a wrong answer, the motif that was right."""
    answers = [event for event in recent if "motif" in event.facts]
    if answers and answers[-1].kind == "practice-missed":
        motif = str(answers[-1].facts["motif"])
        face = tile(motif, 118, WHITE, colours.strong, 5)
        yield Item("correction", face, 724, y + 26, answer=motif)
        yield Item("correction-hint", drawing("help", 76), 724, y - 60)
