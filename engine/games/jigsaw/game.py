"""The jigsaw at a table: its house rule and its questions."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from rollalong.engine.errors import SetupError
from rollalong.engine.events import Event
from rollalong.engine.game import Due, Game
from rollalong.engine.games.hobby.game import PICTURES
from rollalong.engine.games.hobby.motifs import HOBBIES
from rollalong.engine.games.jigsaw import rules
from rollalong.engine.games.jigsaw.rules import JigsawState, Step
from rollalong.engine.house_rules import Number, Options, quote
from rollalong.engine.questions import Option, Question, named

_AGAIN = Option("jigsaw-again", "jigsaw-again", "jigsaw", "again")
_FINISH = Option("jigsaw-finish", "jigsaw-finish", "tick", "finish")


@dataclass(frozen=True)
class _Pieces(Number):
    """A number of pieces, or 0 to let the child choose."""

    def choices(self, players: int) -> Sequence[int]:
        return (0, *super().choices(players))

    def check(self, value: object, players: int) -> int:
        if type(value) is not int or value not in self.choices(players):
            raise SetupError(
                f'The option "{self.name}" must be a whole number from {self.low} to {self.high}, '
                f"or 0 to let the child choose, not {quote(value)}."
            )
        return value


class JigsawView(NamedTuple):
    """What the child sees. The first four fields are those of the state."""

    hobby: str | None
    pieces: int
    tray: tuple[int, ...]
    placed: tuple[int, ...]
    template: bool
    """The frame shows the picture faintly."""
    finished: bool


def piece_key(piece: int) -> str:
    """The key of the option that puts this piece in its place."""
    return f"piece-{piece}"


class Jigsaw(Game[JigsawState, JigsawView]):
    """A picture is built with its template, and then, if the child likes, without it."""

    name = "jigsaw"
    seats = range(1, 2)
    notation = re.compile(
        rf"build ({'|'.join(HOBBIES)})|cut [469]|mix( [1-9]){{3,9}}|place [1-9]|again|finish"
    )
    house_rules = (_Pieces("pieces", default=0, low=3, high=9),)
    collection = PICTURES
    has_template = True
    needs_screen = True

    def start(self, players: int, options: Options) -> Step:
        return JigsawState(options["pieces"]), []

    def draw(self, state: JigsawState, dice: Random) -> str:
        tray = dice.sample(range(1, state.pieces + 1), state.pieces)
        return f"mix {' '.join(map(str, tray))}"

    def could_draw(self, state: JigsawState, move: str) -> bool:
        verb, *tray = move.split()
        return verb == "mix" and sorted(map(int, tray)) == list(range(1, state.pieces + 1))

    def legal(self, state: JigsawState) -> Sequence[str]:
        return rules.legal(state)

    def apply(self, state: JigsawState, move: str) -> Step:
        return rules.apply(state, move)

    def winners(self, state: JigsawState) -> list[int]:
        return [0]

    def view(self, state: JigsawState, template: bool) -> JigsawView:
        return JigsawView(
            state.hobby,
            state.pieces,
            state.tray,
            state.placed,
            template=template and not state.is_second_try,
            finished=state.due is Due.NOTHING,
        )

    def question(self, view: JigsawView, moves: Sequence[str]) -> Question:
        if "again" in moves:
            return Question("jigsaw-ask-again", (_FINISH, _AGAIN))
        named_moves = [(move.split()[1], move) for move in moves]
        if view.hobby is None:
            hobbies = tuple(named(hobby, move) for hobby, move in named_moves)
            return Question("jigsaw-ask-hobby", hobbies, any_order=True)
        if not view.pieces:
            sizes = tuple(named(f"pieces-{size}", move) for size, move in named_moves)
            return Question("jigsaw-ask-size", sizes)
        pieces = tuple(
            Option(
                piece_key(int(piece)), "jigsaw-piece", "jigsaw", move, facts={"piece": int(piece)}
            )
            for piece, move in named_moves
        )
        return Question("jigsaw-ask-piece", pieces, by_touch=True)

    def score(self, view: JigsawView, seat: int) -> int:
        return len(view.placed)

    def holdings(self, view: JigsawView, seat: int) -> list[Event]:
        left = view.pieces - len(view.placed)
        return [Event("jigsaw-left", seat, {"count": left})] if view.tray and left else []

    def needs(self, view: JigsawView, seat: int) -> list[Event]:
        return self.holdings(view, seat)

    def completed(self, event: Event) -> str | None:
        """The first whole picture counts, since a child may give the second try up."""
        return str(event.facts["hobby"]) if event.kind == "jigsaw-whole" else None

    def worth(self, view: JigsawView, past: Sequence[Event], move: str) -> float:
        """For a child who does not answer, the smallest jigsaw and one try are enough."""
        return move in ("cut 4", "finish")
