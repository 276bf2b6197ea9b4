"""Measures how well answers are heard: `python -m tests.benchmarks.hearing [PART...]`.

The parts are english, room, languages, small, numbers, piper and vosk. All but piper need
../shared/speech. Whisper and the Piper voices are downloaded into the tests' cache.
"""

import os
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path

from rollalong.locales import languages as all_languages
from rollalong.voice.speech.recognition import Matcher, find_recognizer, read_recording
from tests.downloaded_models import ModelCache
from tests.voice.speech.recognition import trials
from tests.voice.speech.recognition.trials import tally

SPEECH = Path(__file__).resolve().parents[3] / "shared" / "speech"
DRAWS = range(8)
"""One draw of lists and backgrounds can be ten points from another."""
WHISPER_DRAWS = DRAWS[:4]
TALKER_DRAWS = range(16)


def show(title, found):
    print(f"{title}: " + ", ".join(f"{name} {value:.1f}%" for name, value in found.items()))


def show_tries(title, tries):
    unheard = [word for word, count in tries.items() if count is None]
    alone = [*tries.values()].count(1)
    print(f"{title}: of {len(tries)} answer words, {alone} heard alone; never: {unheard}")


def measure(title, asked, matcher):
    start = time.process_time()
    heard = [trial.heard_by(matcher) for trial in asked]
    seconds = (time.process_time() - start) / len(asked)
    show(f"{title} ({len(asked)} trials, {seconds:.2f} s each)", tally(asked, heard))
    return heard


def builtin():
    return Matcher(find_recognizer("en", "builtin"))


def children():
    return [trial for trial in trials.recorded(SPEECH) if trial.group == "child"]


def english():
    matcher, asked = builtin(), children()
    measure("Children", asked, matcher)
    measure("Adults", [x for x in trials.recorded(SPEECH) if x.group == "adult"], matcher)
    others = [x for seed in DRAWS for x in trials.redrawn(asked, seed)]
    measure("Children, against other words", others, matcher)
    real = [x for seed in DRAWS for x in trials.in_the_game(asked, seed)]
    measure("Children, with the game's lists", real, matcher)
    measure("Children, saying a synonym", trials.as_a_synonym(real, 0), matcher)


def room():
    matcher, asked = builtin(), children()
    talk, dishes = trials.talkers(SPEECH), [read_recording(SPEECH / "noise" / "dishes.flac", 100)]
    mixed = {seed: trials.with_background(asked, talk, seed=seed) for seed in TALKER_DRAWS}
    measure("A talker 15 dB below", [x for each in mixed.values() for x in each], matcher)
    real = [x for seed, each in mixed.items() for x in trials.in_the_game(each, seed)]
    measure("The same with the game's lists", real, matcher)
    measure("Washing up 15 dB below", trials.with_background(asked, dishes), matcher)
    measure("Pink noise 10 dB below", trials.noisy(asked, "pink"), matcher)


def languages(name="whisper"):
    ModelCache().install_whisper(name)
    together = {}
    for language in (x for x in all_languages() if x != "en"):
        matcher = Matcher(find_recognizer(language, name))
        asked = [replace(x, group="right") for x in trials.recorded(SPEECH / language)]
        real = [x for seed in WHISPER_DRAWS for x in trials.in_the_game(asked, seed, language)]
        others = [x for seed in WHISPER_DRAWS for x in trials.redrawn(asked, seed)]
        for title, each in {
            "as recorded": asked,
            "against other words": others,
            "with the game's lists": real,
            "saying a synonym": trials.as_a_synonym(real, 0),
        }.items():
            heard = measure(f"{name}, {language}, {title}", each, matcher)
            together.setdefault(title, []).extend(zip(each, heard, strict=True))
    for title, pairs in together.items():
        show(f"{name}, all five, {title} ({len(pairs)} trials)", tally(*zip(*pairs, strict=True)))


def small():
    languages("whisper-small")


def numbers():
    ModelCache().install_whisper()
    for language in all_languages():
        asked = trials.recorded(SPEECH if language == "en" else SPEECH / language)
        matcher = Matcher(find_recognizer(language))
        measure(f"At a sum, {language}", trials.at_a_sum(asked, language), matcher)


def piper():
    matcher = builtin()
    for voice in trials.PIPER_VOICES:
        ModelCache().install_piper(voice)
        show_tries(voice, trials.tries_needed(voice, matcher))


def vosk():
    matcher = Matcher(find_recognizer("ko", str(trials.korean_model())))
    trials.seed_vosk()
    measure("Vosk, on eSpeak's Korean", trials.korean_by_espeak((0.8, 0.9, 1.0)), matcher)
    tries = trials.tries_needed(None, matcher, "ko", ("{}!", "음, {}!", "{} 할래요"))
    show_tries("Vosk, at the game's own lists", tries)
    measure("Vosk, on Korean speakers", trials.recorded(SPEECH / "ko"), matcher)


PARTS = {x.__name__: x for x in (english, room, languages, small, numbers, piper, vosk)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as os.environ["ROLLALONG_HOME"]:
            PARTS[name]()
