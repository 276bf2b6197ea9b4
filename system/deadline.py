"""Puts a deadline on a call that may never return, such as one to a device or a child process."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")

STEP = 0.2
"""Waits are made in steps of so many seconds. Windows lets Ctrl-C through only between them, and
the time for which the whole program was suspended counts as one step."""


def start(call: Callable[[], T]) -> Future[T]:
    """Run the call in a daemon thread. An executor's thread would block the program's exit."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def result_within(seconds: float, outcome: Future[T]) -> T:
    """Return the result or raise the error. Raises TimeoutError if there is neither in time."""
    while seconds > 0 and not outcome.done():
        wait([outcome], min(STEP, seconds))
        seconds -= STEP
    return outcome.result(timeout=0)


def call_within(seconds: float, call: Callable[[], T]) -> T:
    """Make the call. If it is late, leave it running and raise TimeoutError."""
    return result_within(seconds, start(call))
