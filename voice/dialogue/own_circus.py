"""Each child's own circus: their stars buy its attractions, which then greet them."""

from collections.abc import Iterator
from contextlib import contextmanager
from random import Random

from rollalong.art.circus import ATTRACTIONS
from rollalong.engine.children import Child
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.party import Party
from rollalong.voice.ports.room import CircusCue

MOST_AT_ONCE = 2
"""Attractions after one game, so that a heap of stars lasts for some days."""
TOURED = 3


class OwnCircus:
    """A guest has none."""

    def __init__(self, announcer: Announcer, asker: Asker, party: Party, whim: Random) -> None:
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._whim = whim

    def grow(self) -> None:
        """Let each child choose what their stars have earned."""
        for child in (x for x in self._party.children if x.id is not None):
            left = len(ATTRACTIONS) - len(child.circus)
            for count in range(min(child.attractions_owed, left, MOST_AT_ONCE)):
                with self._shown(child):
                    self._announcer.say_to(
                        child, "say-circus-again" if count else "say-circus-earned"
                    )
                    self._add(child)

    def appear(self, child: Child) -> bool:
        """One of the child's attractions performs for them. False if they have none."""
        if child.circus:
            with self._shown(child):
                self._present(child, self._whim.choice(child.circus))
        return bool(child.circus)

    def tour(self, child: Child) -> None:
        """The newest attraction, and a few others."""
        older = self._whim.sample(child.circus[:-1], min(TOURED, len(child.circus)) - 1)
        with self._shown(child):
            for attraction in (child.circus[-1], *older):
                self._present(child, attraction)

    def _add(self, child: Child) -> None:
        left = [x for x in ATTRACTIONS if x not in child.circus]
        chosen = left[0]
        if len(left) > 1:
            chosen = self._asker.ask(questions.ask_attraction(self._whim.sample(left, 2))).move
        self._party.change(child, lambda child: child.note_attraction(chosen))
        self._present(child, chosen)

    def _present(self, child: Child, attraction: str) -> None:
        line = self._whim.choice(
            self._announcer.narrator.words.wordings(f"say-showing-{attraction}")
        )
        self._announcer.make_room_for(len(line.split()))
        self._announcer.room.show(CircusCue(child.animal, tuple(child.circus), attraction))
        self._announcer.room.play(ATTRACTIONS[attraction])
        self._announcer.say_line(line)

    @contextmanager
    def _shown(self, child: Child) -> Iterator[None]:
        self._announcer.room.show(CircusCue(child.animal, tuple(child.circus)))
        try:
            with self._announcer.in_language_of(child):
                yield
        finally:
            self._announcer.room.show(CircusCue())
