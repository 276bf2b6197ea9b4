"""Says lines and plays sounds one after another, with each caption shown as its line begins."""

import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from rollalong.engine.errors import RollalongError
from rollalong.voice.devices.captions import Captions

if TYPE_CHECKING:
    from rollalong.locales import Words
    from rollalong.voice.devices.speaker import Speaker
    from rollalong.voice.speech.synthesis import Samples, Synthesizer

Action = Callable[["Samples | None"], None]


class PrintedOutput:
    """With no sound, every line is over as soon as it is printed."""

    def __init__(self, captions: Captions) -> None:
        self._captions = captions

    def say(self, text: str) -> None:
        self._captions.show(text)

    def then(self, action: Action) -> None:
        action(None)

    def play(self, sound: str) -> None: ...

    def prepare(self, texts: Iterable[str]) -> None: ...

    def finish(self) -> None: ...

    def hush(self) -> None: ...

    def rest(self) -> None: ...


@dataclass
class _Part:
    caption: str | None = None
    sounds: "list[Future[Samples]]" = field(default_factory=list)
    action: Action | None = None
    is_sentence: bool = True


class SpokenOutput:
    def __init__(
        self, words: "Words", synthesizer: "Synthesizer", speaker: "Speaker", captions: Captions
    ) -> None:
        self.has_begun = threading.Event()
        self._words = words
        self._synthesizer = synthesizer
        self._speaker = speaker
        self._captions = captions
        self._parts: deque[_Part] = deque()
        self._changed = threading.Condition()
        self._hushed = threading.Event()
        self._closed = False
        self._complaints: set[str] = set()
        self._thread = threading.Thread(target=self._work, name="mouth", daemon=True)
        self._thread.start()

    def say(self, text: str) -> None:
        self._add(_Part(text, self._synthesizer.request(text)))

    def play(self, sound: str) -> None:
        from rollalong.voice.speech.synthesis import sound_effects

        ready: Future[Samples] = Future()
        ready.set_result(sound_effects.sound(sound))
        self._add(_Part(sounds=[ready], is_sentence=False))

    def then(self, action: Action) -> None:
        """Call this with the latest sound, when all before it has gone to the speaker."""
        self._add(_Part(action=action))

    def prepare(self, texts: Iterable[str]) -> None:
        self._synthesizer.prepare(texts)

    def finish(self) -> None:
        self._wait_for_parts()
        self._speaker.drain()

    def hush(self) -> None:
        """Fall silent now. The captions of what was still to come are shown."""
        self._hushed.set()
        self._wait_for_parts()
        self._hushed.clear()

    def rest(self) -> None:
        """Finish, and let go of the speaker until there is more to say."""
        self.finish()
        self._speaker.close()

    def close(self) -> None:
        self._hushed.set()
        self.has_begun.set()  # nobody need wait for it any longer
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._thread.join()

    def _add(self, part: _Part) -> None:
        with self._changed:
            self._parts.append(part)
            self._changed.notify_all()

    def _wait_for_parts(self) -> None:
        with self._changed:
            # In steps, because Windows lets no Ctrl-C through an endless wait.
            while not self._changed.wait_for(lambda: not self._parts, 0.2):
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
            self._captions.show(part.caption)
        for coming in part.sounds:
            if (samples := self._await(coming)) is not None:
                self.has_begun.set()
                if not self._speaker.play(samples, self._hushed, after_pause=part.is_sentence):
                    self._complain(self._words.text("no-speaker"))
        if part.action and not self._hushed.is_set():
            part.action(self._speaker.recent())

    def _await(self, coming: "Future[Samples]") -> "Samples | None":
        while not self._hushed.is_set():
            if wait([coming], 0.02).done:
                if (error := coming.exception()) is None:
                    return coming.result()
                self._complain(self._words.text("no-voice"))
                self._complain(str(error) if isinstance(error, RollalongError) else repr(error))
                return None
        coming.cancel()
        return None

    def _complain(self, text: str) -> None:
        if text not in self._complaints:
            self._complaints.add(text)
            self._captions.show(text)
