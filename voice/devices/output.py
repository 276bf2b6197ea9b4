"""The game's output: it plays lines and sounds in order, and prints each line as it begins."""

import logging
import math
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Protocol, TypeVar

from rollalong.system.deadline import STEP, call_within
from rollalong.system.errors import RollalongError
from rollalong.voice.devices.captions import Captions
from rollalong.voice.ports.room import Manner

if TYPE_CHECKING:
    from rollalong.locales import Words
    from rollalong.voice.speech.synthesis import Samples, Synthesizer

log = logging.getLogger(__name__)

T = TypeVar("T")
Action = Callable[["Samples | None"], None]
OnSentence = Callable[["Samples"], object]

DEADLINE = 15.0
"""The seconds that a call to the speaker or an action may take, beyond the length of its sound."""
TIMING_SECONDS = 1.5
"""How long the page waits for a sentence to be synthesised, to learn its length."""
_HUSH_CHECK = 0.02
_USUAL = Manner()


class Playback(Protocol):
    """Where sound goes: a sound device, or a browser."""

    def open(self) -> bool:
        """Get ready to play, and return whether that worked."""

    def play(self, samples: "Samples", hushed: threading.Event) -> bool:
        """Return when the samples have gone out or `hushed` is set: False if there is no device."""

    def recent(self) -> "Samples":
        """Return the last seconds of what went out, silence included."""

    def drain(self) -> None:
        """Wait until what went out has been heard."""

    def close(self) -> None:
        """Release the device. A later `play` opens it again."""


class PrintedOutput:
    """The output of a game without sound. A line is over as soon as it is printed."""

    def __init__(self, captions: Captions) -> None:
        self._captions = captions

    def say(
        self, text: str, manner: Manner = _USUAL, on_sentence: OnSentence | None = None
    ) -> None:
        self._captions.show(text)

    def then(self, action: Action) -> None:
        action(None)

    def play(self, sound: str, manner: Manner = _USUAL) -> None: ...

    def play_recording(self, sound: bytes, manner: Manner = _USUAL) -> bool:
        return False

    def prepare(self, texts: Iterable[str], manner: Manner = _USUAL) -> None: ...

    def finish(self) -> None: ...

    def hush(self) -> None: ...

    def rest(self) -> None: ...


@dataclass
class _Part:
    """An entry in the playback queue: a line, a sound effect or an action."""

    caption: str | None = None
    sounds: "list[Future[Samples]]" = field(default_factory=list)
    action: Action | None = None
    on_sentence: OnSentence | None = None
    manner: Manner = _USUAL
    was_played: bool = False


