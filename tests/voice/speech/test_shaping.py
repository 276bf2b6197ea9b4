"""A character's pitch, and a child's wish for another tempo or volume."""

import numpy as np
import pytest

from rollalong.engine.tables.seats import ANIMALS
from rollalong.voice.dialogue.characters import SEMITONES
from rollalong.voice.speech.synthesis import RATE
from rollalong.voice.speech.synthesis.shaping import shaped

TONE = (np.sin(2 * np.pi * 200 * np.arange(RATE) / RATE) * 32_000).astype(np.int16)


def hertz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * RATE / len(samples)


def test_each_character_has_its_own_pitch_and_takes_no_longer():
    assert len({0, *(SEMITONES[animal] for animal in ANIMALS)}) == 1 + len(ANIMALS)
    for semitones in SEMITONES.values():
        sound = shaped(TONE, semitones)
        assert hertz(sound) == pytest.approx(200 * 2 ** (semitones / 12), abs=3)
        assert len(sound) == pytest.approx(len(TONE), rel=0.04)


def test_slower_keeps_the_pitch():
    sound = shaped(TONE, tempo=0.72)
    assert (hertz(sound), len(sound) / RATE) == pytest.approx((200, 1 / 0.72), rel=0.03)


def test_even_a_voice_at_full_scale_gets_louder_without_wrapping_round():
    fading = (TONE * np.linspace(1, 0, len(TONE))).astype(np.int16)
    sounds = [shaped(fading, decibels=x) for x in (-5, 0, 4, 8)]
    assert [x.std() for x in sounds] == sorted(x.std() for x in sounds)
    assert (sounds[-1].astype(int) * fading >= 0).all()
