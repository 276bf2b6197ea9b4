"""The dialogue with nothing behind its ports: no database, and no device."""

import subprocess
import sys

import pytest

from rollalong.engine.tables.table import Status
from tests.voice.dialogue.children import dreamy, eager, script, visitor
from tests.voice.dialogue.memory_storage import MemoryStorage
from tests.voice.dialogue.month import on_day
from tests.voice.dialogue.text_devices import SPOKEN_GAMES, TextDevices


@pytest.mark.parametrize("game", SPOKEN_GAMES)
def test_a_whole_game_is_played_and_remembered(game):
    storage = MemoryStorage()
    room = TextDevices(visitor(game, eager())).visit(storage)
    [table], [child] = storage.tables.values(), storage.children()
    assert (table.status, table.told) == (Status.FINISHED, len(table.log))
    assert child.games == {game: 1}
    assert "(win)" in room.text


def test_three_visits_go_as_they_do_on_the_database(store):
    def visits(storage):
        children = (
            script("just me", "frog", "circus", "roll", "roll"),
            lambda choices: "keep playing" if "resume" in str(choices[:2]) else next_time(choices),
            visitor("hobby", dreamy(2)),
        )
        next_time = visitor("jumbolino", eager())
        return [TextDevices(child).visit(storage, clock=on_day(0)).text for child in children]

    in_memory = visits(MemoryStorage())
    assert in_memory == visits(store)
    assert ["(win)" in text for text in in_memory] == [False, True, True]


def test_the_dialogue_loads_no_database_or_audio_library():
    program = "import sys, rollalong.voice.dialogue.conversation; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not {"sqlalchemy", "sqlite3", "numpy", "miniaudio", "aiohttp"} & set(loaded)
