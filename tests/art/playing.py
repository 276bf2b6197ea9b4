"""Seeded games, for real views to draw."""

from random import Random

from rollalong.engine import Due, Match, Skill, choose
from rollalong.engine.game_options import settle
from rollalong.engine.games import GAMES


def positions(game, players, preset, seed=0, **changes):
    """The match at its start and after each move, with that move's events."""
    match, dice = Match(game, players, settle(GAMES[game], players, preset, changes)), Random(seed)
    yield match, list(match.events)
    while match.due is not Due.NOTHING:
        if match.legal():
            yield match, match.play(choose(match, Skill.GENTLE, dice))
        else:
            yield match, match.throw(dice)
