"""How soon the room hears a tap in the chat, with both real programs running."""

import os
import time
from pathlib import Path

import numpy as np
import soxr

from rollalong.locales import words_in
from rollalong.voice.speech import synthesis
from tests.benchmarks.figure import Figure, p95
from tests.benchmarks.voice import _end_of, _first_sound, room
from tests.bot.process import eventually
from tests.family.linked_chat import linked_chat
from tests.voice.program import labels, running
from tests.voice.pulse import RECORDING_RATE

FLAGS = ("--family", "--game", "hobby", "--rules", "printed", "--set", "quiz=false", "--speed", "2")


def family(count=12):
    """From a relative's tap to the first sound in the room, beside the reply to a spoken answer."""
    taps, answers = [], []
    with room() as pulse, synthesis.open_synthesizer(words_in("en")) as child:
        database = str(Path(os.environ["ROLLALONG_HOME"], "games.db"))
        word = child.samples("roll")
        clip = soxr.resample(word.astype(np.float32) / 2**15, synthesis.RATE, RECORDING_RATE)
        with (
            linked_chat(database) as chat,
            pulse.record() as speaker,
            pulse.record("air.monitor") as microphone,
            running(*FLAGS, "--level", "listen", "--db", database, seconds=900) as game,
        ):
            chat.allow_voices()  # so that the room listens for a greeting while it waits
            eventually(lambda: chat.tap(chat.oma, "join"))
            while min(len(taps), len(answers)) < count and (line := game.stdout.readline()):
                if "Oma" in line and line.startswith(("Now", "Over")) and chat.omas_turn():
                    time.sleep(2.5)  # until the room is silent
                    began = time.monotonic()
                    chat.tap(chat.oma, "a").wait()
                    taps.append(_first_sound(speaker, began) - began)
                    while chat.omas_turn() and eventually(lambda: chat.shows(len(chat.game.steps))):
                        chat.tap(chat.oma, "a").wait()
                elif len(options := labels(line)) > 1:
                    pulse.speak(child.samples("the first one"), synthesis.RATE)
                elif options:
                    time.sleep(0.5)
                    begun = microphone.seconds
                    pulse.speak(word, synthesis.RATE)
                    if game.stdout.readline().strip() == f"> {options[0]}":
                        ended = _end_of(clip, microphone, begun)
                        answers.append(_first_sound(speaker, ended) - ended)
    baseline = 1000 * p95(answers), "a spoken answer's end to the first sound"
    yield Figure(
        "A tap to the room's first sound, p95", 1000 * p95(taps), " ms", *baseline, at_most=2
    )
