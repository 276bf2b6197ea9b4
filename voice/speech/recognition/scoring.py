"""The recogniser for Whisper and Moonshine: turns a phrase search's chances into evidence."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache, lru_cache

from rollalong.locales import Words
from rollalong.locales.korean import takes_particles
from rollalong.voice.speech.recognition.audio import hiss
from rollalong.voice.speech.recognition.contexts import (
    FAINT_CUE,
    FALSE_CUE,
    follows_cue,
    is_outvoted,
    with_contexts,
)
from rollalong.voice.speech.recognition.endpointer import Utterance
from rollalong.voice.speech.recognition.phrase_search import (
    Network,
    Search,
    Spot,
    Tree,
    chances_to_open,
    search,
)
from rollalong.voice.speech.recognition.recognizer import SURE, Finding
from rollalong.voice.speech.recognition.spelling import Speller
from rollalong.voice.speech.recognition.takes import (
    Take,
    as_spoken,
    cleaned_and_slowed,
    deepened,
    quickened,
)

PRIOR_WEIGHT = 0.5
"""A model favours common words whatever it hears. This share of that favour is taken back."""
RAREST = -20.0
"""The lowest log prior that counts, so that a long phrase is not heard in everything."""
HOPELESS = math.exp(-13)
PLAIN = 0.5
"""A phrase with this mean chance over the takes was plainly said."""
RIVAL = 0.2
"""Beside a plain phrase, another with this chance counts as said too."""
MID_CLAUSE = 0.1
AFTER_WORDS = 0.3
"""An answer mostly stands alone, and a word that is misheard in other talk mostly does not. So a
phrase's chance is scaled by the first if its clause goes on, and by the second if words precede."""
BESIDE_A_TALKER = 0.75
"""How much more evidence is asked when a talker's words may be mixed with the child's."""


@dataclass(frozen=True)
class Profile:
    """How one model is best listened with."""

    letters: str
    """A regular expression for the characters that it can write."""
    takes: tuple[Take, ...]
    """They are tried in turn, until the result is clear."""
    offset: float
    """Sets the balance between answers that are missed and other words that are accepted."""
    length_weight: float
    """A short word matches other sounds by chance more often than a long one."""
    enough: float = SURE
    """With this much evidence for a phrase, no further take is worth its time."""
    hopeless: float = -math.inf
    """Nor is a third take, if no phrase has this much after two."""
    beside_a_talker: tuple[Take, ...] = ()
    """Further takes for an utterance that has a background."""
    false_cues: tuple[str, ...] = ()
    """Words of refusal that the model also writes for a mumbled article."""
    voted_cues: tuple[str, ...] = ()
    """The false cues that one take may hear clearly although they were not said."""
    voters: tuple[Take, ...] = ()
    """The takes that decide together whether such a cue was said, when there is no talker."""

    def is_settled(self, best: float, takes: int, has_talker: bool) -> bool:
        """Whether to try no further take, given the best phrase's evidence after so many."""
        if takes == 1:
            # A talker's words can make one take plainly hold a phrase that nobody said.
            return best >= self.enough and not has_talker
        return not self.hopeless <= best < self.enough


MOONSHINE = Profile(
    r"[a-z0-9à-öø-ÿ']",
    (as_spoken, cleaned_and_slowed),
    offset=2.8,
    length_weight=1.5,
    beside_a_talker=(deepened,),
    false_cues=("no", "not"),
    voted_cues=("no",),
    voters=(as_spoken, cleaned_and_slowed, deepened, quickened),
)
WHISPER = Profile(
    r"[\w']",
    (as_spoken, quickened, cleaned_and_slowed),
    offset=3.9,
    length_weight=0.5,
    enough=4.5,
    hopeless=-2.5,
)


