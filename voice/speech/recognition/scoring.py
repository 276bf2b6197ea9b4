"""The recogniser for Whisper and Moonshine: turns a phrase search's chances into evidence."""

import math
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from copy import copy
from functools import lru_cache

from rollalong.locales import Words
from rollalong.locales.korean import takes_particles
from rollalong.voice.speech.recognition.audio import hiss
from rollalong.voice.speech.recognition.endpointer import Utterance
from rollalong.voice.speech.recognition.phrase_search import (
    Network,
    Search,
    Tree,
    chances_to_open,
    search,
)
from rollalong.voice.speech.recognition.recognizer import SURE, Finding
from rollalong.voice.speech.recognition.spelling import Speller
from rollalong.voice.speech.recognition.tuning import (
    ASIDE,
    DOUBT,
    FAINT_CUE,
    MID_CLAUSE,
    PLAIN,
    PRIOR_WEIGHT,
    RIVAL,
)

HOPELESS = math.exp(-13)
"""The chance below which a phrase is not followed."""
UNLIKELY = math.exp(-ASIDE)
"""The weight of such phrases. They are many, and would crowd a faint answer out of the search."""
RAREST = math.exp(-20)
"""The lowest prior that counts, so that a long phrase is not heard in everything."""


class PhraseScorer:
    """Asks a model that writes transcripts how well each phrase fits a sound."""

    def __init__(self, network: Network, words: Words) -> None:
        self._network = network
        self._speller = Speller(words)
        self._tree = lru_cache(maxsize=8)(self._grow_tree)
        self._priors: dict[str, float] = {}
        self._hiss = network.transcripts(hiss())
        self._words_in_hiss = 1 - float(copy(self._hiss).begin()[0, network.end])

    def knows(self, phrase: str) -> bool:
        letter = self._network.letters
        return re.fullmatch(f"{letter}({letter}|[ -]){{0,99}}", phrase) is not None

    def weigh(
        self,
        utterance: Utterance,
        phrases: Sequence[str],
        cues: Sequence[str] = (),
        embedded: Collection[str] = (),
        unlikely: Collection[str] = (),
    ) -> dict[str, Finding]:
        cues = [cue for cue in cues if cue not in self._network.false_cues]
        tree, searches = self._tree(tuple(phrases), tuple(cues), frozenset(unlikely)), []
        in_quiet, beside_a_television = self._network.offsets
        offset = in_quiet if utterance.background is None else beside_a_television
        for take in self._network.takes(utterance):
            searches.append(search(self._network, take, tree))
            evidence = self._pool(searches, phrases, offset)
            spots = searches[-1].spots
            evidence |= {x: SURE for x in embedded if x in spots and spots[x].chance > PLAIN}
            if SURE in evidence.values():
                break
        return {x: Finding(value, *_contexts(x, searches, cues)) for x, value in evidence.items()}

    def _pool(
        self, searches: Sequence[Search], phrases: Sequence[str], offset: float
    ) -> dict[str, float]:
        """Each phrase's evidence, from its mean chance in the takes that were searched."""
        anywhere: dict[str, float] = defaultdict(float)
        as_answer: dict[str, float] = defaultdict(float)
        for found in searches:
            for phrase in filter(found.spots.__contains__, phrases):
                anywhere[phrase] += found.spots[phrase].chance / len(searches)
                as_answer[phrase] += _as_an_answer(phrase, found) / len(searches)
        if any(chance > PLAIN for chance in as_answer.values()):
            return {phrase: SURE for phrase, chance in anywhere.items() if chance > RIVAL}
        hopeful = {x: math.log(chance) for x, chance in as_answer.items() if chance > HOPELESS}
        self._measure_priors(hopeful)
        return {
            x: min(SURE, chance - PRIOR_WEIGHT * self._priors[x] + offset)
            for x, chance in hopeful.items()
        }

    def _measure_priors(self, phrases: Iterable[str]) -> None:
        """Note each new phrase's log chance to be what the model writes for a hiss, if anything."""
        if new := [phrase for phrase in phrases if phrase not in self._priors]:
            tree = self._spell(Tree(), new, RAREST * self._words_in_hiss)
            found = chances_to_open(self._network, copy(self._hiss), tree)
            chances = {phrase: found.get(phrase, 0) / self._words_in_hiss for phrase in new}
            self._priors |= {phrase: math.log(RAREST + x) for phrase, x in chances.items()}

    def _grow_tree(
        self, phrases: tuple[str, ...], cues: tuple[str, ...], unlikely: frozenset[str]
    ) -> Tree:
        tree = self._spell(Tree(), (x for x in phrases if x not in unlikely), HOPELESS)
        self._spell(tree, sorted(unlikely), HOPELESS, UNLIKELY)
        self._spell(tree, cues, FAINT_CUE)
        for article in self._speller.articles:
            tree.add(self._network.tokens(article), HOPELESS).restarts = True
        return tree

    def _spell(self, tree: Tree, phrases: Iterable[str], least: float, weight: float = 1) -> Tree:
        for phrase in phrases:
            for spelling in self._speller.spellings(phrase):
                node = tree.add(self._network.tokens(spelling), least, weight)
                (node.stems if takes_particles(spelling) else node.phrases).add(phrase)
        return tree


def _as_an_answer(phrase: str, found: Search) -> float:
    """An answer mostly stands alone, and a word that is misheard in other talk mostly does not."""
    spot = found.spots[phrase]
    chance = spot.closing + MID_CLAUSE * (spot.chance - spot.closing)
    is_wordless, follows_talk = not found.words, spot.word > 0
    words_after = len(found.words) - spot.word - len(phrase.split())
    is_amid_talk = follows_talk and words_after > 1  # one may be a "please"
    doubts = 0 if chance >= PLAIN else is_wordless + follows_talk + is_amid_talk
    return chance * DOUBT**doubts


def _contexts(
    phrase: str, searches: Sequence[Search], cues: Sequence[str]
) -> tuple[str, tuple[str, ...]]:
    """A `Finding`'s contexts, from the take in which the phrase fits best.

    For a sound's first word the model has little to go by, so there even a faint cue counts. To
    miss the "not" of "not the lion" is worse than to ask again.
    """
    found = max((x for x in searches if phrase in x.spots), key=lambda x: x.spots[phrase].chance)
    faint = [
        cue
        for cue in cues
        if (spot := found.spots.get(cue))
        and spot.chance > FAINT_CUE
        and spot.word == 0 < found.spots[phrase].word
    ]
    return found.context(phrase), tuple(found.context(cue, phrase) for cue in faint)
