"""What a lobby preselects leaves nobody out, in seeded games of every size."""

from collections import Counter

import pytest

from rollalong.engine.games import GAMES
from rollalong.engine.tables import lobby
from rollalong.engine.tables.table import Table
from tests.art.playing import positions

SIZES = [(x.name, players) for x in GAMES.values() for players in x.seats if players > 1]


@pytest.mark.parametrize(("game", "players"), [x for x in SIZES if x != ("jumbolino", 2)])
def test_nobody_sits_out(game, players):
    """Two players of Jumbolino need two artists each, and one of them can take all the heads."""
    sitting_out = Counter()
    for seed in range(60):
        for match, _ in positions(game, players, lobby.usual_preset(Table(game)), seed):
            if not match.winners:
                sitting_out.update(match.game.sitting_out(match.view()))
    assert not sitting_out


@pytest.mark.parametrize("players", GAMES["jumbolino"].seats)
def test_in_jumbolino_nobody_ends_with_no_piece(players):
    for seed in range(60):
        *_, (match, _) = positions(
            "jumbolino", players, lobby.usual_preset(Table("jumbolino")), seed
        )
        assert {x.owner for x in match.view().artists if x.pieces} >= set(range(players))
