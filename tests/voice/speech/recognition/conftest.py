import pytest

from rollalong.voice.speech.recognition import Matcher, find_recognizer
from tests.voice.speech.recognition import trials
from tests.voice.steady_voice import steady_espeak


@pytest.fixture(scope="session")
def builtin():
    pytest.importorskip("onnxruntime")
    return Matcher(find_recognizer("en", "builtin"))


@pytest.fixture
def matcher(builtin):
    return builtin.fresh()


@pytest.fixture(scope="session")
def say():
    with steady_espeak("en-us") as synthesizer:
        yield lambda text: trials.spoken(synthesizer, text)


@pytest.fixture(scope="session")
def recorded(shared):
    return trials.recorded(shared / "speech")
