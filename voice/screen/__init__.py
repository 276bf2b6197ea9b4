"""A page with the living board and the options, on this computer or on a tablet."""

import os
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager

from rollalong.locales import Words
from rollalong.voice.devices import Devices
from rollalong.voice.screen.local_server import LocalServer
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presence import LocalPresence
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.room import BrowserRoom

LOOPBACK = "127.0.0.1"


@contextmanager
def open_screen(words: Words, devices: Devices) -> Iterator[BrowserRoom]:
    """Serve the page on loopback, and open it in this computer's browser."""
    pages, presence = OpenPages(), LocalPresence()
    presenter = Presenter(devices.output, devices.sentence_times, pages.show)
    with socket.create_server((LOOPBACK, 0)) as listener:
        host = f"{LOOPBACK}:{listener.getsockname()[1]}"
        server = LocalServer(pages, presenter, devices.events, host, words, presence)
        with server.running(listener):
            address = f"http://{host}/"
            print(words.text("screen-address", address=address), flush=True)
            if _has_windows():
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
            yield (room := BrowserRoom(devices, presenter, presence))
            room.finish()


def _has_windows() -> bool:
    """Without a window system, Python would start a text browser over the captions."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())
