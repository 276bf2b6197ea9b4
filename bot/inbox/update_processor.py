"""Handles one update: it stores the update's effects, and only then answers its tap."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Any

from telegram import Bot, Update
from telegram.error import BadRequest, TelegramError

from rollalong.bot.app_context import AppContext
from rollalong.bot.handlers.context import AdminUnknownError
from rollalong.bot.handlers.dispatch import Toast, perform, probe
from rollalong.bot.handlers.updates import ParsedUpdate, Tap
from rollalong.bot.inbox.update_parser import is_update_id, read_update
from rollalong.bot.telegram.errors import is_passing
from rollalong.bot.telegram.limits import TOAST_LIMIT
from rollalong.engine.store.errors import DamagedDatabaseError, StoreError, UnavailableError
from rollalong.locales import nearest_language, words_in

log = logging.getLogger(__name__)

ADMIN_CHECK_SECONDS = 2


class UpdateProcessor:
    """Handles updates for both the poller and the webhook."""

    def __init__(self, app: AppContext, bot: Bot) -> None:
        self.app = app
        self.bot = bot
        self.toasts: set[asyncio.Task[None]] = set()

    def read(self, update: dict[str, Any]) -> ParsedUpdate | None:
        try:
            if not is_update_id(update["update_id"]):
                raise ValueError("it has no id")
            return read_update(Update.de_json(update, self.bot), self.bot.bot)
        except Exception as error:
            log.warning("An update that cannot be read is skipped: %r", error)
            return None

    async def handle(self, update: ParsedUpdate, admins: dict[int, bool | None]) -> None:
        """The update may be confirmed when this returns, but not if it raises.

        `admins` has what Telegram has said of this chat's people since the update was fetched.
        """
        try:
            toast = await self._perform_or_await_repair(update, admins)
        except UnavailableError:
            raise
        except Exception as error:
            is_bug = not isinstance(error, StoreError)
            log.error("Update %d is skipped. %s", update.id, error, exc_info=is_bug)
            toast = _try_again(update)
        if isinstance(update.action, Tap):
            task = asyncio.create_task(self._answer(update.action, toast))
            self.toasts.add(task)
            task.add_done_callback(self.toasts.discard)
        self.app.work_due.set()

    async def finish(self, seconds: float) -> None:
        """Give the toasts that are under way a moment."""
        if self.toasts:
            await asyncio.wait(self.toasts, timeout=seconds)

    async def _perform_or_await_repair(
        self, update: ParsedUpdate, admins: dict[int, bool | None]
    ) -> Toast:
        """Damage that would stop every update counts as an outage, so none is lost until a repair.

        Any other is raised, since waiting for it would hold up the chats that it does not touch.
        """
        with suppress(DamagedDatabaseError):
            return await self._perform(update, admins)
        try:
            await self.app.write(probe, self.app, update)
        except DamagedDatabaseError as error:
            raise UnavailableError(f"{error}.") from error
        return await self._perform(update, admins)  # the probe may have waited for a repair

    async def _perform(self, update: ParsedUpdate, admins: dict[int, bool | None]) -> Toast:
        try:
            with self.app.right_of_way.taken():
                return await self.app.write(perform, self.app, update)
        except AdminUnknownError:
            account = update.sender.account or 0
        if account not in admins:
            admins[account] = await self._is_admin(update.address, account)
        if admins[account] is None:
            return _try_again(update)
        sender = replace(update.sender, is_admin=admins[account])
        return await self.app.write(perform, self.app, replace(update, sender=sender))

    async def _is_admin(self, address: int, account: int) -> bool | None:
        with suppress(TelegramError, TimeoutError):
            async with asyncio.timeout(ADMIN_CHECK_SECONDS):
                with suppress(BadRequest):  # only a bot that is an admin can count on this call
                    member = await self.bot.get_chat_member(address, account)
                    return member.status in ("creator", "administrator")
                listed = await self.bot.get_chat_administrators(address)
                return any(admin.user.id == account for admin in listed)
        return None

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


def _try_again(update: ParsedUpdate) -> Toast:
    return Toast(words_in(nearest_language(update.sender.language)).line("try-again"))
