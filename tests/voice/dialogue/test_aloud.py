"""Whole games through real audio, in real time, with eSpeak as the child."""

import re
import sys

import numpy as np
import pytest

from rollalong.engine.tables.table import Status
from rollalong.locales import languages, words_in
from tests.voice.aloud import play_aloud
from tests.voice.dialogue.children import CHATTER
from tests.voice.dialogue.text_devices import last_table
from tests.voice.program import running
from tests.voice.pulse import pulse  # noqa: F401
from tests.voice.speech.recognition import trials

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


@pytest.mark.parametrize("language", languages())
@pytest.mark.usefixtures("whisper_base")
def test_a_short_game_is_finished_through_whisper(pulse, store, language, capsys):  # noqa: F811
    """The child is eSpeak, which says each option's words just as the locale spells them."""
    # The seed only keeps it short: the game is over after five questions, whatever the answers.
    rules = ["--game", "hobby", "--set", "pieces=3", "--seed", "101", "--speed", "2"]
    child = {"sentences": ["{}!"], "dreamy": False, "rephrases": True}
    played = play_aloud(pulse, *rules, language=language, recognizer="whisper", **child)
    report = f"{sum(played.outcomes)} of {len(played.outcomes)} answers heard"
    print(played.transcript)
    with capsys.disabled():
        print(f"\nWhisper base, {language}: {report}", file=sys.stderr)
    assert played.exit_code == 0
    assert words_in(language).text("hearing-with-whisper") in played.transcript
    assert last_table(store).status is Status.FINISHED
    assert any(played.outcomes), report


def test_with_a_talker_in_the_room_and_no_child_the_game_naps(pulse, shared):  # noqa: F811
    talk = np.concatenate([x / x.std() / 50 for x in trials.talkers(shared / "speech")] * 8)
    pulse.speak(talk, wait=False)
    rules = ["--game", "jumbolino", "--rules", "printed", "--seed", "3", "--speed", "2"]
    with running(*rules, seconds=220) as game:
        transcript = game.stdout.read()  # with no keyboard, a nap ends the program
    print(transcript)
    assert any(line in " ".join(transcript.split()) for line in words_in("en").wordings("say-doze"))
    # The talker may pass for a child at the first question, before the game has heard enough.
    assert set(re.findall("^> (.*)", transcript, re.MULTILINE)[1:]) == {"..."}
