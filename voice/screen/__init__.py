"""A local page with the board and the options, which is one more way to answer a question."""

import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

from rollalong.locales import Words
from rollalong.voice.devices import Room
from rollalong.voice.screen.presenter import Stage
from rollalong.voice.screen.server import serving


@contextmanager
def open_screen(words: Words, room: Room) -> Iterator[Stage]:
    """Serve the page and open it. The stage stands in for the room's ears."""
    stage = Stage(room.mouth, room.ears)
    with serving(stage, room.inbox) as address:
        print(words.text("screen-address", address=address), flush=True)
        if _has_windows():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield stage
        room.mouth.finish()


def _has_windows() -> bool:
    """Without them Python would start a text browser, over the captions."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
