"""The real `rollalong voice` process, and what it prints."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

COMMAND = [sys.executable, "-m", "rollalong.cli", "voice"]


@contextmanager
def running(*arguments, seconds=60, stdin=subprocess.DEVNULL):
    """It is killed when the block ends or the time is up. It opens no browser."""
    env = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}
    env |= {"PYTHONIOENCODING": "utf-8", "BROWSER": "true"}
    pipes = {"stdin": stdin, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*COMMAND, *arguments], env=env, encoding="utf-8", **pipes) as process:
        deadline = Timer(seconds, process.kill)
        deadline.start()
        try:
            yield process
        finally:
            deadline.cancel()
            process.kill()


def labels(line):
    """The options, if this is the line that lists them as the game begins to listen."""
    return re.split(r"  \[\d\] ", line.rstrip("\n"))[1:]


def until_question(process):
    """What is printed before the next question's options."""
    lines = []
    while not labels(line := process.stdout.readline()):
        assert line, f"it ended after {lines}"
        lines.append(line)
    return "".join(lines)
