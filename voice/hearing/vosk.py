"""Vosk, for any language, with a grammar of the question's phrases and of decoys.

A grammar forces nearly any sound onto one of its words. So other words of the model's own
stand by to take what is no answer, and a phrase must beat them in more than one decoding.
"""

import heapq
import json
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import soxr
import vosk

from rollalong.voice.hearing.audio import RATE, Audio, levelled
from rollalong.voice.hearing.vocabulary import vocabulary

STRETCHES = (0.87, 1.0, 1.15)
"""Each decoding hears the clip at another speed, and has other decoys."""
DECOYS = 150
FAVOUR = 2
"""How many times a phrase stands in the grammar, where a decoy stands once."""
VOTE = 4.0
"""The evidence for each confident decoding after the first."""
DITHER = 0.001
"""Models have never heard perfect silence, and stumble over it."""

_UNKNOWN = ("[unk]", "<UNK>", "<unk>")


class Vosk:
    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        decoys = _decoys(vocabulary(folder), DECOYS * len(STRETCHES))
        self._model = vosk.Model(str(folder))
        unknown = [word for word in _UNKNOWN if self.knows(word)]
        self._decoys = [decoys[n :: len(STRETCHES)] + unknown for n in range(len(STRETCHES))]
        # With a damaged graph this raises an error, where a decoder with a grammar would crash.
        vosk.KaldiRecognizer(self._model, RATE)

    def knows(self, phrase: str) -> bool:
        return all(self._model.vosk_model_find_word(word) >= 0 for word in phrase.split(" "))

    def weigh(self, clip: Audio, phrases: Sequence[str]) -> dict[str, float]:
        votes = dict.fromkeys(phrases, 0.0)
        for stretch, decoys in zip(STRETCHES, self._decoys, strict=True):
            sound = soxr.resample(clip, RATE, RATE * stretch)
            heard = self._decode(sound, [*phrases] * FAVOUR + decoys)
            for phrase in phrases:
                votes[phrase] += _confidence(phrase.split(), heard)
        return {phrase: VOTE * (vote - 1) for phrase, vote in votes.items() if vote}

    def _decode(self, clip: Audio, grammar: list[str]) -> list[tuple[str, float]]:
        """The words that were heard, each with Vosk's confidence in it."""
        sound = np.pad(levelled(clip), RATE // 4)
        sound += np.random.default_rng(0).normal(0, DITHER, len(sound))
        # Vosk ignores any word that is written with escapes.
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps(grammar, ensure_ascii=False))
        decoder.SetWords(True)
        decoder.AcceptWaveform((sound * 32767).astype(np.int16).tobytes())
        return [(w["word"], w["conf"]) for w in json.loads(decoder.FinalResult()).get("result", [])]


def _confidence(words: list[str], heard: list[tuple[str, float]]) -> float:
    stretches = (heard[at : at + len(words)] for at in range(len(heard)))
    matches = (found for found in stretches if [word for word, _ in found] == words)
    return max((min(confidence for _, confidence in found) for found in matches), default=0.0)


def _decoys(words: Iterable[str], count: int) -> list[str]:
    """Half are the shortest words, which can piece together any sound, and half are any words."""
    # Sorting by a checksum shuffles them, and in the same way at every start.
    shuffled = sorted(filter(str.isalpha, words), key=lambda word: zlib.crc32(word.encode()))
    shortest = heapq.nsmallest(count // 2, (w for w in shuffled if not w.isupper()), key=len)
    return shortest + shuffled[: count - len(shortest)]
