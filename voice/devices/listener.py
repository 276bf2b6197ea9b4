"""Joins the microphone to the recogniser, for one question after another."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future

import numpy as np

from rollalong.engine.errors import RollalongError
from rollalong.locales import Words
from rollalong.voice.devices.answer_window import AnswerWindow
from rollalong.voice.devices.echo import Echo
from rollalong.voice.devices.input_queue import InputQueue, Sound
from rollalong.voice.devices.microphone import BLOCKS_KEPT, Microphone
from rollalong.voice.ports import Choice, NoAnswer
from rollalong.voice.speech.recognition import Audio, Endpointer, Matcher, Model
from rollalong.voice.speech.synthesis.samples import Samples, silence

REPLUG_WAIT = 60.0
"""Seconds for which a lost microphone is worth waiting for, when there are no keys."""


class Listener:
    def __init__(
        self,
        words: Words,
        microphone: Microphone,
        model: Model,
        events: InputQueue,
        greeting: threading.Event | None,
    ) -> None:
        """Loading competes for the processor, so it waits for the `greeting` to begin."""
        self._words = words
        self._microphone = microphone
        self._matcher: Future[Matcher] = Future()
        # Not a daemon: Python aborts if it exits under a library that is loading.
        self._loader = threading.Thread(target=self._load, args=(model, greeting), name="loading")
        self._events = events
        self._endpointer = Endpointer()
        self._before: deque[Audio] = deque(maxlen=BLOCKS_KEPT)
        self._unheard: deque[Audio] = deque()
        self._window: AnswerWindow | None = None
        self._delay: float | None = None
        self._worked_at = -np.inf

    @property
    def level(self) -> float | None:
        return self._endpointer.level if self._window else None

    @property
    def may_recover(self) -> bool:
        return time.monotonic() - self._worked_at < REPLUG_WAIT

    def trouble(self) -> str | None:
        """Why nothing can be heard, for the grown-up. Asking also mends what can be mended."""
        if self._matcher.done() and (error := self._matcher.exception()):
            self._microphone.close()
            self._worked_at = -np.inf
            cause = error if isinstance(error, RollalongError) else ""
            return f"{self._words.text('no-recognizer')} {cause}".strip()
        if not self._microphone.open():
            return self._words.text("no-microphone")
        if self._loader.ident is None:
            self._loader.start()
        self._worked_at = time.monotonic()
        return None

    def begin(self) -> None:
        """A question is being spoken. Its sound is kept, but only to find its echo."""
        self._microphone.send_to(lambda block: self._events.put(Sound(block)))

    def attend(self, choices: Sequence[Choice], played: Samples | None, *, again: bool) -> None:
        """The question is over."""
        expected = {choice.key: choice.words for choice in choices}
        aside = {choice.key for choice in choices if not choice.offered}
        before = np.concatenate([np.zeros(0, np.float32), *self._before])
        self._window = AnswerWindow(
            Echo(silence(0) if played is None else played, before, self._delay),
            self._endpointer,
            lambda clip: self._matcher.result().hear(clip, expected, again=again, aside=aside),
        )

    def take(self, block: Audio) -> str | NoAnswer | None:
        if self._window is None:
            self._before.append(block)
            return None
        # An answer that comes before the recogniser has loaded waits here.
        self._unheard.append(block)
        while self._unheard and self._matcher.done() and not self._matcher.exception():
            if outcome := self._window.feed(self._unheard.popleft()):
                if outcome is NoAnswer.SILENCE:
                    # A sound server moves the stream of an unplugged microphone to some other
                    # source, and may leave it there. Opening it anew finds the right one.
                    self._microphone.close()
                return outcome
        return None

    def end(self) -> None:
        self._microphone.send_to(None)
        if self._window:
            self._delay = self._window.echo.delay
        self._window = None
        self._before.clear()
        self._unheard.clear()

    def rest(self) -> None:
        self._microphone.close()

    def close(self) -> None:
        self._matcher.cancel()
        self._microphone.close()

    def _load(self, model: Model, greeting: threading.Event | None) -> None:
        if greeting:
            greeting.wait(3)
        if self._matcher.set_running_or_notify_cancel():
            try:
                self._matcher.set_result(Matcher(model))
            except Exception as error:  # each recogniser's library has errors of its own
                self._matcher.set_exception(error)
