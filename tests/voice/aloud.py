"""A synthetic child who plays by sound alone, with eSpeak's voice.

`play_aloud` runs the real `rollalong voice` in real time, through the virtual speaker and
microphone. `play_by_ear` has no device and no waiting, and goes the same way in every run.
"""

from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

import numpy as np

from rollalong.engine.games import GAMES
from rollalong.locales import words_in
from rollalong.voice.dialogue import answers, intents
from rollalong.voice.ports.room import NoAnswer
from rollalong.voice.speech import recognition, synthesis
from tests.voice.dialogue.children import CHATTER, SENTENCES, offered
from tests.voice.dialogue.text_devices import TextDevices
from tests.voice.program import labels, running
from tests.voice.speech.recognition import trials
from tests.voice.steady_voice import steady_espeak

MISSED = ("...", "?", "-")
"""How the captions begin for silence, unclear speech and a refusal. None of them is a move."""


@dataclass
class SyntheticChild:
    """Picks one of the first two options, but never "stop", and notes what came of it."""

    language: str = "en"
    sentences: tuple[str, ...] = SENTENCES
    """Each has {} for the answer."""
    chatter: tuple[str, ...] = CHATTER
    dreamy: bool = False
    """They are silent one time in five, and off the subject one time in five."""
    uses_synonyms: bool = False
    """Each time that they want an option, they say its next word."""
    turns: list[tuple[str, str | None, str]] = field(default_factory=list)
    """What they said, the label that they meant if any, and what the game took it for."""
    _whim: Random = field(default_factory=lambda: Random(0))

    @property
    def words(self):
        return words_in(self.language)

    @property
    def missed(self):
        """The answers that were not understood."""
        return {turn[0] for turn in self.turns if _is_miss(*turn)}

    @property
    def missed_again(self):
        """The second tries among them. In real time, a busy machine can spoil a first try."""
        return {b[0] for a, b in pairwise(self.turns) if _is_miss(*a) and _is_miss(*b)}

    @property
    def mistaken(self):
        """The turns at which the game took something that the child did not mean."""
        return [x for x in self.turns if x[2] != x[1] and not x[2].startswith(MISSED)]

    def open_voice(self):
        return steady_espeak(self.words.text("system-voice"))

    def reply(self, options):
        """What to say, and the label that it means. `options` has the words for each label."""
        mood = self._whim.randrange(5) if self.dreamy else 4
        if mood < 2:
            return self._whim.choice(self.chatter) if mood else "", None
        stop = self.words.text("answer-stop.button")
        meant = self._whim.choice([label for label in [*options][:2] if label != stop])
        times = sum(x[1] == meant for x in self.turns) if self.uses_synonyms else 0
        word = options[meant][times % len(options[meant])]
        return self._whim.choice(self.sentences).format(word), meant


def _is_miss(said, meant, taken):
    return meant is not None and taken.startswith(MISSED)


def play_by_ear(store, child, matcher, **plan):
    """One visit through the real endpointer, recogniser and dialogue."""

    def answer(choices):
        yes = [x for x in choices if x.key == intents.YES.key and not x.is_aside]
        options = yes if yes and len(offered(choices)) == 1 else offered(choices)
        said, meant = child.reply({x.label: x.words for x in options})
        if not said:
            return NoAnswer.SILENCE
        sound = np.pad(trials.spoken(voice, said), recognition.RATE // 2)
        sound += trials.noise(len(sound)) / 1000
        expected, aside = {x.key: x.words for x in choices}, {x.key for x in choices if x.is_aside}
        key = recognition.hear_recording(sound, expected, matcher, aside, trials.cares(expected))
        taken = next((x for x in choices if x.key == key), None)
        child.turns.append((said, meant, taken.label if taken else "?"))
        return taken.words[0] if taken else NoAnswer.UNCLEAR

    with child.open_voice() as voice:
        print(TextDevices(answer).visit(store, child.language, **plan).text)


def play_aloud(pulse, child, *arguments, seconds=330):
    """The child learns the options from the captions, and presses no key. Gives the transcript."""
    words_for, transcript = _vocabulary(child.words), ""
    with (
        child.open_voice() as voice,
        running(*arguments, "--lang", child.language, seconds=seconds) as process,
    ):
        for line in process.stdout:
            transcript += line
            if options := labels(line):
                said, meant = child.reply({label: words_for(label) for label in options})
                transcript += f"  (the child: {said})\n"
                if said:
                    pulse.speak(voice.samples(said), synthesis.RATE)
            elif line.startswith("> "):
                child.turns.append((said, meant, line[2:].strip()))
        print(transcript)
        assert process.wait() == 0
    return transcript


def _vocabulary(words):
    questions = answers.sample_questions(*GAMES.values())
    choices = (choice for x in questions for choice in answers.choices(words, x, x.options))
    known = {x.label: x.words for x in choices if x.words}
    longest_first = sorted(words.all_answers(), key=len, reverse=True)
    return lambda label: known.get(label) or [x for x in longest_first if x in label.lower()][:1]
