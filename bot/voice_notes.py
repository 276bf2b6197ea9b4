"""Voice notes: hearing a player's, and making the bot's. No audio is kept."""

import asyncio
import io
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple

from rollalong.engine.errors import RollalongError
from rollalong.locales import Words

if TYPE_CHECKING:
    from rollalong.voice.speech.recognition import Matcher
    from rollalong.voice.speech.synthesis import Synthesizer

MAX_NOTE_BYTES = 512 * 1024
MAX_NOTE_SECONDS = 15
MAX_WAITING_NOTES = 16
"""In all chats together. Each chat has at most one."""

_OPUS_RATE = 24_000


class Heard(NamedTuple):
    key: str | None = None
    excuse: str = "note-unclear"
    """The message to reply with if there is no key."""


TOO_LONG = Heard(excuse="note-too-long")


class VoiceNotes:
    """Its one thread keeps sound off the event loop, and off the threads that store moves."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "notes")
        self._matchers: dict[str, Matcher] = {}
        self._synthesizers: dict[str, Synthesizer] = {}

    async def hear(self, words: Words, note: bytes, answers: Mapping[str, Sequence[str]]) -> Heard:
        return await asyncio.wrap_future(self._thread.submit(self._hear, words, note, answers))

    async def speak(self, words: Words, text: str) -> bytes:
        """As OGG/Opus."""
        return await asyncio.wrap_future(self._thread.submit(self._speak, words, text))

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)
        for synthesizer in self._synthesizers.values():
            synthesizer.close()

    def _hear(self, words: Words, note: bytes, answers: Mapping[str, Sequence[str]]) -> Heard:
        from rollalong.voice.speech.recognition import Matcher, find_recognizer, read_recording
        from rollalong.voice.speech.recognition.audio import TooLongError

        if words.language not in self._matchers:
            if (model := find_recognizer(words.language)) is None:
                return Heard(excuse="note-deaf")
            self._matchers[words.language] = Matcher(model)
        try:
            clip = read_recording(note, MAX_NOTE_SECONDS)
        except TooLongError:
            return TOO_LONG
        except RollalongError:
            return Heard()
        return Heard(self._matchers[words.language].fresh().hear(clip, answers))

    def _speak(self, words: Words, text: str) -> bytes:
        import soundfile
        import soxr

        from rollalong.voice.speech.synthesis import RATE, open_synthesizer

        if words.language not in self._synthesizers:
            self._synthesizers[words.language] = open_synthesizer(words)
        samples = soxr.resample(self._synthesizers[words.language].samples(text), RATE, _OPUS_RATE)
        note = io.BytesIO()
        soundfile.write(note, samples, _OPUS_RATE, format="OGG", subtype="OPUS")
        return note.getvalue()
