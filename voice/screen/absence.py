"""Wraps the output and the input, so that the dialogue never notices that the tablet was away."""

import logging
from collections import deque
from collections.abc import Sequence

from rollalong.voice.ports.room import Answer, Choice, Input, InputEndedError, NoAnswer, Output
from rollalong.voice.screen.forwarding import ForwardingOutput
from rollalong.voice.screen.presence import Presence

log = logging.getLogger(__name__)

AWAY_MINUTES = 30
"""After so long without the tablet, the conversation ends and its game is kept."""


class TabletOutput(ForwardingOutput):
    """An output that knows which lines the tablet has not played to their end."""

    def __init__(self, output: Output, presence: Presence) -> None:
        super().__init__(output)
        self._presence = presence
        self._losses = presence.losses
        self._unheard: deque[str] = deque()
        self._last_line = ""

    @property
    def was_cut(self) -> bool:
        """Whether the tablet has been away since the last answer or repetition."""
        return self._presence.losses != self._losses or not self._presence.is_here

    def say(self, text: str) -> None:
        self._unheard.append(text)
        self._last_line = text
        self._output.say(text)
        self._output.then(lambda _: self._mark_heard())

    def repeat(self) -> None:
        """Say the lines that were missed, or else the question."""
        lines = list(self._unheard) or [self._last_line]
        self.forget()
        for line in filter(None, lines):
            self.say(line)

    def forget(self) -> None:
        self._unheard.clear()
        self._last_line = ""
        self._losses = self._presence.losses

    def _mark_heard(self) -> None:
        if self._unheard and not self.was_cut:
            self._unheard.popleft()


class TabletInput:
    """An input that asks again after an absence, so that an absence never counts as silence."""

    def __init__(self, input: Input, output: TabletOutput, presence: Presence) -> None:
        self._input = input
        self._output = output
        self._presence = presence

    def listen(self, choices: Sequence[Choice], *, again: bool = False) -> Answer:
        while True:
            if self._output.was_cut:
                self._await_return()
            answer = self._input.listen(choices, again=again)
            is_missing = isinstance(answer, NoAnswer)
            if not is_missing or (self._presence.confirm() and not self._output.was_cut):
                self._output.forget()
                return answer

    def nap(self) -> None:
        self._input.nap()
        self._output.forget()

    def can_hear(self) -> bool:
        return self._input.can_hear()

    def _await_return(self) -> None:
        self._output.finish()
        if not self._presence.wait_until_here(AWAY_MINUTES * 60):
            log.warning("The tablet has been away for %d minutes. Its game is kept.", AWAY_MINUTES)
            raise InputEndedError
        self._output.repeat()
