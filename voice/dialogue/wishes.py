"""Meets a child's wishes about the game itself: how it talks, another game, or another player."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from rollalong.engine.tables.seats import ANIMALS
from rollalong.voice.dialogue import intents
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party


class _Dial(NamedTuple):
    """A field of the room's manner, and the values that it can have."""

    field: str
    values: tuple[float, ...]


_VOLUME, _TEMPO = _Dial("decibels", (-15, -10, -5, 0, 4, 8)), _Dial("tempo", (0.72, 0.85, 1, 1.15))
_TURNS = {
    intents.LOUDER: (_VOLUME, +1),
    intents.QUIETER: (_VOLUME, -1),
    intents.FASTER: (_TEMPO, +1),
    intents.SLOWER: (_TEMPO, -1),
}


class WishError(Exception):
    """Ends the open question and the game, which is kept: the children want something else."""

    def __init__(self, game: str | None = None, *, is_joining: bool = False) -> None:
        self.game = game
        """The one that they have named."""
        self.is_joining = is_joining
        """Another child wants to play too."""


class Wishes:
    """The volume and the tempo hold until the visit ends."""

    def __init__(
        self, options: ConversationOptions, announcer: Announcer, asker: Asker, party: Party
    ) -> None:
        self._options = options
        self._announcer = announcer
        self._party = party
        self._early: WishError | None = None
        for intent, (dial, step) in _TURNS.items():
            asker.on(intent, partial(self._turn, dial, step, intent.picture))
        for game, intent in intents.GAME_WISHES.items():
            asker.on(intent, partial(self._change_game, game))
        asker.on(intents.ANOTHER_GAME, partial(self._change_game, None))
        asker.on(intents.JOIN, self._join)

    def raise_early(self) -> None:
        """Take up a wish that came before it was known who is playing."""
        wish, self._early = self._early, None
        if wish and not wish.is_joining:
            self._change_game(wish.game)
        elif wish and len(self._party.children) == 1:
            self._join()

    def _turn(self, dial: _Dial, step: int, name: str) -> None:
        room = self._announcer.room
        place = dial.values.index(getattr(room.manner, dial.field)) + step
        if is_possible := 0 <= place < len(dial.values):
            room.manner = replace(room.manner, **{dial.field: dial.values[place]})  # type: ignore[arg-type]
        self._announcer.say(f"say-{name}" if is_possible else "say-no-further")
        self._announcer.repeat()

    def _change_game(self, game: str | None) -> None:
        games = [each.name for each in self._options.games(len(self._party.children) or 1)]
        if game and game == self._announcer.game:
            self._announcer.say("say-this-game")
        else:
            self._wish(WishError(game), is_possible=game in (None, *games))

    def _join(self) -> None:
        self._wish(WishError(is_joining=True), is_possible=len(self._party.children) < len(ANIMALS))

    def _wish(self, wish: WishError, *, is_possible: bool) -> None:
        if self._options.game or self._options.family or not is_possible:
            self._announcer.say("say-not-now")
        elif self._party.children:
            raise wish
        else:
            self._early = wish
            self._announcer.say("say-in-a-moment")
