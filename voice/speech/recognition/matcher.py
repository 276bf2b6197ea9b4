"""Turns a recogniser's evidence into an answer, a refusal, or nothing when there is doubt."""

import math
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from rollalong.locales import words_in
from rollalong.locales.refusal import find_mentions, refusal_words
from rollalong.voice.speech.recognition.audio import Audio
from rollalong.voice.speech.recognition.endpointer import Utterance, trimmed
from rollalong.voice.speech.recognition.model_choice import Model
from rollalong.voice.speech.recognition.recognizer import SURE, Expected, Finding, plain
from rollalong.voice.speech.recognition.spelling import Speller
from rollalong.voice.speech.recognition.tuning import ASIDE, LEAD, SYNONYM


@dataclass(frozen=True)
class Refusal:
    """Options were named only to refuse them."""

    keys: frozenset[str]


Heard = str | Refusal | None
"""A text is the key of the option that was chosen."""


class Matcher:
    """Matches clips to options. Making it loads the model, which is slow. Threads may share it."""

    def __init__(self, model: Model) -> None:
        self.name = model.name
        self._recognizer = model.load()
        self._words = words_in(model.language)
        self._speller = Speller(self._words)
        self._cues = self._known(refusal_words(self._words))

    def hear(self, clip: Audio, expected: Expected, aside: Collection[str] = ()) -> str | None:
        """The key of the option that a whole recording asks for. It is never a refused one."""
        speech = trimmed(clip)
        heard = None if speech is None else self.understand(Utterance(speech), expected, aside)
        return heard if isinstance(heard, str) else None

    def understand(
        self,
        speech: Utterance,
        expected: Expected,
        aside: Collection[str] = (),
        precedence: Mapping[str, int] | None = None,
        urgent: Collection[str] = (),
    ) -> Heard:
        """What an utterance from the endpointer asks for or refuses.

        `aside` has the keys of the options that work although they are unlikely answers. Of several
        options that were all plainly said, only those with the highest `precedence` count. An
        `urgent` one counts inside any sentence, even where another option is refused.
        """
        known = {key: self._known(phrases) for key, phrases in expected.items()}
        phrases = sorted({phrase for each in known.values() for phrase in each})
        embedded = {phrase for key in urgent for phrase in known[key]}
        unlikely = set(phrases).difference(*(known[key] for key in known if key not in aside))
        # A microphone's zero may be off, which would upset the levelling of a quiet voice.
        centred = speech._replace(sound=speech.sound - speech.sound.mean())
        findings = self._recognizer.weigh(centred, phrases, self._cues, embedded, unlikely)
        if speech.goes_on:
            findings = {x: found for x, found in findings.items() if _is_chant(found.context)}
        findings = _outermost(findings, self._speller)
        odds, refused = self._sort_out_refusals(_candidates(findings, known, aside), known, urgent)
        precedence = precedence or {key: int(key in urgent) for key in expected}
        if pressing := [key for key in known if key in urgent and odds.get(key, -1) >= 0]:
            first = max(pressing, key=precedence.__getitem__)
            odds = {key: x for key, x in odds.items() if key not in urgent or key == first}
        if all(found.evidence >= SURE for found in findings.values()):
            highest = max((precedence[key] for key in odds), default=0)
            odds = {key: value for key, value in odds.items() if precedence[key] == highest}
        heard = _clear_winner(odds)
        is_unasked = heard in aside and heard not in urgent
        if is_unasked and (guesses := findings.keys() & self._speller.guesses):
            # A model writes a word such as "what" for any unclear sound, so an answer goes first.
            fewer = {key: [x for x in each if x not in guesses] for key, each in known.items()}
            other = self.understand(speech, fewer, aside, precedence, urgent)
            if isinstance(other, str) and other not in aside:
                return other
        return Refusal(refused) if refused and (heard is None or is_unasked) else heard

    def unknown(self, words: Iterable[str]) -> list[str]:
        """Those of these words or phrases that the model can never hear."""
        return [word for word in dict.fromkeys(words) if not self._known([word])]

    def _known(self, phrases: Iterable[str]) -> list[str]:
        spelt = map(plain, phrases)
        return [x for x in spelt if x and x.isprintable() and self._recognizer.knows(x)]

    def _sort_out_refusals(
        self, candidates: dict[str, Finding], known: Expected, urgent: Collection[str]
    ) -> tuple[dict[str, float], frozenset[str]]:
        """The odds of the options that may have been asked for, and the keys of those refused."""
        odds, refused = {}, set()
        for key, (evidence, context, others) in candidates.items():
            mentions = find_mentions(context, known, self._words, urgent)
            if key in mentions.refused and evidence >= 0:
                refused.add(key)
            elif key in mentions.named and not any(
                key in find_mentions(other, known, self._words, urgent).refused for other in others
            ):
                odds[key] = evidence
        return odds, frozenset(refused)


def _candidates(
    findings: dict[str, Finding], known: Expected, aside: Collection[str]
) -> dict[str, Finding]:
    """Each option's best finding. It counts less among more options, and as a later synonym."""
    crowd = math.log(max(1, sum(1 for key in known.keys() - aside if known[key])))
    best: dict[str, Finding] = {}
    for key, phrases in known.items():
        for rank, phrase in enumerate(phrases, 1):
            if phrase in findings:
                evidence = findings[phrase].evidence
                # Two options that were both plainly said must tie, whichever words were used.
                synonym = 0 if evidence >= SURE else SYNONYM * math.log(rank)
                odds = evidence - synonym - crowd - ASIDE * (key in aside)
                found = findings[phrase]._replace(evidence=odds)
                best[key] = max(found, best.get(key, found))
    return {key: found for key, found in best.items() if found.evidence > -LEAD}


def _outermost(findings: dict[str, Finding], speller: Speller) -> dict[str, Finding]:
    """Drop each phrase that is part of another as well heard: "play again" is not also "again".

    The other's second spelling counts too, so "some one else" is not also "one".
    """

    def is_part(phrase: str, other: str) -> bool:
        spellings = (other, speller.respelt(other))
        return other != phrase and any(f" {phrase} " in f" {each} " for each in spellings)

    return {
        phrase: found
        for phrase, found in findings.items()
        if not any(
            is_part(phrase, other) and evidence > found.evidence - LEAD
            for other, (evidence, *_) in findings.items()
        )
    }


def _is_chant(context: str) -> bool:
    """Whether the same words come again and again. A television's do not."""
    words = plain(context).split()
    return len(words) > 1 and 2 * len(set(words)) <= len(words) + 1


def _clear_winner(odds: dict[str, float]) -> str | None:
    best, second, *_ = [*sorted(odds.values(), reverse=True), -math.inf, -math.inf]
    return max(odds, key=odds.__getitem__) if best >= 0 and best - second >= LEAD else None
