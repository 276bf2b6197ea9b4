"""Changes a clip's tempo, and keeps its pitch."""

import numpy as np

from rollalong.voice.speech.recognition.audio import RATE, Audio

_HOP = RATE * 15 // 1000
_SLACK = RATE * 10 // 1000
"""How far a piece may shift to match the one before it: a whole period of a low voice."""


def hurried(clip: Audio, tempo: float) -> Audio:
    """Speed a clip up at the same pitch, by joining overlapping pieces where they agree (WSOLA)."""
    window = np.hanning(2 * _HOP)
    padded = np.pad(clip, (_SLACK // 2, 4 * _HOP))
    places = range(0, int(len(clip) / tempo), _HOP)
    result = np.zeros((len(places) + 1) * _HOP, np.float32)
    follows = 0
    for place in places:
        start = int(place * tempo)
        near = padded[start : start + len(window) + _SLACK]
        start += int(np.correlate(near, padded[follows : follows + len(window)]).argmax())
        result[place : place + len(window)] += window * padded[start : start + len(window)]
        follows = start + _HOP
    return result
