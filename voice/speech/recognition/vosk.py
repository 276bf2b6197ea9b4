"""The Vosk recogniser, which decodes with a grammar of the question's phrases and of decoys.

A grammar forces nearly any sound onto one of its words. So other words from the model's vocabulary
are added as decoys, and a phrase must beat them in several takes (altered copies) of the clip.
"""

import heapq
import json
import math
import zlib
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from statistics import median, median_low
from typing import NamedTuple

import numpy as np
import soxr
import vosk

from rollalong.voice.speech.recognition.audio import RATE, Audio, levelled
from rollalong.voice.speech.recognition.endpointer import Utterance
from rollalong.voice.speech.recognition.load_errors import ascii_path
from rollalong.voice.speech.recognition.masking import gated
from rollalong.voice.speech.recognition.recognizer import SURE, Finding
from rollalong.voice.speech.recognition.vosk_vocabulary import vocabulary

STRETCHES = (1.0, 0.88, 1.12)
"""Each take makes the voice that of a smaller or a larger speaker."""
DITHER = 0.001
"""Faint noise is added, because models are not trained on perfect silence and decode it badly."""
VOTE = 3.0
"""The evidence from a take in which the phrase was heard for certain, and nothing else."""
DOUBT = 5.0
"""Taken off the evidence, since other speech often wins one or two of the six takes by chance."""

_UNKNOWN = ("[unk]", "<UNK>", "<unk>")


class Word(NamedTuple):
    """One word of a decoded take."""

    text: str
    confidence: float
    seconds: float


class Vosk:
    """A loaded Vosk model, and the decoys drawn from its vocabulary."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        self._rivals, self._scraps = _decoys(vocabulary(folder))
        self._model = vosk.Model(ascii_path(folder))
        self._scraps += filter(self.knows, _UNKNOWN)
        # With a damaged graph this raises an error, where a decoder with a grammar would crash.
        vosk.KaldiRecognizer(self._model, RATE)

    def knows(self, phrase: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in phrase.split(" "))

    def weigh(
        self,
        utterance: Utterance,
        phrases: Sequence[str],
        cues: Sequence[str] = (),
        embedded: Collection[str] = (),
        unlikely: Collection[str] = (),
    ) -> dict[str, Finding]:
        clip = gated(utterance)
        takes = [soxr.resample(clip, RATE, RATE * x) for x in STRETCHES]
        # To repeat a phrase in the grammar is to favour it, which it needs most against scraps.
        likely = [phrase for phrase in phrases if phrase not in unlikely]
        heard = [
            *self._decode(takes, [*phrases, *likely, *cues, *self._rivals]),
            *self._decode(takes, [*phrases] * 2 + likely * 6 + [*cues, *self._scraps]),
        ]
        votes = {phrase: sum(_vote(phrase, phrases, x) for x in heard) for phrase in phrases}
        return {
            phrase: Finding(min(SURE, VOTE * vote - DOUBT), _context(phrase, cues, heard))
            for phrase, vote in votes.items()
            if vote
        }

    def _decode(self, takes: Iterable[Audio], grammar: list[str]) -> list[list[Word]]:
        """The words in each take. They are heard in a row, as Vosk adapts to a voice as it goes."""
        sounds = list(map(levelled, takes))
        ends = np.cumsum([len(take) / RATE for take in sounds])
        sound = np.concatenate(sounds)
        sound += np.random.default_rng(0).normal(0, DITHER, len(sound))
        # Vosk ignores any word that is written with escapes.
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps(grammar, ensure_ascii=False))
        decoder.SetWords(True)
        decoder.AcceptWaveform((sound * 32767).astype(np.int16).tobytes())
        heard: list[list[Word]] = [[] for _ in sounds]
        for word in json.loads(decoder.FinalResult()).get("result", []):
            take = int(np.searchsorted(ends[:-1], (word["start"] + word["end"]) / 2))
            heard[take].append(Word(word["word"], word["conf"], word["end"] - word["start"]))
        return heard


def _vote(phrase: str, phrases: Sequence[str], heard: list[Word]) -> float:
    """One take's vote, from 0 to 1. It counts less where decoys fill much of the take."""
    confidence = max((min(x.confidence for x in run) for run in _runs(phrase, heard)), default=0)
    if not confidence:
        return 0.0
    # All the phrases have one share, so that of two that were said the longer does not win.
    expected = {word for each in phrases for word in each.split()}
    share = sum(x.seconds for x in heard if x.text in expected) / sum(x.seconds for x in heard)
    return confidence * math.sqrt(share)


def _context(phrase: str, cues: Sequence[str], heard: list[list[Word]]) -> str:
    """A take with the phrase and a cue, if two have the same cue. One may have it by chance.

    Otherwise just the phrase, as often as it was said.
    """
    takes = [take for take in heard if any(_runs(phrase, take))]
    for cue in cues:
        agreeing = [take for take in takes if any(_runs(cue, take))]
        if len(agreeing) >= 2:
            return " ".join(word.text for word in agreeing[0])
    return ", ".join([phrase] * median_low(len([*_runs(phrase, take)]) for take in takes))


def _runs(phrase: str, heard: list[Word]) -> Iterator[list[Word]]:
    words = phrase.split()
    runs = (heard[at : at + len(words)] for at in range(len(heard)))
    return (run for run in runs if [word.text for word in run] == words)


def _decoys(words: Iterable[str]) -> tuple[list[str], list[str]]:
    """Two lists: rivals, about as long as answers, and scraps, short enough to fit any sound."""
    plain = (word for word in words if word.isalpha() and not word.isupper())
    # Sorting by a checksum shuffles them, and in the same way at every start.
    shuffled = sorted(plain, key=lambda word: zlib.crc32(word.encode()))
    usual = median(map(len, shuffled))
    rivals = [word for word in shuffled if 1 < len(word) <= usual][:100]
    return rivals, heapq.nsmallest(75, shuffled, key=len) + shuffled[-75:]
