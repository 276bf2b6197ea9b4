"""What the page shows at one moment, and how that is written as JSON."""

from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2s
from typing import Any

from rollalong.art.items import Board, Item, Sprite
from rollalong.art.motions import Motion
from rollalong.voice.devices.input import Waiting
from rollalong.voice.ports.room import Choice, Role


@dataclass(frozen=True)
class ShownChoices:
    """A question's choices. Its id is never used again, so a late touch fits no later question."""

    id: str
    choices: tuple[Choice, ...]

    def key(self, choice: Choice) -> str:
        """The key that a touch sends. A shortcut works at every question, so it has no id."""
        return choice.key if choice.role is Role.SHORTCUT else f"{self.id}:{choice.key}"


@dataclass(frozen=True)
class Scene:
    """Everything on the page."""

    board: Board | None = None
    overlay: Board | None = None
    """A sum, an act or the album, in front of the board."""
    motions: tuple[Motion, ...] = ()
    """The latest ones. They are sent once, when this tuple is replaced."""
    turn: str | None = None
    """The animal of the child who is asked."""
    offer: ShownChoices | None = None
    shortcuts: tuple[Choice, ...] = ()
    waiting: Waiting | None = None
    napping: bool = False

    def accepts(self, key: str) -> bool:
        if self.napping or any(key == choice.key for choice in self.shortcuts):
            return True
        return self.offer is not None and key in map(self.offer.key, self.offer.choices)


class SceneEncoder:
    """Describes scenes for one open page. It sends only what has changed, and each sprite once."""

    def __init__(self) -> None:
        self._last: Scene | None = None
        self._known: set[str] = set()
        self._sprites: dict[str, str] = {}

    def encode(self, scene: Scene) -> dict[str, Any]:
        last, self._last, self._sprites = self._last, scene, {}
        message: dict[str, Any] = {
            "turn": scene.turn,
            "offer": scene.offer and _offer(scene.offer),
            "shortcuts": [_button(choice, choice.key) for choice in scene.shortcuts],
            "waiting": scene.waiting,
            "napping": scene.napping,
        }
        if last is None or scene.board != last.board:
            message["board"] = self._board(scene.board)
        if last is None or scene.overlay != last.overlay:
            message["overlay"] = self._board(scene.overlay)
        if last is None or scene.motions is not last.motions:
            # A page that has just opened has missed the motions that leave no trace.
            motions = (motion for motion in scene.motions if last or motion.repeats or motion.stays)
            message["motions"] = [self._motion(motion) for motion in motions]
        return message | {"sprites": self._sprites}

    def _board(self, board: Board | None) -> dict[str, Any] | None:
        if board is None:
            return None
        return board._asdict() | {"items": [self._item(item) for item in board.items]}

    def _item(self, item: Item) -> dict[str, Any]:
        return item._asdict() | {
            "sprite": self._sprite(item.sprite),
            "width": item.sprite.width,
            "height": item.sprite.height,
            "slot": item.slot and item.slot._asdict(),
            "parts": [self._item(part) for part in item.parts],
        }

    def _motion(self, motion: Motion) -> dict[str, Any]:
        return motion._asdict() | {
            "poses": [[round(value, 2) for value in pose] for pose in motion.poses],
            "faces": [self._sprite(face) for face in motion.faces],
        }

    def _sprite(self, sprite: Sprite) -> str | None:
        if not sprite.markup:
            return None
        id = _digest(sprite)
        if id not in self._known:
            self._known.add(id)
            self._sprites[id] = sprite.svg()
        return id


@lru_cache(maxsize=1024)
def _digest(sprite: Sprite) -> str:
    return blake2s(sprite.svg().encode(), digest_size=8).hexdigest()


def _offer(offer: ShownChoices) -> dict[str, Any]:
    options = [
        _button(choice, offer.key(choice)) | {"answer": choice.key, "offered": choice.offered}
        for choice in offer.choices
        if choice.role is not Role.SHORTCUT
    ]
    return {"id": offer.id, "options": options}


def _button(choice: Choice, key: str) -> dict[str, Any]:
    return {"key": key, "label": choice.label, "picture": choice.picture}
