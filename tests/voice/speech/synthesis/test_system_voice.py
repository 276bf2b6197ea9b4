"""The real pyttsx3, and copies of it that fail as its users have reported."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from rollalong.engine.errors import RollalongError
from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import RATE, SpeechError, Synthesizer, open_synthesizer
from rollalong.voice.speech.synthesis.system_voice import Installed, SystemVoice, choose

ENGLISH = words_in("en")
GREETINGS = {
    "en-us": "Good morning, lion",
    "de": "Guten Morgen, Löwe",
    "nl": "Goedemorgen, leeuw",
    "es": "Buenos días, león",
    "ru": "Доброе утро, лев",
    "ko": "안녕하세요, 사자",
}

SABOTAGE = """
import os, pathlib, time, pyttsx3
from pyttsx3 import Engine
real = Engine.save_to_file
mark = pathlib.Path(__file__).with_name("has-failed")
def save_to_file(engine, text, file):
    {fault}
    real(engine, text, file)
Engine.save_to_file = save_to_file
"""
FAULTS = {
    "empty file": "if not mark.exists(): return mark.touch() or pathlib.Path(file).touch()",
    "no file": "if not mark.exists(): return mark.touch()",
    "hang": "if not mark.exists(): mark.touch(); time.sleep(600)",
    "crash": "if not mark.exists(): mark.touch(); os._exit(1)",
    "first sentence only": "if hasattr(engine, 'used'): return\n    engine.used = True",
    "chatter": "os.write(1, b'noise'); print('more noise', flush=True)",
}


def seconds(samples):
    return len(samples) / RATE


def sabotage(tmp_path, monkeypatch, fault):
    (tmp_path / "sitecustomize.py").write_text(SABOTAGE.format(fault=fault))
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))


@pytest.mark.parametrize(("language", "text"), GREETINGS.items())
def test_each_language_is_spoken_and_nothing_is_printed(language, text, capfd):
    with Synthesizer(SystemVoice(language)) as synthesizer:
        samples = synthesizer.samples(text)
    # A voice of the wrong language spells foreign letters out, which takes far longer.
    assert 0.8 < seconds(samples) < 2.5
    assert np.abs(samples[-RATE // 20 :]).max() > 100
    assert capfd.readouterr() == ("", "")


def test_on_a_busy_machine_no_sentence_comes_back_cut_off_or_too_fast():
    def say_often(text):
        with closing(SystemVoice("en")) as voice:
            return [seconds(voice.speak(text)) for _ in range(60)]

    with ThreadPoolExecutor(5) as voices:
        lengths = np.array(list(voices.map(say_often, ["Five take away three is two"] * 5)))
    assert lengths.min() > 0.95 * lengths.max() > 1


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_of_pyttsx3_costs_no_sentence(fault, tmp_path, monkeypatch):
    sabotage(tmp_path, monkeypatch, FAULTS[fault])
    with closing(SystemVoice("en", deadline=1)) as voice:
        assert seconds(voice.speak("The first sentence")) > 0.8
        assert seconds(voice.speak("The second sentence")) > 0.8
    assert (tmp_path / "has-failed").exists() == ("mark" in FAULTS[fault])


def test_a_voice_that_never_works_gives_a_sentence(tmp_path, monkeypatch):
    sabotage(tmp_path, monkeypatch, "return")
    with open_synthesizer(ENGLISH) as synthesizer, pytest.raises(SpeechError, match="doctor"):
        synthesizer.samples("Hello")


def test_speed_and_name_choose_the_voice():
    with (
        open_synthesizer(ENGLISH) as usual,
        open_synthesizer(ENGLISH, "english (SCOTLAND)", 1.5) as fast,
    ):
        text = "Your turn, lion"
        assert seconds(fast.samples(text)) < 0.8 * seconds(usual.samples(text))


def test_a_language_finds_a_voice_by_any_systems_tags():
    voices = [Installed("1", "Hedda", ("de-DE",)), Installed("2", "Yuna", ("ko_KR",))]
    assert [choose(voices, wanted) for wanted in ("de", "ko", "nl")] == [*voices, None]


@pytest.mark.parametrize(
    ("voice", "speed", "advice"),
    [
        ("Nobody", 1, "rollalong models"),
        ("en_US-john-medium", 1, "models get en_US-john-medium"),
        ("missing.onnx", 1, "two files"),
        (None, 0, "speed"),
        (None, float("nan"), "speed"),
    ],
)
def test_a_wrong_setting_says_what_to_do(voice, speed, advice):
    with pytest.raises(RollalongError, match=advice):
        open_synthesizer(ENGLISH, voice, speed)


def test_a_damaged_piper_voice_gives_a_sentence(tmp_path):
    pytest.importorskip("piper")
    for name in ("own.onnx", "own.onnx.json"):
        (tmp_path / name).write_text("{}")
    with open_synthesizer(ENGLISH, str(tmp_path / "own.onnx")) as synthesizer:  # noqa: SIM117
        with pytest.raises(SpeechError, match="damaged"):
            synthesizer.samples("Hello")
