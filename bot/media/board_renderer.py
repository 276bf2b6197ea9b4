"""Draws boards in a worker process, since drawing holds the GIL and would delay every tap."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, ThreadPoolExecutor
from importlib import import_module
from threading import Thread
from typing import ParamSpec

from rollalong.system.processes import end_with_parent

log = logging.getLogger(__name__)

P = ParamSpec("P")

DRAW_SECONDS = 8.0
START_SECONDS = 20.0
"""The deadline for a new process's first picture, which includes its imports."""
CLOSE_SECONDS = 1.0


class BoardRenderer:
    """Draws one picture at a time, and replaces a process that dies or misses its deadline."""

    def __init__(self) -> None:
        # Requests queue in this thread, so that waiting in line does not count for the deadline.
        self._queue = ThreadPoolExecutor(1, "renderer")
        self._pool: ProcessPoolExecutor | None = None

    async def draw(
        self, painter: Callable[P, bytes | None], *args: P.args, **kwargs: P.kwargs
    ) -> bytes | None:
        """Call `painter` in the process. A failure is logged, and gives None."""

        def ask() -> bytes | None:
            seconds = DRAW_SECONDS if self._pool else START_SECONDS
            self._pool = pool = self._pool or ProcessPoolExecutor(
                1, multiprocessing.get_context("spawn"), _prepare_process
            )
            try:
                return pool.submit(painter, *args, **kwargs).result(seconds)
            except (TimeoutError, BrokenExecutor):
                self.close()
                raise

        try:
            try:
                return await asyncio.wrap_future(self._queue.submit(ask))
            except BrokenExecutor:
                return await asyncio.wrap_future(self._queue.submit(ask))
        except TimeoutError:
            log.warning("The drawing process does not answer, and is replaced.")
        except Exception as error:
            log.warning("A board could not be drawn, and is sent as text: %r", error)
        return None

    @property
    def pid(self) -> int | None:
        # Before Python 3.14, the executor has no public way to reach its processes.
        return next(iter(self._pool._processes or ()), None) if self._pool else None

    def close(self) -> None:
        """End the process, even if it is stopped. The next picture starts another."""
        pid, pool, self._pool = self.pid, self._pool, None
        for process in multiprocessing.active_children():
            if process.pid == pid:
                process.kill()
        if pool:
            # Python prints a traceback if it exits while the pool is closing its pipes. The wait
            # has a limit, since a pool whose process died halfway through a reply never closes.
            closing = Thread(target=pool.shutdown, kwargs={"cancel_futures": True}, daemon=True)
            closing.start()
            closing.join(CLOSE_SECONDS)


RENDERER = BoardRenderer()


def _prepare_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a terminal's Ctrl-C comes here too
    end_with_parent()
    # On a busy machine, toasts come before pictures. The slow imports come first, and the step
    # is small, because a starved process would miss every deadline.
    import_module("rollalong.art.raster")
    import_module("rollalong.art.name_plates")
    if sys.platform != "win32":
        os.nice(4)
