"""Turns a written act or story into a board and its motions."""

from collections.abc import Mapping, Sequence

from rollalong.art.acts import repertoire
from rollalong.art.acts.script import HERO, Beat
from rollalong.art.catalogue import ARTIST_LAYERS, GOLD, INK
from rollalong.art.items import MIDDLE, WIDTH, Board, Item
from rollalong.art.motions import REST, Motion, Pose
from rollalong.art.sprites import at as moved
from rollalong.art.sprites import blank, card, drawing, part, without

JOINTS = {
    1: (0, -0.1, 5),
    3: (-0.1, -0.03, 16),
    4: (0.1, -0.03, -16),
    5: (-0.06, 0.18, 7),
    6: (0.06, 0.18, -7),
}
"""For the head and each limb: the joint, in widths from the centre, and the swing in degrees."""


def act(subject: str, number: int, ending: int = 0) -> tuple[Board, list[list[Motion]]]:
    """The stage, and the motions of each beat: the opening's, and then those of the `ending`.

    Acts and endings are numbered from 1.
    """
    acts, cast = repertoire(subject)
    script = acts[number - 1]
    ground = without(subject, tuple(cast), WIDTH) if cast else drawing("ring", WIDTH)
    items = [Item("stage", ground, MIDDLE, ground.height / 2)]
    items += [_cut_out(subject, name, centre) for name, centre in cast.items()]
    items += [_prop(subject, name, width) for name, width in script.props.items()]
    written = [*script.opening, *(script.endings[ending - 1].beats if ending else ())]
    beats = _beats(written, {**cast, **dict.fromkeys(script.props)})
    if HERO in script.props:
        beats[0] += _swinging_limbs(script.props[HERO])
    arch = card(WIDTH, ground.height, 22, "none", GOLD, 16)
    items.append(Item("arch", arch, MIDDLE, ground.height / 2))
    return Board(round(ground.height), INK, items, "big-top"), beats


def _cut_out(scene: str, group: str, centre: Pose) -> Item:
    """A group of a scene, with its own centre in the middle of its box."""
    whole = part(scene, group, WIDTH)
    sprite = whole._replace(markup=moved(whole, WIDTH - centre.x, WIDTH - centre.y))
    return Item(f"actor-{group}", sprite, 0, 0)


def _prop(subject: str, name: str, width: int) -> Item:
    if name != HERO:
        return Item(f"actor-{name}", drawing(name.partition(".")[0], width), 0, 0)
    limbs = (Item(f"limb-{n}", part(subject, f"piece-{n}", width), 0, 0) for n in ARTIST_LAYERS)
    return Item(f"actor-{HERO}", blank(width, width), 0, 0, parts=tuple(limbs))


def _beats(written: Sequence[Beat], first: Mapping[str, Pose | None]) -> list[list[Motion]]:
    """Every beat places every actor, so that a page that opens in mid-act shows them rightly."""
    last, beats = dict(first), []
    for number, (seconds, _, _, moves) in enumerate(written):
        motions = []
        for name, start in last.items():
            poses = list(moves.get(name, ()))
            if start and not (poses and number == 0):
                poses.insert(0, start)
            last[name] = poses[-1] if poses else None
            poses = poses or [Pose(opacity=0)]
            poses *= 2 if len(poses) == 1 else 1
            motions.append(Motion(f"actor-{name}", poses, seconds, stays=True))
        beats.append(motions)
    return beats


def _swinging_limbs(width: int) -> list[Motion]:
    return [
        Motion(
            f"limb-{limb}",
            [REST, Pose(turn=swing), REST, Pose(turn=-swing / 2), REST],
            1.1,
            repeats=True,
            pivot=(x * width, y * width),
        )
        for limb, (x, y, swing) in JOINTS.items()
    ]
