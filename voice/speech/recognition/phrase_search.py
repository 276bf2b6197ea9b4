"""Finds phrases in a sound with a model that writes transcripts token by token.

It follows the likeliest transcript, and at every step tries all the phrases at once, in a prefix
tree. Branches that have become hopeless are dropped, so a long list costs little more than a short.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import RATE, Audio
from rollalong.voice.speech.recognition.endpointer import Utterance

Chances = NDArray[np.float32]
"""One row for each transcript, with the chance of every token to come next."""
Tokens = tuple[int, ...]
_Pair = NDArray[np.float64]
"""A spot's `chance` and `closing`."""

MAX_ATTEMPTS = 24
"""How many transcripts grow side by side."""


def token_kinds(texts: Sequence[str], end: int) -> tuple[Chances, Chances]:
    """A network's `ends_word` and `ends_clause`, given the text of each of its tokens."""
    # A token that holds only some bytes of a letter is decoded as U+FFFD.
    word = np.array([not re.match(r"[\w\ufffd]", text) for text in texts], np.float32)
    clause = np.array([bool(re.match(r" ?[.,!?…\"]", text)) for text in texts], np.float32)
    word[end] = clause[end] = 1
    return word, clause


class Transcripts(Protocol):
    """Several transcripts of one sound, which grow side by side, a token at a time."""

    def begin(self) -> Chances:
        """Start with one empty transcript. A shallow copy may begin without disturbing this one."""

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> Chances:
        """Replace the transcripts. Each new one is an old one, by its row, and one more token."""


class Network(Protocol):
    """A speech model's tokenizer, encoder and decoder."""

    end: int
    """The token that ends a transcript."""
    ends_word: NDArray[np.float32]
    """1 for each token that cannot continue a word, and 0 for the others."""
    ends_clause: NDArray[np.float32]
    """1 for each token that is a punctuation mark or the end, and 0 for the others."""
    tokens_a_second: float
    """The most that speech takes. It stops a transcript that repeats itself."""
    letters: str
    """A regular expression for the characters that it can write."""
    false_cues: tuple[str, ...]
    """Words of refusal that it suspects in any mumbled article. They count only when clear."""
    offsets: tuple[float, float]
    """What is added to every phrase's evidence: in quiet, and beside a television."""

    def takes(self, utterance: Utterance) -> Iterable[Audio]:
        """The forms of an utterance to search in turn, until a phrase is plainly there."""

    def tokens(self, text: str) -> Tokens:
        """The text as it would stand after a space."""

    def text(self, tokens: Sequence[int]) -> str:
        """What the tokens spell."""

    def transcripts(self, sound: Audio) -> Transcripts:
        """Run the encoder."""


@dataclass
class Tree:
    """Spellings that begin with the same tokens share a branch, and so the work of trying it."""

    branches: dict[int, "Tree"] = field(default_factory=lambda: defaultdict(Tree))
    phrases: set[str] = field(default_factory=set)
    """Those that are spelt out at this node, provided that the word ends here."""
    stems: set[str] = field(default_factory=set)
    """Those that are spelt out at this node whatever follows."""
    restarts: bool = False
    """An article ends here, so any phrase may follow."""
    least: float = 1.0
    """The chance below which this branch is not worth following."""
    weight: float = 0.0
    """What its chance counts for, when there are more attempts than can be followed."""

    def add(self, tokens: Iterable[int], least: float, weight: float = 1) -> "Tree":
        """The node at the end of these tokens."""
        node = self
        for token in tokens:
            node = node.branches[token]
            node.least, node.weight = min(node.least, least), max(node.weight, weight)
        return node


class Spot(NamedTuple):
    """Where a phrase may be in a sound."""

    chance: float
    """That it is anywhere."""
    closing: float
    """That it is there, and ends a clause."""
    word: int
    """The word of the transcript at which it most likely begins."""


class Search(NamedTuple):
    """The words of a sound's likeliest transcript, and the phrases that may be in it."""

    words: list[str]
    spots: dict[str, Spot]

    def context(self, *phrases: str) -> str:
        """The transcript, with these phrases in place of the words at their spots."""
        words = list(self.words)
        for phrase in phrases:
            start, parts = self.spots[phrase].word, phrase.split()
            end = start + len(parts)
            words += [""] * (end - len(words))
            last = words[end - 1]
            words[start:end] = parts
            words[end - 1] += last[len(last.rstrip(".,!?")) :]
        return " ".join(words)


class _Attempt(NamedTuple):
    """A transcript that is partway through some spelling."""

    chance: float
    parent: int
    token: int
    rest: Tree
    start: int
    """After how many tokens of the likeliest transcript the spelling began."""


def search(network: Network, sound: Audio, tree: Tree) -> Search:
    """Add up each phrase's chance to begin at any word of the likeliest transcript."""
    longest = round(network.tokens_a_second * len(sound) / RATE)
    tokens, found = _walk(network, network.transcripts(sound), tree, longest)
    spots = {}
    for phrase, starts in found.items():
        start = max(starts, key=lambda start: starts[start][0])
        chance, closing = np.sum([*starts.values()], axis=0).clip(0, 1).tolist()
        spots[phrase] = Spot(chance, closing, len(network.text(tokens[:start]).split()))
    return Search(network.text(tokens).split(), spots)


def chances_to_open(network: Network, transcripts: Transcripts, tree: Tree) -> dict[str, float]:
    """Each phrase's chance to be the first words. A hopeless one is left out."""
    _, found = _walk(network, transcripts, tree, 0, most_attempts=None)
    return {phrase: float(starts[0][0]) for phrase, starts in found.items()}


def _walk(
    network: Network,
    transcripts: Transcripts,
    tree: Tree,
    longest: int,
    most_attempts: int | None = MAX_ATTEMPTS,
) -> tuple[list[int], Mapping[str, Mapping[int, _Pair]]]:
    """The likeliest tokens, and each phrase's chance to begin after so many of them."""
    likeliest: list[int] = []
    found: dict[str, dict[int, _Pair]] = defaultdict(lambda: defaultdict(lambda: np.zeros(2)))
    # The likeliest transcript is the attempt that still has the whole tree before it.
    attempts, rows = [_Attempt(1.0, 0, 0, tree, 0)], transcripts.begin()
    while True:
        longer = []
        for row, (attempt, chances) in enumerate(zip(attempts, rows, strict=True)):
            node, start = attempt.rest, attempt.start
            if node is tree and start < longest and (best := int(chances.argmax())) != network.end:
                likeliest.append(best)
                longer.append(_Attempt(1.0, row, best, tree, start + 1))
            for phrase in node.phrases:
                ends = [chances @ network.ends_word, chances @ network.ends_clause]
                found[phrase][start] += attempt.chance * np.array(ends)
            branches = [*node.branches.items()]
            if node.restarts:
                branches += [x for x in tree.branches.items() if not x[1].restarts]
            for token, rest in branches:
                if (chance := attempt.chance * float(chances[token])) > rest.least:
                    for phrase in rest.stems:
                        found[phrase][start] += chance
                    if rest.branches or rest.phrases or rest.restarts:
                        longer.append(_Attempt(chance, row, token, rest, start))
        longer.sort(key=lambda x: -1 if x.rest is tree else -x.chance * x.rest.weight)
        attempts = longer[:most_attempts]
        if not attempts:
            return likeliest, found
        rows = transcripts.grow([x.parent for x in attempts], [x.token for x in attempts])
