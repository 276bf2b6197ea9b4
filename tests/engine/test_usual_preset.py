"""What a lobby preselects leaves nobody out, in seeded games of every size."""

from collections import Counter

import pytest

from rollalong.engine.events import Tone
from rollalong.engine.games import GAMES
from rollalong.engine.tables import lobby
from rollalong.engine.tables.table import Table
from tests.art.playing import positions

SIZES = [(x.name, players) for x in GAMES.values() for players in x.seats if players > 1]


def seats_with_a_piece(match):
    view = match.view()
    if match.game.name == "jumbolino":
        return {artist.owner for artist in view.artists if artist.pieces} - {None}
    return {event.seat for event in match.events if event.tone is Tone.PIECE}


@pytest.mark.parametrize(("game", "players"), SIZES)
def test_nobody_sits_out_or_ends_with_no_piece(game, players):
    sitting_out, empty_handed = Counter(), 0
    for seed in range(60):
        for match, _ in positions(game, players, lobby.usual_preset(Table(game)), seed):
            if not match.winners:
                sitting_out.update(match.game.sitting_out(match.view()))
        empty_handed += len(seats_with_a_piece(match)) < players
    assert not sitting_out
    # The hobby game gives nobody a first piece, so the dice can always deny one.
    assert empty_handed <= ((game, players) == ("hobby", 4))
