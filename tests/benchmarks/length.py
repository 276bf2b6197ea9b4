"""How long the short games last: `python -m tests.benchmarks.length [LANGUAGE [GAMES [VOICE]]]`.

Each is a whole visit by one child, on one of their first thirty days.
Every line is really synthesised, and measured with its pauses and sounds. The child always
answers, in ANSWER_SECONDS. VOICE is as for `--voice`.
"""

import sys
from functools import cache
from statistics import median, quantiles

from rollalong.locales import words_in
from rollalong.voice.speech.synthesis import RATE, open_synthesizer, sound_effects
from rollalong.voice.speech.synthesis.synthesizer import SENTENCE_PAUSE
from tests.voice.dialogue.month import month
from tests.voice.dialogue.text_devices import SPOKEN_GAMES, VOICES

DAYS = 30
ANSWER_SECONDS = 3.0
"""From the end of a question: to think, to speak, and the silence that ends an answer."""


def measure(room, spoken_seconds):
    """The seconds until the first roll, if there is one, and until the end."""
    now, first = 0.0, None
    for who, text in room.transcript:
        if who in VOICES:
            now += spoken_seconds(text) + SENTENCE_PAUSE
        elif who == "child":
            now += ANSWER_SECONDS
        else:
            first = first or (now if text == "(dice)" else None)
            now += len(sound_effects.sound(text.strip("()"))) / RATE
    return first, now


def main(language="en", games="90", voice=None):
    with open_synthesizer(words_in(language), voice) as synthesizer:
        seconds = cache(lambda text: len(synthesizer.samples(text)) / RATE)
        for name in SPOKEN_GAMES:
            seeds = range(int(games) // DAYS)
            rooms = (room for seed in seeds for room in month(name, seed, language, DAYS))
            firsts, lengths = zip(*(measure(room, seconds) for room in rooms), strict=True)
            low, *_, high = (x / 60 for x in quantiles(lengths, n=10))
            line = f"{name}: {median(lengths) / 60:.1f} min ({low:.1f} to {high:.1f} in 8 of 10)"
            print(f"{line}, first roll after at most {max(firsts):.0f} s" if all(firsts) else line)


if __name__ == "__main__":
    main(*sys.argv[1:])
