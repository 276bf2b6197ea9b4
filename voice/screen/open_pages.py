"""The pages that are open, and the way to reach them from outside the server's thread."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from rollalong.voice.screen.event_stream import EventStream
from rollalong.voice.screen.scene import Scene


class OpenPages:
    """The server runs its `loop`, and lists each page's stream. Any thread may call the methods."""

    def __init__(self) -> None:
        self.loop = asyncio.new_event_loop()
        self.streams: list[EventStream] = []
        self.scene = Scene()
        """The last one that was sent."""

    def show(self, scene: Scene) -> None:
        def publish() -> None:
            self.scene = scene
            for stream in self._playing():
                stream.send_scene(scene)

        self.call(publish)

    def send(self, **message: Any) -> None:
        def pass_on() -> None:
            for stream in self._playing():
                stream.send(**message)

        self.call(pass_on)

    def call(self, action: Callable[[], object]) -> None:
        """Run an action on the server's thread. It is dropped if the server has stopped."""
        with suppress(RuntimeError):
            self.loop.call_soon_threadsafe(action)

    def _playing(self) -> list[EventStream]:
        return [stream for stream in self.streams if stream.mode == "play"]
