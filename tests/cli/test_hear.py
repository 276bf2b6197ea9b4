import json
import subprocess
import sys
import wave

import pytest
from typer.testing import CliRunner

from rollalong.cli.main import app
from rollalong.system.errors import RollalongError
from rollalong.voice.settings import remember
from rollalong.voice.speech.synthesis import RATE, Synthesizer
from rollalong.voice.speech.synthesis.samples import silence
from rollalong.voice.speech.synthesis.system_voice import SystemVoice
from tests.cli.command import rollalong
from tests.voice.pulse import no_sound, pulse  # noqa: F401
from tests.voice.speech.recognition import trials


def spoken(text):
    with Synthesizer(SystemVoice("en-gb")) as synthesizer:
        return synthesizer.samples(text)


def hear(*arguments):
    return CliRunner().invoke(app, ["hear", *arguments], catch_exceptions=False).stdout


def test_trials_give_a_line_each_whatever_the_game_remembers(tmp_path):
    remember(recognizer="vosk", language="ko")
    for name, sound in {"word": spoken("the magician"), "quiet": silence(0)}.items():
        with wave.open(str(tmp_path / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"".join([silence(0.3), sound, silence(0.3)]))
        with (tmp_path / "trials.jsonl").open("a") as file:
            print(json.dumps({"clip": f"{name}.wav", "options": ["dancer", "magician"]}), file=file)
    lines = list(map(json.loads, hear("--trials", str(tmp_path / "trials.jsonl")).splitlines()))
    assert [line["heard"] for line in lines] == ["magician", None]
    assert all(line.keys() == {"heard", "seconds"} for line in lines)


@pytest.mark.slow
def test_recordings_of_people_go_through_the_real_command(shared):
    done = rollalong("hear", "--trials", shared / "speech" / "trials.jsonl")
    assert done.returncode == 0
    heard = [json.loads(line)["heard"] for line in done.stdout.splitlines()]
    found = trials.tally(trials.recorded(shared / "speech"), heard)
    assert found["child"] >= 80 and found["adult"] >= 95
    assert found["wrong"] <= 2 and found["false accepts"] <= 5


@pytest.mark.usefixtures("no_sound")
@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        ([], "either"),
        (["cat", "--trials", "file"], "either"),
        (["cat"] * 51, "at most"),
        (["cat", "dog", "--recognizer", "vosk"], "rollalong models"),
        (["cat", "dog"], "No microphone"),
    ],
)
def test_a_mistake_gets_a_sentence(arguments, advice):
    with pytest.raises(RollalongError, match=advice):
        hear(*arguments)


@pytest.mark.slow
def test_it_names_the_word_spoken_into_the_microphone(pulse):  # noqa: F811
    command = [sys.executable, "-m", "rollalong.cli", "hear", "Dancer", "Magician"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, text=True, **pipes) as check:
        assert "now" in check.stderr.readline()
        pulse.speak(spoken("magician, please"), RATE)  # eSpeak's British "the" can sound like "no"
        assert check.communicate(timeout=60) == ("Heard: Magician\n", "")
    assert check.returncode == 0
