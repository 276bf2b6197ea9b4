import pytest

from rollalong.voice.speech.recognition import Matcher, endpointer, find_recognizer
from tests.voice.speech.recognition import trials
from tests.voice.steady_voice import steady_espeak


@pytest.fixture(scope="session")
def matcher():
    pytest.importorskip("onnxruntime")
    return Matcher(find_recognizer("en", "builtin"))


@pytest.fixture
def tones_are_speech(monkeypatch):
    """For tests of timing and loudness, whose voice is a steady tone."""
    monkeypatch.setattr(endpointer, "is_speech", lambda sound: True)


@pytest.fixture(scope="session")
def say():
    with steady_espeak("en-us") as synthesizer:
        yield lambda text: trials.spoken(synthesizer, text)


@pytest.fixture(scope="session")
def recorded(shared):
    return trials.recorded(shared / "speech")
