"""Runs one conversation after another, each started by the big picture on the tablet."""

import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rollalong.locales import Words
from rollalong.voice.devices import Devices
from rollalong.voice.screen.shown_devices import Screen
from rollalong.voice.screen.tablet import certificate, invitation
from rollalong.voice.screen.tablet.absence import TabletInput, TabletOutput
from rollalong.voice.screen.tablet.files import folder, write_private
from rollalong.voice.screen.tablet.network import Address
from rollalong.voice.screen.tablet.server import TabletServer
from rollalong.voice.screen.tablet.sound import BrowserSound

Converse = Callable[[Screen, bool], object]
"""Runs a conversation. The flag says that it goes straight on with an interrupted game."""


class Tablet:
    """The page's server and the devices that it feeds."""

    def __init__(
        self, words: Words, devices: Devices, sound: BrowserSound, address: Address
    ) -> None:
        self._words = words
        self._devices = devices
        self._presence = sound.presence
        self._screen = Screen.around(devices)
        self._marker = folder() / "playing"
        """It exists during a conversation. If it is there at the start, one was cut off."""
        tls = certificate.server_context(address.host)
        self._server = TabletServer(
            self._screen.presenter, devices.events, str(address), tls, sound, words
        )
        invitation.remember_address(f"https://{address}/")
        if self._marker.exists():
            self._server.expect_game()

    @contextmanager
    def serving(self, listener: socket.socket) -> Iterator[None]:
        with self._server.running(listener):
            invitation.print_invitation(self._words)
            yield

    def converse_once(self, converse: Converse, seconds: float = 60) -> None:
        """Wait so long for a touch on the start picture, and then run a whole conversation."""
        if not self._presence.wait_until_here(seconds):
            return
        resumes = self._marker.exists()
        write_private(self._marker, b"")
        self._devices.events.discard_touches()
        output = TabletOutput(self._screen.output, self._presence)
        input = TabletInput(self._screen.input, output, self._presence)
        self._devices.input.is_interrupted = lambda: output.was_cut
        converse(self._screen._replace(output=output, input=input), resumes)
        self._marker.unlink(missing_ok=True)
        output.finish()
        self._screen.presenter.clear()
        self._server.end_game()
