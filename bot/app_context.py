"""What every part of a running bot shares."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar
from uuid import uuid4

from sqlalchemy import Connection

from rollalong.bot.outbox.rate_limits import RateLimits
from rollalong.bot.store.transaction_pool import TransactionPool
from rollalong.bot.voice_notes import VoiceNotes
from rollalong.engine.store.database import Store, UnavailableError
from rollalong.engine.tables.table import Chance

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class OutageLog:
    """Logs a lasting problem once, and its end."""

    def __init__(self, ended: str) -> None:
        self._ended = ended
        self._failures = 0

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
    store: Store
    limits: RateLimits = field(default_factory=RateLimits)
    only_chats: frozenset[int] = frozenset()
    """The chats that may play. Empty means all."""
    clock: Callable[[], float] = time.time
    chance: Chance = field(default_factory=Chance)
    notes: VoiceNotes = field(default_factory=VoiceNotes)
    worker: str = field(default_factory=lambda: uuid4().hex)
    news: asyncio.Event = field(default_factory=asyncio.Event)
    """Set when there may be something to tell. Only a hint: the store is looked at anyway."""
    database: OutageLog = field(default_factory=lambda: OutageLog("The database works again."))
    telegram: OutageLog = field(default_factory=lambda: OutageLog("Telegram answers again."))

    def __post_init__(self) -> None:
        self._writer = TransactionPool(self.store)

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
        """Run one transaction in a thread."""
        stored = self._writer.submit(lambda db: work(db, *args, **kwargs))
        result = await asyncio.wrap_future(stored)
        self.database.clear()
        return result

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            with self.store.reading() as db:
                return work(db)

        return await asyncio.to_thread(transaction)
