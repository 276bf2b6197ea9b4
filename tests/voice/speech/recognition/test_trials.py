import json

import pytest
import soundfile

from rollalong.system.errors import RollalongError
from rollalong.voice.speech.recognition import RATE, run_trials

LINES = [
    json.dumps({"clip": "clips/a.wav", "options": ["Magician", "dancer"], "more": 1}),
    json.dumps({"clip": "clips\\a.wav", "options": ["football", "swimming"]}),
]


@pytest.fixture
def file(tmp_path, say):
    (tmp_path / "clips").mkdir()
    soundfile.write(tmp_path / "clips" / "a.wav", say("Magician."), RATE)
    return tmp_path / "trials.jsonl"


@pytest.mark.parametrize(
    ("encoding", "ending"), [("utf-8", "\n"), ("utf-8-sig", "\r\n\r\n"), ("utf-16", "\r\n")]
)
def test_each_line_gets_its_answer_however_the_file_was_saved(matcher, file, encoding, ending):
    file.write_bytes(ending.join(LINES).encode(encoding))
    results = list(run_trials(file, matcher))
    assert [result["heard"] for result in results] == ["Magician", None]
    assert all(result.keys() == {"heard", "seconds"} for result in results)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ('{"options": ["a"]}', 'needs a "clip"'),
        ('{"clip": "clips/a.wav", "options": "yes"}', 'needs "options"'),
        ('{"clip": "clips/a.wav", "options": []}', 'needs "options"'),
        ('{"clip": "clips/a.wav", "options": [1]}', 'needs "options"'),
        ('{"clip": "gone.wav", "options": ["a"]}', "cannot be read"),
        ('{"clip": "a\\u0000", "options": ["a"]}', "cannot be read"),
        ('{"clip": "trials.jsonl", "options": ["a"]}', "is not sound"),
        ('{"clip": "clips/a.wav", "opt', "cut off"),
    ],
)
def test_a_fault_names_its_line(matcher, file, line, reason):
    file.write_text(f"\n\n{line}\n")
    with pytest.raises(RollalongError, match=f"Line 3.*{reason}"):
        list(run_trials(file, matcher))


def test_an_empty_file_is_refused(matcher, file):
    file.write_text("\n")
    with pytest.raises(RollalongError, match="holds no trials"):
        list(run_trials(file, matcher))
