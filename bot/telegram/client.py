"""Makes the Bot API client, and retries calls while Telegram is out of reach."""

import asyncio
import logging
import os
import warnings
from collections.abc import Awaitable, Callable
from typing import TypeVar

from telegram import Bot
from telegram.error import RetryAfter, TelegramError

from rollalong.bot.telegram.errors import advice_if_fatal, is_passing, seconds_to_wait
from rollalong.bot.telegram.http_transport import AiohttpTransport
from rollalong.system.errors import RollalongError
from rollalong.system.outages import OutageLog

log = logging.getLogger(__name__)

TELEGRAM = "https://api.telegram.org"
CALL_SECONDS = 15

T = TypeVar("T")


def server_url(api_url: str | None) -> str:
    url = (api_url or TELEGRAM).strip().rstrip("/")
    if not url.startswith(("http://", "https://")):
        raise RollalongError("--api-url must be an address such as http://127.0.0.1:8081.")
    return url


def make_bot(token: str, api_url: str | None = None, call_seconds: float = CALL_SECONDS) -> Bot:
    url = server_url(api_url)
    os.environ["PTB_TIMEDELTA"] = "1"  # the library's switch for its coming type of retry_after
    # Updates are fetched raw, so that one which the library cannot read does not block the rest.
    warnings.filterwarnings("ignore", "Please use 'Bot.getUpdates' instead")
    # The library would log a traceback for each error page, besides raising an error.
    logging.getLogger("telegram.request").setLevel(logging.CRITICAL)
    request = AiohttpTransport(url, call_seconds)
    return Bot(token, f"{url}/bot", f"{url}/file/bot", request, get_updates_request=request)


async def call_with_retries(call: Callable[[], Awaitable[T]], outage: OutageLog) -> T:
    """Make a call that may be repeated, for as long as Telegram is out of reach."""
    while True:
        try:
            result = await call()
        except RetryAfter as error:
            await asyncio.sleep(seconds_to_wait(error))
        except TelegramError as error:
            if advice := advice_if_fatal(error):
                raise RollalongError(advice) from None
            if not is_passing(error):
                raise
            await asyncio.sleep(outage.report(f"Cannot reach Telegram ({error})."))
        else:
            outage.clear()
            return result


async def connect(bot: Bot, outage: OutageLog, remove_webhook: bool) -> None:
    """Wait until Telegram answers. Raises `RollalongError` if it will not serve this bot."""
    try:
        await call_with_retries(bot.initialize, outage)
        if remove_webhook:
            await call_with_retries(bot.delete_webhook, outage)
    except TelegramError as error:
        raise RollalongError(f"Telegram refuses to serve this bot: {error}.") from None
    except (KeyError, TypeError, AttributeError):
        raise RollalongError("The server does not answer like Telegram; check --api-url.") from None
