"""Starts and stops pyttsx3's process."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

Worker = subprocess.Popen[bytes]


def start() -> Worker:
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
