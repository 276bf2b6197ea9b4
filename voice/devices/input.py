"""Takes the answer to a question from whatever comes first: a word, a key, a line or a touch."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from enum import StrEnum
from typing import TYPE_CHECKING

from rollalong.locales import Words, words_in
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input_queue import (
    Event,
    InputQueue,
    Key,
    KeysEnded,
    Sound,
    Spoken,
    Touch,
    TypedLine,
)
from rollalong.voice.devices.output import Output
from rollalong.voice.devices.typed_answers import pressed, typed
from rollalong.voice.ports.room import Answer, Choice, InputEndedError, Manner, NoAnswer, Refused

if TYPE_CHECKING:
    from rollalong.voice.devices.listener import Listener

TOUCH_SECONDS = 15.0
"""How long a question waits for a touch when nothing can be heard."""

_POLL_SECONDS = 0.25
_USUAL = Manner()


class Waiting(StrEnum):
    """What the game waits for, once it has spoken to the end."""

    FOR_VOICE = "voice"
    FOR_HAND = "hand"
    FOR_RELATIVE = "relative"
    """The child has been asked nothing, but may call them."""


class DeviceInput:
    """Waits on the input queue until something in it answers the question.

    When nothing can be heard, it waits for a key for as long as it takes. With a screen it gives
    up after a while, as it does in silence, so that the game asks again and then naps.
    """

    def __init__(
        self,
        words: Words,
        events: InputQueue,
        output: Output,
        captions: Captions,
        listener: "Listener | None" = None,
        *,
        scripted: bool = False,
    ) -> None:
        """`scripted` answers were written ahead, so they do not cut a question short."""
        self._words = words
        self._events = events
        self._output = output
        self._captions = captions
        self.listener = listener
        self._scripted = scripted
        self._keys_ended = False
        self._troubles: set[str] = set()

    def listen(
        self,
        choices: Sequence[Choice],
        manner: Manner = _USUAL,
        *,
        on_waiting: Callable[[Waiting | None], object] = lambda _: None,
        is_interrupted: Callable[[], bool] = lambda: False,
    ) -> Answer:
        """Once it `is_interrupted`, the question ends with no answer."""
        answer = None
        while answer is None:
            answer = self._hear_once(choices, manner, on_waiting, is_interrupted)
        self._output.hush()
        self._captions.answer(_label(answer, choices))
        return answer

    def overhear(
        self, choices: Sequence[Choice], manner: Manner, waiting: Iterator[float]
    ) -> str | None:
        """It takes a step of `waiting` whenever it has caught up with what has come in."""
        is_over = False

        def step() -> bool:
            nonlocal is_over
            is_over = self._events.is_empty and next(waiting, None) is None
            return is_over

        if self._scripted:  # its lines are meant for the questions
            deque(waiting, maxlen=0)
            return None
        while not is_over:
            answer = self._hear_once(choices, manner, lambda _: None, step)
            if isinstance(answer, str):
                self._captions.answer(_label(answer, choices))
                return answer
        return None

    def record(
        self, seconds: float, manner: Manner, is_interrupted: Callable[[], bool] = lambda: False
    ) -> bytes | None:
        """Keys and touches do nothing meanwhile, since a small child keeps touching."""
        from rollalong.voice.speech.recordings import cleaned

        if not (self.can_hear() and (listener := self.listener)):
            return None
        prompt, recorder, is_over = object(), None, False
        listener.begin((), self._words.language)
        self._output.play("recording", manner)
        self._output.then(lambda played: self._events.put(Spoken(prompt, played)))
        try:
            while not is_over and self.can_hear() and not is_interrupted():
                match self._next():
                    case Spoken() as spoken if spoken.question is prompt:
                        recorder = listener.record(spoken.played, seconds)
                    case Sound(block) if recorder:
                        is_over = recorder.feed(block)
                    case Sound(block):
                        listener.take(block)
        finally:
            listener.end()
        self._output.play("recorded", manner)
        return cleaned(recorder.sound) if is_over and recorder and recorder.has_speech else None

    def nap(self) -> None:
        if self.listener:
            self.listener.rest()
        self._output.rest()
        while not isinstance(self._next(), Key | TypedLine | Touch):
            if self._has_no_keys_or_screen():
                raise InputEndedError

    def can_hear(self) -> bool:
        """The first time that it cannot, it says why. With a screen, it only prints the reason."""
        if self.listener is None:
            return False
        trouble = self.listener.trouble()
        if trouble and trouble not in self._troubles:
            self._troubles.add(trouble)
            (self._captions.note if self._events.touchable else self._output.say)(trouble)
        return trouble is None

    def _hear_once(
        self,
        choices: Sequence[Choice],
        manner: Manner,
        on_waiting: Callable[[Waiting | None], object],
        is_interrupted: Callable[[], bool],
    ) -> Answer | None:
        try:
            return self._await_answer(choices, manner, on_waiting, is_interrupted)
        finally:
            on_waiting(None)
            self._captions.meter(None)
            if self.listener:
                self.listener.end()

    def _await_answer(
        self,
        choices: Sequence[Choice],
        manner: Manner,
        on_waiting: Callable[[Waiting], object],
        is_interrupted: Callable[[], bool],
    ) -> Answer | None:
        """None if the microphone came or went, so that the waiting must begin anew."""
        listener = self.listener if self.can_hear() else None
        question, asked_at = object(), None
        words = words_in(manner.language) if manner.language else self._words
        if listener:
            listener.begin(choices, words.language)
        self._output.then(lambda played: self._events.put(Spoken(question, played)))
        if listener and any(choice.offered and choice.words for choice in choices):
            self._output.play("listening", manner)
        self._output.then(lambda _: self._captions.options(choices))
        if self._scripted:
            self._output.finish()
        while self.can_hear() == bool(listener):
            answer: Answer | None = None
            match self._next():
                case Key(character):
                    answer = pressed(character, choices)
                case TypedLine(text):
                    answer = typed(text, choices, words)
                case Touch(key) if any(choice.key == key for choice in choices):
                    answer = key
                case Spoken() as spoken if spoken.question is question:
                    asked_at = time.monotonic()
                    on_waiting(Waiting.FOR_VOICE if listener else Waiting.FOR_HAND)
                    if listener:
                        listener.attend(spoken.played)
                case Sound(block) if listener:
                    answer = listener.take(block)
                    self._captions.meter(listener.level)
            if answer:
                return answer
            if is_interrupted() or (not listener and self._has_waited_for_touch(asked_at)):
                return NoAnswer.SILENCE
            may_hear = self.listener and self.listener.may_recover
            if asked_at is not None and self._has_no_keys_or_screen() and not may_hear:
                raise InputEndedError
        return None

    def _next(self) -> Event | None:
        event = self._events.take(_POLL_SECONDS)
        self._keys_ended |= isinstance(event, KeysEnded)
        return event

    def _has_waited_for_touch(self, since: float | None) -> bool:
        if since is None or not self._events.touchable:
            return False
        return time.monotonic() - since > TOUCH_SECONDS

    def _has_no_keys_or_screen(self) -> bool:
        return self._keys_ended and not self._events.touchable


def _label(answer: Answer, choices: Sequence[Choice]) -> str:
    """How the captions show what was understood."""
    if isinstance(answer, NoAnswer):
        return "..." if answer is NoAnswer.SILENCE else "?"
    if isinstance(answer, Refused):
        return " ".join(f"-{choice.label}" for choice in choices if choice.key in answer.keys)
    return next(choice.label for choice in choices if choice.key == answer)
