"""Any game with any house rules, made from the games' own declarations."""

from random import Random

from hypothesis import strategies as st

from rollalong.engine import Match, Skill, choose
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle
from rollalong.engine.house_rules import Share


@st.composite
def new_matches(draw, game):
    players = draw(st.sampled_from(game.seats))
    changes = {rule.name: draw(st.sampled_from(rule.choices(players))) for rule in game.house_rules}
    things = [x for rule in game.house_rules if isinstance(rule, Share) for x in rule.things]
    wishes = [[thing] for thing in draw(st.permutations(things))]
    return Match(game.name, players, settle(game, players, Preset.PRINTED, changes, wishes))


def steps(match, seed, skill=Skill.RANDOM):
    """Play to the end, pausing in every position, the first and last included."""
    dice = Random(seed)
    yield
    while match.winners is None:
        assert len(match.moves) < 5000, "the game does not end"
        match.play(choose(match, skill, dice) if match.legal() else match.draw(dice))
        yield


def played(game, players, moves, **options):
    match = Match(game, players, options)
    for move in moves:
        match.play(move)
    return match
