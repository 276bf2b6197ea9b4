"""Runs Whisper's encoder on a short sound, at the cost of that sound alone.

Whisper expects a long window, and with a short one it mishears and repeats itself. But after an
answer the window holds only silence, whose keys and values hardly depend on the answer. So every
sound attends to ready ones: the adapter's, or else those of a window that is encoded once.
"""

from pathlib import Path
from typing import Any

import numpy as np

from rollalong.voice.speech.recognition.adapter import Caches, adapt
from rollalong.voice.speech.recognition.audio import RATE, Audio, hiss
from rollalong.voice.speech.recognition.onnx_session import open_session
from rollalong.voice.speech.recognition.spectrogram import log_mel, power_spectra

WINDOW = 15
"""In seconds. The 30 that Whisper was trained on hear no better, and take twice the memory."""
SILENT_FROM = 100
"""The window's position from which on it is silence, well after its opening second of hiss."""


def quiet_window() -> Audio:
    return np.pad(hiss(), (0, (WINDOW - 1) * RATE))


class Encoder:
    """Turns a sound into the keys and values that the decoder attends to."""

    def __init__(self, path: Path, config: dict[str, Any]) -> None:
        adapted = adapt(path, config)
        self.is_adapted = adapted is not None
        self._session = open_session(adapted.graph if adapted else path)
        self._most_spectra: int = 2 * config["max_source_positions"]
        self._silence = adapted.silence if adapted else self._encode_silence(config)

    def encode(self, sound: Audio) -> Caches:
        return {
            name: np.concatenate([cache, self._silence[name]], axis=2 if "keys" in name else 1)
            for name, cache in self._run(sound, self._silence).items()
            if name.startswith("sound")
        }

    def _encode_silence(self, config: dict[str, Any]) -> Caches:
        heads = config["encoder_attention_heads"]
        width = config["d_model"] // heads
        nothing = {
            x.name: np.zeros((heads, width, 0) if "keys" in x.name else (heads, 0, width), "f4")
            for x in self._session.get_outputs()
        }
        window = self._run(quiet_window(), nothing)
        return {
            name: (x[:, :, SILENT_FROM:] if "keys" in name else x[:, SILENT_FROM:]).copy()
            for name, x in window.items()
        }

    def _run(self, sound: Audio, later: Caches) -> Caches:
        spectrogram = log_mel(power_spectra(sound)[: self._most_spectra])
        feed = {
            "spectrogram": spectrogram[None],
            "positions": np.arange((spectrogram.shape[1] + 1) // 2),
            **{f"later_{name}": x for name, x in later.items() if not name.startswith("sound")},
        }
        return dict(zip(later, self._session.run(list(later), feed), strict=True))
