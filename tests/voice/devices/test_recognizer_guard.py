"""A recogniser that hangs or raises, behind a real listener that is fed a real voice."""

import io
import threading
from types import SimpleNamespace

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.voice.devices import Touch, recognizer_guard
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import DeviceInput
from rollalong.voice.devices.input_queue import InputQueue, Key, Sound
from rollalong.voice.devices.listener import Listener
from rollalong.voice.devices.output import PrintedOutput
from rollalong.voice.devices.recognizer_guard import REST_SECONDS, RecognizerGuard
from rollalong.voice.ports.room import NoAnswer
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import RATE, Matcher, find_recognizer
from rollalong.voice.speech.synthesis.system_voice import SystemVoice
from tests.voice.devices.choices import ARTISTS
from tests.voice.devices.test_answer_window import at_microphone
from tests.voice.pulse import wait_until


@pytest.fixture(scope="module")
def word():
    with synthesis.Synthesizer(SystemVoice("en-us")) as voice:
        sound = np.pad(at_microphone(voice.samples("magician")), (RATE, 4 * RATE))
    return (sound + np.random.default_rng(1).normal(0, 1e-4, len(sound))).astype(np.float32)


@pytest.fixture
def room(monkeypatch, word):
    """`ask` says "magician" to the microphone, and then gives any further events."""
    if (model := find_recognizer("en")) is None:
        pytest.skip("needs the built-in recogniser")
    events, captions, words = InputQueue(), Captions(io.StringIO()), words_in("en")
    microphone = SimpleNamespace(open=lambda: True, close=lambda: None, send_to=lambda _: None)
    listener = Listener(words, microphone, model, events, None)
    rig = SimpleNamespace(now=0, freed=threading.Event())
    listener._guard = RecognizerGuard(lambda: rig.now)
    rig.input = DeviceInput(words, events, PrintedOutput(captions), captions, listener)
    wait_until(lambda: rig.input.can_hear() and listener._matcher.done(), 60)

    def ask(*later):
        while events.take(0):
            pass
        waiting = [*map(Sound, np.array_split(word, len(word) // 320)), *later]

        def speak(what):
            while what and waiting:
                events.put(waiting.pop(0))

        return rig.input.listen(ARTISTS, on_waiting=speak)

    rig.ask = ask
    yield rig
    rig.freed.set()


@pytest.mark.parametrize("answer", [Touch("dancer"), Key("2")], ids=["touch", "key"])
def test_after_a_hang_the_question_is_answered_by_hand_and_later_it_listens_again(
    room, monkeypatch, caplog, answer
):
    with monkeypatch.context() as patch:
        patch.setattr(recognizer_guard, "HEAR_SECONDS", 0.05)
        patch.setattr(Matcher, "understand", lambda *_, **__: room.freed.wait())
        assert room.ask(answer) == "dancer"
    assert caplog.text.count("gave no answer") == 1
    assert not room.input.can_hear()
    room.now += REST_SECONDS
    assert room.ask() == "magician"


def test_one_error_is_a_word_not_understood_and_a_second_leaves_it_to_the_hand(
    room, monkeypatch, caplog
):
    with monkeypatch.context() as patch:
        patch.setattr(Matcher, "understand", lambda *_, **__: {}["Mia"])
        assert room.ask() is NoAnswer.UNCLEAR
        assert room.ask(Touch("dancer")) == "dancer"
    assert "KeyError" in caplog.text
    assert "Mia" not in caplog.text and "Traceback" not in caplog.text
    room.now += REST_SECONDS
    assert room.ask() == "magician"
