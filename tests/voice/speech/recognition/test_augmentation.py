import numpy as np
import pytest

from rollalong.voice.speech.recognition import RATE
from rollalong.voice.speech.recognition.augmentation import echoing, hurried


@pytest.mark.parametrize("hertz", [110, 320])
def test_hurrying_keeps_the_pitch_and_the_loudness(hertz):
    tone = np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE).astype(np.float32)
    quick = hurried(tone, 1.3)
    assert len(quick) == pytest.approx(RATE / 1.3, rel=0.05)
    assert np.abs(np.fft.rfft(quick, RATE)).argmax() == pytest.approx(hertz, abs=2)
    assert quick.std() == pytest.approx(tone.std(), rel=0.05)


def test_an_echo_follows_its_sound_and_dies_away():
    click = np.zeros(RATE, np.float32)
    click[RATE // 2] = 1
    before, after, late = np.split(np.abs(echoing(click)), [RATE // 2, RATE * 3 // 4])
    assert after[0] == pytest.approx(1) and after[1:].max() > 0.01
    assert max(before.max(), late.max()) < 1e-4
