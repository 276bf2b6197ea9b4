"""The game's sounds, made from arithmetic."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from rollalong.voice.speech.synthesis.samples import RATE, Samples

Wave = NDArray[np.float64]

LISTENING_HERTZ = 1568.0
LISTENING_SECONDS = 0.2

_C, _E, _G, _HIGH_C, _HIGH_E = 523.25, 659.26, 783.99, 1046.5, 1318.5


@cache
def sound(name: str) -> Samples:
    make, loudness = _SOUNDS[name]
    wave = make()
    return np.asarray(wave / np.abs(wave).max() * loudness * np.iinfo(np.int16).max, np.int16)


def _time(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def _struck(hertz: float, seconds: float, overtone: float = 2.0) -> Wave:
    """A bar that is hit and dies away. An overtone out of harmony makes it sound like wood."""
    time = _time(seconds)
    ring = np.sin(2 * np.pi * hertz * time) + 0.3 * np.sin(2 * np.pi * hertz * overtone * time)
    left = 1 - time / seconds
    return np.asarray(ring * left**3 * np.minimum(1, time / 0.002))


def _mix(*notes: tuple[float, Wave]) -> Wave:
    starts = [(round(start * RATE), wave) for start, wave in notes]
    mixed = np.zeros(max(start + len(wave) for start, wave in starts))
    for start, wave in starts:
        mixed[start : start + len(wave)] += wave
    return mixed


def _dice() -> Wave:
    """Two dice that bounce, each time sooner and softer."""
    bounces = [
        (first + 0.55 * (1 - 0.7**n), 0.8**n * _struck(hertz * (1 + n % 3 / 9), 0.03, 2.76))
        for first, hertz in ((0.0, 1150), (0.06, 1720))
        for n in range(7)
    ]
    return _mix(*bounces)


def _piece() -> Wave:
    return _mix((0, _struck(_G, 0.15, 4)), (0.09, _struck(_HIGH_C, 0.3, 4)))


def _picture() -> Wave:
    notes = (_C, _E, _G, _HIGH_C, _HIGH_E)
    return _mix(*((0.09 * n, _struck(hertz, 0.5)) for n, hertz in enumerate(notes)))


def _win() -> Wave:
    tune = ((0, _C), (0.14, _E), (0.28, _G), (0.42, _HIGH_C), (0.7, _G))
    chord = ((0.84, _struck(hertz, 1.0) / 2) for hertz in (_C, _E, _G, _HIGH_C))
    return _mix(*((start, _struck(hertz, 0.35)) for start, hertz in tune), *chord)


def _listening() -> Wave:
    """One pure, smooth note, so that the ears can take it out of a word spoken over it."""
    time = _time(LISTENING_SECONDS)
    return np.asarray(np.sin(2 * np.pi * LISTENING_HERTZ * time) * np.hanning(len(time)))


_SOUNDS: dict[str, tuple[Callable[[], Wave], float]] = {
    "dice": (_dice, 0.5),
    "piece": (_piece, 0.4),
    "picture": (_picture, 0.45),
    "win": (_win, 0.5),
    "listening": (_listening, 0.12),
}
