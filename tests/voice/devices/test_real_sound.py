"""The devices as the game opens them, through a real sound server, in real time."""

import io
import os
import sys
import time
from concurrent.futures import Future
from threading import Event, Thread

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.voice.devices import Touch, listener, open_devices
from rollalong.voice.devices.sound_check import check_sound
from rollalong.voice.ports.room import NoAnswer
from rollalong.voice.settings import Settings, load_settings
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import Matcher
from rollalong.voice.speech.synthesis.sound_effects import LISTENING_HERTZ
from rollalong.voice.speech.synthesis.system_voice import SystemVoice
from tests.voice.devices.choices import ARTISTS, QUESTION
from tests.voice.pulse import RECORDING_RATE, wait_until

pytestmark = pytest.mark.slow
ENGLISH = words_in("en")
OPTIONS = "[1] Magician"
SPEECH = "This is a rather long sentence, and it goes on and on for quite some time. " * 2


class Family:
    """A child with a voice and a keyboard, who reads the captions.

    It uses no article, since the recogniser can hear eSpeak's British "the" as a refusing "no".
    """

    def __init__(self, server, synthesizer, stdin, keys):
        self.pulse, self.synthesizer, self.stdin, self.keys = server, synthesizer, stdin, keys
        self.captions = io.StringIO()

    def say(self, text):
        self.pulse.speak(self.synthesizer.samples(text), synthesis.RATE)

    def ask(self, room, question=QUESTION):
        """Returns, with the answer still to come, once the listening sound has been played."""
        asked = self.captions.getvalue().count(OPTIONS)
        room.output.say(question)
        answer = meanwhile(lambda: room.input.listen(ARTISTS))
        wait_until(lambda: self.captions.getvalue().count(OPTIONS) > asked, 40)
        return answer

    def answer(self, room, text, question=QUESTION):
        """The child takes a breath first. Instant answers have a test of their own."""
        answer = self.ask(room, question)
        self.pulse.speak(np.zeros(synthesis.RATE * 2 // 5, np.int16), synthesis.RATE)
        self.say(text)
        return answer.result(30)


def meanwhile(action):
    result = Future()
    Thread(target=lambda: result.set_result(action()), daemon=True).start()
    return result


def audible_seconds(samples):
    return np.ptp(np.flatnonzero(np.abs(samples) > 0.01)) / RECORDING_RATE


@pytest.fixture
def family(pulse):
    reading, writing = os.pipe()
    with (
        synthesis.Synthesizer(SystemVoice("en-gb")) as synthesizer,
        os.fdopen(reading) as stdin,
        os.fdopen(writing, "wb", buffering=0) as keys,
    ):
        yield Family(pulse, synthesizer, stdin, keys)


@pytest.fixture
def enter(family, monkeypatch):
    def enter(**settings):
        monkeypatch.setattr(sys, "stdin", family.stdin)
        monkeypatch.setattr(sys, "stdout", family.captions)
        return open_devices(ENGLISH, **settings)

    return enter


@pytest.mark.parametrize(("latency_ms", "overload_db"), [(30, 0), (300, 0), (100, 20)])
def test_it_never_answers_itself_yet_hears_an_instant_answer(
    family, enter, latency_ms, overload_db
):
    family.pulse.loop(latency_ms, overload_db)
    with enter() as room:
        assert family.ask(room).result(30) is NoAnswer.SILENCE
        word = family.synthesizer.samples("magician")
        with family.pulse.record("air.monitor") as air:
            room.output.say(QUESTION)
            answer = meanwhile(lambda: room.input.listen(ARTISTS))
            wait_for_listening_sound(air)
        family.pulse.speak(word, synthesis.RATE)
        assert answer.result(30) == "magician"


@pytest.mark.parametrize("is_looped", [False, True])
def test_a_child_who_speaks_over_the_question_is_noticed(family, enter, is_looped):
    if is_looped:
        family.pulse.loop()
    question = "Now it is your turn. Would you like the magician or would you like the dancer?"
    with synthesis.open_synthesizer(ENGLISH) as game:
        seconds = len(game.samples(question)) / synthesis.RATE
    # These words run past the question's end, and overlap it even if a busy machine delays them.
    words = family.synthesizer.samples("I would like a wizard")
    with enter() as room, family.pulse.record() as speaker:
        room.output.say(question)
        answer = meanwhile(lambda: room.input.listen(ARTISTS))
        wait_until(lambda: np.abs(speaker.samples).max() > 0.01)
        begun = np.argmax(np.abs(speaker.samples) > 0.01) / RECORDING_RATE
        wait_until(lambda: speaker.seconds > begun + seconds - 1)
        family.pulse.speak(words, synthesis.RATE)
        assert answer.result(30) is NoAnswer.EARLY_TALK


def test_a_microphone_with_opposed_channels_is_understood(family, enter):
    word = family.synthesizer.samples("magician")
    with enter() as room:
        answer = family.ask(room, "Which?")
        family.pulse.speak(np.stack([word, -word], axis=1), synthesis.RATE)
        assert answer.result(30) == "magician"


def wait_for_listening_sound(recording):
    """Every stretch is looked at in turn, since a busy machine delivers sound in bursts."""
    for start in np.arange(0, 20, 0.005):
        wait_until(lambda start=start: recording.seconds > start + 0.03)
        if is_listening_sound(recording.since(start)[: RECORDING_RATE * 3 // 100]):
            return
    raise AssertionError("no listening sound was played")


def is_listening_sound(samples):
    power = np.abs(np.fft.rfft(samples * np.hanning(len(samples)), RECORDING_RATE)) ** 2
    return power[round(LISTENING_HERTZ) - 100 :][:200].sum() > 0.99 * power.sum() + 1


@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (44_100, 1), (48_000, 2)])
def test_any_microphone_is_understood(family, enter, rate, channels):
    family.pulse.unplug()
    family.pulse.plug(rate, channels)
    with enter(microphone="testmic", speaker="TestSpeaker") as room:
        assert family.answer(room, "magician", "Which?") == "magician"


def test_what_is_said_during_a_long_speech_neither_answers_nor_piles_up(family, enter):
    with enter() as room:
        room.output.say(SPEECH)
        family.say("dancer")
        room.output.finish()
        meanwhile(lambda: family.say("dancer"))
        assert family.answer(room, "magician") == "magician"


def test_a_microphone_that_is_plugged_in_again_is_heard_again(family, enter):
    with enter(microphone=family.pulse.MICROPHONE) as room:
        answer = family.ask(room, "Which?")
        family.pulse.unplug()
        assert answer.result(30) is NoAnswer.SILENCE
        family.pulse.plug()
        assert family.answer(room, "magician", "Which?") == "magician"


@pytest.mark.parametrize("fault", ["gone", "stuck"])
def test_it_says_once_that_the_microphone_fails_and_recovers(family, enter, fault):
    gone = ENGLISH.text("no-microphone")
    with enter() as room:
        family.keys.close()
        answer = family.ask(room, "Which?")
        family.pulse.stop() if fault == "gone" else family.pulse.suspend(True)
        wait_until(lambda: family.captions.getvalue().count(OPTIONS) == 2)
        family.pulse.start() if fault == "gone" else family.pulse.suspend(False)
        wait_until(lambda: family.captions.getvalue().count(OPTIONS) == 3)
        family.say("magician")
        assert answer.result(30) == "magician"
        with family.pulse.record() as speaker:
            room.output.say("I am back")
            room.output.finish()
    assert audible_seconds(speaker.samples) > 0.5
    assert family.captions.getvalue().count(gone) == 1


def test_the_microphone_is_closed_during_a_nap(family, enter):
    with enter() as room:
        assert family.pulse.listeners() == 1
        awake = meanwhile(room.input.nap)
        wait_until(lambda: family.pulse.listeners() == 0)
        family.say("dancer")
        assert not awake.done()
        room.events.put(Touch(""))
        awake.result(30)
        assert family.answer(room, "magician", "Which?") == "magician"


def test_a_key_cuts_speech_short_and_no_caption_is_lost(family, enter):
    with family.pulse.record() as speaker, enter() as room:
        room.output.say(SPEECH)
        room.output.say(QUESTION)
        wait_until(lambda: speaker.samples.any())
        family.keys.write(b"2")
        assert room.input.listen(ARTISTS) == "dancer"
        time.sleep(0.5)
    assert np.count_nonzero(speaker.samples) / RECORDING_RATE < 3
    assert QUESTION in family.captions.getvalue()


def test_piped_answers_let_each_line_be_spoken_to_its_very_end(family, enter):
    with synthesis.open_synthesizer(ENGLISH) as synthesizer:
        whole = len(synthesizer.samples(QUESTION)) / synthesis.RATE
    family.keys.write(b"dancer\n")
    with family.pulse.record() as speaker, enter(typed=True) as room:
        assert family.pulse.listeners() == 0
        room.output.say(QUESTION)
        assert room.input.listen(ARTISTS) == "dancer"
    assert audible_seconds(speaker.samples) > whole - 0.1


def test_an_answer_given_while_the_recogniser_loads_is_kept(family, enter, monkeypatch):
    loaded = Event()
    monkeypatch.setattr(listener, "Matcher", lambda model: loaded.wait(60) and Matcher(model))
    with enter() as room:
        answer = family.ask(room, "Which?")
        family.say("magician")
        loaded.set()
        assert answer.result(30) == "magician"


def test_a_recogniser_that_never_loads_leaves_the_keys(family, enter, monkeypatch, caplog):
    released = Event()
    monkeypatch.setattr(listener, "Matcher", lambda model: released.wait(60))
    monkeypatch.setattr(listener, "LOAD_WAIT", 1)
    with enter(speed=2) as room:
        answer = family.ask(room, "Which?")
        wait_until(lambda: ENGLISH.text("no-recognizer") in family.captions.getvalue())
        family.keys.write(b"1")
        assert answer.result(30) == "magician"
        released.set()
    assert "has not loaded" in caplog.text


def test_a_damaged_model_leaves_the_keys(family, enter, tmp_path):
    for name in ("final.mdl", "mfcc.conf", "HCLr.fst", "Gr.fst"):
        (tmp_path / name).write_text("damaged")
    with enter(recognizer=str(tmp_path), speed=2) as room:
        answer = family.ask(room, "Which?")
        wait_until(lambda: ENGLISH.text("no-recognizer") in family.captions.getvalue())
        assert family.pulse.listeners() == 0
        family.keys.write(b"1")
        assert answer.result(30) == "magician"


def test_the_sound_check_passes_on_an_answer_and_not_on_its_own_echo(family, monkeypatch):
    monkeypatch.setattr(sys, "stdout", family.captions)
    family.pulse.loop()
    assert not check_sound(ENGLISH, Settings(speed=2))
    assert not load_settings().sound_checked
    passed = meanwhile(lambda: check_sound(ENGLISH, Settings(speed=2)))
    wait_until(lambda: family.say("hello") or time.sleep(0.8) or passed.done())
    assert passed.result() and load_settings().sound_checked
