"""One page's stream of server-sent events."""

import asyncio
import json
import logging
from typing import Any

from aiohttp import web

from rollalong.voice.screen.scene import Scene, SceneEncoder

log = logging.getLogger(__name__)

MOST_QUEUED = 500
WRITE_SECONDS = 5


class EventStream:
    """Queues messages for a page and writes them. Use it only on the server's thread."""

    def __init__(self, page: str, device: str = "") -> None:
        self.page = page
        self.device = device
        self.mode = ""
        """The last mode that it was sent."""
        self._encoder = SceneEncoder()
        self._queue: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()

    def send(self, **message: Any) -> None:
        if self._queue.qsize() < MOST_QUEUED:
            self._queue.put_nowait(message)
        elif self._queue.qsize() == MOST_QUEUED:
            self.close()  # the page reconnects, and is then sent the whole scene

    def send_mode(self, mode: str) -> None:
        if mode != self.mode:
            self.mode = mode
            self._encoder = SceneEncoder()
            self.send(mode=mode)

    def send_scene(self, scene: Scene) -> None:
        self.send(scene=self._encoder.encode(scene))

    def close(self) -> None:
        """End the stream after the messages that are queued."""
        self._queue.put_nowait(None)

    async def write_to(self, response: web.StreamResponse) -> None:
        """Returns when the stream is closed, or the page has gone or stopped reading."""
        try:
            while (message := await self._queue.get()) is not None:
                async with asyncio.timeout(WRITE_SECONDS):
                    await response.write(f"data: {json.dumps(message)}\n\n".encode())
        except TimeoutError:
            log.warning("A page read nothing for %d s, so its stream was closed.", WRITE_SECONDS)
        except ConnectionError:
            pass
