"""Measures the spoken game's speed and memory through a virtual sound server, on Linux."""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import product
from random import Random
from statistics import median
from unittest.mock import patch

import numpy as np
import soxr

from rollalong.engine.games import GAMES
from rollalong.locales import words_in
from rollalong.voice.dialogue import answers
from rollalong.voice.speech import recognition, synthesis
from rollalong.voice.speech.models import catalogue
from tests.benchmarks import usage
from tests.benchmarks.figure import Figure, p95
from tests.benchmarks.hearing import SPEECH
from tests.downloaded_models import ModelCache
from tests.voice.program import labels, running, until_question
from tests.voice.pulse import RECORDING_RATE, Pulse, wait_until
from tests.voice.speech.recognition import trials

AUDIBLE = 0.005
QUIET_SECONDS = 4
MOST_MEGABYTES = 800
LIBRARIES = "espeakng_loader, fluent.runtime, miniaudio, numpy, platformdirs, pyttsx3, soxr, typer"
TWO_CHILDREN = ("--game", "jumbolino", "--rules", "printed", "--children", "2", "--seed", "1")


@contextmanager
def room():
    """A virtual speaker and microphone, and an empty data folder."""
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
    yield Figure("Start to the greeting", median(ours), " s", *baseline, at_most=3)


def answer():
    """From a word's end to the game's next sound, its peak memory, and its load as it listens."""
    with room() as pulse:
        waited, least, peak, load = _play(pulse, "builtin")
        with _start("bare_voice", stdin=subprocess.PIPE) as bare:
            assert any(line.startswith(b"Ready") for line in bare.stdout)
            bare_peak = usage.peak_megabytes(bare.pid)
    yield _wait_figure("as installed", waited, least, at_most=1.25)
    yield Figure("The game's peak memory", peak, " MB", bare_peak, "the bare libraries")
    yield Figure("A listening game", load, "% of a core")


def whisper():
    """The same wait with Whisper base and Piper, in a quiet room and with a talker in it."""
    for talker, where, aim in ((False, "in a quiet room", 1.25), (True, "with a talker", 2)):
        with room() as pulse:
            ModelCache().install_whisper()
            ModelCache().install_piper(catalogue.piper_voice("en"))
            waited, least, peak, _ = _play(pulse, "whisper", talker=talker)
        yield _wait_figure(f"Whisper and Piper, {where}", waited, least, at_most=aim)
        yield Figure("That game's peak memory", peak, " MB", MOST_MEGABYTES, "allowed", at_most=1)


def decoding():
    """The processor time that Whisper base and the built-in recogniser take for the same clips."""
    asked, seconds = trials.recorded(SPEECH), {"builtin": 0, "whisper": 0}
    with tempfile.TemporaryDirectory() as home, patch.dict(os.environ, ROLLALONG_HOME=home):
        ModelCache().install_whisper()
        matchers = {x: recognition.Matcher(recognition.find_recognizer("en", x)) for x in seconds}
    for trial, (name, matcher) in product(asked, matchers.items()):
        began = time.process_time()
        trial.heard_by(matcher)
        seconds[name] += 1000 * (time.process_time() - began) / len(asked)
    baseline = seconds["builtin"], "the built-in recogniser"
    yield Figure("Whisper base, for a clip", seconds["whisper"], " ms", *baseline, at_most=1.5)


def _wait_figure(what, waited, least, at_most):
    baseline = 1000 * least, "the silence that ends an answer, plus decoding"
    return Figure(
        f"Word's end to first sound, p95, {what}", 1000 * waited, " ms", *baseline, at_most
    )


def _play(pulse, recognizer, talker=False, count=20):
    """Gives the p95 of the waits and of their baseline, the peak memory, and the idle load."""
    words, whim, waits, said = words_in("en"), Random(0), [], []
    questions = answers.sample_questions(GAMES["jumbolino"])
    lists = [answers.choices(words, x, page) for x in questions for page in answers.pages(x)]
    asked = {frozenset(x.label for x in each if x.offered): each for each in lists}
    with (
        synthesis.open_synthesizer(words) as child,
        pulse.record() as speaker,
        pulse.record("air.monitor") as microphone,
        running(*TWO_CHILDREN, "--speed", "2", "--recognizer", recognizer, seconds=900) as game,
    ):
        if talker:
            loudness = child.samples("the clown").std() / 2**15 / 10 ** (15 / 20)
            talk = [x * loudness / x.std() for x in trials.talkers(SPEECH)]
            pulse.speak(np.concatenate(talk * 20), wait=False)
        until_question(game)
        time.sleep(2)
        before = usage.processor_seconds(game.pid)
        time.sleep(QUIET_SECONDS)
        load = 100 * (usage.processor_seconds(game.pid) - before) / QUIET_SECONDS
        while len(waits) < count:
            if choices := asked.get(frozenset(labels(game.stdout.readline()))):
                meant = whim.choice([x for x in choices if x.offered][:2])
                word = child.samples(meant.words[0])
                clip = soxr.resample(
                    word.astype(np.float32) / 2**15, synthesis.RATE, RECORDING_RATE
                )
                time.sleep(0.5)
                begun = microphone.seconds
                pulse.speak(word, synthesis.RATE)
                if game.stdout.readline().strip() == f"> {meant.label}":
                    ended = _end_of(clip, microphone, begun)
                    waits.append(_first_sound(speaker, ended) - ended)
                    said.append((clip, choices))
            assert game.poll() is None, "the game has ended too soon"
        peak = usage.peak_megabytes(game.pid)
    least = recognition.END_SILENCE + p95(list(_decoding_seconds(recognizer, said)))
    return p95(waits), least, peak, load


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


def _started_at(recording):
    """When a recording began, on the monotonic clock."""
    lags = []
    for _ in range(50):  # the lag is least just as a block has arrived
        lags.append(time.monotonic() - recording.seconds)
        time.sleep(0.001)
    return min(lags)


def _end_of(clip, recording, after):
    """When a clip's last audible sample was recorded. Correlation finds it even beside a talker."""
    sound = recording.since(after)
    size = 2 * len(sound)
    fit = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(clip, size).conj())[: len(sound)]
    last = fit.argmax() + np.flatnonzero(np.abs(clip) > AUDIBLE)[-1]
    return _started_at(recording) + after + last / RECORDING_RATE


def _first_sound(recording, after):
    def find():
        start = max(0, recording.seconds - 10)
        loud = np.flatnonzero(np.abs(recording.since(start)) > AUDIBLE)
        times = _started_at(recording) + start + loud / RECORDING_RATE
        return next(iter(times[times > after]), None)

    return wait_until(find)


def _decoding_seconds(recognizer, said):
    matcher = recognition.Matcher(recognition.find_recognizer("en", recognizer))
    for clip, choices in said:
        sound = np.pad(clip, round(recognition.END_SILENCE * recognition.RATE))
        began = time.perf_counter()
        matcher.hear(sound, {x.key: x.words for x in choices})
        yield time.perf_counter() - began
