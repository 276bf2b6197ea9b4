"""The movements from which the scripts are made. Each gives an actor's poses."""

from math import cos, pi, sin

from rollalong.art.motions import Pose

at = Pose
"""In an act, a pose's x and y are a place on the stage."""

STAND = at(400, 390)
"""Where an artist stands, in the middle of the ring."""
CHEERS = [at(400, -140), at(400, 120), at(400, 380), at(400, 560, opacity=0)]
"""Confetti falls on the ring."""
STORY_CHEERS = [at(400, -140), at(400, 150), at(400, 440), at(400, 730, opacity=0)]
"""The same on a picture, which is higher."""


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


ENTER = walk(at(60, 390), STAND)
BOW = [STAND, at(400, 410, scale=0.92, turn=8), STAND, at(400, 410, scale=0.92, turn=-8), STAND]
