"""Notices that the child has gone away, and naps until somebody is back."""

from rollalong.voice.dialogue.announcer import Announcer

SILENT_UNTIL_NAP = 4
"""Wholly silent questions in a row. A child who is silent one time in five almost never does so."""
UNANSWERED_UNTIL_NAP = 6
"""Questions in a row with no answer that was understood: there is noise, but perhaps no child."""


class StoppedError(Exception):
    """The conversation is over: the child has asked to stop, or it ends at a nap."""


class Attention:
    """Counts the questions since the child was last understood."""

    def __init__(self, announcer: Announcer, *, ends_at_nap: bool) -> None:
        self.ends_at_nap = ends_at_nap
        self.silent = self.unanswered = 0
        self.has_answer = False
        """Somebody has been understood in this visit, so the room is not empty."""
        self.is_worried = False
        """The child needed a grown-up, and has answered no question since."""
        self._announcer = announcer

    @property
    def is_away(self) -> bool:
        """Then no move is made for the child."""
        has_gone = self.silent >= SILENT_UNTIL_NAP or self.unanswered >= UNANSWERED_UNTIL_NAP
        return has_gone or self.is_worried

    def note_answer(self) -> None:
        self.silent = self.unanswered = 0
        self.has_answer = True

    def nap(self) -> None:
        if self.ends_at_nap:
            raise StoppedError
        room = self._announcer.room
        self._announcer.say("say-doze-screen" if room.has_screen else "say-doze")
        room.nap()
        self._announcer.say("say-awake")
        self.note_answer()
