"""Prints the game in the terminal: each line, the options, each answer, and a level meter."""

import threading
from collections.abc import Sequence
from contextlib import suppress
from typing import TextIO

from rollalong.voice.ports.room import Choice

METER_WIDTH = 20


class Captions:
    """Writes to a text stream, from any thread."""

    def __init__(self, out: TextIO, is_all_there_is: bool = False, is_log: bool = False) -> None:
        """A write error is raised only if the text `is_all_there_is`. A spoken game goes on.

        A log gets only the notes, and nothing that a child has heard or said.
        """
        self._is_log = is_log
        self._out = out
        self._harmless = () if is_all_there_is else (OSError,)
        self._has_meter = self._out.isatty()
        self._meter = ""
        self._writing = threading.Lock()

    def show(self, text: str) -> None:
        if not self._is_log:
            self.note(text)

    def note(self, text: str) -> None:
        """Something for the grown-up."""
        self.meter(None)
        self._write(text + "\n")

    def options(self, choices: Sequence[Choice]) -> None:
        if offered := [choice.label for choice in choices if choice.offered]:
            self.show("".join(f"  [{number}] {label}" for number, label in enumerate(offered, 1)))

    def answer(self, label: str) -> None:
        self.show(f"> {label}")

    def meter(self, level: float | None) -> None:
        """Show a level from 0 to 1. None removes the meter."""
        bar = "" if level is None else f"  |{'#' * round(level * METER_WIDTH):{METER_WIDTH}}|"
        if self._has_meter and bar != self._meter:
            self._write(f"\r{bar:{len(self._meter)}}\r")
            self._meter = bar

    def _write(self, text: str) -> None:
        with self._writing, suppress(*self._harmless):
            encoding = self._out.encoding or "utf-8"
            self._out.write(text.encode(encoding, "replace").decode(encoding))
            self._out.flush()
