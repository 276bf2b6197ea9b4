"""Turns a recogniser's evidence into an answer, or into none when there is doubt."""

import copy
import math
from collections.abc import Collection, Iterable
from typing import Self

import numpy as np

from rollalong.voice.speech.recognition.audio import Audio
from rollalong.voice.speech.recognition.endpointer import utterances
from rollalong.voice.speech.recognition.model_choice import Model
from rollalong.voice.speech.recognition.recognizer import SURE, Expected, plain

LEAD = 1.0
"""How far the best option must be ahead of the next."""
ASIDE = 3.0
"""How much more evidence is asked of an option that the question did not name."""
NEAR_MISS = 2.0
SECOND_TRY = 1.0
"""What an option gains at a second try, if it alone was a near miss at the first."""


class Matcher:
    """Hears one conversation. Making it loads the model, which may take seconds."""

    def __init__(self, model: Model) -> None:
        self.name = model.name
        self._recognizer = model.load()
        self._asked: set[str] = set()
        self._near_miss: str | None = None

    def fresh(self) -> Self:
        """A hearing for another conversation, at no cost: the same model, and no memory."""
        other = copy.copy(self)
        other._near_miss = None
        return other

    def hear(
        self, clip: Audio, expected: Expected, *, again: bool = False, aside: Collection[str] = ()
    ) -> str | None:
        """The key of the option that the clip holds.

        `again` marks a second try at the same question. `aside` has the keys of the options
        that work although the question did not name them.
        """
        odds = self._odds(clip, expected, aside)
        if again and self._near_miss in odds and self._asked == set(expected):
            odds[self._near_miss] += SECOND_TRY
        heard = _clear_winner(odds, 0)
        if heard or not again:
            self._asked = set(expected)
            self._near_miss = None if heard else _clear_winner(odds, -NEAR_MISS)
        return heard

    def unknown(self, words: Iterable[str]) -> list[str]:
        """Those of these words or phrases that the model can never hear."""
        return [word for word in dict.fromkeys(words) if not self._knows(plain(word))]

    def _knows(self, phrase: str) -> bool:
        return bool(phrase) and phrase.isprintable() and self._recognizer.knows(phrase)

    def _odds(self, clip: Audio, expected: Expected, aside: Collection[str]) -> dict[str, float]:
        """Each option's log odds. More words are more chances to mishear, so each counts less."""
        synthesizer = utterances(clip)
        known = {
            key: [phrase for phrase in map(plain, words) if self._knows(phrase)]
            for key, words in expected.items()
        }
        phrases = sorted({phrase for words in known.values() for phrase in words})
        if not synthesizer or not phrases:
            return {}
        evidence = _outermost(self._recognizer.weigh(np.concatenate(synthesizer), phrases))
        ranks = [rank for key in known.keys() - aside for rank in range(1, len(known[key]) + 1)]
        crowd = math.log(max(1, sum(1 / rank for rank in ranks)))
        odds: dict[str, float] = {}
        for key, words in known.items():
            for rank, phrase in enumerate(words, 1):
                if phrase in evidence:
                    # Two options that were both plainly said must tie, whichever words were used.
                    synonym = 0 if evidence[phrase] >= SURE else math.log(rank)
                    value = evidence[phrase] - synonym - crowd - ASIDE * (key in aside)
                    odds[key] = max(value, odds.get(key, value))
        return odds


def _outermost(evidence: dict[str, float]) -> dict[str, float]:
    """Whoever says "play again" has not also asked for "again"."""
    return {
        phrase: value
        for phrase, value in evidence.items()
        if not any(
            other != phrase and f" {phrase} " in f" {other} " and evidence[other] > value - LEAD
            for other in evidence
        )
    }


def _clear_winner(odds: dict[str, float], least: float) -> str | None:
    best, second, *_ = [*sorted(odds.values(), reverse=True), -math.inf, -math.inf]
    return max(odds, key=odds.__getitem__) if best >= least and best - second >= LEAD else None
