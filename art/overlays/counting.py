"""Marks on the things of a number question, which are numbered one by one as the voice counts."""

from rollalong.art.catalogue import INK, WHITE
from rollalong.art.items import Board, Counted, CountedThing, Item, Sprite
from rollalong.art.motions import HIDDEN, REST, Motion, Pace, Pose
from rollalong.art.numerals import numerals
from rollalong.art.sprites import card, disc, stack
from rollalong.engine.counting import Level, NumberQuestion

FIRST, SECOND, ASKED, TAKEN_AWAY = "#e03a3a", "#1f74e0", "#8f5be0", "#d9d2e6"
SECONDS_A_NUMBER = 0.45
LEAD_IN, ENDING = 3, 3
"""The words before the counting, and those after a sum's, take about as long as so many numbers."""


def counting(
    question: NumberQuestion, counted: Counted, height: int, *, is_counted: bool
) -> tuple[Board, list[Motion]]:
    """It lies on the game's board, whose `height` it has. It hides the answer until it is told."""
    items, steps = [], []
    for row, spots in enumerate(counted.things):
        for number, spot in enumerate(spots, 1):
            key = f"thing-{row}-{number}"
            asked, told, step = _marks(question, number, spot)
            items.append(Item(key, asked, spot.x, spot.y))
            if is_counted:
                items.append(Item(f"{key}-counted", told, spot.x, spot.y))
                steps.append((f"{key}-counted", step))
    is_sum = len(question.numbers) > 1
    if is_sum:
        items.append(_sum(question, counted, is_counted))
        steps += [("result", question.numbers[-1])] * is_counted
    beats = LEAD_IN + question.numbers[-1] + ENDING * is_sum
    return Board(height, WHITE, items), [_pop(key, LEAD_IN + step, beats) for key, step in steps]


def _marks(question: NumberQuestion, number: int, spot: CountedThing) -> tuple[Sprite, Sprite, int]:
    """A thing's mark while the question is open, the mark that counting gives it, and when."""

    def mark(colour: str, text: object = "") -> Sprite:
        plain = disc(spot.size, colour, WHITE, spot.size / 14)
        return stack(plain, numerals(str(text), spot.size * 0.62, WHITE)) if text else plain

    first = question.numbers[0]
    if question.level is Level.COUNT:
        asked = mark(ASKED, "?") if number == first else mark(FIRST, number)
        return asked, mark(SECOND, number), number - 1
    if question.level is Level.ADD:
        colour = FIRST if number <= first else SECOND
        return mark(colour), mark(colour, number), max(number - first - 1, -LEAD_IN + 1)
    if number > question.answer:
        return mark(SECOND, "-"), mark(TAKEN_AWAY), first - number
    return mark(FIRST), mark(FIRST, number), question.numbers[1]


def _sum(question: NumberQuestion, counted: Counted, has_result: bool) -> Item:
    first, second = question.numbers
    sign = "-" if question.level is Level.SUBTRACT else "+"
    signs = {"first": first, "sign": sign, "second": second, "equals": "="}
    signs |= {"result": question.answer} if has_result else {"asked": "?"}
    parts = tuple(
        Item(key, numerals(str(text), 62, colour), x, 0)
        for (key, text), colour, x in zip(
            signs.items(), (FIRST, INK, SECOND, INK, ASKED), range(-112, 113, 56), strict=True
        )
    )
    return Item("sum", card(320, 84, 42, WHITE, INK, 4), *counted.sum_at, parts=parts)


def _pop(key: str, beat: int, beats: int) -> Motion:
    poses = [*[HIDDEN] * (2 * beat + 1), Pose(scale=1.6), *[REST] * (2 * (beats - beat) - 1)]
    return Motion(key, poses, beats * SECONDS_A_NUMBER, pace=Pace.LINE, stays=True)
