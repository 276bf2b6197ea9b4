"""Keeps each part of a household running, in a process of its own."""

import logging
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from pathlib import Path

from rollalong.bot.telegram.token import start_log
from rollalong.system.data_folder import home, make_file, make_folder
from rollalong.system.errors import RollalongError, explain_import_error
from rollalong.system.processes import end_with_parent

log = logging.getLogger(__name__)

LOOK_SECONDS = 0.25
LONGEST_PAUSE = 30
"""Seconds before a new start. The first comes at once, and further failures double the pause."""
STEADY_SECONDS = 45
"""A part that has run for so long has its failures forgotten."""
FAILURES_UNTIL_TOLD = 3
STOP_SECONDS = 5


@dataclass
class Part:
    """A function that is kept running with the `arguments` of the moment, unless they are None."""

    name: str
    run: Callable[..., None]
    arguments: Callable[[], tuple[object, ...] | None]

    def __post_init__(self) -> None:
        self._process: BaseProcess | None = None
        self._started_with: tuple[object, ...] | None = None
        self._failures, self._started_at, self._due_at = 0, 0.0, 0.0

    def tend(self, now: float) -> None:
        if (arguments := self.arguments()) != self._started_with:
            self.stop()
            self._started_with, self._due_at = arguments, now
            self._note_failures(0)
        if self._process and not self._process.is_alive():
            pause = min(2**self._failures - 1, LONGEST_PAUSE)
            log.warning("The %s has stopped, and starts again in %d s.", self.name, pause)
            self._process, self._due_at = None, now + pause
            self._note_failures(self._failures + 1)
        if self._process and self._failures and now - self._started_at > STEADY_SECONDS:
            self._note_failures(0)
        if self._process is None and arguments is not None and now >= self._due_at:
            context = multiprocessing.get_context("spawn")
            self._process = context.Process(target=_run, args=[self.run, *arguments])
            self._process.start()
            self._started_at = now
            log.info("The %s starts, as process %d.", self.name, self._process.pid)

    def stop(self) -> None:
        if process := self._process:
            process.terminate()
            process.join(STOP_SECONDS)
            process.kill()
            process.join()
            self._process = None

    def _note_failures(self, count: int) -> None:
        self._failures, marker = count, _marker(self.name)
        with suppress(OSError):
            make_file(marker) if count >= FAILURES_UNTIL_TOLD else marker.unlink()


def supervise(parts: Sequence[Part]) -> None:
    """Run until SIGTERM or Ctrl-C."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        while True:
            for part in parts:
                part.tend(time.monotonic())
            time.sleep(LOOK_SECONDS)
    except KeyboardInterrupt:
        for part in parts:
            part.stop()


def keeps_stopping(part: str) -> bool:
    """Any process may ask."""
    return _marker(part).exists()


def log_file() -> Path:
    """For a service on a system that keeps no log of it."""
    return home() / "home.log"


def print_to_log_file() -> None:
    make_folder(home())
    make_file(log_file())
    sys.stdout = sys.stderr = log_file().open("a", buffering=1, encoding="utf-8")


def _marker(part: str) -> Path:
    return home() / f"{part}-keeps-stopping"


def _run(run: Callable[..., None], *arguments: object) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all, and the supervisor acts
    end_with_parent()
    if sys.stderr is None:  # Windows gives no streams to a program with no window
        print_to_log_file()
    start_log()
    try:
        run(*arguments)
    except RollalongError as error:
        log.error("%s", error)
    except ImportError as error:
        log.error("%s", explain_import_error(error))
    except Exception:
        log.exception("A part has failed.")  # through the log, which keeps the token out
