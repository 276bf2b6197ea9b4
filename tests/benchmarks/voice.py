"""The spoken game's figures, with the default voice and the built-in recogniser, on Linux."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from random import Random
from statistics import median
from unittest.mock import patch

import numpy as np
import soxr

from rollalong.engine.games import GAMES
from rollalong.locales import words_in
from rollalong.voice.dialogue import answers
from rollalong.voice.speech import recognition, synthesis
from tests.benchmarks import usage
from tests.benchmarks.figure import Figure, p95
from tests.voice.program import labels, running, until_question
from tests.voice.pulse import RECORDING_RATE, Pulse, wait_until

AUDIBLE = 0.005
QUIET_SECONDS = 4
LIBRARIES = "espeakng_loader, fluent.runtime, miniaudio, numpy, platformdirs, pyttsx3, soxr, typer"
TWO_CHILDREN = ("--game", "jumbolino", "--rules", "printed", "--children", "2", "--seed", "1")


@contextmanager
def room():
    """A virtual speaker and microphone, and a home with nothing in it."""
    with tempfile.TemporaryDirectory(prefix="pulse-") as folder:
        pulse = Pulse(folder)
        with patch.dict(os.environ, pulse.env, ROLLALONG_HOME=folder, LANGUAGE="en"):
            try:
                pulse.start()
                yield pulse
            finally:
                pulse.stop()


def greeting(rounds=9):
    """From the command to the greeting's first sound."""
    ours, theirs = [], []
    with room() as pulse:
        for _ in range(rounds):
            began = time.monotonic()
            subprocess.run([sys.executable, "-c", f"import {LIBRARIES}"], check=True)
            theirs.append(time.monotonic() - began)
            with pulse.record() as speaker:
                began = time.monotonic()
                with running():
                    ours.append(_first_sound(speaker, began) - began)
            time.sleep(0.5)  # for the speaker to fall silent
    baseline = median(theirs), "importing its libraries"
    yield Figure("Start to the greeting", median(ours), " s", *baseline, at_most=1.5)


def answer(count=20):
    """From a word's end to the game's next sound, its peak memory, and its load as it listens."""
    words, whim, waits, said = words_in("en"), Random(0), [], []
    questions = answers.sample_questions(GAMES["jumbolino"])
    known = {x.label: x for q in questions for x in answers.choices(words, q, q.options)}
    aside = [choice for choice in known.values() if not choice.offered]
    with (
        room() as pulse,
        synthesis.open_synthesizer(words) as child,
        pulse.record() as speaker,
        pulse.record("air.monitor") as microphone,
        running(*TWO_CHILDREN, "--speed", "2", seconds=900) as game,
    ):
        until_question(game)
        time.sleep(2)
        before = usage.processor_seconds(game.pid)
        time.sleep(QUIET_SECONDS)
        load = 100 * (usage.processor_seconds(game.pid) - before) / QUIET_SECONDS
        while len(waits) < count:
            if options := labels(game.stdout.readline()):
                meant = known[whim.choice(options[:2])]
                word = child.samples(meant.words[0])
                time.sleep(0.5)
                pulse.speak(word, synthesis.RATE)
                if game.stdout.readline().strip() == f"> {meant.label}":
                    ended = _audible(microphone)[-1]
                    waits.append(_first_sound(speaker, ended) - ended)
                    said.append((word, [*(known[x] for x in options if x in known), *aside]))
            assert game.poll() is None, "the game has ended too soon"
        peak = usage.peak_megabytes(game.pid)
        with _start("bare_voice", stdin=subprocess.PIPE) as bare:
            assert any(line.startswith(b"Ready") for line in bare.stdout)
            bare_peak = usage.peak_megabytes(bare.pid)
    least = 1000 * (recognition.END_SILENCE + p95(list(_decoding_seconds(said))))
    baseline = least, "the silence that ends an answer, plus decoding"
    yield Figure(
        "Word's end to first sound, p95", 1000 * p95(waits), " ms", *baseline, at_most=1.25
    )
    baseline = bare_peak, "the bare recogniser and synthesiser"
    yield Figure("The spoken game's peak memory", peak, " MB", *baseline, at_most=1.3)
    yield Figure("A listening game", load, "% of a core")


def growth():
    """The spoken game's memory over 50 games."""
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, ROLLALONG_HOME=home):
        output, _ = _start("memory_growth").communicate()
    sizes = [float(line) for line in output.splitlines()]
    assert len(sizes) == 50
    baseline = median(sizes[10:20]), "in games 11 to 20"
    yield Figure("Memory in games 41 to 50", median(sizes[40:]), " MB", *baseline, at_most=1.02)


def _start(module, **pipes):
    command = [sys.executable, "-m", f"tests.benchmarks.{module}"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, **pipes)


def _audible(recording, last=10):
    """When there was sound in the last seconds, on the monotonic clock."""
    lags = []
    for _ in range(50):  # the lag is least just as a block has arrived
        lags.append(time.monotonic() - recording.seconds)
        time.sleep(0.001)
    start = max(0, recording.seconds - last)
    loud = np.flatnonzero(np.abs(recording.since(start)) > AUDIBLE)
    return min(lags) + start + loud / RECORDING_RATE


def _first_sound(recording, after):
    return wait_until(lambda: next(iter((at := _audible(recording))[at > after]), None))


def _decoding_seconds(said):
    input = recognition.Matcher(recognition.find_recognizer("en", "builtin"))
    for word, choices in said:
        quiet = np.zeros(round(recognition.END_SILENCE * recognition.RATE), np.float32)
        sound = soxr.resample(word.astype(np.float32) / 2**15, synthesis.RATE, recognition.RATE)
        began = time.perf_counter()
        input.hear(np.concatenate([quiet, sound, quiet]), {x.key: x.words for x in choices})
        yield time.perf_counter() - began
