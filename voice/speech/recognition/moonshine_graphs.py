"""Moonshine's files: a tokenizer, and the encoder and decoder, run by onnxruntime."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import Audio

UNKNOWN, START, END = range(3)


class MoonshineGraphs:
    def __init__(self, folder: Path) -> None:
        options = onnxruntime.SessionOptions()
        # Steps this small gain little from more threads, and idle threads would spin.
        options.intra_op_num_threads = 1
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.use_memory_mapped_ort_model", "1")
        self.encoder = onnxruntime.InferenceSession(folder / "encoder_model.ort", options)
        self.decoder = onnxruntime.InferenceSession(folder / "decoder_model_merged.ort", options)
        self.pieces = _read_pieces(folder / "tokenizer.bin")
        self._ids = {piece: id for id, piece in enumerate(self.pieces)}
        self.ends_word = np.array([not piece[:1].isalnum() for piece in self.pieces], np.float32)

    def tokens(self, text: str) -> tuple[int, ...]:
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

    def encode(self, sound: Audio) -> Audio:
        mask = np.ones((1, len(sound)), np.int64)
        (states,) = self.encoder.run(None, {"input_values": sound[None], "attention_mask": mask})
        return np.asarray(states)


class Transcripts:
    """Several transcripts of one sound, which grow side by side, a token at a time."""

    def __init__(self, graphs: MoonshineGraphs, states: Audio, samples: int) -> None:
        self._decoder = graphs.decoder
        self._pasts = [i.name for i in self._decoder.get_inputs() if i.name.startswith("past")]
        self._feed: dict[str, NDArray[Any]] = {
            "encoder_hidden_states": states,
            "encoder_attention_mask": np.ones((1, samples), np.int64),
            **dict.fromkeys(self._pasts, np.zeros((1, 8, 0, 36), np.float32)),
        }
        self._begun = False

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> NDArray[np.float32]:
        """Each new transcript is an old one and a token. Gives each one's chances for the next."""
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
    """They stand in the order of their ids, each after a byte that gives its length."""
    data, at, pieces = path.read_bytes(), 0, []
    while at < len(data):
        end = at + 1 + data[at]
        pieces.append(data[at + 1 : end].decode(errors="replace"))
        at = end
    return pieces
