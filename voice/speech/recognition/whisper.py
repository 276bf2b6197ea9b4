"""Runs the Whisper graphs that `whisper_graphs` has built."""

import ctypes
import json
import platform
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from rollalong.locales import ENGLISH
from rollalong.voice.speech.recognition.audio import Audio
from rollalong.voice.speech.recognition.endpointer import Utterance
from rollalong.voice.speech.recognition.masking import masked
from rollalong.voice.speech.recognition.onnx_session import open_session
from rollalong.voice.speech.recognition.phrase_search import Chances, Tokens, token_kinds
from rollalong.voice.speech.recognition.tuning import OFFSETS
from rollalong.voice.speech.recognition.whisper_encoder import Encoder

_HIDDEN = -1e4
"""The mask's value for a token that may not be seen."""


class _Graphs:
    def __init__(self, folder: Path, config: dict[str, Any]) -> None:
        self.encoder = Encoder(folder / "encoder.onnx", config)
        _return_freed_memory()
        self.decoder = open_session(folder / "decoder.onnx")
        _return_freed_memory()


def _return_freed_memory() -> None:
    """Loading frees about 100 MB, which glibc would otherwise keep from the system."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)


_open: WeakValueDictionary[tuple[Path, int], _Graphs] = WeakValueDictionary()
"""Graphs that are open are shared, so the bot's languages need one Whisper in all."""


class Whisper:
    """Whisper's tokenizer, encoder and decoder, set to transcribe one language."""

    tokens_a_second = 10.0
    letters = r"[\w']"
    false_cues: tuple[str, ...] = ()

    def __init__(self, folder: Path, language: str) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        generation = json.loads((folder / "generation_config.json").read_bytes())
        self.end: int = config["eos_token_id"]
        self.prompt: list[int] = [
            generation["decoder_start_token_id"],
            generation["lang_to_id"][f"<|{language.partition('-')[0]}|>"],
            generation["task_to_id"]["transcribe"],
            generation["no_timestamps_token_id"],
        ]
        tokenizer = Tokenizer.from_str((folder / "tokenizer.json").read_text("utf-8"))
        self._tokenizer = tokenizer.compile()
        texts = [self.text([token]) for token in range(config["vocab_size"])]
        self.ends_word, self.ends_clause = token_kinds(texts, self.end)
        version = folder, (folder / "encoder.onnx").stat().st_mtime_ns
        self.graphs = _open.get(version) or _open.setdefault(version, _Graphs(folder, config))
        adapted = "adapted, English" if language == ENGLISH else "adapted"
        self.offsets = OFFSETS[adapted if self.graphs.encoder.is_adapted else "whisper"]

    def tokens(self, text: str) -> Tokens:
        return tuple(self._tokenizer.encode(f" {text}", add_special_tokens=False).ids)

    def text(self, tokens: Sequence[int]) -> str:
        return str(self._tokenizer.decode(list(tokens)))

    def takes(self, utterance: Utterance) -> list[Audio]:
        return [utterance.sound if self.graphs.encoder.is_adapted else masked(utterance)]

    def transcripts(self, sound: Audio) -> "WhisperTranscripts":
        return WhisperTranscripts(self, self.graphs.encoder.encode(sound))


class WhisperTranscripts:
    """Transcripts that share one cache of all their tokens. A mask shows each only its own."""

    def __init__(self, whisper: Whisper, sound: dict[str, Audio]) -> None:
        self._whisper = whisper
        self._sound = sound
        self._past: dict[str, NDArray[Any]] = {}
        self._visible = np.zeros((1, 0), bool)

    def begin(self) -> Chances:
        self._past = {
            name.replace("sound", "past"): cache[:, :, :0] if "keys" in name else cache[:, :0]
            for name, cache in self._sound.items()
        }
        prompt = self._whisper.prompt
        chances = self._run(prompt, np.tri(len(prompt), dtype=bool))
        self._visible = self._visible[-1:]
        return chances[-1:]

    def grow(self, parents: Sequence[int], tokens: Sequence[int]) -> Chances:
        own = np.eye(len(tokens), dtype=bool)
        return self._run(tokens, np.hstack([self._visible[list(parents)], own]))

    def _run(self, tokens: Sequence[int], visible: NDArray[np.bool_]) -> Chances:
        feed = {
            "tokens": np.array(tokens, np.int64),
            "positions": visible.sum(axis=1, dtype=np.int64) - 1,
            "mask": np.where(visible, 0, _HIDDEN).astype(np.float32),
        }
        chances, *caches = self._whisper.graphs.decoder.run(None, feed | self._sound | self._past)
        self._past = dict(zip(self._past, caches, strict=True))
        self._visible = visible
        return np.asarray(chances)
