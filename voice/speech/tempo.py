"""Changes a clip's tempo, and keeps its pitch."""

import numpy as np
from numpy.typing import NDArray

HOP_MS = 15
SLACK_MS = 10
"""How far a piece may shift to match the one before it: a whole period of a low voice."""


def hurried(clip: NDArray[np.float32], tempo: float, rate: int) -> NDArray[np.float32]:
    """Join overlapping pieces where they agree (WSOLA). A tempo below 1 slows the clip down."""
    hop, slack = rate * HOP_MS // 1000, rate * SLACK_MS // 1000
    window = np.hanning(2 * hop)
    padded = np.pad(clip, (slack // 2, 4 * hop))
    places = range(0, int(len(clip) / tempo), hop)
    result = np.zeros((len(places) + 1) * hop, np.float32)
    follows = 0
    for place in places:
        start = int(place * tempo)
        near = padded[start : start + len(window) + slack]
        start += int(np.correlate(near, padded[follows : follows + len(window)]).argmax())
        result[place : place + len(window)] += window * padded[start : start + len(window)]
        follows = start + hop
    return result
