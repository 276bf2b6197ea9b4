import numpy as np
import pytest

from rollalong.voice.speech.recognition import RATE
from rollalong.voice.speech.tempo import hurried


@pytest.mark.parametrize("hertz", [110, 320])
def test_hurrying_keeps_the_pitch_and_the_loudness(hertz):
    tone = np.sin(2 * np.pi * hertz * np.arange(RATE) / RATE).astype(np.float32)
    quick = hurried(tone, 1.3, RATE)
    assert len(quick) == pytest.approx(RATE / 1.3, rel=0.05)
    assert np.abs(np.fft.rfft(quick, RATE)).argmax() == pytest.approx(hertz, abs=2)
    assert quick.std() == pytest.approx(tone.std(), rel=0.05)
