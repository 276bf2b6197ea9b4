"""The terms in which acts and stories are written.

An act's spoken text has sound effects, and they are the same in every language. So an act is a list
of beats: the first begins with the act, and each further one with the next sound.
"""

from collections.abc import Mapping, Sequence
from math import cos, pi, sin
from typing import NamedTuple

from rollalong.art.motions import Pose

HERO = "hero"

at = Pose
"""In an act, a pose's x and y are a place on the stage."""


class Beat(NamedTuple):
    """Each named actor goes on from its last pose through these. The others keep still."""

    seconds: float
    moves: Mapping[str, Sequence[Pose]]


class Act(NamedTuple):
    """A performance. An actor stays hidden until its first pose."""

    props: Mapping[str, int]
    """Each drawing and its width, back to front. `egg.2` is a second egg."""
    beats: Sequence[Beat]


def beat(seconds: float, **moves: Sequence[Pose]) -> Beat:
    """Keywords name actors, with `_` for `-` and `__` for `.`."""
    return Beat(seconds, {k.replace("__", ".").replace("_", "-"): v for k, v in moves.items()})


def hidden(x: float, y: float) -> Pose:
    return Pose(x, y, scale=0.1, opacity=0)


def pop(x: float, y: float, wait: int = 0) -> list[Pose]:
    """Appear with a bounce, after so many further steps."""
    return [*[hidden(x, y)] * (1 + wait), at(x, y, scale=1.25), at(x, y), at(x, y)]


def flash(x: float, y: float, rest: int = 1) -> list[Pose]:
    """Appear and fade at once, and then stay away for so many steps."""
    gone = at(x, y, scale=1.4, opacity=0)
    return [hidden(x, y), at(x, y), at(x, y, scale=1.2), *[gone] * rest]


def walk(start: Pose, end: Pose, steps: int = 6, sway: float = 6, lift: float = 18) -> list[Pose]:
    """Go from one pose to another with a bounce in each step."""
    poses = []
    for half in range(2 * steps + 1):
        pose = _between(start, end, half / (2 * steps))
        turn = pose.turn + sway * (0, 1, 0, -1)[half % 4]
        poses.append(pose._replace(y=pose.y - lift * (half % 2), turn=turn))
    return poses


def sway(pose: Pose, times: int = 4, turn: float = 6, lift: float = 0) -> list[Pose]:
    return walk(pose, pose, times, turn, lift)


def leap(start: Pose, end: Pose, height: float, rest: int = 0) -> list[Pose]:
    """Fly in an arc, and then lie still for so many steps."""
    arc = [_between(start, end, step / 12) for step in range(13)]
    lifted = [x._replace(y=x.y - height * sin(pi * n / 12)) for n, x in enumerate(arc)]
    return [*lifted, *[end] * rest]


def circle(centre: Pose, wide: float, high: float, laps: float, start: float = 0) -> list[Pose]:
    """Go round an ellipse. `start` is a share of a lap, from the top."""
    angles = (2 * pi * (start + step / 12) for step in range(round(12 * laps) + 1))
    return [centre._replace(x=centre.x + wide * sin(a), y=centre.y - high * cos(a)) for a in angles]


def twirl(pose: Pose, turns: int) -> list[Pose]:
    """Spin about the upright axis."""
    return [pose._replace(wide=cos(pi * step / 4)) for step in range(8 * turns + 1)]


def _between(start: Pose, end: Pose, share: float) -> Pose:
    return Pose(*(a + (b - a) * share for a, b in zip(start, end, strict=True)))
