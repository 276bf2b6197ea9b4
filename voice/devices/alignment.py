"""Lines a played sound up with its recording, even where the speaker stuttered.

On a busy machine a speaker runs dry for a moment, and the rest of the sound comes that much later.
Each frame of the recording is correlated with the played sound at every lag. The Viterbi algorithm
then finds the run of lags that fits best and changes seldom.
"""

from typing import NamedTuple

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from rollalong.voice.speech.recognition import RATE, Audio

STUTTER = 0.4
"""The most seconds by which a busy machine may hold up a part of a question."""
CHANGE_COST = 1.0
"""The penalty for a change of lag. A frame that fits exactly scores 1."""
CHANCE = 0.3
"""The correlation that another voice can reach by chance. Lower scores are raised to it."""

_RATE = 8000
_HOP = _RATE // 50
_FRAME = 2 * _HOP
_LAG_STEP = _RATE // 1000
_LAGS = 2 * round(STUTTER * _RATE)


class Alignment(NamedTuple):
    """The played sound, moved so that each sample stands where the recording has it."""

    samples: Audio
    has_stuttered: bool
    end: int
    """Where the played sound ends in the recording, or the recording's length if it goes on."""


def align(played: Audio, heard: Audio, offset: int) -> Alignment:
    """Line `played` up with `heard`, which begins `offset` samples into it, within `STUTTER`."""
    margin = round(STUTTER * RATE)
    length = len(heard) + 2 * margin
    nearby = np.pad(played, (margin, offset + length))[offset : offset + length]
    steps = _best_path(_correlations(heard, nearby))
    times = np.arange(len(heard))
    scale = RATE // _RATE
    frames = (times // scale - _HOP // 2) // _HOP
    lags = (steps[frames.clip(0, len(steps) - 1)] * _LAG_STEP + _LAG_STEP // 2) * scale
    # A change of one step is only the drift between the speaker's clock and the microphone's.
    has_stuttered = bool(np.any(np.abs(np.diff(steps)) > 1))
    is_over = times + lags - margin + offset >= len(played)
    end = int(is_over.argmax()) if is_over.any() else len(heard)
    return Alignment(nearby[times + lags], has_stuttered, end)


def _correlations(heard: Audio, nearby: Audio) -> NDArray[np.float64]:
    """The normalised correlation, with a row for each frame and a column for each step of lag."""
    # Differenced, so that the low notes, which fit at many lags, count less.
    heard, nearby = (np.diff(soxr.resample(x, RATE, _RATE)) for x in (heard, nearby))
    frames = sliding_window_view(heard, _FRAME)[::_HOP]
    stretches = sliding_window_view(nearby, _FRAME + _LAGS)[::_HOP]
    size = 1 << (_FRAME + _LAGS).bit_length()
    cross = np.fft.rfft(stretches, size) * np.fft.rfft(frames, size).conj()
    fit = np.abs(np.fft.irfft(cross, size)[:, :_LAGS])
    # Each norm has a floor, so that near silence fits nothing well.
    norms = np.sqrt(np.convolve(nearby**2, np.ones(_FRAME), "valid"))
    fit /= sliding_window_view(norms + 0.03 * norms.max() + 1e-9, _LAGS)[::_HOP][: len(fit)]
    norms = np.linalg.norm(frames, axis=1, keepdims=True)
    fit /= norms + 0.01 * norms.max() + 1e-9
    return np.asarray(fit.reshape(len(fit), -1, _LAG_STEP).max(axis=2).clip(CHANCE), np.float64)


def _best_path(scores: NDArray[np.float64]) -> NDArray[np.intp]:
    """The column for each row that gives the highest sum, less `CHANGE_COST` for each change."""
    totals = scores.copy()
    for row in range(1, len(totals)):
        totals[row] += np.maximum(totals[row - 1], totals[row - 1].max() - CHANGE_COST)
    path = totals.argmax(axis=1)
    for row in reversed(range(len(totals) - 1)):
        if totals[row, path[row + 1]] >= totals[row].max() - CHANGE_COST:
            path[row] = path[row + 1]
    return np.asarray(path, np.intp)
