"""Turns a recogniser's evidence into an answer, or into none when there is doubt."""

import copy
from collections.abc import Iterable
from typing import Self

import numpy as np

from rollalong.voice.hearing.audio import Audio
from rollalong.voice.hearing.endpointer import utterances
from rollalong.voice.hearing.finding import Model
from rollalong.voice.hearing.recognizer import Expected

LEAD = 1.0


class Hearing:
    """Hears one conversation. Making it loads the model, which may take seconds."""

    def __init__(self, model: Model) -> None:
        self.name = model.name
        self._recognizer = model.load()
        self._first_try: dict[str, float] = {}

    def fresh(self) -> Self:
        """A hearing for another conversation, at no cost: the same model, and no memory."""
        other = copy.copy(self)
        other._first_try = {}
        return other

    def hear(self, clip: Audio, expected: Expected, *, again: bool = False) -> str | None:
        """The key of the option that the clip holds. `again` marks a second try."""
        speech = utterances(clip)
        if not speech:
            return None
        evidence = self._recognizer.weigh(np.concatenate(speech), expected)
        best, second, *_ = [*sorted(evidence.values(), reverse=True), -np.inf, -np.inf]
        if best < 0 or best - second < LEAD:
            return None
        return max(evidence, key=evidence.__getitem__)

    def unknown(self, words: Iterable[str]) -> list[str]:
        """Those of these words or phrases that the model can never hear."""
        return [word for word in dict.fromkeys(words) if not self._recognizer.knows(word)]
