"""The room in a browser: the page follows the lines, and its pictures can be touched."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rollalong.engine.tables.table import Table
from rollalong.voice.devices import Devices
from rollalong.voice.devices.input import Waiting
from rollalong.voice.ports.room import (
    Answer,
    Choice,
    Cue,
    InputEndedError,
    Manner,
    NoAnswer,
    Refused,
    Role,
)
from rollalong.voice.screen.lip_sync import openings
from rollalong.voice.screen.missed_lines import MissedLines
from rollalong.voice.screen.presence import Presence
from rollalong.voice.screen.presenter import Presenter

if TYPE_CHECKING:
    from rollalong.voice.speech.synthesis import Samples

log = logging.getLogger(__name__)

AWAY_MINUTES = 30
"""After so long without its page, the conversation ends and its game is kept."""


class BrowserRoom:
    """The dialogue's `Room` for one conversation. The dialogue never notices that a page is away.

    The sound devices are this computer's with `--screen`, and the page's own on a tablet.
    """

    has_screen = True

    def __init__(self, devices: Devices, presenter: Presenter, presence: Presence) -> None:
        self.manner = Manner()
        self._devices = devices
        self._output = devices.output
        self._input = devices.input
        self._presenter = presenter
        self._stage = presenter.stage
        self._presence = presence
        self._missed = MissedLines(presence)

    def say(self, text: str) -> None:
        self._say(text, self.manner)

    def play(self, sound: str) -> None:
        self._presenter.sound_follows(sound)
        self._output.play(sound, self.manner)

    def prepare(self, texts: Iterable[str]) -> None:
        self._output.prepare(texts, self.manner)

    def show_table(self, table: Table | None, told: int) -> None:
        self._presenter.show_table(table, told)

    def show(self, cue: Cue) -> None:
        self._presenter.show(cue)

    def finish(self) -> None:
        self._presenter.catch_up()
        self._output.finish()
        self._presenter.timeline.wait()

    def listen(self, choices: Sequence[Choice]) -> Answer:
        """It asks again after an absence, so that an absence never counts as silence."""
        while True:
            if self._missed.was_cut():
                self._await_return()
            answer = self._offer(choices)
            if not isinstance(answer, NoAnswer) or self._is_truly_unanswered():
                self._missed.forget()
                return answer

    def overhear(self, choices: Sequence[Choice], waiting: Iterator[float]) -> str | None:
        heard, keyed = self._show(choices)
        self._presenter.show_waiting(Waiting.FOR_RELATIVE)
        try:
            answer = self._input.overhear(heard, self.manner, waiting)
        finally:
            self._presenter.show_waiting(None)
            self._presenter.withdraw()
            self._presenter.timeline.flush()
        return keyed[answer].key if answer else None

    def nap(self) -> None:
        self._presenter.withdraw()
        self._presenter.timeline.add(lambda: self._stage.change(napping=True, mood=None))
        self._input.nap()
        self._presenter.timeline.flush()
        self._stage.change(napping=False)
        self._missed.forget()

    def can_hear(self) -> bool:
        return self._input.can_hear()

    def can_play(self) -> bool:
        return self._devices.has_sound

    def play_recording(self, sound: bytes) -> bool:
        """One that an absence has cut short is played again from its start."""
        while True:
            self.finish()
            if self._missed.was_cut():
                self._await_return()
            is_played = self._output.play_recording(sound, self.manner)
            if not is_played or (self._presence.confirm() and not self._missed.was_cut()):
                return is_played

    def record(self, seconds: float) -> bytes | None:
        """It never begins unless its prompt was heard, and an absence ends it."""
        self._presenter.catch_up()
        if self._missed.was_cut():
            self._await_return()
        return self._input.record(seconds, self.manner, self._missed.was_cut)

    def _show(self, choices: Sequence[Choice]) -> tuple[list[Choice], dict[str, Choice]]:
        """Gives each choice under the key that a touch on it sends, and what those keys mean."""
        offer = self._presenter.offer(choices)
        keyed = {offer.key(choice): choice for choice in choices}
        return [replace(choice, key=key) for key, choice in keyed.items()], keyed

    def _offer(self, choices: Sequence[Choice]) -> Answer:
        heard, keyed = self._show(choices)
        answer = self._input.listen(
            heard,
            self.manner,
            on_waiting=self._presenter.show_waiting,
            is_interrupted=self._missed.was_cut,
        )
        if isinstance(answer, str) and keyed[answer].role is not Role.SHORTCUT:
            self._presenter.withdraw()
        self._presenter.timeline.flush()
        self._stage.change(speech=())
        if isinstance(answer, str):
            return keyed[answer].key
        if isinstance(answer, Refused):
            return Refused(frozenset(keyed[key].key for key in answer.keys))
        is_fumbled = self._presenter.was_touched and not answer.is_early
        return NoAnswer.FUMBLED if is_fumbled else answer

    def _is_truly_unanswered(self) -> bool:
        """The page was there all along, and no touch has come in while that was confirmed."""
        is_there = self._presence.confirm() and not self._missed.was_cut()
        return is_there and not self._presenter.timeline.is_hurried

    def _await_return(self) -> None:
        self.finish()
        self._presenter.unask()
        if not self._presence.wait_until_here(AWAY_MINUTES * 60):
            log.warning("The page has been away for %d minutes. Its game is kept.", AWAY_MINUTES)
            raise InputEndedError
        for line, manner in self._missed.take():
            self._say(line, manner)

    def _say(self, text: str, manner: Manner) -> None:
        def move_lips(sentence: "Samples") -> None:
            self._stage.change(speech=openings(sentence))

        self._missed.add(text, manner)
        self._presenter.line_follows(text, manner)
        self._output.say(text, manner, None if manner.semitones else move_lips)  # it is the host's
        self._output.then(lambda _: self._missed.note_played())
