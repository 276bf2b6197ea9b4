"""One visit of 50 short games, with every line synthesised and every answer decoded, but no device.

After each game it prints the megabytes that it and its synthesiser hold.
"""

import os
from random import Random

import numpy as np
import soxr

from rollalong.engine.game import Preset
from rollalong.engine.store.database import Store
from rollalong.locales import words_in
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.conversation import Conversation
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.room import Manner
from rollalong.voice.speech import recognition, synthesis
from rollalong.voice.speech.synthesis import sound_effects
from rollalong.voice.speech.synthesis.shaping import shaped
from rollalong.voice.storage.database import DatabaseStorage
from tests.benchmarks import usage

GAMES = 50


class SilentRoom:
    has_screen = False
    manner = Manner()

    def __init__(self, synthesizer):
        self._synthesizer = synthesizer
        self._matcher = recognition.Matcher(recognition.find_recognizer("en", "builtin"))
        self._whim, self._games = Random(0), 0
        self.play, self.prepare = sound_effects.sound, synthesizer.prepare

    def say(self, text):
        shaped(self._synthesizer.samples(text), self.manner.semitones)

    def finish(self, *_):
        pass

    show = show_table = finish

    def can_play(self):
        return True

    def listen(self, choices):
        """The child gets what they meant, whatever was heard, so that all the games are played."""
        offered = [x for x in choices if x.offered and x.key != questions.MORE.key]
        meant = self._whim.choice(offered)
        word = self._synthesizer.samples(meant.words[0]).astype(np.float32) / 2**15
        clip = np.pad(soxr.resample(word, synthesis.RATE, recognition.RATE), recognition.RATE // 2)
        self._matcher.hear(clip, {choice.key: choice.words for choice in choices})
        if all(choice.key != questions.REMATCH.key for choice in offered):
            return meant.key
        self._games += 1
        print(usage.megabytes(os.getpid()), flush=True)
        return questions.NEW.key if self._games < GAMES else questions.GOODBYE.key


if __name__ == "__main__":
    words = words_in("en")
    with synthesis.open_synthesizer(words) as synthesizer, Store() as store:
        room = SilentRoom(synthesizer)
        options = ConversationOptions(children=1, preset=Preset.SHORT)
        Conversation(
            words, room, DatabaseStorage(store, words, room, Clock()), options, seed=1
        ).run()
