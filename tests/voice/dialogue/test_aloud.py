"""Whole games through real audio, in real time, with eSpeak as the child."""

import pytest

from rollalong.engine.tables.table import Status
from rollalong.locales import words_in
from tests.voice.aloud import play_aloud
from tests.voice.dialogue.children import CHATTER
from tests.voice.dialogue.text_devices import last_table
from tests.voice.pulse import pulse  # noqa: F401

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    ("game", "rules", "is_looped"),
    [
        ("hobby", ["--set", "pieces=3", "--seed", "3"], False),
        ("jumbolino", ["--set", "goal=1", "--set", "artists=4", "--seed", "3"], True),
        ("practice", ["--set", "pieces=4", "--no-template", "--seed", "3"], True),
    ],
)
def test_a_dreamy_child_finishes_a_game_by_sound_alone(pulse, store, game, rules, is_looped):  # noqa: F811
    if is_looped:
        pulse.loop()
    played = play_aloud(pulse, "--game", game, "--speed", "1.4", *rules)
    print(played.transcript)
    assert played.exit_code == 0
    assert words_in("en").text("sound-check") not in played.transcript, "nobody is at a terminal"
    assert last_table(store).status is Status.FINISHED
    assert played.right >= 0.7
    # Silence is never an answer, looped or not. Chatter can be a near miss: "sock has", "soccer".
    assert all(said in CHATTER for said, _, _ in played.mistaken)
    assert len(played.mistaken) <= 1
