"""Limits how much each sender may send."""

import time
from collections.abc import Callable

MOST_SENDERS = 256


class RateLimit:
    """A token bucket for each sender."""

    def __init__(
        self, per_second: float, burst: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._per_second = per_second
        self._burst = burst
        self._clock = clock
        self._buckets: dict[str, tuple[float, float]] = {}

    def allows(self, sender: str, cost: float = 1) -> bool:
        now = self._clock()
        tokens, then = self._buckets.pop(sender, (self._burst, now))
        tokens = min(self._burst, tokens + (now - then) * self._per_second)
        self._buckets[sender] = (tokens - cost if tokens >= cost else tokens), now
        if len(self._buckets) > MOST_SENDERS:
            del self._buckets[next(iter(self._buckets))]  # the one that has been quiet longest
        return tokens >= cost
