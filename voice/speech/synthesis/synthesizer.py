"""Makes sentences in the background, the urgent ones first, and keeps the recent ones."""

import re
import threading
from collections import OrderedDict, deque
from collections.abc import Iterable
from concurrent.futures import Future
from typing import Protocol, Self

import numpy as np

from rollalong.engine.errors import RollalongError
from rollalong.voice.speech.synthesis.samples import RATE, Samples, silence, trimmed

SENTENCE_PAUSE = 0.3
CACHE_SECONDS = 180
MAX_PREPARED = 40


class SpeechError(RollalongError):
    """The voice could not say a sentence."""


class Voice(Protocol):
    def speak(self, sentence: str) -> Samples:
        """Called by one thread only. The first call may load a model."""

    def close(self) -> None: ...


def sentences(text: str) -> list[str]:
    # A full stop after a digit marks an ordinal in some languages.
    parts = re.split(r"(?<=[!?…])\s+|(?<=\D\.)\s+|\n", text)
    return [part.strip() for part in parts if any(letter.isalnum() for letter in part)]


class Synthesizer:
    """One voice, which any number of threads may use. Close it when done."""

    def __init__(self, voice: Voice, cache_seconds: float = CACHE_SECONDS) -> None:
        self._voice = voice
        self._cache: OrderedDict[str, Samples] = OrderedDict()
        self._cache_size = cache_seconds * RATE
        self._urgent: deque[tuple[str, Future[Samples]]] = deque()
        self._prepared: deque[str] = deque(maxlen=MAX_PREPARED)
        self._closed = False
        self._changed = threading.Condition()
        self._thread = threading.Thread(target=self._work, name="speech", daemon=True)
        self._thread.start()

    def samples(self, text: str) -> Samples:
        """The whole text, spoken. Waits for it."""
        pause = silence(SENTENCE_PAUSE)
        spoken = [part for coming in self.request(text) for part in (pause, coming.result())]
        return np.concatenate(spoken[1:]) if spoken else silence(0)

    def request(self, text: str) -> list[Future[Samples]]:
        """Each sentence of the text, as soon as it can be had. Cancel those no longer wanted."""
        requested: list[Future[Samples]] = []
        with self._changed:
            if self._closed:
                raise SpeechError("The voice has been closed.")
            for sentence in sentences(text):
                coming: Future[Samples] = Future()
                requested.append(coming)
                if (samples := self._recall(sentence)) is not None:
                    coming.set_result(samples)
                else:
                    self._urgent.append((sentence, coming))
            self._changed.notify()
        return requested

    def prepare(self, texts: Iterable[str]) -> None:
        """Make these when nothing is urgent: in order, and before what was prepared earlier."""
        wanted = [sentence for text in texts for sentence in sentences(text)]
        with self._changed:
            self._prepared.extendleft(reversed(dict.fromkeys(wanted)))
            self._changed.notify()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            for _, coming in self._urgent:
                coming.cancel()
            self._changed.notify()
        self._voice.close()
        self._thread.join()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _work(self) -> None:
        while job := self._next():
            sentence, coming = job
            if coming.set_running_or_notify_cancel():
                try:
                    coming.set_result(self._make(sentence))
                except Exception as error:  # handed to whoever waits, or they would wait for ever
                    coming.set_exception(error)

    def _next(self) -> tuple[str, Future[Samples]] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or self._urgent or self._prepared)
            if self._closed:
                return None
            return self._urgent.popleft() if self._urgent else (self._prepared.popleft(), Future())

    def _recall(self, sentence: str) -> Samples | None:
        with self._changed:
            if sentence in self._cache:
                self._cache.move_to_end(sentence)
            return self._cache.get(sentence)

    def _make(self, sentence: str) -> Samples:
        if (samples := self._recall(sentence)) is not None:
            return samples
        samples = trimmed(self._voice.speak(sentence))
        samples.flags.writeable = False
        with self._changed:
            self._cache[sentence] = samples
            while sum(map(len, self._cache.values())) > self._cache_size:
                self._cache.popitem(last=False)
        return samples
