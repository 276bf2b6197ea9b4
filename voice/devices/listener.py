"""Connects a microphone to the recogniser, for one question after another."""

import logging
import threading
import time
from collections import deque
from collections.abc import Sequence
from concurrent.futures import Future

import numpy as np

from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.devices.answer_window import AnswerWindow
from rollalong.voice.devices.echo import Delay, Echo
from rollalong.voice.devices.input_queue import InputQueue, Sound
from rollalong.voice.devices.matchers import OtherMatchers
from rollalong.voice.devices.microphone import BLOCKS_KEPT, Capture
from rollalong.voice.devices.recognizer_guard import RecognizerFailedError, RecognizerGuard
from rollalong.voice.devices.recorder import Recorder
from rollalong.voice.ports.room import Answer, Choice, NoAnswer, Precedence, translated
from rollalong.voice.speech.recognition import Audio, Endpointer, Heard, Matcher, Model, Utterance
from rollalong.voice.speech.synthesis.samples import Samples, silence

log = logging.getLogger(__name__)

LOAD_WAIT = 60.0
"""Seconds for the recogniser to load. After that the game says so, and goes on with the keys."""
EXIT_WAIT = 5.0
"""Seconds to wait at the end for a recogniser that is still loading."""
REPLUG_WAIT = 60.0
"""Seconds for which a lost microphone is worth waiting for, when there are no keys."""


class Listener:
    """Hears the answers. For each question, call `begin`, `attend`, `take` and `end` in turn."""

    def __init__(
        self,
        words: Words,
        microphone: Capture,
        model: Model,
        events: InputQueue,
        greeting: threading.Event | None,
    ) -> None:
        """Loading competes for the processor, so it waits for the `greeting` to begin."""
        self.model = model
        self._words = words
        self._microphone = microphone
        self._matcher: Future[Matcher] = Future()
        self._others = OtherMatchers(model)
        self._lists: list[tuple[Future[Matcher] | Future[Matcher | None], Sequence[Choice]]] = []
        """The question's choices in its own language, and then in the household's others."""
        self._loader = threading.Thread(
            target=self._load, args=(model, greeting), name="loading", daemon=True
        )
        self._loaded_by = np.inf
        self._is_overdue = False
        self._guard = RecognizerGuard()
        self._events = events
        self._endpointer = Endpointer()
        self._before: deque[Audio] = deque(maxlen=BLOCKS_KEPT)
        self._unheard: deque[Audio] = deque()
        self._window: AnswerWindow | None = None
        self._delay: Delay = None
        self._worked_at = -np.inf

    @property
    def level(self) -> float | None:
        """The loudness for a meter, while an answer is due."""
        return self._endpointer.level if self._window else None

    @property
    def may_recover(self) -> bool:
        """Whether the recogniser only rests, or a lost microphone may be plugged in again."""
        return self._guard.is_resting or time.monotonic() - self._worked_at < REPLUG_WAIT

    def trouble(self) -> str | None:
        """Why nothing can be heard, for the grown-up. It also reopens a lost microphone."""
        if not self._matcher.done() and time.monotonic() > self._loaded_by:
            if not self._is_overdue:
                log.warning("The recogniser has not loaded within %g seconds.", LOAD_WAIT)
            self._is_overdue = True
            return self._give_up("")
        if self._matcher.done() and (error := self._matcher.exception()):
            return self._give_up(str(error) if isinstance(error, RollalongError) else "")
        if self._guard.is_resting:
            return self._give_up("")
        if not self._microphone.open():
            return self._words.text("no-microphone")
        if self._loader.ident is None:
            self._loaded_by = time.monotonic() + LOAD_WAIT
            self._loader.start()
        self._worked_at = time.monotonic()
        return None

    def begin(self, choices: Sequence[Choice], language: str) -> None:
        """A question is being spoken. Its sound is kept, to find its echo and any early answer."""
        self._lists = [
            (self._matcher if each == self._words.language else self._others.get(each), own)
            for each, own in {language: choices, **translated(choices)}.items()
        ]
        self._microphone.send_to(lambda block: self._events.put(Sound(block)))

    def attend(self, played: Samples | None) -> None:
        """The question is over, so an answer is due. `played` is the speaker's latest sound."""
        self._window = AnswerWindow(
            self._echo(played),
            self._endpointer,
            lambda speech: self._guard.hear(lambda: self._understand(speech)),
            _urgent(self._lists[0][1]),
        )

    def record(self, played: Samples | None, seconds: float) -> Recorder:
        """In place of `attend`, when a prompt is over. The recorder takes the further blocks."""
        return Recorder(self._echo(played), seconds)

    def take(self, block: Audio) -> Answer | None:
        """Take the microphone's next block. Gives the outcome, once there is one."""
        if self._window is None:
            self._before.append(block)
            return None
        # An answer that comes before the recogniser has loaded waits here.
        self._unheard.append(block)
        while self._unheard and all(x.done() and not x.exception() for x, _ in self._lists):
            try:
                outcome = self._window.feed(self._unheard.popleft())
            except RecognizerFailedError:
                # While it rests, the same question waits for a touch or a key.
                return None if self._guard.is_resting else NoAnswer.UNCLEAR
            if outcome:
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
        """Switch the microphone off, until `trouble` is next called."""
        self._microphone.close()

    def close(self) -> None:
        self._matcher.cancel()
        self._microphone.close()
        if self._matcher.running():
            # Python may abort if it exits while a library is loading.
            self._loader.join(EXIT_WAIT)

    def _echo(self, played: Samples | None) -> Echo:
        before = np.concatenate([np.zeros(0, np.float32), *self._before])
        return Echo(silence(0) if played is None else played, before, self._delay)

    def _understand(self, speech: Utterance) -> Heard:
        for loaded, choices in self._lists:
            if (matcher := loaded.result(0)) is None:
                continue
            expected = {choice.key: choice.words for choice in choices}
            aside = {choice.key for choice in choices if choice.is_aside}
            ranks = {choice.key: choice.precedence for choice in choices}
            if heard := matcher.understand(speech, expected, aside, ranks, _urgent(choices)):
                return heard
        return None

    def _give_up(self, cause: str) -> str:
        self._microphone.close()
        self._worked_at = -np.inf
        return f"{self._words.text('no-recognizer')} {cause}".strip()

    def _load(self, model: Model, greeting: threading.Event | None) -> None:
        if greeting:
            greeting.wait(3)
        if self._matcher.set_running_or_notify_cancel():
            try:
                self._matcher.set_result(Matcher(model))
            except Exception as error:  # each recogniser's library has errors of its own
                self._matcher.set_exception(error)


def _urgent(choices: Sequence[Choice]) -> set[str]:
    return {choice.key for choice in choices if choice.precedence >= Precedence.URGENT}
