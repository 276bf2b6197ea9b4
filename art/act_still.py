"""One moment of an act, as a stage above the chat's board."""

from rollalong.art.acts import repertoire
from rollalong.art.catalogue import INK
from rollalong.art.items import MIDDLE, WIDTH, Board, Item, Sprite
from rollalong.art.motions import REST, Pose
from rollalong.art.overlays.acts import act
from rollalong.art.sprites import at, card

HEIGHT, GAP = 480, 12


def with_act(board: Board, subject: str, number: int, ending: int) -> Board:
    """The board, below the stage. Acts and endings are numbered from 1."""
    height = HEIGHT + 2 * GAP
    items = [
        Item("wings", card(WIDTH, height, 0, INK), MIDDLE, height / 2),
        Item("act", _still(subject, number, ending), MIDDLE, height / 2),
    ]
    lowered = [item._replace(y=item.y + height) for item in board.items]
    return Board(board.height + height, board.background, [*lowered, *items])


def _still(subject: str, number: int, ending: int) -> Sprite:
    """The end of the last beat that shows the thing which the ending is named after."""
    stage, beats = act(subject, number, ending)
    script = repertoire(subject).acts[number - 1]
    chosen = f"actor-{script.endings[ending - 1].name}"
    moments = [{x.key: x.poses[-1] for x in beat} for beat in beats[len(script.opening) :]]
    poses = next((x for x in reversed(moments) if _is_seen(x.get(chosen, REST))), moments[-1])
    markup = "".join(_posed(item, poses.get(item.key, REST)) for item in stage.items)
    scale = HEIGHT / stage.height
    arch = f'<clipPath id="arch"><rect width="{WIDTH}" height="{stage.height}" rx="30"/></clipPath>'
    clipped = f'<g transform="scale({scale:g})" clip-path="url(#arch)">{markup}</g>'
    return Sprite(round(WIDTH * scale), HEIGHT, arch + clipped)


def _is_seen(pose: Pose) -> bool:
    return pose.opacity > 0 and 0 <= pose.x <= WIDTH and pose.y >= 0


def _posed(item: Item, pose: Pose) -> str:
    markup = at(item.sprite, 0, 0) + "".join(_posed(part, REST) for part in item.parts)
    moved = f"translate({item.x + pose.x:g} {item.y + pose.y:g}) rotate({pose.turn:g})"
    sized = f"scale({pose.scale * pose.wide:g} {pose.scale:g})"
    return f'<g transform="{moved} {sized}" opacity="{pose.opacity:g}">{markup}</g>'
