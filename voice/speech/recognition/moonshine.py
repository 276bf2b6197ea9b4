"""Runs Moonshine tiny, the built-in English model, from the files in its makers' package."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import RATE, Audio, levelled
from rollalong.voice.speech.recognition.endpointer import Utterance
from rollalong.voice.speech.recognition.masking import gated, masked
from rollalong.voice.speech.recognition.onnx_session import open_session
from rollalong.voice.speech.recognition.phrase_search import Chances, Tokens, token_kinds
from rollalong.voice.speech.recognition.tuning import DEEPER, OFFSETS, SLOWER
from rollalong.voice.speech.tempo import hurried

UNKNOWN, START, END = range(3)


class Moonshine:
    """Moonshine's tokenizer, encoder and decoder."""

    end = END
    tokens_a_second = 6.0
    letters = r"[a-z0-9à-öø-ÿ']"
    false_cues: tuple[str, ...] = ("no",)
    offsets = OFFSETS["builtin"]

    def __init__(self, folder: Path) -> None:
        self._encoder = open_session(folder / "encoder_model.ort")
        self._decoder = open_session(folder / "decoder_model_merged.ort")
        self._pieces = _read_pieces(folder / "tokenizer.bin")
        self._ids = {piece: id for id, piece in enumerate(self._pieces)}
        texts = [self.text([token]) for token in range(len(self._pieces))]
        self.ends_word, self.ends_clause = token_kinds(texts, END)

    def tokens(self, text: str) -> Tokens:
        """Byte-pair encoding: the neighbours whose joined piece has the lowest id merge first."""
        pieces = list(f" {text}".replace(" ", "▁"))
        while joins := [
            (self._ids[left + right], at)
            for at, (left, right) in enumerate(pairwise(pieces))
            if left + right in self._ids
        ]:
            _, at = min(joins)
            pieces[at : at + 2] = [pieces[at] + pieces[at + 1]]
        return tuple(self._ids.get(piece, UNKNOWN) for piece in pieces)

    def text(self, tokens: Sequence[int]) -> str:
        return "".join(self._pieces[token] for token in tokens).replace("▁", " ")

    def takes(self, utterance: Utterance) -> Iterator[Audio]:
        as_spoken = masked(utterance)
        yield np.pad(levelled(as_spoken), RATE // 4)
        # Slowed, a child's pitch and formants are nearer to the adults' that the model knows.
        slowed = soxr.resample(gated(utterance), RATE, RATE * SLOWER)
        yield np.pad(levelled(slowed), RATE // 2)
        if utterance.background is not None:
            # Slowed and then hurried again, it has an adult's pitch at the child's own tempo.
            deepened = hurried(soxr.resample(as_spoken, RATE, RATE * DEEPER), DEEPER, RATE)
            yield np.pad(levelled(deepened), RATE // 4)

    def transcripts(self, sound: Audio) -> "MoonshineTranscripts":
        mask = np.ones((1, len(sound)), np.int64)
        (states,) = self._encoder.run(None, {"input_values": sound[None], "attention_mask": mask})
        feed = {"encoder_hidden_states": states, "encoder_attention_mask": mask}
        return MoonshineTranscripts(self._decoder, feed)


class MoonshineTranscripts:
    """Transcripts that the decoder takes as one batch, each with a cache of its own tokens."""

    def __init__(self, decoder: Any, sound: dict[str, NDArray[Any]]) -> None:
        self._decoder = decoder
        self._pasts = [x.name for x in decoder.get_inputs() if x.name.startswith("past")]
        self._feed = sound
        self._begun = False

    def begin(self) -> Chances:
        self._feed = self._feed | dict.fromkeys(self._pasts, np.zeros((1, 8, 0, 36), np.float32))
        self._begun = False
        return self.grow([0], [START])

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> Chances:
        feed = self._feed | {
            "input_ids": np.array(tokens, np.int64)[:, None],
            "use_cache_branch": np.array([self._begun]),
        }
        for name in self._pasts:
            if ".decoder." in name:
                feed[name] = feed[name][list(parents)]
        logits, *presents = self._decoder.run(None, feed)
        for name, present in zip(self._pasts, presents, strict=True):
            # What comes from the sound alone is computed once, and shared by all.
            if ".decoder." in name or not self._begun:
                self._feed[name] = present
        self._begun = True
        chances = np.exp(logits[:, 0] - logits[:, 0].max(axis=1, keepdims=True))
        return np.asarray(chances / chances.sum(axis=1, keepdims=True))


def _read_pieces(path: Path) -> list[str]:
    """The tokens' texts, in the order of their ids. Each follows a byte that gives its length."""
    data, at, pieces = path.read_bytes(), 0, []
    while at < len(data):
        end = at + 1 + data[at]
        pieces.append(data[at + 1 : end].decode(errors="replace"))
        at = end
    return pieces
