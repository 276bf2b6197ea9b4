"""How well answers are heard: `python -m tests.benchmarks.hearing [PART...]`.

The parts are recordings, game, piper and vosk. The first two need ../shared/speech, and piper
downloads three voices, unless `rollalong models` has installed them.
"""

import sys
import time
from pathlib import Path

from rollalong.voice.speech.recognition import Matcher, find_recognizer
from tests.voice.speech.recognition import trials
from tests.voice.speech.recognition.trials import tally

SPEECH = Path(__file__).resolve().parents[3] / "shared" / "speech"
DRAWS = range(2)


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


def recordings():
    matcher, asked = builtin(), trials.recorded(SPEECH)
    heard = measure("As recorded", asked, matcher)
    for half, name in enumerate(("even", "odd")):
        show(f"  the {name} half", tally(asked[half::2], heard[half::2]))
    for colour in ("white", "pink"):
        noisy = [x for seed in DRAWS for x in trials.noisy(asked, colour, seed)]
        measure(f"With {colour} noise 10 dB below", noisy, matcher)
    measure("Against other words", [x for n in DRAWS for x in trials.redrawn(asked, n)], matcher)


def game():
    asked = trials.recorded(SPEECH)
    asked = [x for seed in DRAWS for x in trials.in_the_game(asked, seed)]
    measure("With the game's own lists", asked, builtin())


def piper():
    matcher = builtin()
    for voice in trials.PIPER_VOICES:
        trials.install(voice)
        show_tries(voice, trials.tries_needed(voice, matcher))


def vosk():
    matcher = Matcher(find_recognizer("ko", str(trials.korean_model())))
    trials.seed_vosk()
    measure("Vosk, on eSpeak's Korean", trials.korean_by_espeak((0.8, 0.9, 1.0)), matcher)
    tries = trials.tries_needed(None, matcher, "ko", ("{}!", "음, {}!", "{} 할래요"))
    show_tries("Vosk, at the game's own lists", tries)
    if SPEECH.is_dir():
        measure("Vosk, on people's loanwords", trials.loanwords(trials.recorded(SPEECH)), matcher)


PARTS = {part.__name__: part for part in (recordings, game, piper, vosk)}

if __name__ == "__main__":
    for name in sys.argv[1:] or PARTS:
        PARTS[name]()
