"""The room on this computer's own microphone, speaker and keyboard."""

from collections.abc import Iterable, Iterator, Sequence

from rollalong.engine.tables.table import Table
from rollalong.voice.devices.setup import Devices
from rollalong.voice.ports.room import Answer, Choice, Cue, Manner


class DeviceRoom:
    """The dialogue's `Room` when there is no screen."""

    has_screen = False

    def __init__(self, devices: Devices) -> None:
        self.manner = Manner()
        self._devices = devices
        self._output = devices.output
        self._input = devices.input

    def say(self, text: str) -> None:
        self._output.say(text, self.manner)

    def play(self, sound: str) -> None:
        self._output.play(sound, self.manner)

    def prepare(self, texts: Iterable[str]) -> None:
        self._output.prepare(texts, self.manner)

    def show_table(self, table: Table | None, told: int) -> None: ...

    def show(self, cue: Cue) -> None: ...

    def finish(self) -> None:
        self._output.finish()

    def listen(self, choices: Sequence[Choice]) -> Answer:
        return self._input.listen(choices, self.manner)

    def overhear(self, choices: Sequence[Choice], waiting: Iterator[float]) -> str | None:
        return self._input.overhear(choices, self.manner, waiting)

    def nap(self) -> None:
        self._input.nap()

    def can_hear(self) -> bool:
        return self._input.can_hear()

    def can_play(self) -> bool:
        return self._devices.has_sound

    def play_recording(self, sound: bytes) -> bool:
        return self._output.play_recording(sound, self.manner)

    def record(self, seconds: float) -> bytes | None:
        return self._input.record(seconds, self.manner)
