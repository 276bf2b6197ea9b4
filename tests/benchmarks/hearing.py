"""Measures how well answers are heard: `python -m tests.benchmarks.hearing [PART...]`.

The parts are english, languages, wordless, phrases, wishes, relatives, numbers, piper and vosk. All
but piper need ../shared/speech. Whisper and the Piper voices are downloaded into the tests' cache.
"""

import argparse
import os
import tempfile
import time
from dataclasses import replace
from functools import partial
from pathlib import Path

from rollalong.locales import languages as all_languages
from rollalong.locales import words_in
from rollalong.voice.dialogue import intents
from rollalong.voice.speech.recognition import Matcher, find_recognizer
from rollalong.voice.speech.synthesis import open_synthesizer
from tests.downloaded_models import ModelCache, without_noise
from tests.voice.speech.recognition import living_room, trials
from tests.voice.speech.recognition.living_room import in_rooms, with_a_television
from tests.voice.speech.recognition.trials import in_the_game, tally

SPEECH = Path(__file__).resolve().parents[3] / "shared" / "speech"
UNHEARD_VOICE = "en_GB-cori-high"
"""The adapter was trained on the other Piper voices."""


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


def matcher_for(language, given):
    return Matcher(find_recognizer(language, given.recognizer))


def english(given):
    matcher, everyone = matcher_for("en", given), living_room.answers(SPEECH, given.half)
    children = [x for x in everyone if x.group == "child"]
    for title, asked in {
        "Children, close and quiet": children,
        "Close, with a television": trials.with_background(children, trials.talkers(SPEECH)),
        "In a room": in_rooms(children, SPEECH),
        "In a room with a television": with_a_television(children, SPEECH),
        "Whole sentences, in a room": in_rooms(living_room.sentences(SPEECH, given.half), SPEECH),
        "Adults": [x for x in everyone if x.group == "adult"],
        "Adults of another corpus": [x for x in trials.recorded(SPEECH) if x.group == "adult"],
    }.items():
        measure(title, in_the_game(asked, 0), matcher)
    few = children[::6]
    for title, asked in {
        "A few words, as spoken": few,
        "Shouted": living_room.shouted(few),
        "Chanted": living_room.chanted(few),
    }.items():
        measure(title, [x for x in in_the_game(asked, 0) if x.answer], matcher)
    spliced = living_room.spliced_refusals(SPEECH, given.half)
    measure("People's refusals", spliced + in_rooms(spliced, SPEECH), matcher)
    voice = without_noise(ModelCache().install_piper(UNHEARD_VOICE).name, given.home)
    with open_synthesizer(words_in("en"), voice) as synthesizer:
        spoken = living_room.spoken_refusals(partial(trials.spoken, synthesizer))
    spoken += in_rooms(spoken, SPEECH) + with_a_television(spoken, SPEECH)
    measure("A synthetic voice's refusals", spoken, matcher)


def languages(given):
    together = {}
    for language in (x for x in all_languages() if x != "en"):
        matcher = matcher_for(language, given)
        quiet = [replace(x, group="right") for x in trials.recorded(SPEECH / language)]
        for title, each in {"quiet": quiet, "television": with_a_television(quiet, SPEECH)}.items():
            asked = in_the_game(each, 0, language)
            heard = measure(f"{language}, {title}", asked, matcher)
            together.setdefault(title, []).extend(zip(asked, heard, strict=True))
    for title, pairs in together.items():
        show(f"All five, {title} ({len(pairs)} trials)", tally(*zip(*pairs, strict=True)))


def wordless(given):
    for language in ["en"] if given.recognizer == "builtin" else all_languages():
        asked = living_room.wordless_trials(SPEECH, language)
        measure(f"Wordless sounds, {language}", asked, matcher_for(language, given))


