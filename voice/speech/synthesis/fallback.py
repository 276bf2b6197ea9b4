"""A chain of voices, in which the next one speaks when one fails."""

import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass

from rollalong.voice.speech.synthesis.samples import Samples
from rollalong.voice.speech.synthesis.synthesizer import SpeechError, Voice

log = logging.getLogger(__name__)


@dataclass
class _Link:
    """A voice in the chain. It is started when it is first needed."""

    start: Callable[[], Voice]
    voice: Voice | None = None
    spoke_last_time: bool = False


class FallbackVoice:
    """Tries its voices in order.

    A voice is dropped if it fails on its first sentence, or on two in a row. So one sentence that
    it cannot say does not cost the good voice for the rest of the game. The last is never dropped.
    """

    def __init__(self, first: Voice, *others: Callable[[], Voice]) -> None:
        self._links = [_Link(lambda: first, first), *map(_Link, others)]
        self._starting = threading.Lock()
        self._closed = False
        self.name = first.name
        """That of the voice which spoke last."""
        self.failures: list[str] = []
        """Why each dropped voice was dropped."""

    def speak(self, sentence: str) -> Samples:
        *better, last = self._links
        for link in better:
            try:
                return self._speak(link, sentence)
            except SpeechError as error:
                if self._closed:
                    raise
                log.warning("%s Another voice takes over.", error)
                if not link.spoke_last_time:
                    self._voice(link).close()
                    self._links = [other for other in self._links if other is not link]
                    self.failures.append(str(error))
                link.spoke_last_time = False
        return self._speak(last, sentence)

    def close(self) -> None:
        with self._starting:
            self._closed = True
        for link in self._links:
            if link.voice:
                link.voice.close()

    def _speak(self, link: _Link, sentence: str) -> Samples:
        voice = self._voice(link)
        samples = voice.speak(sentence)
        self.name, link.spoke_last_time = voice.name, True
        return samples

    def _voice(self, link: _Link) -> Voice:
        with self._starting:
            if self._closed:
                raise SpeechError("The voice has been closed.")
            link.voice = link.voice or link.start()
            return link.voice
