"""Downloads models while the page goes on serving, and knows how far it has come."""

import logging
import threading

from rollalong.home.models import Downloads, install_model
from rollalong.system.errors import RollalongError

log = logging.getLogger(__name__)


class BackgroundDownload:
    """One at a time."""

    def __init__(self) -> None:
        self.error: RollalongError | None = None
        self.wanted: Downloads = {}
        self._shares: dict[str, float] = {}
        self._running = threading.Lock()

    @property
    def is_running(self) -> bool:
        return self._running.locked()

    @property
    def megabytes_done(self) -> int:
        return round(sum(size * self._shares.get(name, 0) for name, size in self.wanted.items()))

    def start(self, wanted: Downloads) -> None:
        if self._running.acquire(blocking=False):
            self.wanted, self._shares, self.error = wanted, {}, None
            threading.Thread(target=self._run, name="download", daemon=True).start()

    def _run(self) -> None:
        """The smallest comes first. One that fails does not hold up the others."""
        try:
            for name in sorted(self.wanted, key=self.wanted.__getitem__):
                self._get(name)
        finally:
            self._running.release()

    def _get(self, name: str) -> None:
        def note(done: int, total: int | None) -> None:
            self._shares[name] = min(done / (total or self.wanted[name] * 10**6), 1)

        try:
            install_model(name, None, note)
        except RollalongError as error:
            log.warning("%s", error)
            self.error = error
