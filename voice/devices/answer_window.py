"""Waits for one spoken answer. Its only clock is the sound that it is fed."""

from collections.abc import Callable

import numpy as np

from rollalong.voice.devices.echo import Echo
from rollalong.voice.ports import NoAnswer
from rollalong.voice.speech.recognition import END_SILENCE, RATE, TAIL, Audio, Endpointer

WAIT = 7.0
"""Seconds for an answer to begin."""
THINKING = 2.0
"""Seconds for more to follow words that held no answer: "Um... that one"."""
LONGEST = 12.0
"""Seconds after which a television or a long story no longer holds the question."""
OWN_SOUNDS = 1.0
"""What is over by now and holds no answer may have been the game's own noise."""
SHORT = 3.0
"""Seconds of speech that are worth decoding ahead. Long talk would be decoded at every breath."""

_STEP = RATE // 50


class AnswerWindow:
    def __init__(
        self, echo: Echo, endpointer: Endpointer, hear: Callable[[Audio], str | None]
    ) -> None:
        self.echo = echo
        self._endpointer = endpointer
        self._hear = hear
        self._now = 0.0
        self._deadline = WAIT
        self._miss = NoAnswer.SILENCE
        self._latest: tuple[Audio, str | None] | None = None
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
            if self._is_echo(utterance, ended_ago=END_SILENCE - TAIL):
                continue
            if key := self._decode(utterance):
                return key
            if self._now > OWN_SOUNDS:
                self._miss = NoAnswer.UNCLEAR
                self._deadline = min(LONGEST, max(WAIT / 2, self._now + THINKING))
        self._decode_ahead()
        over = self._now >= self._deadline and not self._endpointer.speaking
        return self._miss if over else None

    def _decode_ahead(self) -> None:
        """Use the wait for an utterance's end, so that its answer is ready by then."""
        likely = self._endpointer.likely()
        if likely is not None and len(likely) <= SHORT * RATE and not self._is_echo(likely):
            self._decode(likely)

    def _decode(self, utterance: Audio) -> str | None:
        if self._latest is None or not np.array_equal(self._latest[0], utterance):
            self._latest = utterance, self._hear(utterance)
        return self._latest[1]

    def _is_echo(self, utterance: Audio, ended_ago: float = 0) -> bool:
        return self.echo.explains(utterance, begun=self._now - ended_ago - len(utterance) / RATE)
