"""Taking in one update: store what it does, and only then answer its tap."""

import asyncio
import logging
from dataclasses import replace
from typing import Any

from telegram import Bot, Update
from telegram.error import TelegramError

from rollalong.bot.acts.dispatch import Toast, perform
from rollalong.bot.acts.exchange import AdminUnknownError
from rollalong.bot.house import House
from rollalong.bot.incoming import Act, Tap, read_update
from rollalong.bot.link import is_passing
from rollalong.engine.store.database import UnavailableError
from rollalong.locales import nearest_language, words_in

log = logging.getLogger(__name__)

TOAST_LIMIT = 200
ADMIN_CHECK_SECONDS = 2


class Intake:
    def __init__(self, house: House, bot: Bot) -> None:
        self.house = house
        self.bot = bot
        self.toasts: set[asyncio.Task[None]] = set()

    def read(self, update: dict[str, Any]) -> Act | None:
        try:
            return read_update(Update.de_json(update, self.bot), self.bot.bot)
        except Exception as error:
            log.warning("An update that cannot be read is skipped: %r", error)
            return None

    async def take(self, act: Act) -> None:
        """The update may be confirmed when this returns, but not if it raises."""
        try:
            toast = await self._perform(act)
        except UnavailableError:
            raise
        except Exception:
            log.exception("Update %d changed nothing, and is skipped.", act.update)
            toast = _try_again(act)
        if isinstance(act.deed, Tap):
            task = asyncio.create_task(self._answer(act.deed, toast))
            self.toasts.add(task)
            task.add_done_callback(self.toasts.discard)
        self.house.news.set()

    async def _perform(self, act: Act) -> Toast:
        try:
            return await self.house.write(perform, self.house, act)
        except AdminUnknownError:
            assert act.sender.account is not None
        try:
            async with asyncio.timeout(ADMIN_CHECK_SECONDS):
                member = await self.bot.get_chat_member(act.address, act.sender.account)
        except (TelegramError, TimeoutError):
            return _try_again(act)
        sender = replace(act.sender, is_admin=member.status in ("creator", "administrator"))
        return await self.house.write(perform, self.house, replace(act, sender=sender))

    async def _answer(self, tap: Tap, toast: Toast) -> None:
        units = toast.text.encode("utf-16-le")
        text = toast.text
        if len(units) > 2 * TOAST_LIMIT:
            text = units[: 2 * TOAST_LIMIT - 2].decode("utf-16-le", "ignore") + "…"
        for _ in range(2):
            try:
                await self.bot.answer_callback_query(
                    tap.query, text or None, toast.is_alert or None
                )
            except TelegramError as error:
                if is_passing(error):
                    continue
            return  # answered, or too old to be


def _try_again(act: Act) -> Toast:
    return Toast(words_in(nearest_language(act.sender.language)).line("try-again"))
