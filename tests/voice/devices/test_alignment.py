"""Lining a sound up with a recording of it that has gaps."""

import numpy as np
import pytest

from rollalong.voice.devices.alignment import align
from rollalong.voice.speech.recognition import RATE

MILLISECOND = RATE // 1000


def noise(seed, length):
    return np.random.default_rng(seed).normal(size=length).astype(np.float32)


@pytest.mark.parametrize("seed", range(8))
def test_it_finds_the_end_after_any_gaps(seed):
    random = np.random.default_rng(seed)
    played = noise(seed, random.integers(RATE, 3 * RATE))
    gaps = random.integers(5 * MILLISECOND, 80 * MILLISECOND, size=seed % 4)
    places = random.integers(RATE // 4, len(played) - RATE // 4, size=len(gaps))
    heard = np.insert(played, np.repeat(places, gaps), 0)
    found = align(played, np.pad(heard, (0, RATE // 3)), 0)
    assert found.end == pytest.approx(len(heard), abs=MILLISECOND)
    assert found.has_stuttered == bool(len(gaps))


def test_a_recording_may_begin_and_end_within_the_sound():
    played = noise(0, 3 * RATE)
    found = align(played, played[RATE : 2 * RATE], RATE + 100 * MILLISECOND)
    assert (found.end, found.has_stuttered) == (RATE, False)
    start = np.flatnonzero(played == found.samples[0])[0]
    assert start == pytest.approx(RATE, abs=MILLISECOND)
    assert np.array_equal(found.samples, played[start : start + RATE])


@pytest.mark.parametrize("loudness", [0, 1])
def test_silence_or_another_sound_is_no_stutter(loudness):
    assert not align(noise(0, RATE), loudness * noise(1, RATE), 0).has_stuttered
