"""Practice at a table: its house rules and its questions."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from rollalong.engine.events import Event
from rollalong.engine.game import Due, Game, Preset
from rollalong.engine.games.hobby.game import PICTURES
from rollalong.engine.games.hobby.motifs import HOBBIES, HOBBY_OF, MOTIF_ON, MOTIFS, template_event
from rollalong.engine.games.practice import rules
from rollalong.engine.games.practice.rules import PracticeState, Step
from rollalong.engine.house_rules import Number, Options
from rollalong.engine.questions import Question, named

_HOBBY = f"({'|'.join(HOBBIES)})"


class PracticeView(NamedTuple):
    """The picture so far, and the two motifs on offer."""

    hobby: str | None
    """None until the child has chosen."""
    goal: int
    found: tuple[str, ...]
    pair: tuple[str, ...]
    """The motifs on offer."""
    template: tuple[str, ...]
    """The hobby's motifs, if the template is on."""
    finished: bool


class Practice(Game[PracticeState, PracticeView]):
    """Practice, for one seat."""

    name = "practice"
    seats = range(1, 2)
    notation = re.compile(rf"build {_HOBBY}|pair( {_HOBBY}-[1-8]){{2}}|choose {_HOBBY}-[1-8]")
    house_rules = (Number("pieces", default=9, low=3, high=9),)
    collection = PICTURES
    has_template = True

    def preset(self, preset: Preset, players: int) -> Mapping[str, int]:
        return {"pieces": 5} if preset is Preset.SHORT else {}

    def start(self, players: int, options: Options) -> Step:
        return PracticeState(goal=options["pieces"]), []

    def draw(self, state: PracticeState, dice: Random) -> str:
        pair = [dice.choice(tiles) for tiles in rules.tiles_to_pair(state)]
        return "pair " + " ".join(dice.sample(pair, 2))

    def could_draw(self, state: PracticeState, move: str) -> bool:
        verb, *pair = move.split()
        return verb == "pair" and all(set(pair) & set(x) for x in rules.tiles_to_pair(state))

    def legal(self, state: PracticeState) -> Sequence[str]:
        return rules.legal(state)

    def apply(self, state: PracticeState, move: str) -> Step:
        return rules.apply(state, move)

    def winners(self, state: PracticeState) -> list[int]:
        return [0]

    def view(self, state: PracticeState, template: bool) -> PracticeView:
        return PracticeView(
            hobby=state.hobby,
            goal=state.goal,
            found=state.found,
            pair=tuple(MOTIF_ON[tile] for tile in state.pair),
            template=MOTIFS[state.hobby] if template and state.hobby else (),
            finished=state.due is Due.NOTHING,
        )

    def question(self, view: PracticeView, moves: Sequence[str]) -> Question:
        if view.hobby is None:
            hobbies = tuple(named(move.split()[1], move) for move in moves)
            return Question("practice-ask-hobby", hobbies, any_order=True)
        # In the order of the draw: best first would give the answer away.
        move_for = {MOTIF_ON[move.split()[1]]: move for move in moves}
        options = tuple(named(motif, move_for[motif]) for motif in view.pair)
        return Question("practice-ask-pair", options, {"hobby": view.hobby})

    def score(self, view: PracticeView, seat: int) -> int:
        return len(view.found)

    def holdings(self, view: PracticeView, seat: int) -> list[Event]:
        if view.hobby is None:
            return []
        count = view.goal if view.finished else len(view.found)
        return [Event("hobby-has", seat, {"hobby": view.hobby, "count": count, "of": view.goal})]

    def needs(self, view: PracticeView, seat: int) -> list[Event]:
        if view.hobby is None:
            return []
        left = view.goal - 1 - len(view.found)  # the last piece is a gift
        return [Event("hobby-needs", seat, {"hobby": view.hobby, "count": left})]

    def verdict(self, event: Event) -> bool | None:
        return {"practice-found": True, "practice-missed": False}.get(event.kind)

    def completed(self, event: Event) -> str | None:
        return str(event.facts["hobby"]) if event.kind == "practice-finished" else None

    def template(self, view: PracticeView, seat: int) -> list[Event]:
        return [template_event(0, view.hobby, view.found)] if view.hobby else []

    def worth(self, view: PracticeView, past: Sequence[Event], move: str) -> float:
        return self.is_gentle(view, move)

    def is_gentle(self, view: PracticeView, move: str) -> bool:
        return view.hobby is None or HOBBY_OF[MOTIF_ON[move.split()[1]]] == view.hobby
