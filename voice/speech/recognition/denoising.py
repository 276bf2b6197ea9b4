"""Takes steady room noise out of an utterance, with a Wiener filter."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rollalong.voice.speech.recognition.audio import Audio

SIZE = 512
HOP = SIZE // 4
MEMORY = 0.92
"""How much of a frame's estimate of the voice comes from the frame before."""
LEAST_GAIN = 0.1
"""Cutting deeper than 20 dB harms the voice more than the noise does."""

_WINDOW = np.hanning(SIZE + 1)[:-1]
_OVERLAP = (_WINDOW**2).sum() / HOP


def denoise(clip: Audio) -> Audio:
    padded = np.pad(clip, SIZE)
    spectra = np.fft.rfft(sliding_window_view(padded, SIZE)[::HOP] * _WINDOW)
    power = np.abs(spectra) ** 2
    ratio = power / _noise(power[SIZE // HOP : -SIZE // HOP])
    # Both ways through time, so that neither the start nor the end of a word is dulled.
    gain = (_gain(ratio) + _gain(ratio[::-1])[::-1]) / 2
    frames = np.fft.irfft(spectra * np.maximum(gain, LEAST_GAIN)) * _WINDOW / _OVERLAP
    clean = np.zeros_like(padded)
    for number, frame in enumerate(frames):
        clean[number * HOP : number * HOP + SIZE] += frame
    return clean[SIZE:-SIZE]


def _noise(power: NDArray[np.float64]) -> NDArray[np.float64]:
    """The spectrum of the quietest fifth. A muted microphone's zeros say nothing of the room."""
    sounding = power[power.sum(axis=1) > 0]
    quietest = sounding[np.argsort(sounding.sum(axis=1))[: len(sounding) // 5 + 1]]
    spectrum = quietest.sum(axis=0) / max(len(quietest), 1)
    return np.convolve(np.pad(spectrum, 4, "reflect"), np.ones(9) / 9, "valid") + 1e-12


def _gain(ratio: NDArray[np.float64]) -> NDArray[np.float64]:
    """Ephraim and Malah's decision-directed estimate: which smooths the gain over time."""
    gain = np.empty_like(ratio)
    before = np.zeros(ratio.shape[1])
    for number, now in enumerate(ratio):
        voice = MEMORY * before + (1 - MEMORY) * np.maximum(now - 1, 0)
        gain[number] = voice / (1 + voice)
        before = gain[number] ** 2 * now
    return gain
