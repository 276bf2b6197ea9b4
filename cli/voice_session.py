"""Opens the devices, the store and the screen for `rollalong voice`, and runs the conversation.

Large libraries are imported inside the methods, so that they load while the greeting is said.
"""

import logging
import os
import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from rollalong.cli import remembered_flags
from rollalong.locales import Words, words_in
from rollalong.system.clock import Clock
from rollalong.system.errors import RollalongError
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.room import Manner, Room
from rollalong.voice.ports.storage import Bookmark
from rollalong.voice.settings import Settings

if TYPE_CHECKING:
    from socket import socket

    from rollalong.engine.store.database import Store
    from rollalong.voice.devices import Devices
    from rollalong.voice.screen.tablet.network import Address

log = logging.getLogger(__name__)

IDLE_SECONDS = 5
"""How often a tablet's server that has no game looks at the settings and the models."""


@dataclass(frozen=True)
class VoiceSession:
    """One run of the command, with all that its flags and the settings have decided."""

    settings: Settings
    stored: Settings
    """The settings without today's flags."""
    options: ConversationOptions
    db: str | None
    seed: int | None = None
    typed: bool = False
    mute: bool = False
    has_grownups_page: bool = False
    """It is a part of `rollalong home`, whose page pairs the tablets."""

    @property
    def words(self) -> Words:
        return words_in(self.settings.spoken_language)

    def run_here(self, with_screen: bool) -> None:
        """Hold one conversation through this computer's own devices."""
        from rollalong.voice.devices.room import DeviceRoom

        with ExitStack() as stack:
            devices = stack.enter_context(
                self._open_devices(
                    greeting=self._greeting(self.words),
                    microphone=self.settings.microphone,
                    speaker=self.settings.speaker,
                )
            )
            store = stack.enter_context(self._open_store())
            self._remember_flags()
            if with_screen:
                from rollalong.voice.screen import open_screen

                room: Room = stack.enter_context(open_screen(self.words, devices))
            else:
                room = DeviceRoom(devices)
            self._converse(store, room, self.words)

    def run_on_tablet(self, listener: "socket", address: "Address") -> None:
        """Serve the tablet until the program is stopped, and follow changes to the settings."""
        from rollalong.voice.screen.open_pages import OpenPages
        from rollalong.voice.screen.tablet.conversations import Tablet
        from rollalong.voice.screen.tablet.sound import BrowserSound

        following = remembered_flags.Following(self.settings, self.stored)
        warn_once = cache(log.warning)

        def latest() -> tuple[Words, ConversationOptions]:
            try:
                following.catch_up()
                tablet.words = words_in(following.settings.spoken_language)
                devices.follow(tablet.words, following.settings)
            except RollalongError as error:  # the game goes on as it was
                warn_once(str(error))
            return tablet.words, self.options.with_settings(following.settings)

        def converse(room: Room, bookmark: Bookmark) -> None:
            words, options = latest()
            room.manner = Manner(words.language, captions=options.captions)
            if self.has_grownups_page:
                tablet.check_sound_once(room)
            if bookmark.table is None:
                room.say(self._greeting(words))
            self._converse(store, room, words, bookmark, latest)

        pages = OpenPages()
        sound = BrowserSound(pages)
        with (
            listener,
            self._open_devices(microphone=sound.microphone, speaker=sound.speaker) as devices,
            self._open_store() as store,
        ):
            self._remember_flags()
            tablet = Tablet(self.words, devices, pages, sound, address)
            with tablet.serving(listener, invites=not self.has_grownups_page):
                while True:
                    tablet.converse_once(converse, IDLE_SECONDS)
                    latest()

    def _greeting(self, words: Words) -> str:
        is_back = self.settings.has_visited and not self.options.game
        return words.line("say-hello-again" if is_back else "say-hello")

    def _open_devices(self, **more: Any) -> "AbstractContextManager[Devices]":
        from rollalong.voice.devices import open_devices

        remembered_flags.show(self.words, self.settings)
        return open_devices(
            self.words,
            typed=self.typed,
            mute=self.mute,
            voice=self.settings.voice,
            speed=self.settings.speed,
            recognizer=self.settings.recognizer,
            touchable=self.options.ends_at_nap or (self.options.has_screen and not self.typed),
            is_service=self._is_service(),
            **more,
        )

    def _is_service(self) -> bool:
        """Whether what is printed goes to a log, with no person or script to read it."""
        if self.has_grownups_page:
            return True
        if self.typed or sys.stdout.isatty():
            return False
        return self.options.ends_at_nap or _prints_to_the_journal()

    def _open_store(self) -> "Store":
        from rollalong.engine.store.database import Store

        # A file that is held open would be written to even after somebody has replaced it.
        return Store(self.db, keeps_open=False)

    def _remember_flags(self) -> None:
        """A flag that this run has not tried is not remembered."""
        if not self.options.game:
            unheard = ["recognizer"] if self.typed or self.mute else []
            unspoken = ["voice", "speed"] if self.mute else []
            remembered_flags.keep(self.settings, self.stored, [*unspoken, *unheard])

    def _converse(
        self,
        store: "Store",
        room: Room,
        words: Words,
        bookmark: Bookmark | None = None,
        latest: Callable[[], tuple[Words, ConversationOptions]] | None = None,
    ) -> None:
        from rollalong.voice.dialogue.conversation import Conversation
        from rollalong.voice.storage.database import DatabaseStorage

        storage = DatabaseStorage(store, words, room, Clock())
        Conversation(
            words, room, storage, self.options, seed=self.seed, bookmark=bookmark, latest=latest
        ).run()


def _prints_to_the_journal() -> bool:
    """systemd names the stream that it has connected to its log."""
    if journal := os.environ.get("JOURNAL_STREAM"):
        output = os.fstat(sys.stdout.fileno())
        return journal == f"{output.st_dev}:{output.st_ino}"
    return False
