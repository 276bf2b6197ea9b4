"""Waits for one spoken answer. It tells the time by the sound that it is fed, not by a clock."""

from collections.abc import Callable, Collection

import numpy as np

from rollalong.voice.devices.echo import Echo
from rollalong.voice.ports.room import Answer, NoAnswer, Refused
from rollalong.voice.speech.recognition import (
    RATE,
    AnswerFinder,
    Audio,
    Endpointer,
    Heard,
    Refusal,
    Utterance,
)
from rollalong.voice.speech.recognition.endpointer import FRAME

WAIT = 7.0
"""Seconds for an answer to begin."""
THINKING = 1.8
"""Seconds for more to follow an utterance that held no answer: "Um... that one"."""
LONGEST = 12.0
"""Seconds after which a long story no longer holds the question open."""
SHORT = 3.0
"""Seconds of speech that are worth decoding ahead. Long talk would be decoded at every breath."""
JUST_BEFORE = 0.5
"""Speech that was still going on so many seconds before listening began may not be over."""
AFTER_EARLY = 1.5
"""Seconds for a child who spoke earlier in the question to say it again unasked."""
ONE_WORD = 0.8
"""Seconds. Longer speech over a question is no mere "yes", and may be a call for help."""


class AnswerWindow:
    """The time after one question. Feed it the microphone's blocks until it gives an outcome."""

    def __init__(
        self,
        echo: Echo,
        endpointer: Endpointer,
        hear: Callable[[Utterance], Heard],
        urgent: Collection[str] = (),
    ) -> None:
        """Only the `urgent` answers count over the question, whose echo has the others in it."""
        self.echo = echo
        self._endpointer = endpointer
        self._hear = hear
        self._urgent = urgent
        self._begin()

    def _begin(self) -> None:
        self._finder = AnswerFinder(self._hear)
        self._now = 0.0
        self._deadline = WAIT
        self._miss = NoAnswer.SILENCE
        self._is_mid_sentence = False
        self._early_seconds = 0.0
        self._early_sound: Audio = np.zeros(0, np.float32)
        self._endpointer.reset()

    def feed(self, block: Audio) -> Answer | None:
        """The outcome, or None while there is none yet."""
        sound = self.echo.feed(block)
        if self._now and not self.echo.is_listening:
            self._endpointer.background.forget()
            self._begin()
        if len(sound) and not self._now:
            self._look_back()
        for start in range(0, len(sound), FRAME):
            if outcome := self._step(sound[start : start + FRAME]):
                if self._endpointer.background.level is None:
                    # Or a run of quick answers would add up to a television.
                    self._endpointer.background.forget()
                return outcome
        return None

    def _look_back(self) -> None:
        """Take note of a talker or a child who was heard during the question."""
        overlap = self.echo.overlap()
        if overlap and self._endpointer.background.is_exceeded_by(overlap.decibels):
            self._early_seconds = overlap.began_ago - overlap.ended_ago
            self._early_sound = self.echo.sound_since(overlap)
            self._miss = _early(self._early_seconds)
            self._is_mid_sentence = overlap.ended_ago < JUST_BEFORE
            self._deadline = JUST_BEFORE if self._is_mid_sentence else AFTER_EARLY
        else:
            self._endpointer.overhear(self.echo.room_sound())

    def _step(self, sound: Audio) -> Answer | None:
        self._now += len(sound) / RATE
        utterances = self._endpointer.feed(sound)
        if self._now >= LONGEST:
            utterances += self._endpointer.flush()
        for utterance in utterances:
            begun = self._now - self._endpointer.ended_ago - utterance.seconds
            if not self.echo.explains(utterance.sound, begun) and (
                answer := self._take(utterance, begun)
            ):
                return answer
        self._decode_ahead()
        if self._miss.is_early and self._endpointer.hears_only_background:
            self._miss, self._deadline = NoAnswer.SILENCE, WAIT
        if self._now < self._deadline or self._endpointer.speaking:
            return None
        urgent = self._urgent_in(self._early_sound) if self._miss.is_early else None
        return urgent or self._miss

    def _take(self, utterance: Utterance, begun: float) -> Answer | None:
        heard = self._finder.take(utterance)
        if isinstance(heard, Refusal):
            return Refused(heard.keys)
        if utterance.goes_on:
            return heard
        if self._is_mid_sentence and begun < FRAME / RATE:
            # Its first words were lost under the question, and one of them may have been "not".
            whole = np.concatenate([self._early_sound, utterance.sound])
            return self._urgent_in(whole) or _early(self._early_seconds + utterance.seconds)
        self._miss = NoAnswer.UNCLEAR
        self._deadline = min(LONGEST, self._now + THINKING)
        return heard

    def _urgent_in(self, sound: Audio) -> str | None:
        heard = self._hear(Utterance(sound)) if self._urgent else None
        return heard if isinstance(heard, str) and heard in self._urgent else None

    def _decode_ahead(self) -> None:
        """Use the wait for an utterance's end, so that its answer is ready by then."""
        likely = self._endpointer.likely()
        if likely is None or likely.seconds > SHORT:
            return
        if not self.echo.explains(likely.sound, begun=self._now - likely.seconds):
            self._finder.peek(likely)


def _early(seconds: float) -> NoAnswer:
    return NoAnswer.EARLY if seconds <= ONE_WORD else NoAnswer.EARLY_TALK
