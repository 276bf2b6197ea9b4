import asyncio
import os
import signal
import threading
from contextlib import closing

import pytest

from rollalong.art.chat_options import board_with_options
from rollalong.bot.media import board_renderer
from rollalong.bot.media.board_renderer import BoardRenderer
from rollalong.engine import Match
from tests.bot.rig import board, start_game, take_turn

BOARD = ("jumbolino", Match("jumbolino", 2).view(), ["lion", "frog"], [], [])
needs_signals = pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs POSIX signals")


@pytest.fixture(scope="module")
def renderer():
    with closing(BoardRenderer()) as renderer:
        yield renderer


def test_a_board_that_cannot_be_drawn_spoils_no_other(renderer, caplog):
    assert (
        asyncio.run(renderer.draw(board_with_options, "jumbolino", "no view", [], [], [])) is None
    )
    assert "could not be drawn" in caplog.text
    assert asyncio.run(renderer.draw(board_with_options, *BOARD)) == board_with_options(*BOARD)


def test_closing_leaves_none_of_the_pools_threads_to_race_with_the_exit(renderer, monkeypatch):
    monkeypatch.setattr(board_renderer, "CLOSE_SECONDS", 60)
    asyncio.run(renderer.draw(board_with_options, *BOARD))
    renderer.close()
    before = set(threading.enumerate())
    asyncio.run(renderer.draw(board_with_options, *BOARD))
    renderer.close()
    assert set(threading.enumerate()) <= before


@needs_signals
def test_a_killed_process_is_replaced(renderer):
    picture = asyncio.run(renderer.draw(board_with_options, *BOARD))
    os.kill(renderer.pid, signal.SIGKILL)
    assert asyncio.run(renderer.draw(board_with_options, *BOARD)) == picture


@needs_signals
def test_a_stopped_process_is_replaced_and_the_board_comes_as_text_meanwhile(
    start_bot, renderer, chat, anna, ben, monkeypatch, caplog
):
    bot = start_bot(renderer=renderer)
    start_game(bot, chat, [anna, ben])
    monkeypatch.setattr(board_renderer, "DRAW_SECONDS", 0.2)
    os.kill(renderer.pid, signal.SIGSTOP)
    take_turn(bot, chat)
    text, picture = chat.sent[-2:]
    assert (text.kind, "Anna rolled" in text.text) == ("text", True)
    assert picture is board(chat) and picture.photo
    assert "drawing process does not answer" in caplog.text
