"""Runs Whisper's encoder on a short sound, at the cost of that sound alone.

Whisper expects a long window, and with a short one it mishears and repeats itself. But after an
answer the window holds only silence, whose keys and values hardly depend on the answer. So they are
computed once, and every sound attends to them.
"""

from typing import Any
from weakref import WeakKeyDictionary

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import RATE, Audio, hiss

Caches = dict[str, NDArray[np.float32]]
"""Each layer's keys, as (head, feature, position), and values, as (head, position, feature)."""

WINDOW = 15
"""In seconds. The 30 that Whisper was trained on hear no better, and take twice the memory."""
PEAK = 1.2
"""Every spectrogram is shifted to this peak, so that its silence always has the same level."""

_FFT_SIZE = 400
_HOP = 160
_SAMPLES_A_POSITION = 2 * _HOP
_POSITIONS_A_SECOND = RATE // _SAMPLES_A_POSITION

_windows: WeakKeyDictionary[Any, Caches] = WeakKeyDictionary()
"""For each open graph, a whole window that holds a second of hiss and then silence."""


class Encoder:
    """Turns a sound into the keys and values that the decoder attends to."""

    def __init__(self, session: Any, config: dict[str, Any]) -> None:
        self._session = session
        self._filters = _mel_filters(config["num_mel_bins"])
        self._most_positions: int = config["max_source_positions"]
        if session not in _windows:
            heads = config["encoder_attention_heads"]
            width = config["d_model"] // heads
            nothing = {
                x.name: np.zeros((heads, width, 0) if "keys" in x.name else (heads, 0, width), "f4")
                for x in session.get_outputs()
            }
            _windows[session] = self._run(hiss(), WINDOW * _POSITIONS_A_SECOND, nothing)
        self._window = _windows[session]

    def encode(self, sound: Audio) -> Caches:
        positions = len(sound) // _SAMPLES_A_POSITION + 2
        if len(sound) > (WINDOW - 1) * RATE:  # too little of the window's silence is left
            positions = min(positions + _POSITIONS_A_SECOND, self._most_positions)
        later = {
            name: cache[:, :, positions:] if "keys" in name else cache[:, positions:]
            for name, cache in self._window.items()
        }
        return {
            name: np.concatenate([cache, later[name]], axis=2 if "keys" in name else 1)
            for name, cache in self._run(sound, positions, later).items()
            if name.startswith("sound")
        }

    def _run(self, sound: Audio, positions: int, later: Caches) -> Caches:
        feed = {
            "spectrogram": self._spectrogram(sound, 2 * positions)[None],
            "positions": np.arange(positions),
            **{f"later_{name}": x for name, x in later.items() if not name.startswith("sound")},
        }
        return dict(zip(later, self._session.run(list(later), feed), strict=True))

    def _spectrogram(self, sound: Audio, length: int) -> Audio:
        """The log-mel spectrogram that Whisper was trained on, with silence to fill the length."""
        frames = sliding_window_view(np.pad(sound, (_FFT_SIZE // 2, _FFT_SIZE)), _FFT_SIZE)
        spectra = np.fft.rfft(frames[: length * _HOP : _HOP] * np.hanning(_FFT_SIZE + 1)[:-1])
        power = np.zeros((len(self._filters), length))
        # Not a matrix product, whose BLAS threads would spin on every core afterwards.
        power[:, : len(spectra)] = np.einsum("mf,tf->mt", self._filters, abs(spectra) ** 2)
        levels = np.log10(power.clip(1e-10))
        return np.asarray(np.maximum(levels - levels.max(), -8) / 4 + PEAK, np.float32)


def _mel_filters(count: int) -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mels)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, count + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_FFT_SIZE, 1 / RATE)
    corners = sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, x, [0, 2 / (x[2] - x[0]), 0]) for x in corners])
