"""The real program through real audio, in real time. `test_by_ear.py` has the other games."""

import re

import numpy as np
import pytest

from rollalong.engine.tables.table import Status
from rollalong.locales import words_in
from tests.voice.aloud import SyntheticChild, play_aloud
from tests.voice.dialogue.text_devices import last_table
from tests.voice.program import running
from tests.voice.pulse import pulse  # noqa: F401
from tests.voice.speech.recognition import trials

pytestmark = pytest.mark.slow


def test_a_child_plays_a_whole_game_while_the_microphone_hears_the_speaker(pulse, store):  # noqa: F811
    pulse.loop()
    child = SyntheticChild(sentences=("{}, please",))
    rules = ["--game", "jumbolino", "--set", "goal=1", "--set", "artists=4", "--seed", "3"]
    transcript = play_aloud(pulse, child, *rules, "--speed", "1.4")
    assert words_in("en").text("sound-check") not in transcript, "nobody is at a terminal"
    assert last_table(store).status is Status.FINISHED
    assert (child.missed_again, child.mistaken) == (set(), [])


@pytest.mark.usefixtures("whisper_base")
def test_a_german_game_is_heard_through_whisper(pulse, store):  # noqa: F811
    child = SyntheticChild("de", sentences=("Ich möchte {}!",), uses_synonyms=True)
    # The seed only keeps it short: the game is over after six questions, whatever the answers.
    rules = ["--game", "hobby", "--set", "pieces=3", "--seed", "101", "--speed", "2"]
    transcript = play_aloud(pulse, child, *rules, "--recognizer", "whisper")
    assert child.words.text("hearing-with-whisper") in transcript
    assert last_table(store).status is Status.FINISHED
    assert sum(meant == taken for _, meant, taken in child.turns) == 6
    assert child.mistaken == []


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
