"""The stand-in's own tests talk to it through the real python-telegram-bot."""

import asyncio
import io
import threading
from dataclasses import dataclass

import pytest
from PIL import Image
from telegram import Bot
from telegram.request import HTTPXRequest

from tests.standin import Telegram


@dataclass
class Clock:
    """A clock that only the test moves."""

    now: float = 1_800_000_000

    def __call__(self):
        return self.now


class BlockingBot:
    """`bot.send_message(...)` waits for the result; `bot.begin("send_message", ...)` does not."""

    def __init__(self, telegram):
        # Plain HTTP needs no certificates, and loading them would take most of a test's time.
        options = {"verify": False, "trust_env": False}
        self._request = HTTPXRequest(httpx_kwargs=options)
        self._bot = Bot(
            **telegram.bot_arguments, request=self._request, get_updates_request=self._request
        )
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever)
        self._thread.start()

    def __getattr__(self, method):
        return lambda *arguments, **options: self.begin(method, *arguments, **options).result()

    def begin(self, method, *arguments, **options):
        return self.schedule(getattr(self._bot, method)(*arguments, **options))

    def schedule(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop)

    def disconnect(self):
        self.schedule(self._request.shutdown()).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def telegram(clock):
    with Telegram(clock, limit_scale=None) as telegram:
        yield telegram


@pytest.fixture
def bot(telegram):
    bot = BlockingBot(telegram)
    yield bot
    bot.disconnect()


@pytest.fixture
def anna(telegram):
    return telegram.user("Anna", language="de")


@pytest.fixture
def chat(telegram, anna):
    return telegram.group(admins=[anna])


@pytest.fixture
def picture():
    file = io.BytesIO()
    Image.new("RGB", (40, 30), "red").save(file, "JPEG")
    return file.getvalue()
