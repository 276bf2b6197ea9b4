"""Fetches updates by long polling. A batch is confirmed by a later fetch, after its commits."""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress
from functools import partial
from typing import Any

from telegram.error import Conflict, TelegramError

from rollalong.bot.handlers.updates import ParsedUpdate
from rollalong.bot.inbox.update_parser import UPDATE_KINDS, is_update_id
from rollalong.bot.inbox.update_processor import UpdateProcessor
from rollalong.bot.telegram.client import call_with_retries
from rollalong.system.errors import RollalongError

log = logging.getLogger(__name__)

POLL_SECONDS = 25
NEWCOMER_SECONDS = 30
"""Of two pollers with one token, the one that has only just started gives way."""

WEBHOOK_SET = "This bot has a webhook set; use --webhook, or --remove-webhook to poll instead."
SECOND_POLLER = "Another program is fetching this bot's updates; stop one of the two."


class Poller:
    """Fetches batches of updates, and handles each chat's updates in order."""

    def __init__(self, processor: UpdateProcessor) -> None:
        self.processor = processor
        self.app = processor.app
        self._offset: int | None = None
        self._next_batch: list[dict[str, Any]] = []

    async def run(self) -> None:
        began = time.monotonic()
        while True:
            try:
                await call_with_retries(partial(self.poll, POLL_SECONDS), self.app.telegram)
            except Conflict as error:
                if "webhook" in error.message.lower():
                    raise RollalongError(WEBHOOK_SET) from None
                if time.monotonic() - began < NEWCOMER_SECONDS:
                    raise RollalongError(SECOND_POLLER) from None
                log.warning(SECOND_POLLER)
                await asyncio.sleep(2)
            except TelegramError as error:
                await asyncio.sleep(self.app.telegram.report(f"Telegram says: {error}."))

    async def poll(self, seconds: int) -> int:
        """Handle one batch, and give its size.

        The next is fetched meanwhile, so that its taps do not wait for this one's commits as well.
        That call cannot confirm this batch yet, so it brings it once more.
        """
        batch, self._next_batch = self._next_batch or await self._fetch(seconds), []
        if not batch:
            return 0
        ids = [update.get("update_id") for update in batch]
        fetching = asyncio.create_task(self._fetch(0))
        try:
            await self._handle(batch)
            self._next_batch = [x for x in await fetching if x.get("update_id") not in ids]
        finally:
            fetching.cancel()
        return len(batch)

    async def confirm(self) -> None:
        """Confirm the last batch before a clean stop. Otherwise it would be delivered again."""
        if self._offset is not None:
            with suppress(TelegramError, TimeoutError):
                async with asyncio.timeout(1.5):
                    await self._fetch(0)

    async def _fetch(self, seconds: int) -> list[dict[str, Any]]:
        offset = self._offset
        fields = {"offset": offset, "timeout": seconds, "allowed_updates": UPDATE_KINDS}
        call = self.processor.bot.do_api_request("getUpdates", fields, read_timeout=seconds + 10)
        updates = list(await call)
        if self._offset == offset:
            # Ids restart at random after a quiet week, so each offset is sent only once.
            self._offset = None
        return updates

    async def _handle(self, batch: list[dict[str, Any]]) -> None:
        by_chat: dict[int, list[ParsedUpdate]] = defaultdict(list)
        for update in filter(None, map(self.processor.read, batch)):
            by_chat[update.address].append(update)
        await asyncio.gather(*map(self._handle_in_order, by_chat.values()))
        if ids := [x["update_id"] for x in batch if is_update_id(x.get("update_id"))]:
            self._offset = max(ids) + 1

    async def _handle_in_order(self, updates: list[ParsedUpdate]) -> None:
        admins: dict[int, bool | None] = {}
        for update in updates:
            await self.app.persist(partial(self.processor.handle, update, admins))
