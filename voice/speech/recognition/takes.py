"""Altered copies of an utterance, called takes. Each catches words that the others miss."""

from collections.abc import Callable

import numpy as np
import soxr

from rollalong.voice.speech.recognition.audio import RATE, Audio, levelled
from rollalong.voice.speech.recognition.augmentation import hurried
from rollalong.voice.speech.recognition.denoising import denoise
from rollalong.voice.speech.recognition.endpointer import Utterance
from rollalong.voice.speech.recognition.masking import gated, masked

Take = Callable[[Utterance], Audio]

SLOWER = 1.15
QUICKER = 1.3
DEEPER = 1.2


def as_spoken(utterance: Utterance) -> Audio:
    return np.pad(levelled(masked(utterance)), RATE // 4)


def cleaned_and_slowed(utterance: Utterance) -> Audio:
    """Slowing a child's voice moves its pitch and formants towards the adults' that models know."""
    slowed = soxr.resample(denoise(gated(utterance)), RATE, RATE * SLOWER)
    return np.pad(levelled(slowed), RATE // 2)


def quickened(utterance: Utterance) -> Audio:
    """Models learn from running speech, which is quicker than a lone word."""
    return np.pad(levelled(hurried(gated(utterance), QUICKER)), RATE // 16)


def deepened(utterance: Utterance) -> Audio:
    """A child's voice at an adult's pitch, and at its own tempo."""
    slowed = soxr.resample(masked(utterance), RATE, RATE * DEEPER)
    return np.pad(levelled(hurried(slowed, DEEPER)), RATE // 4)
