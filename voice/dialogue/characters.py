"""The computer's characters. Each is one of the animals, whose words are in characters.ftl."""

from collections import Counter

from rollalong.engine.events import Event, Tone

SEMITONES = {"lion": -4, "rabbit": 4, "frog": 2, "panda": -2, "monkey": 6, "elephant": -6}
"""How much higher than the host each one speaks."""
HOPES_EVERY, CHEERS_EVERY = 6, 4
"""Of its turns, and of the children's pieces."""


class Opponent:
    """Decides what the character says besides its own news. It gives the names of messages."""

    def __init__(self) -> None:
        self._roller: int | None = None
        self._counts: Counter[Tone] = Counter()

    def before(self, event: Event, me: int) -> list[str]:
        """It says that it is its turn, and now and then what it hopes."""
        if event.tone is not Tone.DICE:
            return []
        is_new_turn, self._roller = event.seat != self._roller, event.seat
        if event.seat != me or not is_new_turn:
            return []
        return ["turn", "hope"] if self._is_due(Tone.DICE, HOPES_EVERY) else ["turn"]

    def after_a_childs(self, event: Event) -> list[str]:
        if event.tone is Tone.WIN:
            return ["bravo"]
        is_piece = event.tone is Tone.PIECE
        return ["cheer"] if is_piece and self._is_due(Tone.PIECE, CHEERS_EVERY) else []

    def _is_due(self, tone: Tone, every: int) -> bool:
        self._counts[tone] += 1
        return self._counts[tone] % every == 2
