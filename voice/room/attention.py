"""Waits for one spoken answer. Its only clock is the sound that it is fed."""

from collections.abc import Callable

from rollalong.voice.hearing import RATE, Audio, Endpointer
from rollalong.voice.room.echo import Echo
from rollalong.voice.senses import NoAnswer

WAIT = 7.0
"""Seconds for an answer to begin."""
THINKING = 2.0
"""Seconds for more to follow words that held no answer: "Um... that one"."""
LONGEST = 12.0
"""Seconds after which a television or a long story no longer holds the question."""
OWN_SOUNDS = 1.0
"""What is over by now and holds no answer may have been the game's own noise."""

_STEP = RATE // 50


class Attention:
    def __init__(
        self, echo: Echo, endpointer: Endpointer, hear: Callable[[Audio], str | None]
    ) -> None:
        self.echo = echo
        self._endpointer = endpointer
        self._hear = hear
        self._now = 0.0
        self._deadline = WAIT
        self._miss = NoAnswer.SILENCE
        endpointer.reset()

    def feed(self, block: Audio) -> str | NoAnswer | None:
        """The outcome, or None while there is none yet."""
        sound = self.echo.feed(block)
        for start in range(0, len(sound), _STEP):
            if outcome := self._step(sound[start : start + _STEP]):
                return outcome
        return None

    def _step(self, sound: Audio) -> str | NoAnswer | None:
        self._now += len(sound) / RATE
        utterances = self._endpointer.feed(sound)
        if self._now >= LONGEST:
            utterances += self._endpointer.flush()
        for utterance in utterances:
            if self.echo.explains(utterance, begun=self._now - len(utterance) / RATE):
                continue
            if key := self._hear(utterance):
                return key
            if self._now > OWN_SOUNDS:
                self._miss = NoAnswer.UNCLEAR
                self._deadline = min(LONGEST, max(WAIT / 2, self._now + THINKING))
        over = self._now >= self._deadline and not self._endpointer.speaking
        return self._miss if over else None
