"""The real pyttsx3, and copies of it that fail as its users have reported."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.system.errors import RollalongError
from rollalong.voice.speech.synthesis import RATE, SpeechError, Synthesizer, open_synthesizer
from rollalong.voice.speech.synthesis.system_voice import EspeakVoice, SystemVoice
from rollalong.voice.speech.synthesis.voice_choice import natural_voice, open_voice
from tests.voice.speech.synthesis.faults import (
    freeze,
    install_empty_piper_voice,
    move_to_a_long_path,
    run_first,
)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="expects the voices of Linux")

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
    run_first(SABOTAGE.format(fault=fault), tmp_path, monkeypatch)


@pytest.mark.parametrize("kind", [SystemVoice, EspeakVoice])
@pytest.mark.parametrize(("language", "text"), GREETINGS.items())
def test_each_language_is_spoken_and_nothing_is_printed(kind, language, text, capfd):
    with Synthesizer(kind(language)) as synthesizer:
        samples = synthesizer.samples(text)
    # A voice of the wrong language spells foreign letters out, which takes far longer.
    assert 0.8 < seconds(samples) < 2.5
    assert np.abs(samples[-RATE // 20 :]).max() > 100
    assert capfd.readouterr() == ("", "")


@pytest.mark.slow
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


def test_a_stopped_process_is_replaced_and_the_sentence_is_spoken(caplog):
    with closing(SystemVoice("en", deadline=1)) as voice:
        voice.speak("Hello")
        stopped = freeze(voice)
        assert seconds(voice.speak("The second sentence")) > 0.8
    assert stopped.wait(10) != 0
    assert "did not answer in time" in caplog.text


def test_closing_ends_a_stopped_process_and_releases_whoever_waits():
    voice = SystemVoice("en", deadline=600)
    with ThreadPoolExecutor(1) as thread, Synthesizer(voice) as synthesizer:
        synthesizer.samples("Hello")
        stopped = freeze(voice)
        waiting = thread.submit(synthesizer.samples, "Goodbye")
    assert isinstance(waiting.exception(), SpeechError)
    assert stopped.wait(10) != 0


LASTING_FAULTS = {
    "no file": "file += '.other'",
    "an error": "raise RuntimeError('no driver')",
    "a crash": "os._exit(1)",
    "no sound file": "pathlib.Path(file).write_text('<html>'); file += '.other'",
    "silence": "text = ' '",
}


@pytest.mark.parametrize("fault", LASTING_FAULTS)
def test_espeak_speaks_if_the_systems_voice_fails(fault, tmp_path, monkeypatch, caplog):
    sabotage(tmp_path, monkeypatch, LASTING_FAULTS[fault])
    with closing(open_voice(ENGLISH)) as voice:
        assert seconds(voice.speak("The first sentence")) > 0.8
        assert seconds(voice.speak("The second sentence")) > 0.8
    assert voice.name == "eSpeak NG"
    assert caplog.text.count("The system's voice failed") == 1


def test_one_sentence_that_a_voice_cannot_say_does_not_cost_the_voice(tmp_path, monkeypatch):
    sabotage(tmp_path, monkeypatch, "if 'odd' in text: text = ' '")
    with closing(open_voice(ENGLISH)) as voice:
        names = []
        for text in ("Hello", "An odd name", "Goodbye"):
            voice.speak(text)
            names.append(voice.name)
    assert names == ["English (America)", "eSpeak NG", "English (America)"]


def test_with_no_working_voice_there_is_one_sentence(tmp_path, monkeypatch):
    run_first("import os; os._exit(1)", tmp_path, monkeypatch)
    with open_synthesizer(ENGLISH) as synthesizer, pytest.raises(SpeechError, match="failed"):
        synthesizer.samples("Hello")


def test_espeak_speaks_from_a_long_install_path(tmp_path, monkeypatch):
    move_to_a_long_path("espeakng_loader", tmp_path, monkeypatch)
    for kind in (SystemVoice, EspeakVoice):
        with closing(kind("de")) as voice:
            assert seconds(voice.speak("Guten Morgen")) > 0.5


def test_no_engine_is_given_markup_or_control_characters(tmp_path, monkeypatch):
    sabotage(tmp_path, monkeypatch, "mark.write_text(text)")
    with closing(SystemVoice("en")) as voice:
        voice.speak("<silence msec='9'/>Mia [[slnc 9]] \x01 9S \ud800")
    given = (tmp_path / "has-failed").read_text()
    assert given.split() == ["silence", "msec='9'/", "Mia", "slnc", "9", "9S"]


def test_speed_and_name_choose_the_voice():
    with (
        open_synthesizer(ENGLISH) as usual,
        open_synthesizer(ENGLISH, "english (SCOTLAND)", 1.5) as fast,
    ):
        text = "Your turn, lion"
        assert seconds(fast.samples(text)) < 0.8 * seconds(usual.samples(text))


@pytest.mark.parametrize(
    ("voice", "speed", "advice"),
    [
        ("Nobody", 1, "rollalong models"),
        ("en_US-john-medium", 1, "models get en_US-john-medium"),
        ("missing.onnx", 1, "two files"),
        ("~nobody/own.onnx", 1, "two files"),
        (None, 0, "speed"),
        (None, float("nan"), "speed"),
    ],
)
def test_a_wrong_setting_says_what_to_do(voice, speed, advice):
    with pytest.raises(RollalongError, match=advice):
        open_synthesizer(ENGLISH, voice, speed)


def test_the_locales_natural_voice_is_preferred_to_another_of_the_language():
    install_empty_piper_voice("de_DE-karlsson-low")
    assert (natural_voice("de"), natural_voice("nl")) == ("de_DE-karlsson-low", None)
    install_empty_piper_voice("de_DE-thorsten-medium")
    assert natural_voice("de") == "de_DE-thorsten-medium"
    with closing(open_voice(words_in("de"), "system")) as voice:
        assert isinstance(voice._links[0].voice, SystemVoice)


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("", "en_US-john-medium failed"),
        ("raise ImportError('DLL load failed while importing x')", "Visual C++ runtime"),
    ],
)
def test_the_systems_voice_speaks_if_piper_fails(fault, cause, tmp_path, monkeypatch):
    install_empty_piper_voice("en_US-john-medium")
    (tmp_path / "onnxruntime.py").write_text(fault)
    if fault:
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with closing(open_voice(ENGLISH)) as voice:
        assert seconds(voice.speak("The first sentence")) > 0.8
    [failure] = voice.failures
    assert cause in failure