class PhraseScorer:
    """Asks a model that writes transcripts how well each phrase fits a sound."""

    def __init__(self, network: Network, words: Words, profile: Profile) -> None:
        self._network = network
        self._speller = Speller(words)
        self._profile = profile
        self._tokens = lru_cache(maxsize=8192)(network.tokens)
        self._priors: dict[str, float] = {}
        self._hiss = network.transcripts(hiss())

    def knows(self, phrase: str) -> bool:
        letter = self._profile.letters
        return re.fullmatch(f"{letter}({letter}|[ -]){{0,99}}", phrase) is not None

    def weigh(
        self, utterance: Utterance, phrases: Sequence[str], cues: Sequence[str] = ()
    ) -> dict[str, Finding]:
        tree = Tree()
        self._spell(tree, phrases, HOPELESS)
        self._spell(tree, cues, FAINT_CUE)
        for article in self._speller.articles:
            tree.add(self._tokens(article), HOPELESS).restarts = True

        @cache
        def search_in(take: Take) -> Search:
            return search(self._network, take(utterance), tree)

        searches: list[Search] = []
        heard: list[dict[str, Spot]] = []
        profile, has_talker = self._profile, utterance.background is not None
        for take in profile.takes + (profile.beside_a_talker if has_talker else ()):
            searches.append(found := search_in(take))
            heard.append(self._above_hiss({x: found.spots[x] for x in phrases if x in found.spots}))
            evidence = self._pool(heard, has_talker)
            best = max(evidence.values(), default=-math.inf)
            if profile.is_settled(best, len(heard), has_talker):
                break
        findings = {}
        for phrase, value in evidence.items():
            false_cues = dict.fromkeys(profile.false_cues, FALSE_CUE)
            if value >= 0 and not has_talker:
                false_cues |= dict.fromkeys(self._outvoted(phrase, searches, search_in), math.inf)
            findings[phrase] = with_contexts(value, phrase, searches, cues, false_cues)
        return findings

    def _outvoted(
        self, phrase: str, searches: Sequence[Search], search_in: Callable[[Take], Search]
    ) -> list[str]:
        """The cues that some take has before a phrase, and that the takes together deny."""
        return [
            cue
            for cue in self._profile.voted_cues
            if any(follows_cue(phrase, cue, found) for found in searches)
            and is_outvoted(cue, phrase, [search_in(take) for take in self._profile.voters])
        ]

    def _pool(self, takes: Sequence[dict[str, Spot]], has_talker: bool) -> dict[str, float]:
        """Each phrase's evidence from all takes. One take cannot overrule the others."""
        if any(chance > PLAIN for chance in _means(takes, _plainness).values()):
            chances = _means(takes, lambda _, spot: spot.chance)
            return {phrase: SURE for phrase, chance in chances.items() if chance > RIVAL}
        return {
            phrase: self._evidence(phrase, chance) - BESIDE_A_TALKER * has_talker
            for phrase, chance in _means(takes, lambda _, spot: _as_an_answer(spot)).items()
        }

    def _evidence(self, phrase: str, chance: float) -> float:
        odds = math.log(chance) - PRIOR_WEIGHT * self._priors[phrase] + self._profile.offset
        # A number may have been matched by its digit, however long its name is.
        length = min(0.8 if self._speller.is_number(phrase) else 2, _length(phrase))
        return min(SURE, odds + self._profile.length_weight * math.log(length))

    def _above_hiss(self, spots: dict[str, Spot]) -> dict[str, Spot]:
        """Models hear "you" in any noise, so a phrase must fit better than it fits a hiss."""
        hopeful = {phrase: spot for phrase, spot in spots.items() if spot.chance > HOPELESS}
        self._measure_priors(hopeful)
        return {
            x: spot for x, spot in hopeful.items() if math.log(spot.chance) > self._priors[x] + 1
        }

    def _measure_priors(self, phrases: Iterable[str]) -> None:
        """Note each new phrase's log chance of being heard in a second of hiss."""
        if new := [phrase for phrase in phrases if phrase not in self._priors]:
            tree, least = Tree(), math.exp(RAREST)
            self._spell(tree, new, least)
            found = chances_to_open(self._network, copy(self._hiss), tree)
            self._priors |= {phrase: math.log(least + found.get(phrase, 0)) for phrase in new}

    def _spell(self, tree: Tree, phrases: Iterable[str], least: float) -> None:
        for phrase in phrases:
            for spelling in self._speller.spellings(phrase):
                node = tree.add(self._tokens(spelling), least)
                (node.stems if takes_particles(spelling) else node.phrases).add(phrase)


def _length(phrase: str) -> float:
    """Against a usual word's five letters. Each letter of a Korean syllable counts."""
    return len(unicodedata.normalize("NFD", phrase)) / 5


def _means(
    takes: Sequence[dict[str, Spot]], measure: Callable[[str, Spot], float]
) -> dict[str, float]:
    """Each phrase's mean over the takes. It is zero in a take that does not hold the phrase."""
    means: dict[str, float] = defaultdict(float)
    for spots in takes:
        for phrase, spot in spots.items():
            means[phrase] += measure(phrase, spot) / len(takes)
    return means


def _plainness(phrase: str, spot: Spot) -> float:
    """A short word in the middle of a sentence is never plainly an answer: "we go home"."""
    return spot.chance if _length(phrase) > 1 else spot.closing


def _as_an_answer(spot: Spot) -> float:
    chance = spot.closing + MID_CLAUSE * max(0, spot.chance - spot.closing)
    return chance * (AFTER_WORDS if spot.word else 1)
