"""Opens the devices, the store and the screen for `rollalong voice`, and runs the conversation.

Large libraries are imported inside the methods, so that they load while the greeting is said.
"""

import os
import sys
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from rollalong.cli import remembered_flags
from rollalong.locales import Words
from rollalong.system.clock import Clock
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.room import Room
from rollalong.voice.ports.storage import Bookmark
from rollalong.voice.settings import Settings

if TYPE_CHECKING:
    from rollalong.engine.store.database import Store
    from rollalong.voice.devices import Devices
    from rollalong.voice.screen.tablet.network import Address


@dataclass(frozen=True)
class VoiceSession:
    """One run of the command, with all that its flags and the settings have decided."""

    words: Words
    settings: Settings
    options: ConversationOptions
    db: str | None
    seed: int | None
    typed: bool
    mute: bool

    def run_here(self, with_screen: bool) -> None:
        """Hold one conversation through this computer's own devices."""
        from rollalong.voice.devices.room import DeviceRoom

        with ExitStack() as stack:
            devices = stack.enter_context(
                self._open_devices(
                    greeting=self._greeting(),
                    microphone=self.settings.microphone,
                    speaker=self.settings.speaker,
                )
            )
            store = stack.enter_context(self._open_store())
            self._remember_flags()
            if with_screen:
                from rollalong.voice.screen import open_screen

                screen = open_screen(self.words, devices, captions=self.settings.captions)
                self._converse(store, stack.enter_context(screen))
            else:
                self._converse(store, DeviceRoom(devices))

    def run_on_tablet(self, wanted: "Address | None") -> None:
        """Serve the tablet until the program is stopped."""
        from rollalong.voice.screen.open_pages import OpenPages
        from rollalong.voice.screen.tablet import network
        from rollalong.voice.screen.tablet.conversations import Tablet
        from rollalong.voice.screen.tablet.sound import BrowserSound

        def converse(room: Room, bookmark: Bookmark) -> None:
            if bookmark.table is None:
                room.say(self._greeting())
            self._converse(store, room, bookmark)

        listener, address = network.listen(wanted)
        pages = OpenPages()
        sound = BrowserSound(pages)
        with (
            listener,
            self._open_devices(microphone=sound.microphone, speaker=sound.speaker) as devices,
            self._open_store() as store,
        ):
            self._remember_flags()
            tablet = Tablet(
                self.words, devices, pages, sound, address, captions=self.settings.captions
            )
            with tablet.serving(listener):
                while True:
                    tablet.converse_once(converse)

    def _greeting(self) -> str:
        is_back = self.settings.has_visited and not self.options.game
        return self.words.line("say-hello-again" if is_back else "say-hello")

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
            remembered_flags.keep(self.settings, [*unspoken, *unheard])

    def _converse(self, store: "Store", room: Room, bookmark: Bookmark | None = None) -> None:
        from rollalong.voice.dialogue.conversation import Conversation
        from rollalong.voice.storage.database import DatabaseStorage

        storage = DatabaseStorage(store, self.words, room, Clock())
        Conversation(
            self.words, room, storage, self.options, seed=self.seed, bookmark=bookmark
        ).run()


def _prints_to_the_journal() -> bool:
    """systemd names the stream that it has connected to its log."""
    if journal := os.environ.get("JOURNAL_STREAM"):
        output = os.fstat(sys.stdout.fileno())
        return journal == f"{output.st_dev}:{output.st_ino}"
    return False
