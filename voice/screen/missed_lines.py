"""Knows which lines a tablet has not played to their end, because it was away."""

from collections import deque

from rollalong.voice.ports.room import Manner
from rollalong.voice.screen.presence import Presence


class MissedLines:
    """Those since the last answer or repetition."""

    def __init__(self, presence: Presence) -> None:
        self._presence = presence
        self._losses = presence.losses
        self._unheard: deque[tuple[str, Manner]] = deque()
        self._last: list[tuple[str, Manner]] = []

    def was_cut(self) -> bool:
        return self._presence.losses != self._losses or not self._presence.is_here

    def add(self, line: str, manner: Manner) -> None:
        self._unheard.append((line, manner))
        self._last = [(line, manner)]

    def note_played(self) -> None:
        """The output has come to the end of the oldest line."""
        if self._unheard and not self.was_cut():
            self._unheard.popleft()

    def take(self) -> list[tuple[str, Manner]]:
        """What to say again: the lines that were missed, or else the question."""
        lines = list(self._unheard) or self._last
        self.forget()
        return lines

    def forget(self) -> None:
        self._unheard.clear()
        self._last = []
        self._losses = self._presence.losses
