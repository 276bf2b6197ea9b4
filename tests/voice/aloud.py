"""Plays the real `rollalong voice` through the virtual speaker and microphone, by sound alone."""

from dataclasses import dataclass, field
from random import Random

from rollalong.engine.games import GAMES
from rollalong.locales import words_in
from rollalong.voice.dialogue import answers
from rollalong.voice.speech.synthesis import RATE, open_synthesizer
from tests.voice.dialogue.children import CHATTER, SENTENCES
from tests.voice.program import labels, running

MISSED = ("...", "?", "-")
"""How the captions begin for silence, unclear speech and a refusal. None of them is a move."""


@dataclass
class Played:
    """What happened in one game."""

    transcript: str = ""
    exit_code: int | None = None
    turns: list[tuple[str, str | None, str]] = field(default_factory=list)
    """What the child said, the label that it meant if any, and what the game showed for it."""

    @property
    def outcomes(self):
        """For each of the child's answers, whether it was understood."""
        return [meant == shown for _, meant, shown in self.turns if meant]

    @property
    def right(self):
        return sum(self.outcomes) / len(self.outcomes)

    @property
    def mistaken(self):
        """The turns at which the game took something that the child did not mean."""
        return [x for x in self.turns if x[2] != x[1] and not x[2].startswith(MISSED)]


def play_aloud(
    pulse,
    *arguments,
    language="en",
    recognizer=None,
    child_voice=None,
    sentences=SENTENCES,
    chatter=CHATTER,
    dreamy=True,
    rephrases=False,
    seconds=330,
):
    """One synthetic child. It learns the options from the captions, and presses no key.

    It wants to finish, so it comes back from a pause that a misheard word has begun.
    If it is `dreamy`, it is silent one time in five, and off the subject one time in five.
    If it `rephrases`, it goes on to the option's next word whenever one was not understood.
    For another language give its own `chatter`, and `sentences` with {} for the answer.
    """
    words, whim, played = words_in(language), Random(0), Played()
    words_for, stop = _vocabulary(words), words.text("answer-stop.button")
    arguments += ("--lang", language, *(("--recognizer", str(recognizer)) if recognizer else ()))
    with (
        open_synthesizer(words, child_voice) as voice,
        running(*arguments, seconds=seconds) as process,
    ):
        said, meant = "", None
        for line in process.stdout:
            played.transcript += line
            if options := labels(line):
                mood = whim.randrange(5) if dreamy else 4
                wanted = [option for option in options[:2] if option != stop]
                meant = whim.choice(wanted) if mood > 1 else None
                said = whim.choice(chatter) if mood else ""
                if meant:
                    misses = sum(x[1] == meant != x[2] for x in played.turns) if rephrases else 0
                    own = words_for(meant)
                    said = whim.choice(sentences).format(own[misses % len(own)])
                played.transcript += f"  (the child: {said})\n"
                if said:
                    pulse.speak(voice.samples(said), RATE)
            elif line.startswith("> "):
                played.turns.append((said, meant, line[2:].strip()))
        played.exit_code = process.wait()
    return played


def _vocabulary(words):
    questions = answers.sample_questions(*GAMES.values())
    choices = (choice for x in questions for choice in answers.choices(words, x, x.options))
    known = {x.label: x.words for x in choices if x.words}
    longest_first = sorted(words.all_answers(), key=len, reverse=True)
    return lambda label: known.get(label) or [next(x for x in longest_first if x in label.lower())]
