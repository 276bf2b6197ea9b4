"""Finds the answer in one utterance after another, live or in a recording."""

from collections.abc import Callable, Collection

import numpy as np

from rollalong.voice.speech.recognition.audio import RATE, Audio
from rollalong.voice.speech.recognition.endpointer import Utterance, utterances
from rollalong.voice.speech.recognition.matcher import Heard, Matcher, Refusal
from rollalong.voice.speech.recognition.recognizer import Expected
from rollalong.voice.speech.recognition.tuning import STANDS_OUT_DB

LONGEST_LEAD_IN = 3 * RATE


class AnswerFinder:
    """Decodes the utterances that follow one question."""

    def __init__(self, understand: Callable[[Utterance], Heard]) -> None:
        self._understand = understand
        self._previous: Utterance | None = None
        self._latest: tuple[Utterance, Heard] | None = None

    def take(self, utterance: Utterance) -> Heard:
        """What an utterance from the endpointer means."""
        heard = self.peek(utterance)
        if not utterance.goes_on:
            self._previous = utterance
        return heard

    def peek(self, utterance: Utterance) -> Heard:
        """Decode an utterance that may yet go on. If it does not, `take` costs nothing."""
        if self._latest is None or not np.array_equal(self._latest[0].sound, utterance.sound):
            self._latest = utterance, self._decode(utterance)
        return self._latest[1]

    def _decode(self, utterance: Utterance) -> Heard:
        heard, previous = self._understand(utterance), self._previous
        # Children pause in mid-sentence: "I don't want... the lion". But what was much fainter
        # came from somebody else.
        if isinstance(heard, str) and previous and previous.peak > utterance.peak - STANDS_OUT_DB:
            joined = np.concatenate([previous.sound[-LONGEST_LEAD_IN:], utterance.sound])
            whole = self._understand(utterance._replace(sound=joined))
            if isinstance(whole, Refusal) and heard in whole.keys:
                return whole
        return heard


def hear_recording(
    recording: Audio,
    expected: Expected,
    matcher: Matcher,
    aside: Collection[str] = (),
    urgent: Collection[str] = (),
) -> str | None:
    """As at the microphone, the first utterance that holds an answer or a refusal decides."""
    finder = AnswerFinder(lambda speech: matcher.understand(speech, expected, aside, urgent=urgent))
    heard = next(filter(None, map(finder.take, utterances(recording))), None)
    return heard if isinstance(heard, str) else None
