"""The recogniser for Whisper and Moonshine: turns a phrase search's chances into evidence."""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
import soxr

from rollalong.locales import Words
from rollalong.voice.speech.recognition.audio import RATE, Audio, levelled
from rollalong.voice.speech.recognition.denoising import denoise
from rollalong.voice.speech.recognition.phrase_search import (
    HOPELESS,
    Network,
    Search,
    Tree,
    chances_to_open,
    search,
)
from rollalong.voice.speech.recognition.recognizer import SURE, Finding
from rollalong.voice.speech.recognition.spelling import Speller, takes_particles

SLOWER = 1.15
"""Slowing a child's voice moves its pitch and formants towards the adults' that models know."""
PRIOR_WEIGHT = 0.5
RAREST = -20.0
"""The lowest log prior that counts, so that a long phrase is not heard in everything."""
PLAIN = 0.5
"""A phrase with this chance was plainly said, and no further take is tried."""
RIVAL = 0.2
"""Beside a plain phrase, another with this chance counts as said too."""
CUE = 0.1
"""The chance from which a cue is written into the context. To miss a "not" is the worse error."""


def _as_spoken(clip: Audio) -> Audio:
    return np.pad(levelled(clip), RATE // 4)


def _cleaned_and_slowed(clip: Audio) -> Audio:
    return np.pad(levelled(soxr.resample(denoise(clip), RATE, RATE * SLOWER)), RATE // 2)


@dataclass(frozen=True)
class Profile:
    """How one model is best listened with."""

    letters: str
    """A regular expression for the characters that it can write."""
    takes: tuple[Callable[[Audio], Audio], ...]
    """The versions of a clip to try in turn. Each catches words that the others miss."""
    offset: float
    """Sets the balance between answers that are missed and other words that are accepted."""


MOONSHINE = Profile(r"[a-z0-9à-öø-ÿ']", (_as_spoken, _cleaned_and_slowed), offset=2.0)
WHISPER = Profile(r"[\w']", (_as_spoken, _cleaned_and_slowed), offset=3.0)


class PhraseScorer:
    """Asks a model that writes transcripts how well each phrase fits a sound."""

    def __init__(self, network: Network, words: Words, profile: Profile) -> None:
        self._network = network
        self._speller = Speller(words)
        self._profile = profile
        self._tokens = lru_cache(maxsize=8192)(network.tokens)
        self._priors: dict[str, float] = {}
        self._hiss = network.transcripts(
            np.random.default_rng(0).normal(0, 0.05, RATE).astype(np.float32)
        )

    def knows(self, phrase: str) -> bool:
        letter = self._profile.letters
        return re.fullmatch(f"{letter}({letter}|[ -]){{0,99}}", phrase) is not None

    def weigh(
        self, clip: Audio, phrases: Sequence[str], cues: Sequence[str] = ()
    ) -> dict[str, Finding]:
        tree = self._tree([*phrases, *cues])
        for article in self._speller.articles:
            tree.add(self._tokens(article)).restarts = True
        pooled: dict[str, float] = defaultdict(float)
        searches: list[Search] = []
        for take in self._profile.takes:
            searches.append(found := search(self._network, take(clip), tree))
            chances = {x: found.spots[x].chance for x in phrases if x in found.spots}
            chances = self._above_hiss(chances)
            if max(chances.values(), default=0) > PLAIN:
                said = [phrase for phrase, chance in chances.items() if chance > RIVAL]
                return {x: Finding(SURE, _context(x, cues, [found])) for x in said}
            for phrase, chance in chances.items():
                pooled[phrase] += chance / len(self._profile.takes)
        return {
            phrase: Finding(self._evidence(phrase, chance), _context(phrase, cues, searches))
            for phrase, chance in pooled.items()
        }

    def _evidence(self, phrase: str, chance: float) -> float:
        # A model favours common words whatever it hears, so some of that favour is taken back.
        odds = math.log(chance) - PRIOR_WEIGHT * self._priors[phrase] + self._profile.offset
        return min(SURE, odds)

    def _above_hiss(self, chances: dict[str, float]) -> dict[str, float]:
        """Models hear "you" in any noise, so a phrase must fit better than it fits a hiss."""
        hopeful = {phrase: chance for phrase, chance in chances.items() if chance > HOPELESS}
        self._measure_priors(hopeful)
        return {
            x: chance for x, chance in hopeful.items() if math.log(chance) > self._priors[x] + 1
        }

    def _measure_priors(self, phrases: Iterable[str]) -> None:
        """Note each new phrase's log chance of being heard in a second of hiss."""
        if new := [phrase for phrase in phrases if phrase not in self._priors]:
            least = math.exp(RAREST)
            found = chances_to_open(self._network, copy(self._hiss), self._tree(new), least)
            self._priors |= {phrase: math.log(least + found.get(phrase, 0)) for phrase in new}

    def _tree(self, phrases: Iterable[str]) -> Tree:
        root = Tree()
        for phrase in phrases:
            for spelling in self._speller.spellings(phrase):
                node = root.add(self._tokens(spelling))
                (node.stems if takes_particles(spelling) else node.phrases).add(phrase)
        return root


def _context(phrase: str, cues: Sequence[str], searches: list[Search]) -> str:
    """From the take in which the phrase fits best."""
    best = max((x for x in searches if phrase in x.spots), key=lambda x: x.spots[phrase].chance)
    return best.context(phrase, [x for x in cues if x in best.spots and best.spots[x].chance > CUE])
