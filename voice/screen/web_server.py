"""A server for one site, on a thread of its own. It refuses other sites and idle connections."""

import asyncio
import logging
import socket
import ssl
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

log = logging.getLogger(__name__)
# A malformed request is the sender's fault, and needs no traceback among the captions.
log.addFilter(lambda x: not (x.exc_info and isinstance(x.exc_info[1], HttpProcessingError)))

HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
MOST_TEXT_BYTES = 200
READ_SECONDS = 5
STOP_SECONDS = 3
IDLE_SECONDS = 15
"""A connection that sends no whole request for this long is closed."""


class WebServer(ABC):
    """What the child's page and the grown-ups' page share."""

    tls: ssl.SSLContext | None = None

    def __init__(self, host: str, loop: asyncio.AbstractEventLoop) -> None:
        """`host` is the address and port by which a browser must ask for the site."""
        self._host = host
        self._loop = loop
        self._stopping = asyncio.Event()
        self._have_asked: set[web.RequestHandler] = set()

    @contextmanager
    def running(self, listener: socket.socket) -> Iterator[threading.Thread]:
        serve = self._serve(listener)
        thread = threading.Thread(
            target=self._loop.run_until_complete, args=[serve], name="page server", daemon=True
        )
        thread.start()
        try:
            yield thread
        finally:
            self._loop.call_soon_threadsafe(self._stopping.set)
            thread.join(STOP_SECONDS)
            if thread.is_alive():
                log.warning("The page's server did not stop within %d s.", STOP_SECONDS)
            else:
                self._loop.close()

    @abstractmethod
    def _routes(self) -> list[web.RouteDef]: ...

    @abstractmethod
    def _tick(self) -> None:
        """Called once a second."""

    @abstractmethod
    def _finish(self) -> None:
        """Called as the server stops."""

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(middlewares=[self._guard])
        app.on_response_prepare.append(_add_headers)
        app.add_routes(self._routes())
        runner = web.AppRunner(
            app,
            access_log=None,
            logger=log,
            shutdown_timeout=1,
            keepalive_timeout=IDLE_SECONDS,
            handler_cancellation=True,
            auto_decompress=False,
        )
        await runner.setup()
        await web.SockSite(runner, listener, ssl_context=self.tls).start()
        assert runner.server
        opened_at: dict[web.RequestHandler, float] = {}
        while not self._stopping.is_set():
            self._tick()
            now = self._loop.time()
            opened_at = {x: opened_at.get(x, now) for x in runner.server.connections}
            self._have_asked &= opened_at.keys()
            for connection in opened_at.keys() - self._have_asked:
                if now - opened_at[connection] > IDLE_SECONDS:
                    connection.force_close()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._stopping.wait(), 1)
        self._finish()
        await runner.cleanup()

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._have_asked.add(request.protocol)
        self._admit(request)
        return await handler(request)

    def _admit(self, request: web.Request) -> None:
        """Refuse other sites. Any page in a browser can call this address, or a name for it."""
        own = f"{'https' if self.tls else 'http'}://{self._host}"
        origin = request.headers.get("Origin", own if request.method in ("GET", "HEAD") else None)
        if request.host != self._host or origin != own or not self._is_own_site(request):
            raise web.HTTPForbidden(text=f"Open {own}/ itself.")

    def _is_own_site(self, request: web.Request) -> bool:
        return request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")


def is_opened(request: web.Request) -> bool:
    """Whether a browser goes to a page. A camera app or a home screen counts as another site."""
    return request.method == "GET" and request.headers.get("Sec-Fetch-Dest") == "document"


def svg_response(drawing: bytes | None) -> web.Response:
    if drawing is None:
        raise web.HTTPNotFound
    cached = {"Cache-Control": "private, max-age=3600"}
    return web.Response(body=drawing, content_type="image/svg+xml", headers=cached)


def check_size(request: web.Request, most_bytes: int) -> None:
    if request.body_exists and request.content_length is None:
        raise web.HTTPLengthRequired
    if (size := request.content_length or 0) > most_bytes:
        raise web.HTTPRequestEntityTooLarge(most_bytes, size)


async def read_body(request: web.Request, most_bytes: int) -> bytes:
    """The body of a request, which must state a size within the limit and arrive in time."""
    check_size(request, most_bytes)
    try:
        return await asyncio.wait_for(request.read(), READ_SECONDS)
    except TimeoutError:
        log.warning("A request's body did not arrive within %d s.", READ_SECONDS)
        raise web.HTTPRequestTimeout from None


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
