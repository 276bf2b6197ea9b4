"""The real game, with sound, goes on when a process that it depends on is stopped."""

import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.voice.program import running, until_question

pytestmark = pytest.mark.slow
GAME = ("--game", "hobby", "--children", "1", "--typed", "--speed", "2", "--seed", "1")


def children(process):
    lists = Path(f"/proc/{process.pid}/task").glob("*/children")
    return [int(pid) for file in lists for pid in file.read_text().split()]


def answer(game):
    print(1, file=game.stdin, flush=True)
    return until_question(game)


def test_it_speaks_again_after_its_voice_is_stopped(pulse):
    with running(*GAME, seconds=180, stdin=subprocess.PIPE) as game:
        until_question(game)
        [voice] = children(game)
        os.kill(voice, signal.SIGSTOP)
        printed = ""
        while "did not answer in time" not in printed:  # some lines were already cached
            printed += answer(game)
        assert "only printed" not in printed + answer(game)
        assert voice not in children(game)


def test_it_plays_on_and_ends_while_the_sound_server_is_stopped(pulse):
    with running(*GAME, seconds=180, stdin=subprocess.PIPE) as game:
        until_question(game)
        pulse._server.send_signal(signal.SIGSTOP)
        assert "only printed" in answer(game) + answer(game)
        game.stdin.close()
        game.stdout.read()
        assert game.wait() == 0
