"""Finds which options a text asks for, and which it names only to refuse them.

The words of refusal are in each language's `refusal.ftl`, which also describes their kinds.
"""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cache, lru_cache
from itertools import accumulate
from typing import NamedTuple

from rollalong.locales.korean import takes_particles
from rollalong.locales.words import Words

_REFUSING = frozenset({"before", "directly-before", "after", "either-side"})
_KINDS = (*sorted(_REFUSING), "contrast", "alternative", "harmless", "unrelated")
_CLAUSE_BREAK = re.compile(r"[.,;:!?¡¿…—–、。\n]| - ")


class Mentions(NamedTuple):
    """The keys of the options that a text asks for, and of those that it refuses."""

    named: frozenset[str]
    refused: frozenset[str]


@dataclass(frozen=True)
class _Span:
    """A run of a text's words: an option's phrase with its key, or a marker with its kind."""

    start: int
    end: int
    label: str

    def holds(self, other: "_Span") -> bool:
        return self.start <= other.start and other.end <= self.end


def find_mentions(
    text: str, options: Mapping[str, Sequence[str]], words: Words, urgent: Collection[str] = ()
) -> Mentions:
    """Sort the options that `text` mentions. `options` has each key's phrases.

    "Not the clown, the dancer" refuses the clown and names the dancer. An option that may or may
    not be refused, as the second in "not the clown the dancer", is in neither set. A phrase that
    itself holds a word of refusal, such as a bare "no", is named only if nothing else is. A
    common word such as "me" is not mentioned at all inside other talk, as in "tell me a story".

    An `urgent` option is refused only by a word just before it, as in "I'm not scared". So it is
    named in "it hurts and I can't walk".
    """
    said, clause_of = _clauses(text, words)
    markers = [x for x in _markers(said, words) if clause_of[x.start] == clause_of[x.end - 1]]
    markers = _outermost(markers)
    found = {
        span: phrase
        for key, phrases in options.items()
        for phrase, patterns in map(_prepared, phrases)
        for span in _find(said, patterns, key)
    }
    unrelated = [x for x in markers if x.label == "unrelated"]
    spans = [x for x in _outermost(found) if not any(y.holds(x) for y in unrelated)]
    spoken_for = {at for x in (*spans, *markers) for at in range(x.start, x.end)}
    talk = {
        clause_of[at]
        for at, word in enumerate(said)
        if at not in spoken_for and word not in _plain_list(words, "company")
    }
    lone = _plain_list(words, "lone")
    spans = [x for x in spans if not (found[x] in lone and clause_of[x.start] in talk)]
    pressing = {
        x.label for x in spans if x.label in urgent and not _is_denied(x, markers, clause_of)
    }
    negative = [x for x in spans if holds_refusal(found[x], words)]
    positive = [x for x in spans if x not in negative]
    refused: set[str] = set()
    doubtful: set[str] = set()
    for marker in (x for x in markers if x.label in _REFUSING):
        clause = clause_of[marker.start]
        beside = [x for x in markers if clause_of[x.start] == clause]
        reach = [x for x in positive if clause_of[x.start] == clause]
        if reach:
            governed = _governed(marker, reach)
            is_list = any(x.label == "alternative" for x in beside)
            refused.update(x.label for x in (governed if is_list else governed[:1]))
        else:
            # "The clown? No!" refuses it. "The clown? I don't like him" leaves it in doubt.
            governed = [x for x in positive if clause_of[x.start] == clause - 1]
            if clause_of.count(clause) == marker.end - marker.start:
                refused.update(x.label for x in governed)
        doubtful.update(x.label for x in governed)
    named = {x.label for x in positive or negative} - doubtful
    return Mentions(frozenset(named | pressing), frozenset(refused - pressing))


def holds_refusal(text: str, words: Words) -> bool:
    """Whether a text holds a word of refusal."""
    markers = _outermost(list(_markers(plain_text(text).split(), words)))
    return any(marker.label in _REFUSING for marker in markers)


def refusal_words(words: Words) -> list[str]:
    """The words of refusal that stand by themselves, for a recogniser to listen for."""
    listed = (phrase for kind in sorted(_REFUSING) for phrase in _listed(words, kind))
    return list(dict.fromkeys(phrase for phrase in listed if "*" not in phrase))


def plain_text(text: str) -> str:
    """Lower case, without accents or punctuation, which many leave out when they type."""
    return " ".join(re.findall(r"\w+", _unaccented(text)))


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f'’]", "", letters))


def _listed(words: Words, kind: str) -> list[str]:
    return [x.strip() for x in words.text(f"refusal-{kind}").split(",") if x.strip()]


@cache
def _plain_list(words: Words, name: str) -> frozenset[str]:
    return frozenset(map(plain_text, words.text(f"{name}-words").split(",")))


@cache
def _marker_patterns(words: Words) -> list[tuple[str, list[str]]]:
    return [(kind, _unaccented(x).split()) for kind in _KINDS for x in _listed(words, kind)]


def _markers(said: list[str], words: Words) -> Iterator[_Span]:
    for kind, patterns in _marker_patterns(words):
        yield from _find(said, patterns, kind)


def _clauses(text: str, words: Words) -> tuple[list[str], list[int]]:
    """The text's words, and the number of each one's clause. A word like "but" begins a clause."""
    said: list[str] = []
    starts: set[int] = set()
    for part in _CLAUSE_BREAK.split(text):
        starts.add(len(said))
        said += plain_text(part).split()
    starts |= {x.start for x in _outermost(list(_markers(said, words))) if x.label == "contrast"}
    return said, list(accumulate(int(at in starts) for at in range(len(said))))


@lru_cache(maxsize=4096)
def _prepared(phrase: str) -> tuple[str, list[str]]:
    """An option's phrase as plain text, and as a pattern for each of its words."""
    plain = plain_text(phrase)
    return plain, (f"{plain}*" if takes_particles(plain) else plain).split()


def _find(said: list[str], patterns: list[str], label: str) -> Iterator[_Span]:
    for start in range(len(said) - len(patterns) + 1 if patterns else 0):
        if all(_fits(said[start + at], pattern) for at, pattern in enumerate(patterns)):
            yield _Span(start, start + len(patterns), label)


def _fits(word: str, pattern: str) -> bool:
    return fnmatchcase(word, pattern) if "*" in pattern else word == pattern


def _outermost(spans: Collection[_Span]) -> list[_Span]:
    """Drop each span that lies inside a longer one: "ice cream" is not also "ice"."""
    kept = (x for x in spans if not any(y.holds(x) and not x.holds(y) for y in spans))
    return sorted(kept, key=lambda span: span.start)


def _is_denied(span: _Span, markers: list[_Span], clause_of: list[int]) -> bool:
    reach = {"before": 1, "either-side": 1, "directly-before": 0}
    return any(
        0 <= span.start - x.end <= reach.get(x.label, -1)
        for x in markers
        if clause_of[x.start] == clause_of[span.start]
    )


def _governed(marker: _Span, options: list[_Span]) -> list[_Span]:
    """The options of its clause that a word of refusal applies to, the nearest first."""
    earlier = [x for x in reversed(options) if x.start <= marker.start]
    later = [x for x in options if x.start > marker.start]
    match marker.label:
        case "before":
            return later or earlier
        case "either-side":
            return later + earlier
        case "directly-before":
            return later if later and later[0].start == marker.end else []
    return earlier
