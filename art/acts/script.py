"""The terms in which an act or a story is written: once, with its sounds, lines and movements.

The locales hold only the words. For the clown's first act, they are the messages
`act-clown-1-<line>`, `act-clown-1-question` and `act-clown-1-option-<ending>`.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rollalong.art.motions import Pose

HERO = "hero"
"""The prop that stands for the artist."""


class Beat(NamedTuple):
    """A sound and then a line, during which each named actor moves on from its last pose."""

    seconds: float
    sound: str | None
    line: str | None
    moves: Mapping[str, Sequence[Pose]]


class Ending(NamedTuple):
    """One way in which an act can go on. It is named after the drawing that a child chooses."""

    name: str
    beats: Sequence[Beat]


class Act(NamedTuple):
    """A performance: its opening, the child's choice, and the ending that they chose.

    A prop stays hidden until its first pose.
    """

    props: Mapping[str, int]
    """Each drawing and its width, back to front. `egg.2` is a second egg."""
    opening: Sequence[Beat]
    endings: Sequence[Ending]
    """Albums store an ending by its place here, and an act by its place among its subject's."""


class Repertoire(NamedTuple):
    """All the acts of one artist, or all the stories of one picture."""

    acts: Sequence[Act]
    cast: Mapping[str, Pose] = {}
    """The groups of a picture that can move, and where their centres are while it is still."""


def beat(
    seconds: float, *, sound: str | None = None, line: str | None = None, **moves: Sequence[Pose]
) -> Beat:
    """The other keywords name actors, with `_` for `-` and `__` for `.`."""
    actors = {name.replace("__", ".").replace("_", "-"): poses for name, poses in moves.items()}
    return Beat(seconds, sound, line, actors)
