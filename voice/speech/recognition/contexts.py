"""Works out the words around a phrase that a search has found, so that a refusal can be seen."""

from collections.abc import Mapping, Sequence

from rollalong.voice.speech.recognition.phrase_search import Search, Spot
from rollalong.voice.speech.recognition.recognizer import Finding

CUE = 0.5
"""The chance from which a cue counts as said."""
FAINT_CUE = 0.015
CUE_AGAINST_WORDS = 0.3
"""A cue may have been said if its chance is at least the first, and this share of the chance of
the words that it would replace. To miss the "not" of "not the lion" is worse than to ask again."""
FALSE_CUE = 0.15
"""Up to this chance, a cue that is also written for a mumbled article is taken for the article."""
CUE_REACH = 4
"""How many words before a phrase such a cue may begin. It must also be the first or second word:
further into a sentence, the model has enough context to get it right."""


def with_contexts(
    evidence: float,
    phrase: str,
    searches: Sequence[Search],
    cues: Sequence[str],
    false_cues: Mapping[str, float],
) -> Finding:
    """The context from the take in which the phrase fits best, and the doubts from all takes.

    `false_cues` maps each cue that the model writes for a mumbled article to a limit. Just before
    the phrase, the cue is ignored unless its chance is above that limit.
    """
    searches = [_without(false_cues, phrase, found) for found in searches if phrase in found.spots]
    best = max(searches, key=lambda found: found.spots[phrase].chance)
    said = [cue for cue in cues if cue in best.spots and best.spots[cue].chance > CUE]
    other_contexts = tuple(
        found.context(phrase, [cue])
        for found in searches
        for cue in found.spots.keys() & cues
        if _may_precede(found.spots[cue], found.spots[phrase], best.spots[phrase])
    )
    return Finding(evidence, best.context(phrase, said), other_contexts)


def follows_cue(phrase: str, cue: str, found: Search) -> bool:
    """Whether a take has the cue just before the phrase, and more than faintly."""
    spots = found.spots
    if phrase not in spots or cue not in spots:
        return False
    return spots[cue].word == spots[phrase].word - 1 and spots[cue].chance > FALSE_CUE


def is_outvoted(cue: str, phrase: str, searches: Sequence[Search]) -> bool:
    """Whether the takes together deny a cue. Each counts by how well it fits the phrase."""
    takes = [found.spots for found in searches if phrase in found.spots]
    in_favour = sum(spots[phrase].chance * spots[cue].chance for spots in takes if cue in spots)
    return in_favour < CUE * sum(spots[phrase].chance for spots in takes)


def _without(false_cues: Mapping[str, float], phrase: str, found: Search) -> Search:
    words, spots = list(found.words), dict(found.spots)
    before = spots[phrase].word - 1
    for cue in (spots.keys() & false_cues.keys()) - {phrase}:
        if spots[cue].word == before and spots[cue].chance <= false_cues[cue]:
            del spots[cue]
            words[before] = "" if words[before].lower() == cue else words[before]
    return Search(words, spots)


def _may_precede(cue: Spot, phrase: Spot, best: Spot) -> bool:
    """A take that garbles the phrase garbles the words before it too, so its cue counts less."""
    chance = cue.chance * phrase.chance / best.chance
    least = max(FAINT_CUE, CUE_AGAINST_WORDS * phrase.lead_in / cue.lead_in)
    return cue.word <= 1 and 0 < phrase.word - cue.word <= CUE_REACH and chance > least
