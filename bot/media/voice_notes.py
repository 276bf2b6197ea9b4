"""Recognises players' voice notes, checks those for a child, and synthesises the bot's own."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from rollalong.locales import Words
from rollalong.system.errors import RollalongError

if TYPE_CHECKING:
    from rollalong.voice.speech.recognition import Matcher
    from rollalong.voice.speech.synthesis import Synthesizer

log = logging.getLogger(__name__)

T = TypeVar("T")

WORK_SECONDS = 60.0
"""The deadline for one note, which includes its wait in line and the loading of a model."""
MAX_NOTE_BYTES = 512 * 1024
MAX_NOTE_SECONDS = 15
MAX_WAITING_NOTES = 16
"""In all chats together. Each chat has at most one."""


class HeardNote(NamedTuple):
    """The option that a voice note chose, or the reason why it chose none."""

    key: str | None = None
    reply: str = "note-unclear"
    """The message to reply with if there is no key."""


DEAF = HeardNote(reply="note-deaf")
TOO_LONG = HeardNote(reply="note-too-long")


class UnusableNoteError(Exception):
    """A note cannot be passed on to a child."""

    def __init__(self, says: str) -> None:
        self.says = says
        """The message that tells its sender why."""


def note_for_a_child(note: bytes, seconds: int) -> bytes:
    """Telegram shows a note's whole seconds, so it may be up to one longer."""
    from rollalong.voice.speech.recognition.audio import TooLongError, read_recording
    from rollalong.voice.speech.recordings import cleaned

    try:
        sound = cleaned(read_recording(note, seconds + 1))
    except TooLongError:
        raise UnusableNoteError("voice-too-long") from None
    except RollalongError:
        raise UnusableNoteError("voice-lost") from None
    if sound is None:
        raise UnusableNoteError("voice-silent")
    return sound


class VoiceNotes:
    """Runs the speech models in one thread, away from the event loop and from the store."""

    def __init__(self, voices: Mapping[str, str] | None = None) -> None:
        """`voices` names a voice for some languages. The others get their default voice."""
        self._voices = voices or {}
        self._start()

    async def hear(
        self, words: Words, note: bytes, answers: Mapping[str, Sequence[str]]
    ) -> HeardNote:
        try:
            return await self._run(lambda: self._hear(words, note, answers))
        except TimeoutError:
            return HeardNote(reply="note-busy")

    async def speak(self, *parts: tuple[Words, str]) -> bytes:
        """One OGG/Opus note of texts, each in its language. It may raise `TimeoutError`."""
        return await self._run(lambda: self._speak(parts))

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
        for synthesizer in list(self._synthesizers.values()):
            synthesizer.close()

    def _start(self) -> None:
        self._thread = ThreadPoolExecutor(1, "voice-notes")
        self._matchers: dict[str, Matcher] = {}
        self._synthesizers: dict[str, Synthesizer] = {}

    async def _run(self, work: Callable[[], T]) -> T:
        thread, synthesizers = self._thread, self._synthesizers
        result = thread.submit(work)
        try:
            return await asyncio.wait_for(asyncio.wrap_future(result), WORK_SECONDS)
        except TimeoutError:
            log.warning("A voice note took more than %d seconds, and is given up.", WORK_SECONDS)
            if result.running() and thread is self._thread:
                self._start()  # a thread cannot be stopped, so later notes get a new one
                for synthesizer in list(synthesizers.values()):
                    await asyncio.to_thread(synthesizer.close)
            raise

    def _hear(self, words: Words, note: bytes, answers: Mapping[str, Sequence[str]]) -> HeardNote:
        from rollalong.voice.speech.recognition import Matcher, find_recognizer, read_recording
        from rollalong.voice.speech.recognition.audio import TooLongError

        if words.language not in self._matchers:
            if (model := find_recognizer(words.language)) is None:
                return DEAF
            self._matchers[words.language] = Matcher(model)
        try:
            clip = read_recording(note, MAX_NOTE_SECONDS)
        except TooLongError:
            return TOO_LONG
        except RollalongError:
            return HeardNote()
        return HeardNote(self._matchers[words.language].hear(clip, answers))

    def _speak(self, parts: Sequence[tuple[Words, str]]) -> bytes:
        import numpy as np

        from rollalong.voice.speech.recordings import as_opus
        from rollalong.voice.speech.synthesis import RATE, open_synthesizer

        sounds = []
        for words, text in parts:
            if words.language not in self._synthesizers:
                voice = self._voices.get(words.language)
                self._synthesizers[words.language] = open_synthesizer(words, voice)
            sounds.append(self._synthesizers[words.language].samples(text))
        return as_opus(np.concatenate(sounds), RATE)
