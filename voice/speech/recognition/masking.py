"""Hides a talker in the background of an utterance.

A model without our adapter follows even a faint voice, and runs its words into the child's. Steady
noise troubles it much less.
"""

import numpy as np

from rollalong.voice.speech.recognition.audio import RATE, Audio
from rollalong.voice.speech.recognition.endpointer import FRAME, Utterance, voice_levels

FADE_DB_A_FRAME = 7
DEEPEST_DB = 45
NOISE_DB = -8
"""The masking noise's level, against the talker's usual peaks."""


def gated(utterance: Utterance, above_db: float = 4, hold: float = 0.1) -> Audio:
    """Fade out all but the moments so far above the background, and `hold` seconds around them."""
    sound, background = utterance.sound, utterance.background
    if background is None:
        return sound
    levels = voice_levels(sound)
    frames = np.arange(len(levels))
    voiced = frames[levels >= min(background + above_db, levels.max() - 6)]
    # Words fade more slowly than they begin, so the gate stays open a frame longer after them.
    away = np.abs(frames[:, None] - 1 - voiced).min(axis=1) - hold * RATE / FRAME
    gains = 10 ** (-(away * FADE_DB_A_FRAME).clip(0, DEEPEST_DB) / 20)
    return np.asarray(sound * np.interp(np.arange(len(sound)) / FRAME, frames, gains), np.float32)


def masked(utterance: Utterance) -> Audio:
    """Gate gently, and cover what is left of the talker with pink noise."""
    sound, background = utterance.sound, utterance.background
    if background is None:
        return sound
    white = np.fft.rfft(np.random.default_rng(0).standard_normal(len(sound)))
    hertz = np.fft.rfftfreq(len(sound), 1 / RATE).clip(50)
    noise = np.fft.irfft(white / np.sqrt(hertz), len(sound)).astype(np.float32)
    gain = 10 ** ((background + NOISE_DB - float(np.median(voice_levels(noise)))) / 20)
    return np.asarray(gated(utterance, above_db=0, hold=0.18) + gain * noise, np.float32)
