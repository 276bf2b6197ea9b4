"""How long the short games last: `python -m tests.benchmarks.length [LANGUAGE [GAMES]]`.

Each is a first visit by one child. Every line is really synthesised, by the default voice, and
measured with its pauses and sounds. The child always answers, in ANSWER_SECONDS.
"""

import os
import sys
import tempfile
from functools import cache
from statistics import median, quantiles

from rollalong.engine.games import GAMES
from rollalong.engine.store.database import Store
from rollalong.locales import words_in
from rollalong.voice.dialogue import answers
from rollalong.voice.speech.synthesis import RATE, open_synthesizer, sound_effects
from rollalong.voice.speech.synthesis.synthesizer import SENTENCE_PAUSE
from tests.voice.dialogue.text_devices import TextDevices, eager, offered

ANSWER_SECONDS = 3.0
"""From the end of a question: to think, to speak, and the silence that ends an answer."""


def short_game_of(game, seed):
    keys = {game, answers.CHILDREN[0].key, answers.SHORT.key, answers.GOODBYE.key}
    otherwise = eager(seed)

    def child(choices):
        named = [choice for choice in offered(choices) if choice.key != answers.MORE.key]
        return next((x.words[0] for x in choices if x.key in keys), None) or otherwise(named)

    return child


def measure(room, spoken_seconds):
    """The seconds until the first roll, if there is one, and until the end."""
    now, first = 0.0, None
    for who, text in room.transcript:
        if who == "game":
            now += spoken_seconds(text) + SENTENCE_PAUSE
        elif who == "child":
            now += ANSWER_SECONDS
        else:
            first = first or (now if text == "(dice)" else None)
            now += len(sound_effects.sound(text.strip("()"))) / RATE
    return first, now


def first_visit(game, language, seed):
    with tempfile.TemporaryDirectory() as folder:
        os.environ["ROLLALONG_HOME"] = folder
        with Store() as store:
            return TextDevices(short_game_of(game, seed)).visit(store, language, seed)


def main(language="en", games="40"):
    with open_synthesizer(words_in(language)) as synthesizer:
        seconds = cache(lambda text: len(synthesizer.samples(text)) / RATE)
        for name in GAMES:
            rooms = (first_visit(name, language, seed) for seed in range(int(games)))
            firsts, lengths = zip(*(measure(room, seconds) for room in rooms), strict=True)
            low, *_, high = (x / 60 for x in quantiles(lengths, n=10))
            line = f"{name}: {median(lengths) / 60:.1f} min ({low:.1f} to {high:.1f} in 8 of 10)"
            print(f"{line}, first roll after at most {max(firsts):.0f} s" if all(firsts) else line)


if __name__ == "__main__":
    main(*sys.argv[1:])
