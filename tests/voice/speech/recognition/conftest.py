import pytest

from rollalong.locales import words_in
from rollalong.voice.speech.recognition import Matcher, find_recognizer
from rollalong.voice.speech.synthesis import open_synthesizer
from tests.voice.speech.recognition import trials


@pytest.fixture(scope="session")
def builtin():
    pytest.importorskip("onnxruntime")
    return Matcher(find_recognizer("en", "builtin"))


@pytest.fixture
def matcher(builtin):
    return builtin.fresh()


@pytest.fixture(scope="session")
def say():
    with open_synthesizer(words_in("en")) as synthesizer:
        yield lambda text: trials.spoken(synthesizer, text)


@pytest.fixture(scope="session")
def recorded(shared):
    return trials.recorded(shared / "speech")
