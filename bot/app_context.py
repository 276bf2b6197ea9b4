"""What all parts of a running bot share: the store, the clock, the limits and the helpers."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar
from uuid import uuid4

from sqlalchemy import Connection

from rollalong.bot.board_renderer import RENDERER, BoardRenderer
from rollalong.bot.chat_transaction import set_aside
from rollalong.bot.outbox.rate_limits import RateLimits
from rollalong.bot.store.transaction_pool import TransactionPool
from rollalong.bot.voice_notes import VoiceNotes
from rollalong.engine.store.database import Store
from rollalong.engine.store.errors import DamagedDatabaseError, UnavailableError
from rollalong.engine.store.tables import DamagedTableError
from rollalong.engine.tables.table import Chance

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class OutageLog:
    """Logs an outage when it begins and when it ends, and paces the retries in between."""

    def __init__(self, ended: str) -> None:
        self._ended = ended
        self._failures = 0

    @property
    def is_down(self) -> bool:
        """A single failure is not yet an outage."""
        return self._failures >= 3

    def report(self, problem: object) -> float:
        """Gives the seconds to wait before the next try."""
        if self._failures % 100 == 0:
            log.warning("%s Trying again.", problem)
        self._failures += 1
        return min(0.05 * 2.0 ** min(self._failures, 10), 5)

    def clear(self) -> None:
        if self._failures:
            log.info(self._ended)
        self._failures = 0


@dataclass
class AppContext:
    """One running bot's shared objects, and its way of running transactions."""

    store: Store
    limits: RateLimits = field(default_factory=RateLimits)
    only_chats: frozenset[int] = frozenset()
    """The chats that may play. Empty means all."""
    clock: Callable[[], float] = time.time
    chance: Chance = field(default_factory=Chance)
    notes: VoiceNotes = field(default_factory=VoiceNotes)
    renderer: BoardRenderer = RENDERER
    worker: str = field(default_factory=lambda: uuid4().hex)
    work_due: asyncio.Event = field(default_factory=asyncio.Event)
    """Wakes the sender early. It also looks in the store every second."""
    database: OutageLog = field(default_factory=lambda: OutageLog("The database works again."))
    telegram: OutageLog = field(default_factory=lambda: OutageLog("Telegram answers again."))

    def __post_init__(self) -> None:
        self._writer = TransactionPool(self.store)
        self._salvage: asyncio.Task[list[str]] | None = None
        self._rebuilds = 0

    async def persist(self, attempt: Callable[[], Awaitable[T]]) -> T:
        """Try for as long as the database is unavailable."""
        while True:
            try:
                return await attempt()
            except UnavailableError as error:
                await asyncio.sleep(self.database.report(error))

    async def write(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one transaction in a thread. If it meets damage, it is run again without that."""
        while True:
            rebuilds = self._rebuilds
            try:
                return await self._commit(lambda db: work(db, *args, **kwargs))
            except DamagedTableError as error:
                if not await self.write(set_aside, self.clock(), error):
                    raise
            except DamagedDatabaseError:
                if rebuilds == self._rebuilds and not await self._mend():
                    raise

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            with self.store.reading() as db:
                return work(db)

        while True:
            rebuilds = self._rebuilds
            try:
                return await asyncio.to_thread(transaction)
            except DamagedDatabaseError:
                if rebuilds == self._rebuilds and not await self._mend():
                    raise

    async def _commit(self, work: Callable[[Connection], T]) -> T:
        result = await asyncio.wrap_future(self._writer.submit(work))
        self.database.clear()
        return result

    async def _mend(self) -> bool:
        """Rebuild the damaged part that all chats need. After a failure it is not tried again."""
        salvage = self._salvage = self._salvage or asyncio.create_task(
            asyncio.to_thread(self._rebuild)
        )
        names = await asyncio.shield(salvage)
        if names:
            self._salvage, self._rebuilds = None, self._rebuilds + 1
        return bool(names)

    def _rebuild(self) -> list[str]:
        backup = Path(f"{self.store.name}.damaged-{self.worker[:8]}")
        if names := self.store.salvage(backup):
            message = "The database was damaged in %s, and is rebuilt. The damaged one is in %s."
            log.error(message, " and ".join(names), backup)
        return names
