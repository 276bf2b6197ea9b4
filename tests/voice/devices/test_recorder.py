"""What a recording holds, from fixed sounds and with no waiting."""

import numpy as np
import pytest
import soxr

from rollalong.voice.devices.echo import Echo
from rollalong.voice.devices.recorder import PAUSE, WAIT, Recorder
from rollalong.voice.speech import synthesis
from rollalong.voice.speech.recognition import RATE
from rollalong.voice.speech.synthesis.sound_effects import sound
from tests.voice.speech.recognition import trials
from tests.voice.steady_voice import steady_espeak

pytest.importorskip("onnxruntime")

LONGEST = 8


def as_heard(samples):
    return soxr.resample(samples.astype(np.float32) / 2**15, synthesis.RATE, RATE)


@pytest.fixture(scope="module")
def voice():
    with steady_espeak("en-us") as voice:
        yield voice


def record(voice, *said, delay=None):
    """Each of `said` is a sound and its seconds after the bell. `delay` is that of an echo."""
    prompt = voice.samples("When the bell rings, say something to Oma!")
    played = np.concatenate([prompt, sound("recording")])[-3 * synthesis.RATE :]
    room, bell = trials.noise(16 * RATE) / 2000, 4 * RATE
    echo = [] if delay is None else [(as_heard(played) / 3, delay - len(played) / synthesis.RATE)]
    for wave, seconds in [*echo, *said]:
        start = bell + round(seconds * RATE)
        room[start : start + len(wave)] += wave[: len(room) - start]
    recorder = Recorder(Echo(played, room[:bell], None), LONGEST)
    assert any(map(recorder.feed, room[bell:].reshape(-1, RATE // 50)))
    return recorder


def seconds_of_sound(wave):
    return np.sum(wave[: len(wave) // 320 * 320].reshape(-1, 320).std(axis=1) > 0.01) / 50


@pytest.mark.parametrize("delay", [None, 0.05, 0.3, 1.2])
def test_it_holds_her_words_but_neither_the_prompt_nor_what_came_before(voice, delay):
    hers, secret = (as_heard(voice.samples(x)) for x in ("I lost a tooth.", "The code is 1 2 3."))
    before = secret, -0.5 - len(secret) / RATE
    recorder = record(voice, before, (hers, (delay or 0) + 0.8), delay=delay)
    assert recorder.has_speech
    assert seconds_of_sound(recorder.sound) == pytest.approx(seconds_of_sound(hers), abs=0.15)
    assert len(recorder.sound) < len(hers) + (PAUSE + 1.6) * RATE


def test_a_second_between_words_does_not_end_it(voice):
    word = as_heard(voice.samples("Elephant."))
    recorder = record(voice, *((word, 1 + n * (1 + len(word) / RATE)) for n in range(3)))
    assert seconds_of_sound(recorder.sound) == pytest.approx(3 * seconds_of_sound(word), abs=0.2)


def test_endless_talk_is_cut_off(voice):
    talk = as_heard(voice.samples("And then we went to the park and saw a dog, " * 6))
    assert len(record(voice, (talk, 0.5)).sound) == LONGEST * RATE


@pytest.mark.parametrize("delay", [None, 0.05])
def test_with_nothing_said_it_gives_up(voice, delay):
    recorder = record(voice, delay=delay)
    assert not recorder.has_speech and len(recorder.sound) < (WAIT + 0.5) * RATE
