"""Notices that somebody spoke while the game was speaking (double-talk detection).

It does not take the echo out: what an echo canceller leaves of a question can pass for one of
its options. It explains the microphone's power in each frequency band as a mix of the question,
distorted copies of it, their reverberation and steady noise. What no such mix explains is a voice.
"""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rollalong.voice.devices.alignment import Alignment
from rollalong.voice.speech.recognition import RATE, Audio
from rollalong.voice.speech.recognition.endpointer import FAINTEST_DB, FRAME, voice_levels
from rollalong.voice.speech.recognition.speech_detector import is_speech

MARGIN_DB = 6
"""How far a band must exceed the model to count at all. It counts fully at twice that."""
LEAST_SHARE = 0.07
SPAN = 0.3
"""A voice fills at least `LEAST_SHARE` of the bands, on average over so many seconds."""
LEAST_SECONDS = 0.16
"""Anything shorter is a click or a knock."""
FADES_DB_A_SECOND = (80, 250)
OVERLOADS = (4, 30)
"""The factors by which the distorted copies overload a speaker."""
CRACKLE_DB = -30
"""How loud a stuttering speaker's clicks are in each band, relative to all bands together."""

_SIZE = 2 * FRAME
_EDGES = np.rint(np.geomspace(250, 5000, 21) * _SIZE / RATE).astype(int)
_FITTING_ROUNDS = 25

Powers = NDArray[np.float64]
"""One row for each frame, and one column for each band."""


class Overlap(NamedTuple):
    """Somebody's speech over the game's. Its times count back from the end of the sound."""

    began_ago: float
    ended_ago: float
    decibels: float


def find_overlap(heard: Audio, played: Alignment | None) -> Overlap | None:
    """`played` is None if the microphone does not hear the speaker."""
    if played is None and not is_speech(heard):
        return None
    powers = _powers(heard)
    parts = [np.ones_like(powers), *([] if played is None else _echoes(played.samples))]
    expected = _fit(powers, np.array(parts))
    if played and played.has_stuttered:
        expected += expected.sum(axis=1, keepdims=True) * 10 ** (CRACKLE_DB / 10)
    excess = 10 * np.log10(powers / expected)
    shares = (excess / MARGIN_DB - 1).clip(0, 1).mean(axis=1)
    span = round(SPAN * RATE / FRAME)
    lasting = np.convolve(shares, np.ones(span) / span, "same")
    levels = voice_levels(heard)[1 : len(shares) + 1]
    frames = np.flatnonzero((np.minimum(shares, lasting) > LEAST_SHARE) & (levels > FAINTEST_DB))
    if len(frames) * FRAME < LEAST_SECONDS * RATE:
        return None
    began, ended = (len(shares) - frames[[0, -1]]) * FRAME / RATE
    return Overlap(float(began), float(ended), float(levels[frames].max()))


def _powers(sound: Audio) -> Powers:
    frames = sliding_window_view(sound - sound.mean(), _SIZE)[::FRAME]
    spectra = np.abs(np.fft.rfft(frames * np.hanning(_SIZE))[:, : _EDGES[-1]]) ** 2
    bands = np.add.reduceat(spectra, _EDGES[:-1], axis=1)
    # Summed over three frames, so that an alignment that is slightly out does no harm.
    return np.asarray(bands[:-2] + bands[1:-1] + bands[2:] + 1e-9, np.float64)


def _echoes(played: Audio) -> list[Powers]:
    """The forms in which a sound may come back: clean, clipped or rectified, and reverberating."""
    wave = played / (np.abs(played).max() + 1e-9)
    copies = [wave, np.abs(wave), *(np.tanh(factor * wave) for factor in OVERLOADS)]
    direct = np.array([_powers(copy) for copy in copies])
    echoes = [*direct]
    for fade in FADES_DB_A_SECOND:
        ringing, kept = direct.copy(), 10 ** (-fade * FRAME / RATE / 10)
        for frame in range(1, direct.shape[1]):
            ringing[:, frame] += kept * ringing[:, frame - 1]
        echoes += [*ringing]
    return echoes


def _fit(powers: Powers, parts: NDArray[np.float64]) -> Powers:
    """The mix of the parts that fits best, with a gain for each part in each band.

    It uses the multiplicative updates of non-negative matrix factorisation (Itakura-Saito).
    Frames that fit badly get little weight, so that a child's word is not explained away.
    """
    mix = parts / parts.mean(axis=1, keepdims=True) * powers.mean(axis=0) / len(parts)
    for _ in range(_FITTING_ROUNDS):
        total = mix.sum(axis=0)
        ratios = powers / total
        misfit = np.log(ratios).clip(0).mean(axis=1, keepdims=True)
        weights = mix / total / (1 + 4 * misfit**2)
        mix *= np.average(np.broadcast_to(ratios.clip(0, 4), mix.shape), 1, weights + 1e-30)[
            :, None
        ]
    return np.asarray(mix.sum(axis=0))
