"""The page's server for the home network: HTTPS, paired devices only, and sound both ways."""

import logging
import ssl
import threading
from functools import cache
from pathlib import Path

from aiohttp import web

from rollalong.art import sprites
from rollalong.locales import Words
from rollalong.voice.devices import InputQueue
from rollalong.voice.screen.event_stream import EventStream
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.server import PageServer, filled
from rollalong.voice.screen.tablet.gate import Gate
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.screen.tablet.rate_limit import RateLimit
from rollalong.voice.screen.tablet.sound import BrowserSound
from rollalong.voice.screen.web_server import MOST_TEXT_BYTES, STOP_SECONDS, is_opened, read_body

log = logging.getLogger(__name__)

COOKIE = "__Host-rollalong"
SAMPLE_RATES = range(8_000, 192_001)
MOST_SOUND_BYTES = 2 * SAMPLE_RATES[-1]
PAPER = "#fff4dc"
REFUSAL = Path(__file__).with_name("refusal.html")
REFUSAL_POLICY = "default-src 'self'; style-src 'unsafe-inline'; frame-ancestors 'none'"


class TabletServer(PageServer):
    """Only the page that has joined the game gets scenes and sound, and may send anything.

    Each page is told a mode: `play` if it has joined, `busy` if another device has, `paused` if a
    game waits for its tablet, and otherwise `start`.
    """

    def __init__(
        self,
        pages: OpenPages,
        presenter: Presenter,
        events: InputQueue,
        host: str,
        tls: ssl.SSLContext,
        sound: BrowserSound,
        words: Words,
    ) -> None:
        super().__init__(pages, presenter, events, host, words)
        self.tls = tls
        self._sound = sound
        self._pairings = Pairings()
        self._gate = Gate(self._pairings, COOKIE)
        self._player: EventStream | None = None
        self._has_game = False
        self._sound_seconds = RateLimit(per_second=1.2, burst=5)

    @property
    def playing_device(self) -> str | None:
        player = self._player
        return player.device if player else None

    def expect_game(self) -> None:
        """A game was interrupted, so the page that played it may join without a touch."""
        self._has_game = True

    def end_game(self) -> None:
        """Send every page back to the start picture."""
        done = threading.Event()

        def release() -> None:
            self._has_game = False
            self._drop_player()
            done.set()

        self._pages.call(release)
        if not done.wait(STOP_SECONDS):
            log.warning("The page's server has not answered for %d s.", STOP_SECONDS)

    def _routes(self) -> list[web.RouteDef]:
        return [
            *super()._routes(),
            web.get("/pair/{secret}", self._pair, allow_head=False),
            web.post("/pair", self._pair),
            web.get("/manifest.json", self._manifest),
            web.get("/icon.png", self._icon),
            web.post("/join", self._join),
            web.post("/alive", self._alive),
            web.post("/played", self._played),
            web.post("/sound", self._take_sound),
        ]

    def _admit(self, request: web.Request) -> None:
        self._gate.limit_rate(request)
        super()._admit(request)
        if request.match_info.handler in (self._pair, self._manifest, self._icon):
            return
        if not self._gate.device(request):
            raise self._not_paired()
        if request.method == "POST" and request.path != "/join":
            if self._player is None or self._stream_of(request) is not self._player:
                raise web.HTTPConflict(text="This page has not joined the game.")
            self._sound.presence.report()

    def _is_own_site(self, request: web.Request) -> bool:
        is_entrance = request.path == "/" or request.path.startswith("/pair/")
        return (is_opened(request) and is_entrance) or super()._is_own_site(request)

    def _not_paired(self, reason: str = "tablet-not-paired") -> web.HTTPException:
        page = filled(REFUSAL, self.words, reason=reason, code="tablet-code", pair="tablet-send")
        policy = {"Content-Security-Policy": REFUSAL_POLICY}
        return web.HTTPForbidden(text=page, content_type="text/html", headers=policy)

    async def _pair(self, request: web.Request) -> web.Response:
        if (response := await self._gate.pair(request)) is None:
            raise (
                self._not_paired("tablet-wrong-code")
                if request.method == "POST"
                else self._not_paired()
            )
        return response

    async def _index(self, request: web.Request) -> web.Response:
        return self._gate.renew(request, await super()._index(request))

    async def _manifest(self, request: web.Request) -> web.Response:
        manifest = {
            "name": "Rollalong",
            "start_url": "/",
            "display": "fullscreen",
            "background_color": PAPER,
            "theme_color": PAPER,
            "icons": [{"src": "/icon.png", "sizes": "512x512", "type": "image/png"}],
        }
        return web.json_response(manifest, content_type="application/manifest+json")

    async def _icon(self, request: web.Request) -> web.Response:
        return web.Response(body=_icon(), content_type="image/png")

    def _open_stream(self, request: web.Request) -> EventStream:
        stream = EventStream(request.query.get("page", ""), self._gate.device(request) or "")
        if old := self._stream_of(request):
            self._close_stream(old)
        self._streams.append(stream)
        stream.send(tablet=True)
        self._send_modes()
        return stream

    def _forget_stream(self, stream: EventStream) -> None:
        if stream in self._streams:
            self._streams.remove(stream)
        if stream is self._player:
            self._drop_player()

    def _close_stream(self, stream: EventStream) -> None:
        stream.close()
        self._forget_stream(stream)

    def _stream_of(self, request: web.Request) -> EventStream | None:
        sender = self._gate.device(request), request.query.get("page", "")
        return next((x for x in self._streams if (x.device, x.page) == sender), None)

    def _tick(self) -> None:
        for stream in list(self._streams):
            is_lost = stream is self._player and self._sound.presence.is_overdue
            if is_lost or not self._pairings.is_paired(stream.device):
                self._close_stream(stream)
        super()._tick()

    def _say_goodbye(self, stream: EventStream) -> None:
        """A tablet is told nothing. It keeps trying, and goes on when the program is back."""

    async def _join(self, request: web.Request) -> web.Response:
        has_microphone = await read_body(request, MOST_TEXT_BYTES) == b"microphone"
        stream = self._stream_of(request)
        if stream is None or (self._player and self._player.device != stream.device):
            raise web.HTTPConflict(text="Another device is playing, or the stream is not open.")
        if stream is not self._player:
            self._sound.presence.lose()  # another page of the same device may have been playing
            self._player, self._has_game = stream, True
            self._send_modes()
            stream.send_scene(self._pages.scene)
        self._sound.microphone.report_allowed(has_microphone, was_resting=True)
        self._sound.presence.report()
        return web.Response(status=204)

    async def _alive(self, request: web.Request) -> web.Response:
        has_microphone = await read_body(request, MOST_TEXT_BYTES) == b"microphone"
        self._sound.microphone.report_allowed(has_microphone, was_resting=self._pages.scene.napping)
        return web.Response(status=204)

    async def _played(self, request: web.Request) -> web.Response:
        clip = await read_body(request, MOST_TEXT_BYTES)
        self._sound.speaker.report_played(clip.decode(errors="replace"))
        return web.Response(status=204)

    async def _take_sound(self, request: web.Request) -> web.Response:
        pcm, given = await read_body(request, MOST_SOUND_BYTES), request.query.get("rate", "")
        rate = int(given) if given.isdecimal() and len(given) <= 6 else 0
        if rate not in SAMPLE_RATES or len(pcm) % 2:
            raise web.HTTPBadRequest(text="Send 16-bit samples, and their rate.")
        if not self._sound_seconds.allows("", len(pcm) / 2 / rate):
            raise web.HTTPTooManyRequests(headers={"Retry-After": "1"})
        self._sound.microphone.take(pcm, rate)
        return web.Response(status=204)

    def _drop_player(self) -> None:
        self._player = None
        self._sound.presence.lose()
        self._send_modes()

    def _send_modes(self) -> None:
        for stream in self._streams:
            if self._player is None:
                stream.send_mode("paused" if self._has_game else "start")
            elif stream is self._player:
                stream.send_mode("play")
            else:
                stream.send_mode("start" if stream.device == self._player.device else "busy")


@cache
def _icon() -> bytes:
    from rollalong.art.raster import png

    return png(sprites.stack(sprites.card(512, 512, 0, PAPER), sprites.drawing("icon", 440)))
