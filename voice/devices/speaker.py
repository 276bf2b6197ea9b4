"""Plays samples on a sound device, and keeps the latest so that their echo can be found."""

import logging
import threading
import time
from collections import deque
from typing import Any

import numpy as np

from rollalong.voice.devices.sound_devices import PERIOD_MS, close_device, open_device
from rollalong.voice.speech.synthesis.samples import RATE, Samples, silence

log = logging.getLogger(__name__)

MEMORY = 3.0
"""Seconds of played sound that are kept."""
DRAIN = 0.5
"""Seconds for which a device may still hold sound that it was given."""
STALLED = 1.5
"""A device that asks for no samples for so many seconds counts as gone."""


class Speaker:
    """A playback device. It keeps running between lines, as many cut off a syllable on waking."""

    def __init__(self, name: str | None = None) -> None:
        self._name = name
        self._device: Any = None
        self._left = silence(0)
        self._given: deque[Samples] = deque(maxlen=round(MEMORY * 1000 / PERIOD_MS))
        self._changing = threading.Lock()
        self._emptied = threading.Event()
        self._asked_at = self._sounded_at = self._failed_at = -np.inf

    def open(self) -> bool:
        if self._device is None and time.monotonic() - self._failed_at > STALLED:
            self._device = open_device("speaker", self._name, RATE, self._give)
            self._asked_at = time.monotonic()
            if self._device is None:
                self._failed_at = time.monotonic()
        return self._device is not None

    def play(self, samples: Samples, hushed: threading.Event) -> bool:
        """Wait until the device has taken the samples. Return False if there is no device."""
        if self._stalled():
            self.close()
        if not self.open():
            return False
        with self._changing:
            self._left = samples
            self._emptied.clear()
        while not (self._emptied.wait(PERIOD_MS / 1000) or hushed.is_set() or self._stalled()):
            pass
        with self._changing:
            self._left = silence(0)
            if hushed.is_set():
                self._sounded_at = -np.inf
        if stalled := self._stalled():
            log.info("The speaker stopped taking sound. It is opened again for the next line.")
        return not stalled

    def recent(self) -> Samples:
        """What the device was given in the last seconds, silence included."""
        with self._changing:
            return np.concatenate([silence(0), *self._given])

    def drain(self) -> None:
        time.sleep(max(0, self._sounded_at + DRAIN - time.monotonic()))

    def close(self) -> None:
        device, self._device = self._device, None
        if device is not None:
            close_device(device)
        self._given.clear()

    def _stalled(self) -> bool:
        """An unplugged device reports no error. It only stops asking for samples."""
        return time.monotonic() - self._asked_at > STALLED

    def _give(self, count: int) -> bytes:
        block = np.zeros(count, np.int16)
        with self._changing:
            self._asked_at = time.monotonic()
            if taken := min(count, len(self._left)):
                block[:taken], self._left = self._left[:taken], self._left[taken:]
                self._sounded_at = self._asked_at
            if not len(self._left):
                self._emptied.set()
            self._given.append(block)
        return block.tobytes()
