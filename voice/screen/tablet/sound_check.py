"""Tests a tablet's speaker and microphone: the game asks aloud for a word, and any will do."""

from io import StringIO

from rollalong.locales import Words
from rollalong.system.clock import Clock
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import Waiting
from rollalong.voice.devices.sound_check import hears_anything
from rollalong.voice.ports.room import Room
from rollalong.voice.screen.stage import Stage
from rollalong.voice.screen.tablet.pairing import SoundResult
from rollalong.voice.screen.tablet.sound import BrowserSound

PERMISSION_SECONDS = 8
"""For a grown-up to answer the browser's question about the microphone."""
TRIES = 2


def check_tablet(words: Words, room: Room, stage: Stage, sound: BrowserSound) -> SoundResult | None:
    """None if the tablet went away meanwhile."""

    def say(id: str) -> None:
        room.say(words.text(id))
        room.finish()

    def is_answered() -> bool:
        say("sound-check")
        stage.change(waiting=Waiting.FOR_VOICE)
        is_heard = hears_anything(sound.microphone, Captions(StringIO()), sound.speaker)
        stage.change(waiting=None)
        return is_heard

    losses, result = sound.presence.losses, SoundResult.NO_MICROPHONE
    if not sound.microphone.open():
        say("sound-check-allow")
    if any(sound.microphone.open() for _ in Clock().polling(PERMISSION_SECONDS)):
        is_heard = any(is_answered() for _ in range(TRIES))
        result = SoundResult.PASSED if is_heard else SoundResult.SILENT
    say("sound-check-passed" if result is SoundResult.PASSED else "sound-check-touch")
    return result if sound.presence.losses == losses else None
