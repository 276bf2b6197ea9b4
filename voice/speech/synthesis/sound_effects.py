"""The game's sound effects. They are computed, so there are no sound files."""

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
    """One pure, smooth note, which the echo filter can remove from a word spoken over it."""
    time = _time(LISTENING_SECONDS)
    return np.asarray(np.sin(2 * np.pi * LISTENING_HERTZ * time) * np.hanning(len(time)))


def _glide(start: float, end: float, seconds: float, wobble: float = 0, rasp: int = 1) -> Wave:
    """A tone that slides between two pitches. `rasp` harmonics make it a horn or a duck."""
    time = _time(seconds)
    hertz = start * (end / start) ** (time / seconds) * (1 + wobble * np.sin(2 * np.pi * 22 * time))
    phase = 2 * np.pi * np.cumsum(hertz) / RATE
    tone = np.sum([np.sin(n * phase) / n for n in range(1, rasp + 1)], axis=0)
    return np.asarray(tone * np.minimum(1, np.minimum(time, seconds - time) / 0.02))


def _noise(seconds: float, low: float, high: float, seed: int = 0) -> Wave:
    """Noise between two pitches."""
    size = round(seconds * RATE)
    spectrum = np.fft.rfft(np.random.default_rng(seed).normal(size=size))
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    wave = np.fft.irfft(spectrum * ((hertz > low) & (hertz < high)), size)
    return np.asarray(wave / np.abs(wave).max())


def _fading(wave: Wave, power: float = 3) -> Wave:
    return np.asarray(wave * np.linspace(1, 0, len(wave)) ** power)


def _swelling(wave: Wave) -> Wave:
    return np.asarray(wave * np.hanning(len(wave)))


def _repeated(wave: Wave, *starts: float) -> Wave:
    return _mix(*((start, wave) for start in starts))


def _tune(step: float, ring: float, *notes: float) -> Wave:
    return _mix(*((step * n, _struck(hertz, ring, 3)) for n, hertz in enumerate(notes)))


def _applause() -> Wave:
    starts = np.random.default_rng(0).triangular(0, 0.25, 1.1, 90)
    claps = (_fading(_noise(0.03, 600, 2000 + 30 * n, n)) for n in range(len(starts)))
    return _mix(*zip(starts, claps, strict=True))


def _drumroll() -> Wave:
    beats = ((0.045 * n, (0.4 + n / 35) * _fading(_noise(0.08, 120, 3500, n))) for n in range(22))
    return _mix(*beats)


def _splash() -> Wave:
    drops = ((0.15 + 0.09 * n, _fading(_glide(500 + 170 * n, 1500, 0.06)) / 3) for n in range(5))
    return _mix((0, _fading(_noise(0.7, 300, 6000), 2)), *drops)


def _clip_clop() -> Wave:
    hoof = _mix((0, _struck(900, 0.06, 1.6)), (0.15, _struck(640, 0.07, 1.6)))
    return _repeated(hoof, 0, 0.38, 0.76)


_SOUNDS: dict[str, tuple[Callable[[], Wave], float]] = {
    "dice": (_dice, 0.5),
    "piece": (_piece, 0.4),
    "picture": (_picture, 0.45),
    "win": (_win, 0.5),
    "listening": (_listening, 0.12),
    "star": (lambda: _tune(0.07, 0.25, _HIGH_E, 2 * _HIGH_C), 0.3),
    "doorbell": (lambda: _tune(0.35, 0.7, _E, _C), 0.45),
    "recording": (lambda: _tune(0.14, 0.3, _G, _HIGH_C, 2 * _G), 0.45),
    "recorded": (lambda: _tune(0.14, 0.3, 2 * _G, _HIGH_C, _G), 0.35),
    # The acts and stories name these.
    "applause": (_applause, 0.45),
    "boing": (lambda: _fading(_glide(140, 420, 0.5, wobble=0.2, rasp=3), 1), 0.45),
    "clip-clop": (_clip_clop, 0.5),
    "cymbal": (lambda: _fading(_noise(0.9, 3000, 10_000), 4), 0.4),
    "drumroll": (_drumroll, 0.45),
    "honk": (lambda: _repeated(_glide(370, 330, 0.17, rasp=9), 0, 0.24), 0.35),
    "magic": (lambda: _tune(0.05, 0.4, *(_G * 2 ** (n / 6) for n in range(10))), 0.35),
    "music-box": (lambda: _tune(0.17, 0.5, _HIGH_E, _HIGH_C, _G, _HIGH_C, _HIGH_E, 2 * _G), 0.35),
    "pop": (lambda: _fading(_glide(900, 180, 0.08) + _noise(0.08, 200, 5000), 2), 0.55),
    "quack": (lambda: _repeated(_glide(310, 220, 0.15, wobble=0.05, rasp=14), 0, 0.22), 0.35),
    "scribble": (
        lambda: _repeated(_swelling(_noise(0.11, 2000, 6000)), 0, 0.14, 0.3, 0.44, 0.6),
        0.3,
    ),
    "slide-down": (lambda: _glide(1400, 350, 0.6, wobble=0.01), 0.3),
    "slide-up": (lambda: _glide(350, 1400, 0.6, wobble=0.01), 0.3),
    "splash": (_splash, 0.45),
    "tap": (lambda: _repeated(_struck(1900, 0.04, 1.5), 0, 0.12, 0.24, 0.48, 0.6, 0.84), 0.45),
    "thud": (lambda: _fading(_glide(170, 60, 0.4, rasp=4), 4), 0.7),
    "whistle": (lambda: _glide(2300, 2350, 0.5, wobble=0.04), 0.22),
    "whoosh": (lambda: _swelling(_noise(0.55, 400, 2500)), 0.4),
}
