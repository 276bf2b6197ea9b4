"""How far the host's mouth opens as a sentence is spoken."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rollalong.voice.speech.synthesis import Samples

STEPS_A_SECOND = 16
"""The page's host.js plays them at the same rate."""


def openings(sentence: "Samples") -> tuple[int, ...]:
    """One percentage for each step, which follows the loudness."""
    import numpy as np

    from rollalong.voice.speech.synthesis import RATE

    count = max(1, round(len(sentence) / RATE * STEPS_A_SECOND))
    steps = np.array_split(sentence.astype(float), count)
    loudness = np.array([np.sqrt(np.square(step).sum() / max(len(step), 1)) for step in steps])
    return tuple(round(100 * each / max(loudness.max(), 1)) for each in loudness)
