"""How fast the tablet answers, beside this computer's own devices. It needs Chromium."""

import re
import time
from statistics import median

import numpy as np
import soxr

from rollalong.locales import words_in
from rollalong.voice.speech import synthesis
from tests.benchmarks.figure import Figure, p95
from tests.benchmarks.voice import TWO_CHILDREN, _end_of, _first_sound, room
from tests.voice.program import labels
from tests.voice.pulse import RECORDING_RATE
from tests.voice.screen.browser import ON_LOOPBACK, Finger, chromium, started

FLAGS = (*TWO_CHILDREN, "--speed", "2")


def tablet(count=20):
    """From a word's end to the game's next sound, in Chromium over HTTPS on loopback."""
    with room() as pulse, synthesis.open_synthesizer(words_in("en")) as child:
        with started(*FLAGS, setup="") as program:
            local = _waits(pulse, child, program, count)
        with (
            started(*FLAGS, *ON_LOOPBACK, setup="") as program,
            chromium(microphone=True) as browser,
        ):
            Finger(browser).open(program.link).start()
            remote = _waits(pulse, child, program, count)
    for name, measure in (("median", median), ("p95", p95)):
        yield Figure(
            f"On the tablet, word's end to first sound, {name}",
            1000 * measure(remote),
            " ms",
            1000 * measure(local),
            "with the local devices",
            at_most=1.5,
        )


def _waits(pulse, child, program, count):
    """The seconds from each understood word to the next sound of the speaker."""
    waits, lines = [], program.lines_until()
    with pulse.record() as speaker, pulse.record("air.monitor") as microphone:
        for _ in range(3 * count):
            word = re.findall(r"\w+", next(filter(None, map(labels, lines)))[0])[0]
            time.sleep(0.5)
            samples = child.samples(word).astype(np.float32) / 2**15
            clip, began = soxr.resample(samples, synthesis.RATE, RECORDING_RATE), microphone.seconds
            pulse.speak(clip, RECORDING_RATE)
            if word in next(line for line in lines if line.startswith("> ")):
                ended = _end_of(clip, microphone, began)
                waits.append(_first_sound(speaker, ended) - ended)
            if len(waits) == count:
                return waits
    raise AssertionError(f"Only {len(waits)} words were understood:\n{program.text}")
