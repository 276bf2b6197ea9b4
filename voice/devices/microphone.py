"""Records from the computer's microphone, as 16 kHz mono."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any, Protocol

import numpy as np

from rollalong.voice.devices.sound_devices import PERIOD_MS, close_device, open_device
from rollalong.voice.speech.recognition import RATE, Audio, Converter

BLOCKS_KEPT = 4000 // PERIOD_MS
STALLED = 1.0
"""Seconds without sound after which the device counts as lost."""

Receiver = Callable[[Audio], None]


class Capture(Protocol):
    """Where sound comes from: a sound device, or a browser."""

    def open(self) -> bool:
        """Whether it works."""

    def send_to(self, receiver: Receiver | None) -> None:
        """Pass every block to `receiver`, beginning with the last seconds that had no receiver."""

    def close(self) -> None:
        """Drop the sound that is held, and rest until `open`."""


class SoundBuffer:
    """Passes blocks of sound to a receiver, and holds the latest while there is none."""

    def __init__(self) -> None:
        self._unclaimed: deque[Audio] = deque(maxlen=BLOCKS_KEPT)
        self._receiver: Receiver = self._unclaimed.append
        self._changing = threading.Lock()

    def put(self, block: Audio) -> None:
        with self._changing:
            self._receiver(block)

    def send_to(self, receiver: Receiver | None) -> None:
        with self._changing:
            while receiver and self._unclaimed:
                receiver(self._unclaimed.popleft())
            self._receiver = receiver or self._unclaimed.append

    def clear(self) -> None:
        with self._changing:
            self._unclaimed.clear()


class Microphone:
    """It records whenever it is open, so that no first syllable waits for a device to start."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name
        self._device: Any = None
        self._buffer = SoundBuffer()
        self._alive_at = self._opened_at = -np.inf
        self._gives_nothing = False
        self._converter = Converter(RATE, channels=2)

    def open(self) -> bool:
        """Whether it works. One that is missing, or has stopped giving sound, is opened again."""
        if time.monotonic() - self._alive_at > STALLED:
            self._gives_nothing |= self._device is not None and self._alive_at == self._opened_at
            self.close()
            # In stereo, because the library's own mix cancels channels of opposite polarity.
            self._converter = Converter(RATE, channels=2)
            self._device = open_device("microphone", self._name, RATE, self._take, channels=2)
            self._alive_at = self._opened_at = time.monotonic()
        return self._device is not None and not self._gives_nothing

    def send_to(self, receiver: Receiver | None) -> None:
        self._buffer.send_to(receiver)

    def close(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            close_device(device)
        self._buffer.clear()
        self._alive_at = -np.inf

    def _take(self, floats: Any) -> None:
        self._alive_at, self._gives_nothing = time.monotonic(), False
        self._buffer.put(self._converter.convert(np.frombuffer(floats, np.float32)))
