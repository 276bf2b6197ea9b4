"""Draws boards in a process of its own, so that no tap waits for a picture to give up the GIL.

The process is started for the first board, and ends with its input, even if the bot is killed.
"""

import asyncio
import atexit
import os
import pickle
import signal
import subprocess
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from rollalong import art
from rollalong.engine.events import Event

_LOST = (OSError, EOFError, pickle.UnpicklingError)


class BoardRenderer:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "easel")
        self._process: subprocess.Popen[bytes] | None = None
        atexit.register(self.close)

    async def draw(
        self, game: str, view: object, animals: Sequence[str], recent: Sequence[Event]
    ) -> bytes | None:
        """As `art.board`."""
        events = [x._replace(facts=dict(x.facts)) for x in recent]  # a read-only dict won't pickle
        order = pickle.dumps((game, view, animals, events))
        return await asyncio.wrap_future(self._thread.submit(self._draw, order))

    def close(self) -> None:
        if process := self._process:
            self._process = None
            with suppress(OSError), process:
                process.kill()

    def _draw(self, order: bytes) -> bytes | None:
        try:
            return self._ask(order)
        except _LOST:
            self.close()
            return self._ask(order)

    def _ask(self, order: bytes) -> bytes | None:
        if self._process is None:
            command = [sys.executable, "-P", "-m", __name__]
            self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin and self._process.stdout
        self._process.stdin.write(order)
        self._process.stdin.flush()
        picture: bytes | None = pickle.load(self._process.stdout)
        return picture


RENDERER = BoardRenderer()


def _serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal's Ctrl-C comes here too
    if sys.platform != "win32":
        os.nice(10)  # on a busy machine, toasts come before pictures
    orders = sys.stdin.buffer
    with suppress(EOFError, BrokenPipeError), os.fdopen(sys.stdout.fileno(), "wb") as pictures:
        while True:
            pickle.dump(art.board(*pickle.load(orders)), pictures)
            pictures.flush()


if __name__ == "__main__":
    _serve()
