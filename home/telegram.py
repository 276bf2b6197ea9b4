"""Asks Telegram about the household's bot, from outside the bot's own process."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeVar

from telegram import Bot, error

from rollalong.bot.telegram.client import make_bot
from rollalong.bot.telegram.token import clean_token, token_within
from rollalong.home.errors import ExplainedError
from rollalong.home.token import save_token
from rollalong.system.errors import RollalongError
from rollalong.system.proxy import proxy_for

T = TypeVar("T")

CALL_SECONDS = 8


class BotAccount:
    """Each method may raise `ExplainedError`, for `token-refused` or `no-telegram`."""

    def __init__(self, token: str, api_url: str | None) -> None:
        self._token = token
        self._api_url = api_url

    def username(self) -> str:
        async def name(bot: Bot) -> str:
            return bot.username

        return self._ask(name)

    def has_webhook(self) -> bool:
        return bool(self._ask(Bot.get_webhook_info).url)

    def title(self, group: int) -> str | None:
        """None if the bot is no longer in it."""

        async def look(bot: Bot) -> str | None:
            with suppress(error.BadRequest, error.Forbidden, error.ChatMigrated):
                return (await bot.get_chat(group)).title
            return None

        return self._ask(look)

    def leave(self, group: int) -> None:
        self._ask(lambda bot: bot.leave_chat(group))

    def _ask(self, call: Callable[[Bot], Awaitable[T]]) -> T:
        async def connected() -> T:
            try:
                await bot.initialize()
                return await call(bot)
            finally:
                await bot.request.shutdown()

        bot = make_bot(clean_token(self._token), self._api_url, CALL_SECONDS)
        # The library's own messages quote the token, so they are never shown.
        try:
            return asyncio.run(connected())
        except error.InvalidToken:
            raise ExplainedError("token-refused") from None
        except (error.TelegramError, KeyError, TypeError):  # the last two: the server is no Bot API
            proxy = proxy_for(bot.base_url)
            raise ExplainedError("no-telegram", proxy=proxy.name if proxy else "") from None


def connect_bot(pasted: str, api_url: str | None) -> None:
    """Store the token, if Telegram knows it and no other program has the bot's updates sent."""
    try:
        token = token_within(pasted)
    except RollalongError:
        raise ExplainedError("token") from None
    if BotAccount(token, api_url).has_webhook():
        raise ExplainedError("token-in-use")
    save_token(token)
