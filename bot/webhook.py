"""Receiving updates over HTTP. Answering 200 confirms one, so that waits for its commit."""

import asyncio
import hashlib
import hmac
import json
from dataclasses import dataclass
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web
from telegram.error import TelegramError

from rollalong.bot.client import call_with_retries
from rollalong.bot.store import quotas
from rollalong.bot.update_parser import UPDATE_KINDS
from rollalong.bot.update_processor import UpdateProcessor
from rollalong.engine.errors import RollalongError
from rollalong.engine.store.database import UnavailableError

MAX_BODY = 256 * 1024
BODY_SECONDS = 10


def secret_for(token: str) -> str:
    """Made from the token, so that all workers agree on it with nothing more to set."""
    return hmac.new(token.encode(), b"rollalong webhook", hashlib.sha256).hexdigest()


@dataclass
class Webhook:
    processor: UpdateProcessor
    url: str
    host: str
    port: int

    async def run(self) -> None:
        server = web.Application(client_max_size=MAX_BODY)
        server.router.add_post(urlsplit(self.url).path or "/", self._receive)
        server.router.add_get("/health", self._health)
        runner = web.AppRunner(server, access_log=None, shutdown_timeout=2)
        await runner.setup()
        try:
            await self._listen(runner)
            await self._register()
            await asyncio.Future()
        finally:
            await runner.cleanup()

    async def _listen(self, runner: web.AppRunner) -> None:
        try:
            await web.TCPSite(runner, self.host, self.port).start()
        except OSError as error:
            raise RollalongError(
                f"Cannot listen on {self.host}:{self.port} ({error.strerror}); change --listen."
            ) from None

    async def _register(self) -> None:
        bot = self.processor.bot
        secret = secret_for(bot.token)
        call = partial(bot.set_webhook, self.url, allowed_updates=UPDATE_KINDS, secret_token=secret)
        try:
            await call_with_retries(call, self.processor.app.telegram)
        except TelegramError as error:
            raise RollalongError(f"Telegram refuses this --webhook address: {error}.") from None

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        secret = secret_for(self.processor.bot.token)
        if not hmac.compare_digest(given.encode(errors="replace"), secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > MAX_BODY:
            raise web.HTTPRequestEntityTooLarge(MAX_BODY, request.content_length or 0)
        try:
            async with asyncio.timeout(BODY_SECONDS):
                update = json.loads(await request.read())
        except (ValueError, RecursionError, TimeoutError):
            raise web.HTTPBadRequest from None
        try:
            if update := self.processor.read(update):
                await self.processor.take(update, admins={})
        except UnavailableError as error:
            self.processor.app.database.report(error)
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _health(self, _: web.Request) -> web.Response:
        app = self.processor.app
        try:
            await app.read(partial(quotas.uptime, now=app.clock()))
        except UnavailableError:
            raise web.HTTPServiceUnavailable from None
        return web.Response(text="ok\n")
