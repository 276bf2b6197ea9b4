import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from rollalong.voice.speech.synthesis import RATE, SpeechError, Synthesizer, sound_effects
from rollalong.voice.speech.synthesis.synthesizer import MAX_PREPARED, sentences


class SlowVoice:
    """Takes as long over each sentence as the test likes, and gives a second of sound."""

    def __init__(self):
        self.spoken = []
        self.begun = threading.Event()
        self.free = threading.Event()
        self.free.set()

    def speak(self, sentence):
        self.begun.set()
        self.free.wait()
        if sentence == "Broken.":
            raise SpeechError("broken")
        self.spoken.append(sentence)
        return np.full(RATE, 1000 + len(sentence), np.int16)

    def close(self):
        self.free.set()


@pytest.fixture
def voice():
    return SlowVoice()


def keep_busy(synthesizer, voice):
    voice.free.clear()
    synthesizer.prepare(["Busy."])
    voice.begun.wait()


def test_text_is_cut_into_sentences():
    assert sentences("One! Two, or six? Am 3. Tag. 🎲") == [
        "One!",
        "Two, or six?",
        "Am 3. Tag.",
    ]
    assert sentences(" ... ") == []


def test_a_line_that_is_needed_goes_before_prepared_ones(voice):
    with Synthesizer(voice) as synthesizer:
        keep_busy(synthesizer, voice)
        synthesizer.prepare(["Later. Last."])
        (coming,) = synthesizer.request("Now.")
        voice.free.set()
        coming.result()
        synthesizer.samples("Later. Last.")
    assert voice.spoken == ["Busy.", "Now.", "Later.", "Last."]


def test_a_cancelled_sentence_is_never_made(voice):
    with Synthesizer(voice) as synthesizer:
        keep_busy(synthesizer, voice)
        synthesizer.request("Unwanted.")[0].cancel()
        voice.free.set()
        synthesizer.samples("Wanted.")
    assert voice.spoken == ["Busy.", "Wanted."]


def test_the_newest_preparations_push_out_the_oldest(voice):
    with Synthesizer(voice) as synthesizer:
        keep_busy(synthesizer, voice)
        for number in range(MAX_PREPARED + 1):
            synthesizer.prepare([f"Line {number}!"])
        assert "Line 0!" not in synthesizer._prepared
        assert synthesizer._prepared[0] == f"Line {MAX_PREPARED}!"


def test_the_cache_keeps_what_was_used_last(voice):
    with Synthesizer(voice, cache_seconds=2) as synthesizer:
        for text in ["A.", "B.", "A.", "C.", "A.", "B."]:
            synthesizer.samples(text)
    assert voice.spoken == ["A.", "B.", "C.", "B."]


def test_threads_each_get_their_own_text(voice):
    with Synthesizer(voice) as synthesizer, ThreadPoolExecutor(8) as pool:
        made = list(pool.map(synthesizer.samples, ["a" * n for n in range(1, 40)]))
    assert [samples[0] for samples in made] == list(range(1001, 1040))


def test_a_failure_reaches_the_caller_and_the_voice_goes_on(voice):
    with Synthesizer(voice) as synthesizer:
        with pytest.raises(SpeechError):
            synthesizer.samples("Broken.")
        assert len(synthesizer.samples("Fine.")) == RATE


@pytest.mark.parametrize("name", ["dice", "piece", "picture", "win", "listening"])
def test_sounds_are_short_and_neither_click_nor_clip(name):
    sound = sound_effects.sound(name) / 32768
    assert 0.1 < len(sound) / RATE < 2
    assert 0.1 < np.abs(sound).max() < 0.6
    assert max(abs(sound[0]), abs(sound[-1])) < 0.01
