"""The page's server for this computer's own browser."""

from aiohttp import web

from rollalong.locales import Words
from rollalong.voice.devices import InputQueue
from rollalong.voice.screen.event_stream import EventStream
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presence import LocalPresence
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.server import PageServer


class LocalServer(PageServer):
    """Every page that it lets in sees the game and may touch it. A hidden one closes its stream."""

    def __init__(
        self,
        pages: OpenPages,
        presenter: Presenter,
        events: InputQueue,
        host: str,
        words: Words,
        presence: LocalPresence,
    ) -> None:
        super().__init__(pages, presenter, events, host, words)
        self._presence = presence

    def _open_stream(self, request: web.Request) -> EventStream:
        stream = EventStream(request.query.get("page", ""))
        self._streams.append(stream)
        stream.send_mode("play")
        stream.send_scene(self._pages.scene)
        self._presence.note_shown(True)
        return stream

    def _forget_stream(self, stream: EventStream) -> None:
        self._streams.remove(stream)
        self._presence.note_shown(bool(self._streams))

    def _say_goodbye(self, stream: EventStream) -> None:
        stream.send_mode("over")
