"""The one format in which the game makes sound: 16-bit mono at 22,050 Hz."""

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.int16]
RATE = 22_050

_AUDIBLE = 200
_MARGIN = RATE // 50


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.int16)


def trimmed(samples: Samples) -> Samples:
    """Cut the silence from both ends, so that listening can start right after the last word."""
    audible = np.flatnonzero((samples > _AUDIBLE) | (samples < -_AUDIBLE))
    if not len(audible):
        return silence(0)
    return samples[max(0, audible[0] - _MARGIN) : audible[-1] + _MARGIN].copy()
