"""Lets the work on boards give way to updates, since somebody is waiting for each toast."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

LONGEST_WAIT = 0.25
"""Seconds for which other work gives way, so that a flood of updates cannot stop the boards."""


class RightOfWay:
    """Updates take it while they are being stored. Any number may have it at once."""

    def __init__(self) -> None:
        self._holders = 0
        self._is_clear = asyncio.Event()
        self._is_clear.set()

    @contextmanager
    def taken(self) -> Iterator[None]:
        self._holders += 1
        self._is_clear.clear()
        try:
            yield
        finally:
            self._holders -= 1
            if not self._holders:
                self._is_clear.set()

    async def give_way(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_WAIT):
                await self._is_clear.wait()
