"""Cross the pond: roll, then hop that far or paddle two stones."""

import re
from typing import NamedTuple

from rollalong.engine.events import Event, Tone
from rollalong.engine.game import Due, Game
from rollalong.engine.house_rules import Number
from rollalong.engine.questions import Question, named


class State(NamedTuple):
    stones: int
    places: tuple[int, ...]
    seat: int = 0
    due: Due = Due.ROLL
    pips: int = 0


class Pond(Game):
    name = "pond"
    seats = range(2, 4)
    notation = re.compile("roll [1-3]|hop|paddle")
    house_rules = (Number("stones", default=6, low=4, high=9),)

    def start(self, players, options):
        return State(options["stones"], (0,) * players), []

    def draw(self, state, dice):
        return f"roll {dice.randint(1, 3)}"

    def could_draw(self, state, move):
        return move.startswith("roll")

    def legal(self, state):
        return ["hop", "paddle"]

    def apply(self, state, move):
        if move.startswith("roll"):
            pips = int(move[-1])
            rolled = Event("pond-rolled", state.seat, {"pips": pips}, Tone.DICE)
            return state._replace(pips=pips, due=Due.CHOICE), [rolled]
        places = list(state.places)
        places[state.seat] += state.pips if move == "hop" else 2
        moved = Event("pond-moved", state.seat, {"stone": places[state.seat]}, Tone.PIECE)
        state = state._replace(places=tuple(places))
        if places[state.seat] >= state.stones:
            return state._replace(due=Due.NOTHING), [moved]
        return state._replace(seat=(state.seat + 1) % len(places), due=Due.ROLL), [moved]

    def winners(self, state):
        return [state.seat]

    def view(self, state, template):
        return state

    def question(self, view, moves):
        return Question("pond-ask", tuple(named(move) for move in moves))

    def score(self, view, seat):
        return view.places[seat]
