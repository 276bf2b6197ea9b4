"""What the page shows at one moment, and how that is written as JSON."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from hashlib import blake2s
from operator import attrgetter
from typing import Any

from rollalong.art.items import Board, Item, Sprite
from rollalong.art.motions import Motion
from rollalong.voice.devices.input import Waiting
from rollalong.voice.ports.room import Choice, Role


class Mood(StrEnum):
    """How the host reacts to what is being told."""

    CURIOUS = "curious"
    GLAD = "glad"
    CHEERING = "cheering"


@dataclass(frozen=True)
class ShownChoices:
    """A question's choices. Its id is never used again, so a late touch fits no later question."""

    id: str
    choices: tuple[Choice, ...]
    is_asked: bool = False
    """The question has been spoken to its end. It stays so while it is put in other words."""

    def key(self, choice: Choice) -> str:
        """The key that a touch sends."""
        return f"{self.id}:{choice.key}"


@dataclass(frozen=True)
class Scene:
    """Everything on the page."""

    board: Board | None = None
    overlay: Board | None = None
    """An act or the album in place of the board, or the marks of a sum on it."""
    motions: tuple[Motion, ...] = ()
    """The latest ones. They are sent once, when this tuple is replaced."""
    speech: tuple[int, ...] = ()
    """How far the host's mouth opens during the sentence that begins now. Also sent once."""
    caption: str | None = None
    mood: Mood | None = None
    turn: str | None = None
    """The animal whose turn it is."""
    hides_turn: bool = False
    """A relative is shown, who must not be mixed up with that animal."""
    offer: ShownChoices | None = None
    shortcuts: tuple[Choice, ...] = ()
    hints: int = 0
    """Each time that it rises, a hand shows how to answer."""
    waiting: Waiting | None = None
    napping: bool = False

    def accepts(self, key: str) -> bool:
        """A shortcut does not cut a line short, or a child who kept touching it would hear none."""
        if self.offer is None or not self.offer.is_asked:
            return self.napping
        choices = (x for x in self.offer.choices if self.waiting or x.role is not Role.SHORTCUT)
        return key in map(self.offer.key, choices)


class SceneEncoder:
    """Describes scenes for one open page. It sends only what has changed, and each sprite once."""

    def __init__(self) -> None:
        self._last: Scene | None = None
        self._known: set[str] = set()
        self._sprites: dict[str, str] = {}

    def encode(self, scene: Scene) -> dict[str, Any]:
        last, self._last, self._sprites = self._last, scene, {}
        message: dict[str, Any] = {
            "caption": scene.caption,
            "mood": scene.mood,
            "turn": None if scene.hides_turn else scene.turn,
            "offer": scene.offer and _offer(scene.offer, scene.turn),
            "shortcuts": [_button(choice) for choice in scene.shortcuts],
            "hints": scene.hints,
            "waiting": scene.waiting,
            "napping": scene.napping,
        }
        if last is None or scene.board != last.board:
            message["board"] = self._board(scene.board)
        if last is None or scene.overlay != last.overlay:
            message["overlay"] = self._board(scene.overlay)
        if last and scene.speech is not last.speech:
            message["speech"] = scene.speech
        if last is None or scene.motions is not last.motions:
            # A page that has just opened has missed the motions that leave no trace.
            motions = (motion for motion in scene.motions if last or motion.repeats or motion.stays)
            message["motions"] = [self._motion(motion) for motion in motions]
        return message | {"sprites": self._sprites}

    def _board(self, board: Board | None) -> dict[str, Any] | None:
        if board is None:
            return None
        items = [self._item(item) for item in board.items]
        return {"height": board.height, "place": board.place, "items": items}

    def _item(self, item: Item) -> dict[str, Any]:
        return {
            "key": item.key,
            "sprite": self._sprite(item.sprite),
            "x": item.x,
            "y": item.y,
            "width": item.sprite.width,
            "height": item.sprite.height,
            "answer": item.answer,
            "isButton": item.is_button,
            "slot": item.slot and item.slot._asdict(),
            "flips": item.flips,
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


def _offer(offer: ShownChoices, turn: str | None) -> dict[str, Any]:
    shown = sorted((x for x in offer.choices if x.place is not None), key=attrgetter("place"))
    seated = [choice for choice in offer.choices if choice.seat is not None]
    return {
        "id": offer.id,
        "isAsked": offer.is_asked,
        "options": [_button(choice) for choice in shown],
        "answers": [x.key for x in offer.choices if x.role is not Role.SHORTCUT],
        "seats": {f"seat-{x.seat}": x.key for x in seated},
        "turn": next((choice.key for choice in seated if choice.picture == turn), None),
        "board": next((choice.key for choice in offer.choices if choice.is_board), None),
    }


def _button(choice: Choice) -> dict[str, Any]:
    return {"key": choice.key, "label": choice.label, "picture": choice.picture}
