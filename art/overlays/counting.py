"""Marks on the things of a number question, which are numbered one by one as the voice counts."""

from collections.abc import Iterator, Sequence

from rollalong.art.catalogue import INK, WHITE
from rollalong.art.items import MIDDLE, Board, CountedThing, Item, Sprite, spread
from rollalong.art.motions import HIDDEN, REST, Motion, Pace, Point, Pose
from rollalong.art.numerals import numerals
from rollalong.art.sprites import card, disc, drawing, stack
from rollalong.engine.counting import DRUM, Method, NumberQuestion

FIRST, SECOND, ASKED, TAKEN_AWAY = "#e03a3a", "#1f74e0", "#8f5be0", "#d9d2e6"
SECONDS_A_NUMBER = 0.45
LEAD_IN, ENDING = 3, 3
"""The words before the counting, and those after a sum's, take about as long as so many numbers."""
SIGNS = {Method.ADD: "+", Method.SUBTRACT: "-"}

_Mark = tuple[str, object]
"""A colour, and what is written on it."""


def counting(
    question: NumberQuestion,
    spots: Sequence[Sequence[CountedThing]],
    sum_at: Point,
    height: int,
    *,
    is_counted: bool,
) -> tuple[Board, list[Motion]]:
    """It lies on the game's board, whose `height` it has. It hides the answer until it is told.

    `spots` has the places of each of the question's lots of things.
    """
    items, steps = [], []
    if question.things[0].place == DRUM:
        items.append(Item("drum-card", card(640, 380, 48, WHITE, INK, 4), MIDDLE, height / 2))
        items.append(Item("drum", drawing("drum", 220), MIDDLE, height / 2 - 60))
        sum_at = MIDDLE, height / 2 + 210
    lots = spots[:1] if question.method is Method.SUBTRACT else spots
    marked = zip((spot for lot in lots for spot in lot), _marks(question), strict=True)
    for number, (spot, (asked, told, step)) in enumerate(marked, 1):
        items.append(Item(f"thing-{number}", _sprite(asked, spot), spot.x, spot.y))
        if is_counted:
            items.append(Item(f"thing-{number}-counted", _sprite(told, spot), spot.x, spot.y))
            steps.append((f"thing-{number}-counted", step))
    counts = max(step for *_, step in _marks(question)) + 1
    if is_sum := question.method in SIGNS:
        items.append(_sum(question, sum_at, is_counted))
        steps += [("result", counts)] * is_counted
    beats = LEAD_IN + counts + ENDING * is_sum
    return Board(height, WHITE, items), [_pop(key, LEAD_IN + step, beats) for key, step in steps]


def drumbeats(count: int, height: int) -> list[CountedThing]:
    """A row of so many, below the drum."""
    return [CountedThing(x, height / 2 + 110, 72) for x in spread(count, MIDDLE, 86)]


def _marks(question: NumberQuestion) -> Iterator[tuple[_Mark, _Mark, int]]:
    """Each thing's mark while the question is open, the mark that counting gives it, and when."""
    first, last = question.numbers[0], question.numbers[-1]
    match question.method:
        case Method.NEXT:
            yield from (((FIRST, n), (SECOND, n), n - 1) for n in range(1, first))
            yield (ASKED, "?"), (SECOND, first), first - 1
        case Method.COUNT:
            yield from (((ASKED, ""), (ASKED, n), n - 1) for n in range(1, first + 1))
        case Method.COMPARE:
            for colour, count in ((FIRST, first), (SECOND, last)):
                yield from (((colour, ""), (colour, n), n - 1) for n in range(1, count + 1))
        case Method.ADD:
            yield from (((FIRST, ""), (FIRST, n), -1) for n in range(1, first + 1))
            yield from (((SECOND, ""), (SECOND, first + n + 1), n) for n in range(last))
        case Method.SUBTRACT:
            yield from (((SECOND, "-"), (TAKEN_AWAY, ""), n) for n in range(last))
            yield from (((FIRST, ""), (FIRST, n), last - 1) for n in range(1, question.answer + 1))


def _sprite(mark: _Mark, spot: CountedThing) -> Sprite:
    colour, text = mark
    plain = disc(spot.size, colour, WHITE, spot.size / 14)
    return stack(plain, numerals(str(text), spot.size * 0.62, WHITE)) if text else plain


def _sum(question: NumberQuestion, place: Point, has_result: bool) -> Item:
    first, second = question.numbers
    signs = {"first": first, "sign": SIGNS[question.method], "second": second, "equals": "="}
    signs |= {"result": question.answer} if has_result else {"asked": "?"}
    parts = tuple(
        Item(key, numerals(str(text), 62, colour), x, 0)
        for (key, text), colour, x in zip(
            signs.items(), (FIRST, INK, SECOND, INK, ASKED), range(-112, 113, 56), strict=True
        )
    )
    return Item("sum", card(320, 84, 42, WHITE, INK, 4), *place, parts=parts)


def _pop(key: str, beat: int, beats: int) -> Motion:
    poses = [*[HIDDEN] * (2 * beat + 1), Pose(scale=1.6), *[REST] * (2 * (beats - beat) - 1)]
    return Motion(key, poses, beats * SECONDS_A_NUMBER, pace=Pace.LINE, stays=True)
