"""How items move on the page. A motion is a list of keyframes, which the page only plays."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import pairwise
from math import pi, sin
from typing import NamedTuple

from rollalong.art.items import Sprite

Point = tuple[float, float]


class Pose(NamedTuple):
    """How an item differs from its state at rest."""

    x: float = 0
    y: float = 0
    turn: float = 0
    """Clockwise, in degrees."""
    scale: float = 1
    wide: float = 1
    """A further factor for the width alone. At -1 the item is mirrored."""
    opacity: float = 1


REST = Pose()
HIDDEN = Pose(scale=0.2, opacity=0)


class Pace(StrEnum):
    """What a motion keeps time with."""

    OWN = "own"
    """Its own number of seconds, from the moment of its cue."""
    LINE = "line"
    """The whole of the next spoken line."""
    LAST_SENTENCE = "last-sentence"
    """The last sentence of the next spoken line."""


class Motion(NamedTuple):
    """An item passes through the poses at even intervals. It waits in the first one."""

    key: str
    poses: Sequence[Pose]
    seconds: float
    """For a motion that keeps time with speech, this is its length when nothing is spoken."""
    delay: float = 0
    pace: Pace = Pace.OWN
    repeats: bool = False
    stays: bool = False
    """The item stays in the last pose."""
    pivot: Point = (0, 0)
    """The point that it turns and grows about, from its centre."""
    faces: Sequence[Sprite] = ()
    """Sprites that it shows one after another, in place of its own."""


def tumble(key: str, faces: Sequence[Sprite], start: Point, spin: int = 1) -> Motion:
    """A die is thrown from `start`, which is measured from where it comes to lie."""
    poses = []
    for step in range(19):
        left = 1 - step / 18
        bounce = abs(sin(3 * pi * left**1.4)) * left
        x, y = start[0] * left**2, start[1] * left**2 - 70 * bounce
        poses.append(Pose(x, y, -spin * 620 * left**2, 1 + 1.1 * left))
    return Motion(key, poses, 0.9, faces=faces)


def hop(key: str, path: Sequence[Point]) -> Motion:
    """A figure hops along a path that ends at its place, once for each counted number."""
    end_x, end_y = path[-1]
    poses = []
    for (x, y), (to_x, to_y) in pairwise(path):
        for step in range(8):
            along = min(1, step / 5)  # it rests on each field for the remaining steps
            lift = sin(pi * along)
            across, down = x + (to_x - x) * along - end_x, y + (to_y - y) * along - end_y
            poses.append(Pose(across, down - 22 * lift, scale=1 + 0.35 * lift))
    return Motion(key, [*poses, REST], 0.45 * (len(path) - 1), pace=Pace.LAST_SENTENCE)


def fly(key: str, start: Point, scale: float = 0.4, pivot: Point = (0, 0)) -> Motion:
    """A piece flies in from `start`, which is measured from its place, and clicks in."""
    poses = []
    for step in range(13):
        left = (1 - step / 12) ** 1.5
        lift = sin(pi * left)
        size = 1 + (scale - 1) * left + (0.7 if scale < 1 else 0) * lift
        poses.append(Pose(start[0] * left, start[1] * left - 50 * lift, -25 * lift, size))
    return Motion(key, [*poses, Pose(scale=1.12), REST], 0.9, pivot=pivot)


def turn_over(key: str, back: Sprite, centre: Point) -> Motion:
    """A card rises to `centre`, measured from its place, is turned over there, and goes back."""
    risen = Pose(*centre, scale=3)
    rising = [Pose(centre[0] / 2, centre[1] / 2, scale=2), risen, risen, risen]
    return Motion(
        key, [REST, *rising, risen._replace(wide=0), *rising[::-1], REST], 2.2, faces=[back]
    )


def appear(key: str, delay: float) -> Motion:
    """The item stays hidden for a while, as a mark does until its piece has landed."""
    return Motion(key, [Pose(opacity=0), REST], 0.25, delay)


def cheer(key: str) -> Motion:
    """Two jumps for joy."""
    jumps = [Pose(y=-26, turn=-7, scale=1.1), REST, Pose(y=-26, turn=7, scale=1.1)]
    return Motion(key, [REST, *jumps, REST], 1.0)


def sway(key: str, seconds: float) -> Motion:
    poses = [Pose(turn=5 * sin(step * pi / 4)) for step in range(9)]
    return Motion(key, poses, seconds, repeats=True)


def wiggle(key: str) -> Motion:
    return Motion(key, [REST, *(Pose(turn=turn, scale=1.2) for turn in (-9, 9, -9, 9)), REST], 0.8)


def drift(key: str, down: float, seconds: float, turn: float = 0) -> Motion:
    """Confetti falls, or a balloon rises, through its place, again and again."""
    poses = [
        Pose(
            18 * sin(step * pi / 2), down * step / 8, turn * step / 8, opacity=float(abs(step) < 4)
        )
        for step in range(-4, 5)
    ]
    return Motion(key, poses, seconds, repeats=True)
