"""The conversation's sense of time, which a test can replace."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

POLL_SECONDS = 0.1


@dataclass(frozen=True)
class Clock:
    """`steady` measures waits. `wall` is for times that another program reads."""

    steady: Callable[[], float] = time.monotonic
    wall: Callable[[], float] = time.time
    sleep: Callable[[float], None] = time.sleep

    def polling(self, seconds: float) -> Iterator[float]:
        """Yields at short intervals for so many seconds, each time with the seconds so far."""
        began = self.steady()
        while (elapsed := self.steady() - began) < seconds:
            yield elapsed
            self.sleep(POLL_SECONDS)
