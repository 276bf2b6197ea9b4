"""What all parts of a running bot share: the store, the clock, the limits and the helpers."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import Concatenate, ParamSpec, TypeVar
from uuid import uuid4

from sqlalchemy import Connection

from rollalong.bot.media.board_renderer import RENDERER, BoardRenderer
from rollalong.bot.media.voice_notes import VoiceNotes
from rollalong.bot.right_of_way import RightOfWay
from rollalong.bot.store.chat_transaction import set_aside
from rollalong.bot.store.rate_limits import RateLimits
from rollalong.engine.store.database import Store
from rollalong.engine.store.errors import UnavailableError
from rollalong.engine.store.tables import DamagedTableError
from rollalong.engine.tables.table import Chance
from rollalong.system.outages import OutageLog

P = ParamSpec("P")
T = TypeVar("T")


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
    only_added_groups: bool = False
    """It serves only the groups that were added from the grown-ups' page."""
    worker: str = field(default_factory=lambda: uuid4().hex)
    work_due: asyncio.Event = field(default_factory=asyncio.Event)
    """Wakes the sender early. It also looks in the store every second."""
    right_of_way: RightOfWay = field(default_factory=RightOfWay)
    database: OutageLog = field(default_factory=lambda: OutageLog("The database works again."))
    telegram: OutageLog = field(default_factory=lambda: OutageLog("Telegram answers again."))

    def __post_init__(self) -> None:
        self.writers = 1 if self.store.is_sqlite else 4  # SQLite writes one transaction at a time
        self._threads = ThreadPoolExecutor(self.writers, "writer")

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
        """Run one transaction in a thread. If it meets a damaged table, it is run without that."""

        def transaction() -> T:
            with self.store.writing() as db:
                return work(db, *args, **kwargs)

        while True:
            try:
                result = await asyncio.wrap_future(self._threads.submit(transaction))
            except DamagedTableError as error:
                if not await self.write(set_aside, self.clock(), error):
                    raise
            else:
                self.database.clear()
                return result

    async def read(self, work: Callable[[Connection], T]) -> T:
        def transaction() -> T:
            with self.store.reading() as db:
                return work(db)

        return await asyncio.to_thread(transaction)
