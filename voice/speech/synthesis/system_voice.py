"""The system's voices, through pyttsx3: eSpeak NG on Linux, SAPI on Windows, Apple's on macOS."""

import json
import threading
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from rollalong.voice.speech.synthesis import pyttsx3_process
from rollalong.voice.speech.synthesis.samples import RATE, Samples, silence
from rollalong.voice.speech.synthesis.synthesizer import SpeechError

WORDS_A_MINUTE = 155
DEADLINE = 10.0
TRIES = 3


@dataclass(frozen=True)
class Installed:
    id: str
    name: str
    languages: tuple[str, ...]

    def is_called(self, name: str) -> bool:
        return _plain(name) in map(_plain, (self.id, self.name, *self.languages))

    def speaks(self, language: str) -> bool:
        return _plain(language).split("-")[0] in (_plain(t).split("-")[0] for t in self.languages)


def choose(voices: list[Installed], wanted: str) -> Installed | None:
    """The voice with this id, name or language tag; failing that, one of the same language."""
    exact = (voice for voice in voices if voice.is_called(wanted))
    near = (voice for voice in voices if voice.speaks(wanted))
    return next(exact, None) or next(near, None)


def _plain(name: str) -> str:
    return name.strip().casefold().replace("_", "-")


class SystemVoice:
    """Asks a worker process for each sentence, and replaces a worker that fails."""

    def __init__(self, wanted: str, speed: float = 1.0, deadline: float = DEADLINE) -> None:
        self._wanted = wanted
        self._rate = round(WORDS_A_MINUTE * speed)
        self._deadline = deadline
        self._chosen: Installed | None = None
        self._closed = False
        self._starting = threading.Lock()
        self._worker = pyttsx3_process.start()

    def installed(self) -> list[Installed]:
        for _ in range(TRIES):
            if reply := self._ask():
                return [Installed(id, name, tuple(tags)) for id, name, tags in json.loads(reply)]
        raise SpeechError("The system's voice does not start: run `rollalong doctor`.")

    def speak(self, sentence: str) -> Samples:
        self._chosen = self._chosen or choose(self.installed(), self._wanted)
        if self._chosen is None:
            raise SpeechError(
                f"The system has no voice for '{self._wanted}': see `rollalong models` for others."
            )
        for _ in range(TRIES):
            file = self._ask(text=sentence, voice=self._chosen.id, rate=self._rate)
            if len(samples := _decoded(file)):
                return samples
        raise SpeechError("The system's voice makes no sound: run `rollalong doctor`.")

    def close(self) -> None:
        with self._starting:
            self._closed = True
            pyttsx3_process.stop(self._worker)

    def _ask(self, **request: object) -> bytes:
        """The worker's reply, or nothing if it died or missed its deadline."""
        worker = self._worker
        assert worker.stdin and worker.stdout
        with suppress(OSError, ValueError):
            worker.stdin.write(json.dumps(request | {"deadline": self._deadline}).encode() + b"\n")
            worker.stdin.flush()
            size = int.from_bytes(worker.stdout.read(4))
            if size and len(reply := worker.stdout.read(size)) == size:
                return reply
        with self._starting:
            if not self._closed:
                pyttsx3_process.stop(worker)
                self._worker = pyttsx3_process.start()
        return b""


def _decoded(file: bytes) -> Samples:
    import miniaudio

    with suppress(miniaudio.DecodeError):
        sound = miniaudio.decode(file, nchannels=1, sample_rate=RATE)
        return np.frombuffer(sound.samples, np.int16)
    return silence(0)
