"""A number question as pips, which are counted one by one as the voice counts."""

from collections.abc import Sequence

from rollalong.art.catalogue import INK, WHITE
from rollalong.art.items import MIDDLE, Board, Item, spread
from rollalong.art.motions import HIDDEN, REST, Motion, Pace, Point, Pose
from rollalong.art.sprites import card, disc, drawing

HEIGHT, Y, DIE = 300, 150, 196
PAPER, COLOURS = "#fffaf0", ("#f04a4a", "#3b8cf0")
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1)]
FACES: dict[int, Sequence[Point]] = {
    1: [(0, 0)],
    2: [(1, -1), (-1, 1)],
    3: [(1, -1), (0, 0), (-1, 1)],
    4: CORNERS,
    5: [*CORNERS[:2], (0, 0), *CORNERS[2:]],
    6: [(x, y) for y in (-1, 0, 1) for x in (-1, 1)],
}
SECONDS_A_NUMBER = 0.45
LEAD_IN, ENDING = 3, 3
"""The words before the counting, and those after a sum's, take about as long as so many numbers."""


def numbers(groups: Sequence[int], take_away: bool, counting: bool) -> tuple[Board, list[Motion]]:
    """The result is on the board only while it is being counted to."""
    is_sum = len(groups) > 1
    xs = (118, 398) if is_sum else (MIDDLE - 170,)
    items = [_die(n, pips, x) for n, (pips, x) in enumerate(zip(groups, xs, strict=True))]
    if is_sum:
        items.append(Item("sign", drawing("minus" if take_away else "plus", 84), 258, Y))
    equals, answer = (540, 682) if is_sum else (MIDDLE, MIDDLE + 170)
    items.append(Item("equals", drawing("equals", 84), equals, Y))
    if not counting:
        return Board(HEIGHT, PAPER, [*items, Item("ask", drawing("how-many", 170), answer, Y)]), []
    result = groups[0] - groups[1] if take_away else sum(groups)
    items.append(Item("result", drawing(f"number-{result}", 190), answer, Y))
    return Board(HEIGHT, PAPER, items), _counting(groups, take_away)


def _die(number: int, pips: int, x: float) -> Item:
    """A die's face, or rows of four if there are more pips than a die has."""
    rows = [(across, down) for down in (-1, 0, 1) for across in spread(4, 0, 0.8)]
    size = 44 if pips in FACES else 36
    pip = disc(size, COLOURS[number], INK, 3)
    parts = []
    for index, (across, down) in enumerate(FACES.get(pips, rows[:pips])):
        parts.append(Item(f"pip-{number}-{index}", pip, across * 52, down * 54))
    face = card(DIE, DIE, 38, WHITE, INK, 7)
    return Item(f"group-{number}", face, x, Y, parts=tuple(parts))


def _counting(groups: Sequence[int], take_away: bool) -> list[Motion]:
    """A sum is counted on from its first number. A difference fades that number's pips away."""
    last = len(groups) - 1
    beats = LEAD_IN + groups[last] + (ENDING if last else 0)

    def on_beat(key: str, beat: int, before: Pose, during: Pose, after: Pose) -> Motion:
        poses = [*[before] * (2 * beat + 1), during, *[after] * (2 * (beats - beat) - 1)]
        return Motion(key, poses, beats * SECONDS_A_NUMBER, pace=Pace.LINE, stays=True)

    big, small, gone = Pose(scale=1.6), Pose(scale=0.7, opacity=0.45), Pose(opacity=0.15)
    motions = []
    for index in range(groups[last]):
        beat = LEAD_IN + index
        if take_away:
            keys = f"pip-0-{groups[0] - 1 - index}", f"pip-1-{index}"
            motions += [on_beat(key, beat, REST, big, gone) for key in keys]
        else:
            motions.append(on_beat(f"pip-{last}-{index}", beat, small, big, REST))
    arrival = LEAD_IN + groups[last] - (0 if last else 1)
    return [*motions, on_beat("result", arrival, HIDDEN, Pose(scale=1.25), REST)]