def phrases(given):
    """What it costs to listen for the cares and wishes: the same trials, without and with them."""
    keys = {intent.key for intent in (*intents.CARES, *intents.WISHES)}
    children = [x for x in living_room.answers(SPEECH, given.half) if x.group == "child"]
    others = [x for x in all_languages() if x != "en" and given.recognizer != "builtin"]
    clips = {"en": children} | {x: trials.recorded(SPEECH / x) for x in others}
    rows = {}
    for language, quiet in clips.items():
        matcher, quiet = matcher_for(language, given), [replace(x, group="right") for x in quiet]
        for place, each in {"quiet": quiet, "television": with_a_television(quiet, SPEECH)}.items():
            for trial in in_the_game(each, 0, language):
                fewer = {key: words for key, words in trial.expected.items() if key not in keys}
                for lists, asked in {
                    "without": replace(trial, expected=fewer),
                    "with": trial,
                }.items():
                    row = (
                        "English children" if language == "en" else "Other languages",
                        place,
                        lists,
                    )
                    rows.setdefault(row, []).append((asked, asked.heard_by(matcher)))
    for row, pairs in rows.items():
        show(", ".join(row), tally(*zip(*pairs, strict=True)))


def wishes(given):
    """The English sample sentences of the cares and the wishes, in a natural voice, at a roll."""
    matcher = matcher_for("en", given)
    voice = without_noise(ModelCache().install_piper(UNHEARD_VOICE).name, given.home)
    with open_synthesizer(words_in("en"), voice) as synthesizer:
        asked = trials.sample_sentences(synthesizer)
    for place, each in {
        "quiet": asked,
        "in a room": in_rooms(asked, SPEECH),
        "with a television": with_a_television(asked, SPEECH),
    }.items():
        heard = [trial.heard_by(matcher) for trial in each]
        # Any care stops the game, so one that is taken for another counts as heard.
        cares = trials.cares(asked[0].expected)
        pairs = zip(each, heard, strict=True)
        heard = [x.answer if {x.answer, key} <= set(cares) else key for x, key in pairs]
        show(f"Cares and wishes, {place} ({len(each)} sentences)", tally(each, heard))


def relatives(given):
    matcher, words = matcher_for("en", given), trials.recorded(SPEECH)
    asked = trials.in_the_game(words, seed=0, lists=trials.relatives_lists)
    measure("With voice messages on", asked, matcher)
    talk = words + in_rooms(living_room.sentences(SPEECH, given.half), SPEECH)
    measure("Other speech at a relative's turn", trials.at_a_relatives_turn(talk), matcher)


def numbers(given):
    for language in (x for x in all_languages() if x != "en"):
        asked = trials.at_a_sum(trials.recorded(SPEECH / language), language)
        measure(f"At a sum, {language}", asked, matcher_for(language, given))


def piper(given):
    matcher = matcher_for("en", given)
    for voice in trials.PIPER_VOICES:
        ModelCache().install_piper(voice)
        show_tries(voice, trials.tries_needed(voice, matcher))


def vosk(_):
    matcher = Matcher(find_recognizer("ko", str(trials.korean_model())))
    trials.seed_vosk()
    measure("Vosk, on eSpeak's Korean", trials.korean_by_espeak((0.8, 0.9, 1.0)), matcher)
    tries = trials.tries_needed(None, matcher, "ko", ("{}!", "음, {}!", "{} 할래요"))
    show_tries("Vosk, at the game's own lists", tries)
    measure("Vosk, on Korean speakers", trials.recorded(SPEECH / "ko"), matcher)


PARTS = {
    x.__name__: x
    for x in (english, languages, wordless, phrases, wishes, relatives, numbers, piper, vosk)
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=[*PARTS])
    parser.add_argument("--recognizer", default="whisper")
    parser.add_argument("--half", choices=living_room.HALVES, default="reporting")
    given = parser.parse_args()
    for name in given.parts:
        with tempfile.TemporaryDirectory() as os.environ["ROLLALONG_HOME"]:
            given.home = Path(os.environ["ROLLALONG_HOME"])
            if given.recognizer.startswith("whisper"):
                ModelCache().install_whisper(given.recognizer)
            PARTS[name](given)
