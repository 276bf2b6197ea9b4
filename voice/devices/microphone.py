"""Records all the time that it is open, so that no first syllable waits for a device to start."""

import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Any

import numpy as np

from rollalong.voice.devices.sound_devices import PERIOD_MS, open_device
from rollalong.voice.speech.recognition import RATE, Audio

BLOCKS_KEPT = 3000 // PERIOD_MS
STALLED = 1.0


class Microphone:
    def __init__(self, name: str | None = None) -> None:
        self._name = name
        self._device: Any = None
        self._unclaimed: deque[Audio] = deque(maxlen=BLOCKS_KEPT)
        self._receiver: Callable[[Audio], None] = self._unclaimed.append
        self._changing = threading.Lock()
        self._alive_at = self._opened_at = -np.inf
        self._gives_nothing = False

    def open(self) -> bool:
        """Whether it works. One that is missing, or has stopped giving sound, is tried anew."""
        if time.monotonic() - self._alive_at > STALLED:
            self._gives_nothing |= self._device is not None and self._alive_at == self._opened_at
            self.close()
            self._device = open_device("microphone", self._name, RATE, self._take)
            self._alive_at = self._opened_at = time.monotonic()
        return self._device is not None and not self._gives_nothing

    def send_to(self, receiver: Callable[[Audio], None] | None) -> None:
        """A receiver first gets the last seconds that nobody wanted. Older sound is gone."""
        with self._changing:
            while receiver and self._unclaimed:
                receiver(self._unclaimed.popleft())
            self._receiver = receiver or self._unclaimed.append

    def close(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            device.close()
        self._unclaimed.clear()
        self._alive_at = -np.inf

    def _take(self, floats: Any) -> None:
        with self._changing:
            self._alive_at = time.monotonic()
            self._gives_nothing = False
            self._receiver(np.frombuffer(floats, np.float32))
