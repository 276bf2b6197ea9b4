"""A household with two languages, through real voices and a real recogniser."""

import io
from contextlib import closing
from types import SimpleNamespace

import numpy as np
import pytest

from rollalong.engine.questions import ROLL_QUESTION
from rollalong.locales import words_in
from rollalong.system.errors import RollalongError
from rollalong.voice.devices import open_devices
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import DeviceInput
from rollalong.voice.devices.input_queue import InputQueue, Sound
from rollalong.voice.devices.listener import Listener
from rollalong.voice.devices.output import PrintedOutput
from rollalong.voice.dialogue import answers, intents
from rollalong.voice.ports.room import Manner, NoAnswer
from rollalong.voice.settings import Settings
from rollalong.voice.speech.recognition import RATE, find_recognizer
from rollalong.voice.speech.synthesis import open_synthesizer
from tests.voice.pulse import wait_until
from tests.voice.speech.recognition import trials
from tests.voice.steady_voice import steady_espeak

ENGLISH = words_in("en")


def test_each_line_gets_the_voice_of_its_language():
    played = []
    speaker = SimpleNamespace(open=lambda: True, close=lambda: None, drain=lambda: None)
    speaker.play = lambda samples, _: played.append(len(samples)) or True
    line = "Hallo, Frosch, du bist dran mit Würfeln"
    with open_devices(ENGLISH, typed=True, speaker=speaker) as devices:
        for language in (None, "de"):
            devices.output.say(line, Manner(language))
    with open_synthesizer(words_in("de")) as german:
        expected = pytest.approx(len(german.samples(line)), rel=0.01)
    assert played[0] != expected == played[1]


def test_open_devices_take_up_another_speed_and_language_and_survive_a_wrong_voice():
    played = []
    speaker = SimpleNamespace(open=lambda: True, close=lambda: None, drain=lambda: None)
    speaker.play = lambda samples, _: played.append(len(samples)) or True
    microphone = SimpleNamespace(open=lambda: False, close=lambda: None)

    def length():
        devices.output.say("Shall we roll the dice together?")
        devices.output.finish()
        return played[-1]

    if not find_recognizer("en"):
        pytest.skip("needs the built-in recogniser")
    with open_devices(ENGLISH, speaker=speaker, microphone=microphone, touchable=True) as devices:
        usual, listener = length(), devices.input.listener
        devices.follow(ENGLISH, Settings(speed=0.6))
        assert (slow := length()) > 1.3 * usual and devices.input.listener is listener
        with pytest.raises(RollalongError, match="Get that voice"):
            devices.follow(ENGLISH, Settings(voice="en_US-gone-medium"))
        assert length() == slow
        devices.follow(words_in("de"), Settings(language="de"))
        assert devices.input.listener is None, "the built-in recogniser hears only English"


def hear(said, spoken_in, asked_in, others, recognizer):
    """What an English household's listener makes of this, at a roll."""
    with steady_espeak(words_in(spoken_in).text("system-voice")) as voice:
        sound = np.pad(trials.spoken(voice, said), (RATE, 4 * RATE))
    sound += trials.noise(len(sound)) / 1000
    events, captions = InputQueue(), Captions(io.StringIO())
    microphone = SimpleNamespace(open=lambda: True, close=lambda: None, send_to=lambda _: None)
    model = find_recognizer("en", recognizer)
    choices = answers.choices(words_in(asked_in), ROLL_QUESTION, ROLL_QUESTION.options)

    def speak(is_waiting):
        wait_until(lambda: all(loading.done() for loading, _ in listener._lists), 60)
        for block in np.array_split(sound, len(sound) // 320) if is_waiting else ():
            events.put(Sound(block))

    with closing(Listener(ENGLISH, microphone, model, events, None)) as listener:
        listening = DeviceInput(ENGLISH, events, PrintedOutput(captions), captions, listener)
        every = answers.with_translations(choices, others)
        return listening.listen(every, Manner(asked_in), on_waiting=speak)


@pytest.mark.slow
@pytest.mark.usefixtures("whisper_base")
@pytest.mark.parametrize(
    ("said", "spoken_in", "asked_in", "others", "meant"),
    [
        ("Ich möchte würfeln!", "de", "de", ["en"], "roll"),
        ("Ja, bitte!", "de", "en", ["de"], "roll"),
        ("Ich habe Angst!", "de", "en", [], NoAnswer.UNCLEAR),
        ("Ich habe Angst!", "de", "en", ["de"], intents.SCARED.key),
        ("I am so scared!", "en", "de", ["en"], intents.SCARED.key),
    ],
)
def test_whisper_hears_the_childs_language_and_the_households(
    said, spoken_in, asked_in, others, meant
):
    assert hear(said, spoken_in, asked_in, others, "whisper") == meant


def test_a_language_with_no_recogniser_leaves_the_households_words(caplog):
    if find_recognizer("en") is None:
        pytest.skip("needs the built-in recogniser")
    assert hear("Yes, please!", "en", "de", ["en"], "builtin") == "roll"
    assert "rollalong models get whisper" in caplog.text
