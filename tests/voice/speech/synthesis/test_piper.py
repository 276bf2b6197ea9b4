"""A real Piper voice. The first run downloads it into pytest's cache."""

import pytest
import soxr

from rollalong.engine.errors import RollalongError
from rollalong.locales import words_in
from rollalong.voice.speech import recognition
from rollalong.voice.speech.models import download, installed
from rollalong.voice.speech.synthesis import RATE, open_synthesizer

pytestmark = pytest.mark.slow
ENGLISH = words_in("en")


@pytest.fixture
def voice(request, monkeypatch):
    pytest.importorskip("piper")
    monkeypatch.setenv("ROLLALONG_HOME", str(request.config.cache.mkdir("piper")))
    name = ENGLISH.text("piper-voice")
    if name not in installed.piper_voices():
        try:
            download.get_piper(name, download.piper_address(name), lambda *_: None)
        except RollalongError as error:
            pytest.skip(f"needs a Piper voice: {error}")
    return name


def test_it_speaks_clearly_by_name_or_path_at_any_speed(voice):
    text = "I would like the magician."
    with open_synthesizer(ENGLISH, voice) as synthesizer:
        usual = synthesizer.samples(text)
    with open_synthesizer(ENGLISH, str(installed.piper_model(voice)), speed=0.5) as synthesizer:
        assert len(synthesizer.samples(text)) > 1.25 * len(usual)
    input = recognition.Matcher(recognition.find_recognizer("en"))
    clip = soxr.resample(usual.astype("float32") / 32768, RATE, recognition.RATE)
    assert input.hear(clip, {"dancer": ["dancer"], "magician": ["magician"]}) == "magician"
