"""Records what a child says to a relative. It tells the time by the sound that it is fed."""

import numpy as np

from rollalong.voice.devices.echo import Echo
from rollalong.voice.speech.recognition import RATE, Audio
from rollalong.voice.speech.recognition.speech_detector import is_speech

WAIT = 5.0
"""Seconds for her to begin."""
PAUSE = 1.6
"""Seconds of quiet that end it. A small child stops for a second between words."""
LOOK_EVERY = 0.25


class Recorder:
    """Only what follows the prompt is kept, though the microphone was open before."""

    def __init__(self, echo: Echo, seconds: float) -> None:
        self._echo = echo
        self.sound: Audio = np.zeros(0, np.float32)
        self.has_speech = False
        self._longest = round(seconds * RATE)
        self._looked_at = 0

    def feed(self, block: Audio) -> bool:
        """Whether the recording is over."""
        sound = self._echo.feed(block)
        if not self._echo.is_listening:  # a network speaker's prompt was still to come
            self.sound, self.has_speech, self._looked_at = sound[:0], False, 0
        self.sound = np.concatenate([self.sound, sound])[: self._longest]
        is_full, pause = len(self.sound) == self._longest, round(PAUSE * RATE)
        if not is_full and len(self.sound) < max(pause, self._looked_at + LOOK_EVERY * RATE):
            return False
        self._looked_at = len(self.sound)
        is_speaking = is_speech(self.sound[-pause:])
        self.has_speech |= is_speaking
        return is_full or (not is_speaking and (self.has_speech or len(self.sound) >= WAIT * RATE))
