"""The engine's speed, beside that of a game which OpenSpiel also writes in Python."""

import time
from random import Random

from rollalong.engine import Skill, simulation
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle
from rollalong.engine.games import GAMES
from tests.benchmarks.figure import Figure

ROUNDS, ROUND_SECONDS = 5, 0.4


def simulate():
    """Moves a second of processor time in `simulate`."""
    for game in GAMES.values():
        for skill in (Skill.RANDOM, Skill.CLEVER):
            ours, theirs = _our_games(game, skill), _tic_tac_toe()
            rates = [(_rate(ours), _rate(theirs)) for _ in range(ROUNDS)]
            value, baseline = (sum(column) / ROUNDS for column in zip(*rates, strict=True))
            what = f"Moves a second in {game.name}, {skill} players"
            yield Figure(what, value, "", baseline, "OpenSpiel's python_tic_tac_toe", at_least=1)


def _rate(lengths):
    moves, began = 0, time.process_time()
    while (spent := time.process_time() - began) < ROUND_SECONDS:
        moves += next(lengths)
    return moves / spent


def _our_games(game, skill):
    players, tally = game.seats[0], simulation.Tally()
    options = settle(game, players, Preset.PRINTED, {})
    for match, seating in simulation.simulate(game.name, options, [skill] * players, 10**9, 1):
        tally.add(match, seating)
        yield len(match.moves)


def _tic_tac_toe():
    import pyspiel
    from open_spiel.python.games import tic_tac_toe  # noqa: F401  (importing registers it)

    game, chance = pyspiel.load_game("python_tic_tac_toe"), Random(1)
    while True:
        state, moves = game.new_initial_state(), 0
        while not state.is_terminal():
            state.apply_action(chance.choice(state.legal_actions()))
            moves += 1
        yield moves
