"""Whether a tablet is playing now. The server's thread reports, and the dialogue's thread waits."""

import logging
import threading
import time
from collections.abc import Callable

log = logging.getLogger(__name__)

SILENT_SECONDS = 4.0
"""A page reports every second. One that is silent for this long has lost its connection."""


class Presence:
    """Tracks the playing page, as it joins, reports and is lost."""

    def __init__(self) -> None:
        self.is_here = False
        self.losses = 0
        """How often the page has been lost, so that a waiter notices even a short absence."""
        self._reported_at = 0.0
        self._reports = 0
        self._changed = threading.Condition()

    @property
    def is_overdue(self) -> bool:
        return self.is_here and time.monotonic() - self._reported_at > SILENT_SECONDS

    def report(self) -> None:
        """The page has joined, or has shown that it is still there."""
        with self._changed:
            self.is_here = True
            self._reported_at = time.monotonic()
            self._reports += 1
            self._changed.notify_all()

    def lose(self) -> None:
        with self._changed:
            self.losses += self.is_here
            self.is_here = False
            self._changed.notify_all()

    def wait_until_here(self, seconds: float) -> bool:
        return self._wait_for(lambda: self.is_here, seconds)

    def confirm(self) -> bool:
        """Wait for the page's next report. A cut connection is silent before it counts as lost."""
        reports, losses = self._reports, self.losses
        self._wait_for(lambda: self._reports > reports or not self.is_here, SILENT_SECONDS)
        return self._reports > reports and self.losses == losses

    def _wait_for(self, condition: Callable[[], bool], seconds: float) -> bool:
        deadline = time.monotonic() + seconds
        with self._changed:
            # In short steps, because Windows lets no Ctrl-C through a wait.
            while not self._changed.wait_for(condition, min(0.25, seconds)):
                if time.monotonic() >= deadline:
                    return False
        return True


class LocalPresence(Presence):
    """For the pages on this computer. No sound goes through them, so answers count without one.

    But a question that gets no answer while they are all hidden waits for one to be shown.
    """

    def __init__(self) -> None:
        super().__init__()
        self.note_shown(True)

    def note_shown(self, is_any_shown: bool) -> None:
        with self._changed:
            self._is_shown = is_any_shown
            if is_any_shown:
                self.report()

    def confirm(self) -> bool:
        with self._changed:
            if not self._is_shown:
                log.warning("The game waits until its page is in view again.")
                self.lose()
            return self._is_shown
