"""A voice that gives the same sound for the same sentence, in every run and in any order."""

from contextlib import closing

from rollalong.voice.speech.synthesis import Synthesizer
from rollalong.voice.speech.synthesis.system_voice import EspeakVoice


class SteadyEspeak:
    """eSpeak carries its wave's phase from one sentence to the next, so each gets a new process."""

    name = EspeakVoice.name

    def __init__(self, language, speed):
        self._language, self._speed = language, speed

    def speak(self, sentence):
        with closing(EspeakVoice(self._language, self._speed)) as voice:
            return voice.speak(sentence)

    def close(self):
        """No process outlives its sentence."""


def steady_espeak(language, speed=1.0):
    """A synthesizer. `language` is eSpeak's tag, such as en-us."""
    return Synthesizer(SteadyEspeak(language, speed))
