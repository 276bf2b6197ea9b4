import asyncio
from contextlib import closing
from random import Random

import pytest

from rollalong import art
from rollalong.bot.board_renderer import BoardRenderer
from rollalong.engine import Match, Skill
from rollalong.engine.games import GAMES
from rollalong.engine.simulation import play_out
from rollalong.engine.tables.seats import ANIMALS


@pytest.fixture(scope="module")
def renderer():
    with closing(BoardRenderer()) as renderer:
        yield renderer


def final_board(game):
    players = GAMES[game].seats[-1]
    match = play_out(Match(game, players), [Skill.RANDOM] * players, Random(1), Random(2))
    return game, match.view(), ANIMALS[:players], match.events


@pytest.mark.parametrize("game", GAMES)
def test_it_draws_the_games_own_board(renderer, game):
    board = final_board(game)
    assert asyncio.run(renderer.draw(*board)) == art.board(*board)


def test_a_killed_process_is_replaced(renderer):
    board = final_board("practice")
    picture = asyncio.run(renderer.draw(*board))
    renderer._process.kill()
    assert asyncio.run(renderer.draw(*board)) == picture


def test_a_board_that_cannot_be_drawn_spoils_no_other(renderer):
    with pytest.raises(EOFError):
        asyncio.run(renderer.draw("practice", "no view", [], []))
    assert asyncio.run(renderer.draw(*final_board("practice")))
