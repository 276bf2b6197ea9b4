"""The tablet's speaker and microphone, with the same methods as the computer's own."""

import logging
import threading
import time
from base64 import b64encode
from collections import deque

import numpy as np

from rollalong.voice.devices.microphone import Receiver, SoundBuffer
from rollalong.voice.devices.sound_devices import PERIOD_MS
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presence import Presence
from rollalong.voice.speech.recognition import RATE as HEARING_RATE
from rollalong.voice.speech.recognition import Converter
from rollalong.voice.speech.synthesis.samples import RATE, Samples, silence

log = logging.getLogger(__name__)

MEMORY = 3.0
"""Seconds of played sound that are kept, for finding its echo."""
LATE = 3.0
"""Seconds after a clip's end by which the page must have reported it as played."""
STALLED = 3.0
"""Seconds without sound after which a page that is here counts as having no microphone."""


class BrowserSpeaker:
    """Sends each clip to the page, and waits until the page has played it."""

    def __init__(self, pages: OpenPages, presence: Presence) -> None:
        self._pages = pages
        self._presence = presence
        self._clip = 0
        self._played = threading.Event()
        self._recent: deque[tuple[float, Samples]] = deque(maxlen=8)
        """The last clips, each with the time at which it ended."""

    def open(self) -> bool:
        return True

    def play(self, samples: Samples, hushed: threading.Event) -> bool:
        """While the page is away this plays nothing. The room says such lines again."""
        losses = self._presence.losses
        if hushed.is_set() or not self._presence.is_here or not len(samples):
            return True
        self._clip += 1
        self._played.clear()
        sound = b64encode(samples.astype("<i2").tobytes()).decode()
        self._pages.send(clip={"id": self._clip, "rate": RATE, "samples": sound})
        deadline = time.monotonic() + len(samples) / RATE + LATE
        while not self._played.wait(0.02):
            if hushed.is_set() or self._presence.losses != losses:
                self._pages.send(hush=True)
                return True
            if time.monotonic() > deadline:
                log.warning("The tablet did not finish a sound in time, so the game goes on.")
                return True
        self._recent.append((time.monotonic(), samples))
        return True

    def report_played(self, clip: str) -> None:
        if clip == str(self._clip):
            self._played.set()

    def recent(self) -> Samples:
        """What the page played in the last seconds, silence included."""
        sound, now = silence(MEMORY), time.monotonic()
        for ended_at, samples in list(self._recent):
            end = len(sound) - round((now - ended_at) * RATE)
            if end > 0:
                tail = samples[-end:]
                sound[end - len(tail) : end] = tail
        return sound

    def drain(self) -> None:
        """There is nothing to wait for, since `play` returns when a clip is over."""

    def close(self) -> None:
        self._recent.clear()


class BrowserMicrophone:
    """A microphone whose sound is posted by the page, at the browser's sample rate."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._is_allowed = True  # until a page says otherwise, so that the recogniser loads early
        self._alive_at = -np.inf
        self._buffer = SoundBuffer()
        self._rate, self._converter = HEARING_RATE, Converter(HEARING_RATE, channels=1)

    def open(self) -> bool:
        """Whether it works. While the page is away, it counts as it did before."""
        is_stalled = self._presence.is_here and time.monotonic() - self._alive_at > STALLED
        return self._is_allowed and not is_stalled

    def send_to(self, receiver: Receiver | None) -> None:
        self._buffer.send_to(receiver)

    def close(self) -> None:
        """The page keeps its microphone open, so this only drops the sound that is held."""
        self._buffer.clear()

    def report_allowed(self, is_allowed: bool, *, was_resting: bool) -> None:
        """`was_resting` says that the page had no reason to send sound until now."""
        if was_resting or not self._is_allowed:
            self._alive_at = time.monotonic()
        self._is_allowed = is_allowed

    def take(self, pcm: bytes, rate: int) -> None:
        """`pcm` is 16-bit little-endian mono. It is passed on in blocks of a device's size."""
        if rate != self._rate:
            self._rate, self._converter = rate, Converter(rate, channels=1)
        floats = (np.frombuffer(pcm, "<i2") / 2**15).astype(np.float32)
        block = rate * PERIOD_MS // 1000
        for start in range(0, len(floats), block):
            self._alive_at = time.monotonic()
            self._buffer.put(self._converter.convert(floats[start : start + block]))


class BrowserSound:
    """The playing page's speaker and microphone, and whether that page is here."""

    def __init__(self, pages: OpenPages) -> None:
        self.presence = Presence()
        self.speaker = BrowserSpeaker(pages, self.presence)
        self.microphone = BrowserMicrophone(self.presence)
