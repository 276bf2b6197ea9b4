"""Serves the page, its scenes and its touches."""

import re
from abc import abstractmethod
from html import escape
from pathlib import Path
from string import Template

from aiohttp import web

from rollalong import art
from rollalong.art.items import Shape
from rollalong.art.props import prop
from rollalong.locales import Words
from rollalong.voice.devices import InputQueue, Touch
from rollalong.voice.screen.event_stream import EventStream
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.web_server import MOST_TEXT_BYTES, WebServer, read_body, svg_response

PAGE = Path(__file__).with_name("page")
TYPES = {".css": "text/css", ".js": "text/javascript"}
_QUOTED = re.compile("`(.*?)`")
MOST_STREAMS = 16


class PageServer(WebServer):
    """What the servers of `--screen` and of `--tablet` share."""

    def __init__(
        self, pages: OpenPages, presenter: Presenter, events: InputQueue, host: str, words: Words
    ) -> None:
        super().__init__(host, pages.loop)
        self.words = words
        self._presenter = presenter
        self._events = events
        self._pages = pages
        self._streams = pages.streams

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

    def _finish(self) -> None:
        for stream in self._streams:
            self._say_goodbye(stream)
            stream.close()

    @abstractmethod
    def _open_stream(self, request: web.Request) -> EventStream: ...

    @abstractmethod
    def _forget_stream(self, stream: EventStream) -> None: ...

    @abstractmethod
    def _say_goodbye(self, stream: EventStream) -> None: ...

    async def _index(self, request: web.Request) -> web.Response:
        page = filled(PAGE / "index.html", self.words, too_old="screen-too-old")
        return web.Response(text=page, content_type="text/html")

    async def _file(self, request: web.Request) -> web.Response:
        for file in PAGE.iterdir():
            if file.name == request.match_info["name"] and file.suffix in TYPES:
                return web.Response(body=file.read_bytes(), content_type=TYPES[file.suffix])
        raise web.HTTPNotFound

    async def _picture(self, request: web.Request) -> web.Response:
        return svg_response(art.picture(request.match_info["id"]))

    async def _prop(self, request: web.Request) -> web.Response:
        sprite = prop(request.match_info["id"])
        return svg_response(sprite.svg().encode() if sprite else None)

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
