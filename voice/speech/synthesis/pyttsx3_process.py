"""Starts and stops pyttsx3's process. It imports so little that it can be the game's first step."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

Worker = subprocess.Popen[bytes]

_early: list[Worker] = []


@contextmanager
def head_start() -> Iterator[None]:
    """The first `start` in this block finds its process awake."""
    _early.append(start())
    try:
        yield
    finally:
        while _early:
            stop(_early.pop())


def start() -> Worker:
    with suppress(IndexError):
        return _early.pop()
    # By path, so that it imports nothing of this package; -P keeps its neighbours off sys.path.
    return subprocess.Popen(
        [sys.executable, "-P", Path(__file__).with_name("pyttsx3_worker.py")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
    )


def stop(worker: Worker) -> None:
    with suppress(OSError), worker:
        worker.kill()
