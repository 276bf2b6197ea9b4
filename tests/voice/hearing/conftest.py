import pytest

from rollalong.locales import words_in
from rollalong.voice.hearing import Hearing, find_recognizer
from rollalong.voice.speaking import open_speech
from tests.voice.hearing import trials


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
