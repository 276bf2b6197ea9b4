"""The one queue into which sound, keys, typed lines and touches arrive, from any thread."""

import queue
import threading
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rollalong.voice.speech.recognition import Audio
    from rollalong.voice.speech.synthesis import Samples


@dataclass(frozen=True)
class Key:
    character: str


@dataclass(frozen=True)
class Line:
    text: str


@dataclass(frozen=True)
class Touch:
    """A choice's key. Any other text only wakes a dozing game."""

    key: str


@dataclass(frozen=True)
class Sound:
    block: "Audio"


@dataclass(frozen=True)
class Spoken:
    """The mouth has come to the end of a question."""

    question: object
    played: "Samples | None"
    """The speaker's last seconds."""


class KeysEnded:
    """Standard input is closed."""


Event = Key | Line | Touch | Sound | Spoken | KeysEnded


class InputQueue:
    def __init__(self) -> None:
        self.touchable = False
        """Set by a screen: touches may still come when the keys have ended."""
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._typed_taken = threading.Event()

    def put(self, event: Event) -> None:
        self._events.put(event)

    def hand_over(self, event: Key | Line, unless: threading.Event) -> None:
        """Put, and wait until it is taken, so that an endless pipe cannot fill the memory."""
        self._typed_taken.clear()
        self.put(event)
        while not (unless.is_set() or self._typed_taken.wait(0.2)):
            pass

    def take(self, seconds: float) -> Event | None:
        try:
            event = self._events.get(timeout=seconds)
        except queue.Empty:
            return None
        if isinstance(event, Key | Line):
            self._typed_taken.set()
        return event
