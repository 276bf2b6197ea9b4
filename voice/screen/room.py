"""Wraps the output and the input, so that the page follows the lines and shows the options."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rollalong.voice.devices import Devices
from rollalong.voice.ports.room import Answer, Choice, Input, NoAnswer, Output, Refused
from rollalong.voice.screen.forwarding import ForwardingOutput
from rollalong.voice.screen.presenter import Presenter


class ShownOutput(ForwardingOutput):
    """An output that tells the presenter of each line and sound."""

    def __init__(self, output: Output, presenter: Presenter) -> None:
        super().__init__(output)
        self._presenter = presenter

    def say(self, text: str) -> None:
        self._presenter.line_follows(text)
        self._output.say(text)

    def play(self, sound: str) -> None:
        self._presenter.catch_up()
        self._presenter.sound_follows()
        self._output.play(sound)

    def finish(self) -> None:
        self._presenter.catch_up()
        self._output.finish()
        self._presenter.timeline.wait()


class ShownInput:
    """An input whose choices are on the page, where they can be touched."""

    def __init__(self, input: Input, presenter: Presenter) -> None:
        self._input = input
        self._presenter = presenter

    def listen(self, choices: Sequence[Choice], *, again: bool = False) -> Answer:
        offer = self._presenter.offer(choices)
        keys = {offer.key(choice): choice.key for choice in choices}
        answer = self._input.listen([replace(x, key=offer.key(x)) for x in choices], again=again)
        if isinstance(answer, str):
            self._presenter.withdraw()
        self._presenter.timeline.flush()
        if isinstance(answer, Refused):
            return Refused(frozenset(keys[key] for key in answer.keys))
        return answer if isinstance(answer, NoAnswer) else keys[answer]

    def nap(self) -> None:
        self._presenter.withdraw()
        self._presenter.timeline.add(lambda: self._presenter.change(napping=True))
        self._input.nap()
        self._presenter.timeline.flush()
        self._presenter.change(napping=False)

    def can_hear(self) -> bool:
        return self._input.can_hear()


class Screen(NamedTuple):
    """The three ports of a conversation that has a screen."""

    output: Output
    input: Input
    presenter: Presenter

    @classmethod
    def around(cls, devices: Devices) -> "Screen":
        presenter = Presenter(
            devices.output, devices.sentence_times if devices.synthesizer else None
        )
        devices.input.on_waiting = lambda waiting: presenter.change(waiting=waiting)
        output, input = ShownOutput(devices.output, presenter), ShownInput(devices.input, presenter)
        return cls(output, input, presenter)
