"""A local page with the board and the options, which is one more way to answer a question."""

import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

from rollalong.locales import Words
from rollalong.voice.devices import Devices
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.server import serving


@contextmanager
def open_screen(words: Words, devices: Devices) -> Iterator[Presenter]:
    """Serve the page and open it. The stage stands in for the room's ears."""
    presenter = Presenter(devices.output, devices.input)
    with serving(presenter, devices.events) as address:
        print(words.text("screen-address", address=address), flush=True)
        if _has_windows():
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        yield presenter
        devices.output.finish()


def _has_windows() -> bool:
    """Without them Python would start a text browser, over the captions."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
