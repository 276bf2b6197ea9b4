"""A whole game by sound alone, through Chromium's own microphone and speaker."""

import re
from functools import partial

import numpy as np
import pytest

from rollalong.engine.tables.table import Status
from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import RATE, open_synthesizer
from tests.voice.program import labels
from tests.voice.pulse import pulse, wait_until  # noqa: F401
from tests.voice.screen.browser import ON_LOOPBACK, Finger, chromium, started, stored_table

pytestmark = pytest.mark.slow

SHORTEST = ("--game", "jumbolino", "--set", "goal=1", "--set", "artists=3", "--seed", "3")


def has_replied(program, since):
    return any(line.startswith("> ") for line in program.lines[since:])


def test_a_game_is_played_by_sound_alone(pulse, tmp_path):  # noqa: F811
    pulse.loop()  # the microphone hears the speaker, as on a real tablet
    no_devices = {"PULSE_SERVER": f"unix:{tmp_path}/none"}
    with (
        open_synthesizer(words_in("en")) as child,
        started(*ON_LOOPBACK, *SHORTEST, "--speed", "1.4", setup="", **no_devices) as program,
        chromium(microphone=True) as browser,
        pulse.record() as speaker,
    ):
        finger = Finger(browser).open(program.link).start()
        said, listening = [], "body[data-waiting=voice], body[data-cover=start]"
        while finger.page.wait_for_selector(listening, state="attached", timeout=90_000):
            if finger.count("body[data-cover=start]"):
                break
            assert len(said) < 60, program.text
            label = wait_until(lambda: labels(program.lines[-1]), 60)[0]
            asked = len(program.lines)
            said.append(re.findall(r"\w+", label)[0])
            finger.page.wait_for_timeout(600)
            pulse.speak(child.samples(f"{said[-1]}, please"), RATE)
            wait_until(partial(has_replied, program, asked), 60)
        loudest = np.abs(speaker.samples).max()
    print(program.text)
    assert stored_table().status is Status.FINISHED
    shown = [line for line in program.lines if line.startswith("> ")]
    understood = [word in line for word, line in zip(said, shown, strict=True)]
    assert sum(understood) >= 0.7 * len(said)
    assert loudest > 0.05
    assert not any("/touch?" in url for url in finger.fetched)
    assert finger.faults == []
