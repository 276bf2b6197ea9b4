"""The built-in English recogniser: Moonshine tiny, asked how well each phrase fits."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr

from rollalong.voice.speech.recognition.audio import RATE, Audio, levelled
from rollalong.voice.speech.recognition.denoising import denoise
from rollalong.voice.speech.recognition.moonshine_graphs import (
    END,
    START,
    MoonshineGraphs,
    Transcripts,
)
from rollalong.voice.speech.recognition.recognizer import SURE

SLOWER = 1.15
"""Slowing a child's voice moves its pitch and formants towards the adults' that the model knows."""
PRIOR_WEIGHT = 0.5
RAREST = -20.0
"""The lowest log prior that counts, so that a long phrase is not heard in everything."""
OFFSET = 2.0
"""Sets the balance between answers that are missed and other words that are accepted."""
PLAIN = 0.5
RIVAL = 0.2
"""A phrase with a plain chance ends the search. Any rival to it leaves the answer in doubt."""

HOPELESS = math.exp(-13)
MAX_ATTEMPTS = 24
TOKENS_A_SECOND = 6

_DIGITS = "zero one two three four five six seven eight nine ten".split()  # noqa: SIM905


@dataclass
class _Tree:
    """Spellings that begin with the same tokens share a branch, and so the work of trying it."""

    branches: dict[int, "_Tree"] = field(default_factory=lambda: defaultdict(_Tree))
    phrases: set[str] = field(default_factory=set)


class _Attempt(NamedTuple):
    """A transcript that is partway through some spelling."""

    chance: float
    parent: int
    token: int
    rest: _Tree


class Moonshine:
    def __init__(self, folder: Path) -> None:
        self._graphs = MoonshineGraphs(folder)
        hiss = np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)
        self._hiss = self._graphs.encode(hiss)
        self._prior = lru_cache(maxsize=4096)(self._measure_prior)

    def knows(self, phrase: str) -> bool:
        return re.fullmatch(r"[a-z0-9à-öø-ÿ'][a-z0-9à-öø-ÿ' -]{0,99}", phrase) is not None

    def weigh(self, clip: Audio, phrases: Sequence[str]) -> dict[str, float]:
        tree = self._tree(phrases)
        pooled: dict[str, float] = defaultdict(float)
        for sound in _versions(clip):
            # It hears "you" in any noise, so a phrase must fit better than it fits a hiss.
            chances = {
                phrase: chance
                for phrase, chance in self._spot(sound, tree).items()
                if chance > HOPELESS and math.log(chance) > self._prior(phrase) + 1
            }
            if max(chances.values(), default=0) > PLAIN:
                return {phrase: SURE for phrase, chance in chances.items() if chance > RIVAL}
            for phrase, chance in chances.items():
                pooled[phrase] += chance / 2
        # The model favours common words whatever it hears, so some of that favour is taken back.
        return {
            phrase: min(SURE, math.log(chance) - PRIOR_WEIGHT * self._prior(phrase) + OFFSET)
            for phrase, chance in pooled.items()
        }

    def _tree(self, phrases: Sequence[str]) -> _Tree:
        root = _Tree()
        for phrase in phrases:
            for spelling in _spellings(phrase):
                tree = root
                for token in self._graphs.tokens(spelling):
                    tree = tree.branches[token]
                tree.phrases.add(phrase)
        return root

    def _spot(self, sound: Audio, tree: _Tree) -> dict[str, float]:
        """Follow the likeliest transcript, and add up each phrase's chance to begin anywhere."""
        transcripts = Transcripts(self._graphs, self._graphs.encode(sound), len(sound))
        found: dict[str, float] = defaultdict(float)
        # The likeliest transcript is the attempt that still has the whole tree before it.
        attempts = [_Attempt(1.0, 0, START, tree)]
        steps_left = TOKENS_A_SECOND * len(sound) / RATE
        while attempts:
            rows = transcripts.grow([a.parent for a in attempts], [a.token for a in attempts])
            longer = []
            for row, (attempt, chances) in enumerate(zip(attempts, rows, strict=True)):
                if attempt.rest is tree and steps_left > 0 and chances.argmax() != END:
                    longer.append(_Attempt(1.0, row, int(chances.argmax()), tree))
                for phrase in attempt.rest.phrases:
                    found[phrase] += attempt.chance * float(chances @ self._graphs.ends_word)
                for token, rest in attempt.rest.branches.items():
                    if (chance := attempt.chance * float(chances[token])) > HOPELESS:
                        longer.append(_Attempt(chance, row, token, rest))
            attempts = sorted(longer, key=lambda attempt: -attempt.chance)[:MAX_ATTEMPTS]
            steps_left -= 1
        return found

    def _measure_prior(self, phrase: str) -> float:
        """The log chance of hearing the phrase in a second of hiss."""
        total = math.exp(RAREST)
        for spelling in {phrase, phrase.capitalize()}:
            transcripts = Transcripts(self._graphs, self._hiss, RATE)
            chance, (chances,) = 1.0, transcripts.grow([0], [START])
            for token in self._graphs.tokens(spelling):
                chance *= float(chances[token])
                (chances,) = transcripts.grow([0], [token])
            total += chance * float(chances @ self._graphs.ends_word)
        return math.log(total)


def _versions(clip: Audio) -> Iterator[Audio]:
    """The sound as it came, then cleaned and slowed. Each catches words that the other misses."""
    yield np.pad(levelled(clip), RATE // 4)
    yield np.pad(levelled(soxr.resample(denoise(clip), RATE, RATE * SLOWER)), RATE // 2)


def _spellings(phrase: str) -> set[str]:
    """The ways in which the model may write a phrase."""
    digits = " ".join(str(_DIGITS.index(w)) if w in _DIGITS else w for w in phrase.split())
    own = re.sub(r"\bi\b", "I", phrase)
    return {own, own[0].upper() + own[1:], own.title(), digits}
