"""A whole game by sound alone, through Chromium's own microphone and speaker."""

import re
from itertools import pairwise

import numpy as np
import pytest

from rollalong.engine.tables.table import Status
from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import RATE, open_synthesizer
from tests.voice.program import labels
from tests.voice.pulse import pulse  # noqa: F401
from tests.voice.screen.browser import ON_LOOPBACK, Finger, chromium, started, stored_table

pytestmark = pytest.mark.slow

SHORTEST = ("--game", "jumbolino", "--set", "goal=1", "--set", "artists=3", "--seed", "3")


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
        said, shown, has_shown_ear = [], [], False
        for line in program.lines_until(words_in("en").line("say-goodbye")):
            print(line, end="")
            if options := labels(line):
                assert len(said) < 60, "the game does not end"
                said.append(re.findall(r"\w+", options[0])[0])
                finger.page.wait_for_timeout(600)
                has_shown_ear |= finger.page.locator("#listening").is_visible()
                pulse.speak(child.samples(f"{said[-1]}, please"), RATE)
            elif line.startswith("> "):
                shown.append(line)
        finger.await_cover("start")
        loudest = np.abs(speaker.samples).max()
    assert stored_table().status is Status.FINISHED
    understood = [word in line for word, line in zip(said, shown, strict=True)]
    # A busy machine can spoil a first try.
    assert all(first or second for first, second in pairwise(understood)), (said, shown)
    assert len({line for line in shown if line[2:].strip(".?\n")}) > 1, "it only ever rolled"
    assert loudest > 0.05 and has_shown_ear
    assert not any("/touch?" in url for url in finger.fetched)
    assert finger.faults == []
