import pytest

from rollalong.locales import words_in
from rollalong.voice.speech.recognition import Hearing, find_recognizer
from rollalong.voice.speech.synthesis import open_speech
from tests.voice.speech.recognition import trials


@pytest.fixture(scope="session")
def builtin():
    pytest.importorskip("onnxruntime")
    return Hearing(find_recognizer("en", "builtin"))


@pytest.fixture
def hearing(builtin):
    return builtin.fresh()


@pytest.fixture(scope="session")
def say():
    with open_speech(words_in("en")) as speech:
        yield lambda text: trials.spoken(speech, text)


@pytest.fixture(scope="session")
def recorded(shared):
    return trials.recorded(shared / "speech")
