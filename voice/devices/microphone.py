"""Records from the computer's microphone, as 16 kHz mono."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from rollalong.voice.devices.sound_devices import PERIOD_MS, close_device, open_device
from rollalong.voice.speech.recognition import RATE, Audio, Converter

BLOCKS_KEPT = 4000 // PERIOD_MS
STALLED = 1.0
"""Seconds without sound after which the device counts as lost."""


class Microphone:
    """It records whenever it is open, so that no first syllable waits for a device to start."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name
        self._device: Any = None
        self._unclaimed: deque[Audio] = deque(maxlen=BLOCKS_KEPT)
        self._receiver: Callable[[Audio], None] = self._unclaimed.append
        self._changing = threading.Lock()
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

    def send_to(self, receiver: Callable[[Audio], None] | None) -> None:
        """Pass every block to `receiver`, beginning with the last seconds that had no receiver."""
        with self._changing:
            while receiver and self._unclaimed:
                receiver(self._unclaimed.popleft())
            self._receiver = receiver or self._unclaimed.append

    def close(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            close_device(device)
        self._unclaimed.clear()
        self._alive_at = -np.inf

    def _take(self, floats: Any) -> None:
        with self._changing:
            self._alive_at = time.monotonic()
            self._gives_nothing = False
            self._receiver(self._converter.convert(np.frombuffer(floats, np.float32)))
