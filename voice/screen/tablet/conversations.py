"""Runs one conversation after another, each started by the big picture on the tablet."""

import logging
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.devices import Devices
from rollalong.voice.devices.keyboard import is_terminal
from rollalong.voice.ports.room import Room
from rollalong.voice.ports.storage import Bookmark, StorageError
from rollalong.voice.screen.open_pages import OpenPages
from rollalong.voice.screen.presenter import Presenter
from rollalong.voice.screen.room import BrowserRoom
from rollalong.voice.screen.tablet import certificate, invitation
from rollalong.voice.screen.tablet.files import folder, write_private
from rollalong.voice.screen.tablet.network import Address
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.screen.tablet.server import TabletServer
from rollalong.voice.screen.tablet.sound import BrowserSound
from rollalong.voice.screen.tablet.sound_check import check_tablet

log = logging.getLogger(__name__)

Converse = Callable[[Room, Bookmark], object]
"""Runs a conversation. It goes straight on with the table that the bookmark names."""


class FileBookmark:
    """A file that exists during a conversation. If it is there at the start, one was cut off."""

    def __init__(self, file: Path) -> None:
        self._file = file
        stored = file.read_bytes() if file.exists() else b""
        self._table = int(stored) if stored.isdigit() else None

    @property
    def table(self) -> int | None:
        return self._table

    @table.setter
    def table(self, table: int | None) -> None:
        self._table = table
        self.save()

    def save(self) -> None:
        try:
            write_private(self._file, str(self._table or "").encode())
        except RollalongError as error:  # the game itself is in the database
            log.warning("%s", error)


class Tablet:
    """The page's server and the devices that it feeds."""

    def __init__(
        self,
        words: Words,
        devices: Devices,
        pages: OpenPages,
        sound: BrowserSound,
        address: Address,
    ) -> None:
        self._sound = sound
        self._pairings = Pairings()
        self._devices = devices
        self._presence = sound.presence
        self._presenter = Presenter(devices.output, devices.sentence_times, pages.show)
        self._marker = folder() / "playing"
        tls = certificate.server_context(address.host)
        self._server = TabletServer(
            pages, self._presenter, devices.events, str(address), tls, sound, words
        )
        self._pairings.remember_address(f"https://{address}/")
        if self._marker.exists():
            self._server.expect_game()

    @property
    def words(self) -> Words:
        """The household's."""
        return self._server.words

    @words.setter
    def words(self, words: Words) -> None:
        self._server.words = words

    @contextmanager
    def serving(self, listener: socket.socket, *, invites: bool = True) -> Iterator[None]:
        with self._server.running(listener):
            if invites and is_terminal(sys.stdout):
                invitation.print_invitation(self.words, self._pairings)
            elif invites:
                invitation.print_advice(self.words, self._pairings)
            yield

    def check_sound_once(self, room: Room) -> None:
        """Test the playing device, unless it has been tested."""
        name = self._server.playing_device
        if name and not (device := self._pairings.device(name)).sound:
            result = check_tablet(self.words, room, self._presenter.stage, self._sound)
            try:
                self._pairings.note_sound(device, result)
            except RollalongError as error:
                log.warning("%s", error)

    def converse_once(self, converse: Converse, seconds: float) -> None:
        """Wait so long for a touch on the start picture, and then run a whole conversation."""
        if not self._presence.wait_until_here(seconds):
            return
        bookmark = FileBookmark(self._marker)
        bookmark.save()
        self._devices.events.discard_touches()
        room = BrowserRoom(self._devices, self._presenter, self._presence)
        try:
            converse(room, bookmark)
        except StorageError as error:  # a grown-up can mend its cause while the server runs
            log.error("%s", error)
        self._marker.unlink(missing_ok=True)
        room.finish()
        self._presenter.clear()
        self._server.end_game()
