"""Receives updates over HTTP. A 200 confirms an update, so it is sent only after the commit."""

import asyncio
import hashlib
import hmac
import json
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field
from functools import partial
from urllib.parse import urlsplit

from aiohttp import web
from aiohttp.typedefs import Handler
from telegram.error import TelegramError

from rollalong.bot.inbox.update_parser import UPDATE_KINDS, is_update_id
from rollalong.bot.inbox.update_processor import UpdateProcessor
from rollalong.bot.store import uptime
from rollalong.bot.telegram.client import call_with_retries
from rollalong.engine.store.errors import StoreError, UnavailableError
from rollalong.system.errors import RollalongError

MAX_BODY = 256 * 1024
HEADER_SECONDS = 10.0
"""A connection is closed if it has not sent a request's headers by then."""
BODY_SECONDS = 10

# aiohttp logs a traceback for each malformed request, and anyone on the internet can send one.
_server_log = logging.getLogger(f"{__name__}.server")
_server_log.setLevel(logging.CRITICAL)


def secret_for(token: str) -> str:
    """Made from the token, so that all workers agree on it with nothing more to set."""
    return hmac.new(token.encode(), b"rollalong webhook", hashlib.sha256).hexdigest()


@dataclass
class Webhook:
    """The HTTP server for Telegram's requests and for `/health`."""

    processor: UpdateProcessor
    url: str
    host: str
    port: int
    _deadlines: dict[web.RequestHandler, asyncio.TimerHandle] = field(default_factory=dict)

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        """Within this, it listens and Telegram knows its address."""

        @web.middleware
        async def pause_deadline(request: web.Request, handler: Handler) -> web.StreamResponse:
            if deadline := self._deadlines.pop(request.protocol, None):
                deadline.cancel()
            try:
                return await handler(request)
            finally:
                self._await_headers(request.protocol)

        application = web.Application(client_max_size=MAX_BODY, middlewares=[pause_deadline])
        application.router.add_post(urlsplit(self.url).path or "/", self._receive)
        application.router.add_get("/health", self._health)
        runner = web.AppRunner(application, access_log=None, logger=_server_log, shutdown_timeout=1)
        await runner.setup()
        try:
            assert runner.server
            with closing(await self._listen(runner.server)):
                await self._register()
                yield
        finally:
            await runner.cleanup()

    def _await_headers(self, connection: web.RequestHandler) -> web.RequestHandler:
        """aiohttp has no deadline of its own for a request's headers."""

        def hang_up() -> None:
            self._deadlines.pop(connection, None)
            connection.force_close()

        self._deadlines[connection] = asyncio.get_running_loop().call_later(HEADER_SECONDS, hang_up)
        return connection

    async def _listen(self, server: web.Server) -> asyncio.Server:
        try:
            return await asyncio.get_running_loop().create_server(
                lambda: self._await_headers(server()), self.host, self.port
            )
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
        except (ValueError, RecursionError, OSError):
            raise web.HTTPBadRequest from None
        if isinstance(update, dict) and update and not is_update_id(update.get("update_id")):
            raise web.HTTPBadRequest
        try:
            if update := self.processor.read(update):
                await self.processor.handle(update, admins={})
        except UnavailableError as error:
            self.processor.app.database.report(error)
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _health(self, _: web.Request) -> web.Response:
        app = self.processor.app
        try:
            await app.read(partial(uptime.read, now=app.clock()))
        except StoreError:
            raise web.HTTPServiceUnavailable from None
        return web.Response(text="ok\n")
