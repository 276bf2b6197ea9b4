"""A base for wrappers of an output."""

from collections.abc import Callable, Iterable

from rollalong.voice.ports.room import Output


class ForwardingOutput:
    """Passes every call on to another output. A subclass overrides those that it cares about."""

    def __init__(self, output: Output) -> None:
        self._output = output

    def say(self, text: str) -> None:
        self._output.say(text)

    def play(self, sound: str) -> None:
        self._output.play(sound)

    def prepare(self, texts: Iterable[str]) -> None:
        self._output.prepare(texts)

    def then(self, action: Callable[[object], None]) -> None:
        self._output.then(action)

    def finish(self) -> None:
        self._output.finish()
