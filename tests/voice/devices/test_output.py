"""The spoken output goes on, whatever the voice, the speaker or an action does."""

import io
import threading
from contextlib import closing

import numpy as np
import pytest

from rollalong.locales import words_in
from rollalong.voice.devices import output
from rollalong.voice.devices.captions import Captions
from rollalong.voice.speech.synthesis import Synthesizer, synthesizer

ENGLISH = words_in("en")


class Faulty:
    """A voice, a speaker and an action in one. One of its methods fails on the first call."""

    name = "test"

    def __init__(self, method, hangs):
        self._method, self._hangs = method, hangs
        self.released = threading.Event()
        self.played = []

    def _call(self, method):
        if method == self._method:
            self._method = None
            if self._hangs:
                self.released.wait()
            raise RuntimeError("broken")

    def speak(self, sentence):
        self._call("speak")
        return np.full(len(sentence), 1000, np.int16)

    def play(self, samples, hushed):
        self._call("play")
        self.played.append(len(samples))
        return True

    def recent(self):
        self._call("recent")

    def drain(self):
        self._call("drain")

    def act(self, _played):
        self._call("act")

    def close(self):
        self._call("close")


@pytest.mark.parametrize("hangs", [False, True])
@pytest.mark.parametrize("method", ["speak", "play", "recent", "drain", "act", "close"])
def test_a_step_that_fails_or_hangs_is_skipped(method, hangs, monkeypatch, caplog):
    if hangs and method == "speak":
        monkeypatch.setattr(synthesizer, "SENTENCE_DEADLINE", 0.2)
    elif hangs:
        monkeypatch.setattr(output, "DEADLINE", 0.2)
    faulty, printed, asked = Faulty(method, hangs), io.StringIO(), threading.Event()
    with (
        Synthesizer(faulty) as voice,
        closing(output.SpokenOutput(ENGLISH, lambda _: voice, faulty, Captions(printed))) as spoken,
    ):
        spoken.say("First.")
        spoken.then(faulty.act)
        spoken.then(lambda _: asked.set())
        spoken.rest()
        monkeypatch.undo()
        faulty.released.set()
        spoken.say("The second.")
        spoken.finish()
    assert asked.is_set()
    assert faulty.played[-1] == len("The second.")
    assert printed.getvalue().startswith("First.\n")
    assert "was skipped" in caplog.text or ENGLISH.text("no-voice") in printed.getvalue()
