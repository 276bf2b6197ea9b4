"""Keeps changes of the page in step with the speech, which lags behind the dialogue."""

import threading
import time
from collections import deque
from collections.abc import Callable

from rollalong.voice.devices.output import Output

Step = Callable[[], object]

LONGEST_HOLD = 4.5
"""Seconds for which one step may keep the output waiting."""


class Timeline:
    """Runs each step when the output has played all that was queued before it.

    A step may `hold` its picture for a while. That matters when speech is muted or missing, since
    the output then gets through a whole turn at once.
    """

    def __init__(self, output: Output, on_caught_up: Step) -> None:
        self._output = output
        self._on_caught_up = on_caught_up
        self._steps: deque[Step] = deque()
        self._held_until = 0.0
        self._hurried = threading.Event()

    @property
    def has_caught_up(self) -> bool:
        return not self._steps

    @property
    def held_for(self) -> float:
        return max(0, self._held_until - time.monotonic())

    @property
    def is_hurried(self) -> bool:
        return self._hurried.is_set()

    def add(self, step: Step) -> None:
        self._steps.append(step)
        self._output.then(lambda _: self._run_until(step))

    def hold(self, seconds: float) -> None:
        self._held_until = max(self._held_until, time.monotonic() + min(seconds, LONGEST_HOLD))

    def wait(self) -> None:
        """Wait until the picture has been held for long enough."""
        self._hurried.wait(self.held_for)

    def hurry(self) -> None:
        """An answer has come, so hold nothing until `flush`."""
        self._hurried.set()

    def flush(self) -> None:
        """Run the steps that the output dropped when an answer cut it short."""
        self.hurry()
        if self._steps:
            self._run_until(self._steps[-1])
        self._held_until = 0
        self._hurried.clear()

    def _run_until(self, last: Step) -> None:
        while last in self._steps:
            self._steps[0]()
            self._steps.popleft()
        if not self._steps:
            self._on_caught_up()
