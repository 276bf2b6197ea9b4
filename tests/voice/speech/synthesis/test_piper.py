"""A real Piper voice."""

import pytest
import soxr

from rollalong.locales import words_in
from rollalong.voice.speech import recognition
from rollalong.voice.speech.synthesis import RATE, open_synthesizer
from rollalong.voice.speech.synthesis.voice_choice import open_voice
from tests.voice.speech.synthesis.faults import freeze, move_to_a_long_path

pytestmark = pytest.mark.slow
ENGLISH = words_in("en")


@pytest.fixture
def voice(piper_voice):
    opened = open_voice(ENGLISH)
    yield opened
    opened.close()


def test_it_speaks_clearly_by_name_or_path_at_any_speed(piper_voice, steady_piper):
    text = "I would like the magician."
    with open_synthesizer(ENGLISH, steady_piper) as synthesizer:
        usual = synthesizer.samples(text)
    with open_synthesizer(ENGLISH, piper_voice, speed=0.5) as synthesizer:
        assert len(synthesizer.samples(text)) > 1.25 * len(usual)
    matcher = recognition.Matcher(recognition.find_recognizer("en"))
    clip = soxr.resample(usual.astype("float32") / 32768, RATE, recognition.RATE)
    assert matcher.hear(clip, {"dancer": ["dancer"], "magician": ["magician"]}) == "magician"


def test_it_is_the_default_once_installed_and_takes_no_name_for_phonemes(voice, piper_voice):
    # Digits are no phonemes, so as phonemes they would make almost no sound.
    for name in ("[[123456]]", "[[123456"):
        assert len(voice.speak(name)) > 1.5 * RATE
    assert (voice.name, voice.failures) == (piper_voice, [])


def test_it_goes_on_in_the_same_voice_after_its_process_is_stopped(voice, piper_voice):
    voice.speak("Hello.")
    freeze(voice._links[0].voice)
    assert len(voice.speak("Hello again.")) > RATE / 2
    assert voice.name == piper_voice


def test_it_speaks_from_a_long_install_path(piper_voice, tmp_path, monkeypatch):
    move_to_a_long_path("piper", tmp_path, monkeypatch)
    voice = open_voice(ENGLISH)
    voice.speak("Hello.")
    voice.close()
    assert (voice.name, voice.failures) == (piper_voice, [])
