"""The real `rollalong voice` process, and what it prints."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from threading import Timer

WITH_NO_NETWORK = """
import os, runpy, sys

def forbid(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        print("It used the network:", event, arguments, flush=True)
        os._exit(99)

sys.addaudithook(forbid)
runpy.run_module("rollalong.cli", run_name="__main__")
"""
COMMAND = [sys.executable, "-c", WITH_NO_NETWORK, "voice"]


@contextmanager
def running(*arguments, seconds=60, stdin=subprocess.DEVNULL):
    """It dies if it calls out, when the block ends, or when time is up. It opens no browser."""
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
