"""Serves the page to this machine's browser alone, from a thread of its own."""

import asyncio
import json
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from rollalong import art
from rollalong.voice.devices import InputQueue, Touch
from rollalong.voice.ports import Choice
from rollalong.voice.screen.presenter import Presenter, Scene

LOOPBACK = "127.0.0.1"
MAX_TOUCH_BYTES = 200
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
FILES = {
    "/": ("page.html", "text/html"),
    "/page.css": ("page.css", "text/css"),
    "/page.js": ("page.js", "text/javascript"),
}


@contextmanager
def serving(presenter: Presenter, events: InputQueue) -> Iterator[str]:
    """Gives the page's address."""
    with closing(asyncio.new_event_loop()) as loop:
        server = _Server(presenter, events)
        loop.run_until_complete(server.start())
        thread = threading.Thread(target=loop.run_forever, name="screen", daemon=True)
        thread.start()
        presenter.on_change = lambda: loop.call_soon_threadsafe(server.announce)
        try:
            yield f"http://{server.host}/"
        finally:
            presenter.on_change = lambda: None
            asyncio.run_coroutine_threadsafe(server.stop(), loop).result()
            loop.call_soon_threadsafe(loop.stop)
            thread.join()


class _Server:
    def __init__(self, presenter: Presenter, events: InputQueue) -> None:
        self.host = ""
        self._presenter = presenter
        self._events = events
        self._changed = asyncio.Event()
        self._is_over = False

    async def start(self) -> None:
        app = web.Application(middlewares=[self._own_page_only], client_max_size=MAX_TOUCH_BYTES)
        app.add_routes(web.get(path, self._file) for path in FILES)
        app.router.add_get("/scenes", self._scenes, allow_head=False)
        app.router.add_get("/board", self._board)
        app.router.add_get("/pictures/{id}", self._picture)
        app.router.add_post("/touch", self._touch)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, LOOPBACK, 0).start()
        self.host = f"{LOOPBACK}:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        self._is_over = True
        self.announce()
        await self._runner.cleanup()

    def announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()

    @web.middleware
    async def _own_page_only(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Any site that the browser visits can call loopback, by address or by its own name."""
        own = f"http://{self.host}"
        origin = request.headers.get("Origin", own if request.method == "GET" else None)
        site = request.headers.get("Sec-Fetch-Site", "none")
        if request.host != self.host or origin != own or site not in ("none", "same-origin"):
            raise web.HTTPForbidden(text=f"Open {own}/ itself.")
        return await handler(request)

    async def _file(self, request: web.Request) -> web.Response:
        name, kind = FILES[request.path]
        return _response(Path(__file__).with_name(name).read_bytes(), kind)

    async def _picture(self, request: web.Request) -> web.Response:
        return _response(art.picture(request.match_info["id"]), "image/svg+xml")

    async def _board(self, request: web.Request) -> web.Response:
        board = self._presenter.scene.board
        return _response(
            await asyncio.to_thread(art.board, *board) if board else None, "image/jpeg"
        )

    async def _scenes(self, request: web.Request) -> web.StreamResponse:
        stream = web.StreamResponse(headers=HEADERS | {"Content-Type": "text/event-stream"})
        await stream.prepare(request)
        with suppress(ConnectionError):
            while not self._is_over:
                changed = self._changed
                await stream.write(f"data: {_describe(self._presenter.scene)}\n\n".encode())
                await changed.wait()
            await stream.write(b"event: over\ndata:\n\n")
        return stream

    async def _touch(self, request: web.Request) -> web.Response:
        key, scene = (await request.read()).decode(errors="replace"), self._presenter.scene
        if key not in (choice.key for choice in (*scene.options, *scene.anytime)):
            raise web.HTTPConflict(text="That is not on offer now.")
        self._events.put(Touch(key))
        return web.Response(status=204)


def _response(body: bytes | None, kind: str) -> web.Response:
    if body is None:
        raise web.HTTPNotFound
    return web.Response(body=body, content_type=kind, headers=HEADERS)


def _describe(scene: Scene) -> str:
    def button(choice: Choice) -> dict[str, str]:
        return {"key": choice.key, "label": choice.label, "picture": choice.picture}

    return json.dumps(
        {
            "board": scene.board and scene.board_number,
            "options": [button(choice) for choice in scene.options],
            "anytime": [button(choice) for choice in scene.anytime],
        }
    )