class SpokenOutput:
    """Plays a queue of parts in its own thread.

    Each step of that thread has a deadline, and a step that fails or is late is skipped. So the
    queue always empties, and the game goes on whatever the voice or the speaker does.
    """

    def __init__(
        self,
        words: "Words",
        synthesizer_for: "Callable[[str], Synthesizer]",
        speaker: Playback,
        captions: Captions,
    ) -> None:
        """`synthesizer_for` gives a language's."""
        self.has_begun = threading.Event()
        self._words = words
        self._synthesizer_for = synthesizer_for
        self._speaker = speaker
        self._captions = captions
        self._parts: deque[_Part] = deque()
        self._changed = threading.Condition()
        self._hushed = threading.Event()
        self._closed = False
        self._sounded_at = -math.inf
        self._complaints: set[str] = set()
        self._thread = threading.Thread(target=self._work, name="playback", daemon=True)
        self._thread.start()

    def say(
        self, text: str, manner: Manner = _USUAL, on_sentence: OnSentence | None = None
    ) -> None:
        """`on_sentence` is given each sentence's sound as it begins."""
        sentences = self._synthesizer(manner).request(text)
        self._add(_Part(text, sentences, on_sentence=on_sentence, manner=manner))

    def play(self, sound: str, manner: Manner = _USUAL) -> None:
        from rollalong.voice.speech.synthesis import sound_effects

        self._add(_ready(sound_effects.sound(sound), manner))

    def play_recording(self, sound: bytes, manner: Manner = _USUAL) -> bool:
        """Wait until it has been played. False if it could not be."""
        from rollalong.voice.speech.recordings import for_the_speaker

        samples = _attempt("Reading a voice message", partial(for_the_speaker, sound))
        if samples is None:
            return False
        self._add(part := _ready(samples, manner))
        self.finish()
        return part.was_played

    def then(self, action: Action) -> None:
        """Call this with the latest sound, when all before it has gone to the speaker."""
        self._add(_Part(action=action))

    def prepare(self, texts: Iterable[str], manner: Manner = _USUAL) -> None:
        self._synthesizer(manner).prepare(texts)

    def finish(self) -> None:
        self._wait_for_parts()
        _attempt("Waiting for the speaker", self._speaker.drain)

    def hush(self) -> None:
        """Stop playing now. The lines that were still to come are only printed."""
        self._hushed.set()
        self._wait_for_parts()
        self._hushed.clear()

    def rest(self) -> None:
        """Finish, and release the speaker until there is more to say."""
        self.finish()
        _attempt("Closing the speaker", self._speaker.close)

    def close(self) -> None:
        self._hushed.set()
        self.has_begun.set()  # releases any thread that waits for the first sound
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join(2)
        if self._thread.is_alive():
            log.warning("Playback is stuck, and is left to end by itself.")

    def sentence_times(self, text: str, manner: Manner = _USUAL) -> list[tuple[float, float]]:
        """When each sentence of a line begins and ends. It is empty if that is not known."""
        from rollalong.voice.speech.synthesis.samples import RATE
        from rollalong.voice.speech.synthesis.synthesizer import SENTENCE_PAUSE

        times, end = [], 0.0
        try:
            for sentence in self._synthesizer(manner).request(text):
                start = end + SENTENCE_PAUSE
                end = start + len(sentence.result(TIMING_SECONDS)) / RATE / manner.tempo
                times.append((start, end))
        except Exception as error:  # a failed voice is reported when the line is said
            log.info("A line could not be timed, so the page keeps its own time: %r", error)
            return []
        return times

    def _synthesizer(self, manner: Manner) -> "Synthesizer":
        return self._synthesizer_for(manner.language or self._words.language)

    def _add(self, part: _Part) -> None:
        with self._changed:
            self._parts.append(part)
            self._changed.notify_all()

    def _wait_for_parts(self) -> None:
        with self._changed:
            # In steps, because Windows lets no Ctrl-C through an endless wait.
            while not self._changed.wait_for(lambda: not self._parts, STEP):
                pass

    def _work(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._parts or self._closed)
                if not self._parts:
                    return
            self._perform(self._parts[0])
            with self._changed:
                self._parts.popleft()
                self._changed.notify_all()

    def _perform(self, part: _Part) -> None:
        if part.caption is not None:
            self._print(part.caption)
        for coming in part.sounds:
            samples = self._await(coming, part.manner)
            if part.caption is not None:
                self._pause()
            if samples is not None and not self._hushed.is_set():
                if part.on_sentence:
                    _attempt("Showing a sentence", partial(part.on_sentence, samples))
                part.was_played = self._play(samples)
        if (action := part.action) and not self._hushed.is_set():
            played = _attempt("Reading what was played", self._speaker.recent)
            _attempt("An action between lines", lambda: action(played))

    def _await(self, coming: "Future[Samples]", manner: Manner) -> "Samples | None":
        from rollalong.voice.speech.synthesis.shaping import shaped
        from rollalong.voice.speech.synthesis.synthesizer import SENTENCE_DEADLINE

        for _ in range(round(SENTENCE_DEADLINE / _HUSH_CHECK)):
            if self._hushed.is_set() or coming.done():
                break
            wait([coming], _HUSH_CHECK)
        if self._hushed.is_set():
            coming.cancel()
            return None
        try:
            return shaped(coming.result(timeout=0), manner.semitones, manner.tempo, manner.decibels)
        except Exception as error:
            coming.cancel()
            self._complain(self._words.text("no-voice"))
            self._complain(str(error) if isinstance(error, RollalongError) else repr(error))
            return None

    def _pause(self) -> None:
        """Keep the pause between two sentences."""
        from rollalong.voice.speech.synthesis.synthesizer import SENTENCE_PAUSE

        self._hushed.wait(max(0, self._sounded_at + SENTENCE_PAUSE - time.monotonic()))

    def _play(self, samples: "Samples") -> bool:
        from rollalong.voice.speech.synthesis import RATE

        self.has_begun.set()
        play = partial(self._speaker.play, samples, self._hushed)
        if not _attempt("Playing a sound", play, len(samples) / RATE):
            self._complain(self._words.text("no-speaker"))
            return False
        if not self._hushed.is_set():
            self._sounded_at = time.monotonic()
        return True

    def _complain(self, text: str) -> None:
        if text not in self._complaints:
            self._complaints.add(text)
            self._print(text)

    def _print(self, text: str) -> None:
        _attempt("Printing a line", lambda: self._captions.show(text))


Output = PrintedOutput | SpokenOutput


def _ready(samples: "Samples", manner: Manner) -> _Part:
    """A sound that needs no synthesis. Of the manner, only the volume applies."""
    ready: Future[Samples] = Future()
    ready.set_result(samples)
    return _Part(sounds=[ready], manner=Manner(decibels=manner.decibels))


def _attempt(what: str, call: Callable[[], T], more_seconds: float = 0) -> T | None:
    """Return the call's result. If it fails or is late, log that and return None."""
    try:
        return call_within(DEADLINE + more_seconds, call)
    except TimeoutError:
        log.warning("%s took too long, and was skipped.", what)
    except Exception as error:
        log.warning("%s failed, and was skipped: %r", what, error)
    return None
