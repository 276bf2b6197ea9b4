"""The system's voice on Windows and macOS, against the stand-ins of `other_systems.py`."""

from contextlib import closing

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import RATE
from rollalong.voice.speech.synthesis.voice_choice import open_voice
from tests.voice.speech.synthesis.faults import run_first

DANIEL = "com.apple.voice.compact.en-GB.Daniel"


@pytest.fixture
def speak(tmp_path, monkeypatch):
    def speak(system, default, language, name=None):
        run_first(f"import other_systems as x; x.be_{system}({default!r})", tmp_path, monkeypatch)
        with closing(open_voice(words_in(language), name)) as voice:
            return voice.speak("Hallo, leeuw"), voice.name

    return speak


@pytest.mark.parametrize(
    ("system", "default", "language", "name", "pitch"),
    [
        ("mac", DANIEL, "en", None, 600),
        ("mac", DANIEL, "de", None, 500),
        ("mac", None, "en", None, 700),
        ("mac", DANIEL, "en", "albert", 300),
        ("mac", DANIEL, "en", "en-us", 700),
        ("windows", "Microsoft Hazel Desktop", "en", None, 500),
        ("windows", "Microsoft Sam", "en", None, 400),
        ("windows", "Microsoft David Desktop", "de", None, 600),
    ],
)
def test_the_right_voice_speaks_and_its_file_is_decoded(
    speak, system, default, language, name, pitch
):
    samples, _ = speak(system, default, language, name)
    assert len(samples) == RATE
    assert np.abs(np.fft.rfft(samples)).argmax() == pitch
    assert 8900 < samples.max() < 9100


@pytest.mark.parametrize(("system", "default"), [("mac", DANIEL), ("windows", "Microsoft Sam")])
def test_espeak_speaks_a_language_for_which_the_system_has_no_voice(speak, system, default):
    samples, name = speak(system, default, "nl")
    assert name == "eSpeak NG"
    assert 0.6 < len(samples) / RATE < 2
