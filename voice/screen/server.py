"""Serves the page, its scenes and its touches, from a thread of its own."""

import asyncio
import logging
import re
import socket
import ssl
import threading
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web
from aiohttp.http import HttpProcessingError
from aiohttp.typedefs import Handler

from rollalong import art
from rollalong.art.items import Shape
from rollalong.art.props import prop
from rollalong.locales import Words
from rollalong.voice.devices import InputQueue, Touch
from rollalong.voice.screen.event_stream import EventStream
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presenter import Presenter

log = logging.getLogger(__name__)
# A malformed request is the sender's fault, and needs no traceback among the captions.
log.addFilter(lambda x: not (x.exc_info and isinstance(x.exc_info[1], HttpProcessingError)))

PAGE = Path(__file__).with_name("page")
TYPES = {".css": "text/css", ".js": "text/javascript"}
HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src 'self' blob:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_QUOTED = re.compile("`(.*?)`")
MOST_TEXT_BYTES = 200
MOST_STREAMS = 16
READ_SECONDS = 5
STOP_SECONDS = 3
IDLE_SECONDS = 15
"""A connection that sends no whole request for this long is closed."""


class PageServer(ABC):
    """What the servers of `--screen` and of `--tablet` share."""

    scheme = "http"
    tls: ssl.SSLContext | None = None

    def __init__(
        self, pages: OpenPages, presenter: Presenter, events: InputQueue, host: str, words: Words
    ) -> None:
        """`host` is the address and port by which a browser must ask for the page."""
        self._presenter = presenter
        self._events = events
        self._host = host
        self._words = words
        self._pages = pages
        self._streams = pages.streams
        self._loop = pages.loop
        self._stopping = asyncio.Event()
        self._have_asked: set[web.RequestHandler] = set()

    @contextmanager
    def running(self, listener: socket.socket) -> Iterator[None]:
        serve = self._serve(listener)
        thread = threading.Thread(
            target=self._loop.run_until_complete, args=[serve], name="page server", daemon=True
        )
        thread.start()
        try:
            yield
        finally:
            self._pages.call(self._stopping.set)
            thread.join(STOP_SECONDS)
            if thread.is_alive():
                log.warning("The page's server did not stop within %d s.", STOP_SECONDS)
            else:
                self._loop.close()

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
        for stream in self._streams:
            self._say_goodbye(stream)
            stream.close()
        await runner.cleanup()

    def _routes(self) -> list[web.RouteDef]:
        return [
            web.get("/", self._index),
            web.get("/page/{name}", self._file),
            web.get("/pictures/{id}", self._picture),
            web.get("/props/{id}", self._prop),
            web.get("/events", self._stream, allow_head=False),
            web.post("/touch", self._touch),
            web.post("/fumble", self._fumble),
            web.post("/shape", self._shape),
        ]

    def _tick(self) -> None:
        """Called once a second. The empty message tells a page that its stream still works."""
        for stream in self._streams:
            stream.send()

    @abstractmethod
    def _open_stream(self, request: web.Request) -> EventStream: ...

    @abstractmethod
    def _forget_stream(self, stream: EventStream) -> None: ...

    @abstractmethod
    def _say_goodbye(self, stream: EventStream) -> None: ...

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._have_asked.add(request.protocol)
        self._admit(request)
        return await handler(request)

    def _admit(self, request: web.Request) -> None:
        """Refuse other sites. Any page in a browser can call this address, or a name for it."""
        own = f"{self.scheme}://{self._host}"
        origin = request.headers.get("Origin", own if request.method in ("GET", "HEAD") else None)
        if request.host != self._host or origin != own or not self._is_own_site(request):
            raise web.HTTPForbidden(text=f"Open {own}/ itself.")

    def _is_own_site(self, request: web.Request) -> bool:
        return request.headers.get("Sec-Fetch-Site", "none") in ("none", "same-origin")

    async def _index(self, request: web.Request) -> web.Response:
        page = filled(PAGE / "index.html", self._words, too_old="screen-too-old")
        return web.Response(text=page, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        for file in PAGE.iterdir():
            if file.name == request.match_info["name"] and file.suffix in TYPES:
                return web.Response(body=file.read_bytes(), content_type=TYPES[file.suffix])
        raise web.HTTPNotFound

    async def _picture(self, request: web.Request) -> web.Response:
        return _svg(art.picture(request.match_info["id"]))

    async def _prop(self, request: web.Request) -> web.Response:
        sprite = prop(request.match_info["id"])
        return _svg(sprite.svg().encode() if sprite else None)

    async def _stream(self, request: web.Request) -> web.StreamResponse:
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        stream = self._open_stream(request)
        if len(self._streams) > MOST_STREAMS:
            self._streams[-MOST_STREAMS - 1].close()
        try:
            await stream.write_to(response)
        finally:
            self._forget_stream(stream)
        return response

    async def _touch(self, request: web.Request) -> web.Response:
        key = (await read_body(request, MOST_TEXT_BYTES)).decode(errors="replace")
        if not self._presenter.stage.scene.accepts(key):
            raise web.HTTPConflict(text="That is not on offer now.")
        self._presenter.timeline.hurry()
        self._events.put(Touch(key))
        return web.Response(status=204)

    async def _fumble(self, request: web.Request) -> web.Response:
        self._presenter.was_touched = True
        return web.Response(status=204)

    async def _shape(self, request: web.Request) -> web.Response:
        try:
            shape = Shape((await read_body(request, MOST_TEXT_BYTES)).decode())
        except ValueError:
            raise web.HTTPBadRequest(text=f"Send one of {', '.join(Shape)}.") from None
        self._presenter.stage.reshape(shape)
        return web.Response(status=204)


def filled(template: Path, words: Words, **messages: str) -> str:
    """An HTML file with the `$language`, and with the text of a message for each other name."""
    texts = {
        name: _QUOTED.sub(r"<code>\1</code>", escape(words.text(id)))
        for name, id in messages.items()
    }
    return Template(template.read_text("utf-8")).substitute(texts, language=words.language)


def _svg(drawing: bytes | None) -> web.Response:
    if drawing is None:
        raise web.HTTPNotFound
    cached = {"Cache-Control": "private, max-age=3600"}
    return web.Response(body=drawing, content_type="image/svg+xml", headers=cached)


async def read_body(request: web.Request, most_bytes: int) -> bytes:
    """The body of a request, which must state a size within the limit and arrive in time."""
    if request.body_exists and request.content_length is None:
        raise web.HTTPLengthRequired
    if (size := request.content_length or 0) > most_bytes:
        raise web.HTTPRequestEntityTooLarge(most_bytes, size)
    try:
        return await asyncio.wait_for(request.read(), READ_SECONDS)
    except TimeoutError:
        log.warning("A request's body did not arrive within %d s.", READ_SECONDS)
        raise web.HTTPRequestTimeout from None


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    for name, value in HEADERS.items():
        response.headers.setdefault(name, value)
