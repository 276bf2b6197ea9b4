"""Synthesises sentences in a background thread, urgent ones first, and caches recent ones."""

import logging
import re
import threading
from collections import OrderedDict, deque
from collections.abc import Iterable
from concurrent.futures import CancelledError, Future
from typing import Protocol, Self

import numpy as np

from rollalong.locales.dutch import as_spoken
from rollalong.system.deadline import result_within
from rollalong.system.errors import RollalongError
from rollalong.voice.speech.synthesis.samples import RATE, Samples, silence, trimmed

log = logging.getLogger(__name__)

SENTENCE_PAUSE = 0.3
CACHE_SECONDS = 180
MAX_PREPARED = 40
SENTENCE_DEADLINE = 60.0
"""The longest wait for a sentence. It leaves time to replace a stuck voice with another."""


class SpeechError(RollalongError):
    """The voice could not say a sentence."""


class Voice(Protocol):
    """Turns one sentence into samples."""

    @property
    def name(self) -> str: ...

    def speak(self, sentence: str) -> Samples:
        """Only one thread calls this. It raises SpeechError if the voice fails or is late."""

    def close(self) -> None:
        """Any thread may call this. It also ends a `speak` that is under way."""


def sentences(text: str) -> list[str]:
    # A full stop after a digit marks an ordinal in some languages.
    parts = re.split(r"(?<=[!?…])\s+|(?<=\D\.)\s+|\n", text)
    return [part.strip() for part in parts if any(letter.isalnum() for letter in part)]


class Synthesizer:
    """A queue and a cache in front of a voice. Any thread may use it. Close it when done."""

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
        """Wait for the whole text's samples. Raises SpeechError if they cannot be had in time."""
        pause, requested = silence(SENTENCE_PAUSE), self.request(text)
        try:
            made = [result_within(SENTENCE_DEADLINE, coming) for coming in requested]
        except TimeoutError:
            raise SpeechError("The voice did not answer in time.") from None
        except CancelledError:
            raise SpeechError("The voice has been closed.") from None
        finally:
            for coming in requested:
                coming.cancel()
        spoken = [part for sentence in made for part in (pause, sentence)]
        return np.concatenate(spoken[1:]) if spoken else silence(0)

    def request(self, text: str) -> list[Future[Samples]]:
        """Return a future for each sentence of the text. Cancel any that is no longer wanted."""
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
        """Cache these while nothing is urgent: in order, and before any asked for earlier."""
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
        self._thread.join(1)
        if self._thread.is_alive():
            log.warning("The voice is still busy, and is left to end by itself.")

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
                except Exception as error:  # whoever waits for the sentence gets it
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
        samples = trimmed(self._voice.speak(as_spoken(sentence)))
        samples.flags.writeable = False
        with self._changed:
            self._cache[sentence] = samples
            while sum(map(len, self._cache.values())) > self._cache_size:
                self._cache.popitem(last=False)
        return samples
