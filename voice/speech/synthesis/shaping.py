"""Changes the pitch, tempo and volume of finished sound, so that it works with every voice."""

import numpy as np

from rollalong.voice.speech.synthesis.samples import RATE, Samples
from rollalong.voice.speech.tempo import hurried

_FULL = np.iinfo(np.int16).max


def shaped(
    samples: Samples, semitones: float = 0, tempo: float = 1, decibels: float = 0
) -> Samples:
    if not len(samples) or (semitones, tempo, decibels) == (0, 1, 0):
        return samples
    wave, pitch = (samples / _FULL).astype(np.float32), 2 ** (semitones / 12)
    if semitones:
        import soxr  # the greeting does not wait for it

        wave = soxr.resample(wave, RATE * pitch, RATE)
    if tempo != pitch:
        wave = hurried(wave, tempo / pitch, RATE)
    wave *= 10 ** (decibels / 20)
    # A voice may peak at full scale already, so a louder one has its peaks rounded off.
    limited = np.tanh(wave) if decibels > 0 else wave.clip(-1, 1)
    return np.asarray(limited * _FULL, np.int16)
