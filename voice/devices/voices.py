"""Keeps a synthesizer for each language of the household, each from when it is first needed."""

import threading

from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import Synthesizer, open_synthesizer
from rollalong.voice.speech.synthesis.voice_choice import natural_voice


class Voices:
    """A voice that is asked for by name speaks only the household's language."""

    def __init__(self, language: str, name: str | None, speed: float) -> None:
        self._names, self._speed = {language: name}, speed
        self._open: dict[str, Synthesizer] = {}
        self._opened_as: dict[str, tuple[str | None, float]] = {}
        self._changing = threading.Lock()

    def get(self, language: str) -> Synthesizer:
        with self._changing:
            if language not in self._open:
                self._start(language)
            return self._open[language]

    def choose(self, language: str, name: str | None, speed: float) -> None:
        """Call it while nothing is being said. A voice that cannot be opened replaces none."""
        with self._changing:
            self._names, self._speed = {language: name}, speed
            for each, old in list(self._open.items()):
                if self._opened_as[each] != self._wanted(each):
                    self._start(each)
                    old.close()

    def close(self) -> None:
        for synthesizer in self._open.values():
            synthesizer.close()

    def _wanted(self, language: str) -> tuple[str | None, float]:
        return self._names.get(language) or natural_voice(language), self._speed

    def _start(self, language: str) -> None:
        self._opened_as[language] = name, speed = self._wanted(language)
        self._open[language] = open_synthesizer(words_in(language), name, speed)
