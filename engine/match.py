"""One playing of a game: its moves so far, and the position that they lead to."""

from collections.abc import Sequence
from random import Random
from typing import Any

from rollalong.engine.errors import IllegalMoveError, MalformedMoveError
from rollalong.engine.events import Event, Tone
from rollalong.engine.game import Due
from rollalong.engine.game_options import check_options
from rollalong.engine.games import find_game
from rollalong.engine.house_rules import Options, quote
from rollalong.engine.questions import ROLL, ROLL_QUESTION, Question

USE_DRAW = "get the move from match.draw(dice), and play that"


class _RollRequestError(IllegalMoveError, MalformedMoveError):
    """The roll question's option was played as if it were a throw. Either base catches it."""


class Match:
    """One playing of a game. `options` are house rules, and one that is left out has its default.

    >>> match = Match("jumbolino", players=2, options={"artists": 2})
    >>> [event.kind for event in match.play("roll 5 4")]
    ['jumbolino-rolled']
    >>> match.seat, match.legal()
    (0, ['take clown', 'take juggler'])

    Raises `SetupError` for an unknown game or option, or a value or number of players out of range.
    """

    def __init__(self, game: str, players: int, options: Options | None = None) -> None:
        self.game = find_game(game)
        self.players = players
        self.options = check_options(self.game, players, options or {})
        self.moves: list[str] = []
        self._state, self.events = self.game.start(players, self.options)

    def __copy__(self) -> "Match":
        """The same position, which can be played on without changing this one."""
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), moves=self.moves.copy(), events=self.events.copy())
        return twin

    @property
    def due(self) -> Due:
        due: Due = self._state.due
        return due

    @property
    def seat(self) -> int | None:
        """Whose turn it is. None at the end."""
        return None if self.due is Due.NOTHING else int(self._state.seat)

    @property
    def winners(self) -> list[int] | None:
        """None until the end."""
        return self.game.winners(self._state) if self.due is Due.NOTHING else None

    def legal(self) -> list[str]:
        """The player's moves. There are none while a roll or a deal is due."""
        return list(self.game.legal(self._state)) if self.due is Due.CHOICE else []

    def play(self, move: str) -> list[Event]:
        """Play a player's move or a chance move, and give what happened.

        Raises `MalformedMoveError` for text that is no move of this game, and `IllegalMoveError`
        for a move that the position does not allow. A refused move changes nothing.
        """
        if move == ROLL and self.due in (Due.ROLL, Due.EXTRA_ROLL):
            raise _RollRequestError(f'"{ROLL}" only asks for a throw; {USE_DRAW}.')
        if not isinstance(move, str):
            raise MalformedMoveError(f"A move must be text, not {quote(move)}.")
        if not self.game.notation.fullmatch(move):
            raise MalformedMoveError(f"{quote(move)} is not a move in {self.game.name}.")
        if self.due is Due.NOTHING:
            raise IllegalMoveError(f"{quote(move)} comes after the end of the game.")
        if self.due is Due.CHOICE:
            if move not in self.legal():
                moves = ", ".join(self.legal())
                raise IllegalMoveError(f"{quote(move)} is not one of the legal moves: {moves}.")
        elif not self.game.could_draw(self._state, move):
            chance = "deal" if self.due is Due.DEAL else "roll"
            raise IllegalMoveError(f"{quote(move)} is not the {chance} that is due.")
        return self._apply(move)

    def draw(self, dice: Random) -> str:
        """The roll or deal that is due, as a move to play. Raises `IllegalMoveError` if none is."""
        if self.due in (Due.CHOICE, Due.NOTHING):
            raise IllegalMoveError("No roll or deal is due.")
        return self.game.draw(self._state, dice)

    def throw(self, dice: Random) -> list[Event]:
        """Draw the roll or deal that is due, and play it."""
        return self._apply(self.draw(dice))

    def view(self, template: bool = True) -> Any:
        """The game's own description of the position, with no secret in it."""
        return self.game.view(self._state, template)

    def question(self) -> Question | None:
        """What to ask the seat. None while nobody is needed."""
        if self.due in (Due.ROLL, Due.EXTRA_ROLL):
            return ROLL_QUESTION
        if self.due is not Due.CHOICE:
            return None
        view = self.view()
        # With no past, so that the order remembers nothing for the player.
        moves = sorted(self.legal(), key=lambda move: -self.game.worth(view, (), move))
        return self.game.question(view, moves)

    def standing(self) -> list[Event]:
        """Who is ahead, and what each seat has."""
        view, seats = self.view(), range(self.players)
        holdings = [event for seat in seats for event in self.game.holdings(view, seat)]
        return [*self._lead([self.game.score(view, seat) for seat in seats]), *holdings]

    def progress(self) -> list[Event]:
        """Like `standing`, but in terms that a small child can follow by ear."""
        view, seats = self.view(), range(self.players)
        ranks, told = zip(*(self.game.progress(view, seat) for seat in seats), strict=True)
        return [*self._lead(ranks), *(event for events in told for event in events)]

    def _lead(self, ranks: Sequence[Any]) -> list[Event]:
        if self.players == 1 or self.due is Due.NOTHING:
            return []
        leaders = [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
        return [Event("ahead", leaders[0]) if len(leaders) == 1 else Event("level")]

    def _apply(self, move: str) -> list[Event]:
        self._state, events = self.game.apply(self._state, move)
        winners = self.winners
        if winners and len(winners) > 1:
            events.append(Event("won-together", tone=Tone.WIN, others=tuple(winners)))
        elif winners and self.players > 1:
            events.append(Event("won", winners[0], tone=Tone.WIN))
        self.moves.append(move)
        self.events += events
        return events
