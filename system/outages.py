"""Logs and paces the retries while something is out of reach."""

import logging

log = logging.getLogger(__name__)


class OutageLog:
    """Logs an outage when it begins and when it ends, and paces the retries in between."""

    def __init__(self, ended: str) -> None:
        self._ended = ended
        self._failures = 0

    @property
    def is_down(self) -> bool:
        """A single failure is not yet an outage."""
        return self._failures >= 3

    def report(self, problem: object) -> float:
        """Gives the seconds to wait before the next try."""
        if self._failures % 100 == 0:
            log.warning("%s Trying again.", problem)
        self._failures += 1
        return min(0.05 * 2.0 ** min(self._failures, 10), 5)

    def clear(self) -> None:
        if self._failures:
            log.info(self._ended)
        self._failures = 0
