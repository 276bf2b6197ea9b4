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
    """A key was pressed."""

    character: str


@dataclass(frozen=True)
class TypedLine:
    """A line was typed."""

    text: str


@dataclass(frozen=True)
class Touch:
    """The screen was touched. A key that belongs to no choice can only end a nap."""

    key: str


@dataclass(frozen=True)
class Sound:
    """A block of sound from the microphone."""

    block: "Audio"


@dataclass(frozen=True)
class Spoken:
    """The output has played a question to its end."""

    question: object
    played: "Samples | None"
    """The last seconds that the speaker played."""


class KeysEnded:
    """Standard input is closed."""


Event = Key | TypedLine | Touch | Sound | Spoken | KeysEnded


class InputQueue:
    """A thread-safe queue of input events, which the dialogue's thread takes."""

    def __init__(self, *, touchable: bool = False) -> None:
        self.touchable = touchable
        """There is a screen, so answers may still come when standard input has ended."""
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._typed_taken = threading.Event()

    @property
    def is_empty(self) -> bool:
        return self._events.empty()

    def put(self, event: Event) -> None:
        self._events.put(event)

    def hand_over(self, event: Key | TypedLine, unless: threading.Event) -> None:
        """Put an event, and wait until it is taken, so that an endless pipe cannot fill the memory.

        Only the keyboard's own thread waits here, and setting `unless` releases it.
        """
        self._typed_taken.clear()
        self.put(event)
        while not (unless.is_set() or self._typed_taken.wait(0.2)):
            pass

    def discard_touches(self) -> None:
        """Drop those that were meant for a conversation that is over."""
        for event in [self._events.get_nowait() for _ in range(self._events.qsize())]:
            if not isinstance(event, Touch):
                self.put(event)

    def take(self, seconds: float) -> Event | None:
        try:
            event = self._events.get(timeout=seconds)
        except queue.Empty:
            return None
        if isinstance(event, Key | TypedLine):
            self._typed_taken.set()
        return event
