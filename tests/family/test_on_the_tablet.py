"""A live game with the chat, played by touch in real Chromium."""

import pytest

from tests.family.linked_chat import linked_chat
from tests.voice.screen.browser import ON_LOOPBACK, Finger, chromium, started

pytestmark = pytest.mark.slow


def test_a_child_on_the_tablet_finishes_a_game_with_the_chat(tmp_path):
    database = str(tmp_path / "games.db")
    flags = ("--family", "--mute", "--game", "hobby", "--set", "pieces=3", "--db", database)
    with (
        linked_chat(database) as chat,
        chat.oma_playing(),
        started(*ON_LOOPBACK, *flags) as program,
        chromium() as browser,
    ):
        finger = Finger(browser)
        finger.context.set_default_timeout(90_000)
        assert "board" in finger.open(program.link).start().play()
        assert chat.game.status == "finished"
        assert "Oma rolls" in program.text
        assert finger.faults == []
