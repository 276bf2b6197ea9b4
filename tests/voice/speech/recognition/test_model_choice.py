import subprocess
import sys

import pytest

from rollalong.engine.errors import RollalongError
from rollalong.voice.speech.recognition import Matcher, Model, find_recognizer, model_choice
from rollalong.voice.speech.recognition.vosk_vocabulary import vocabulary

FILES = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")


def hollow_model(folder, files=FILES):
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("hollow")
    return folder


def test_english_is_built_in_until_a_vosk_model_is_installed(home):
    assert find_recognizer("en").name == "builtin"
    assert find_recognizer("de") is None
    folder = hollow_model(home / "models" / "vosk" / "en")
    assert find_recognizer("en") == find_recognizer("en", "Vosk") == Model("vosk", folder)
    assert find_recognizer("en", "builtin").name == "builtin"


def test_a_folder_of_the_users_is_named_or_linked(home, tmp_path):
    own = hollow_model(tmp_path / "own")
    assert find_recognizer("de", str(own)) == Model("vosk", own)
    (home / "models" / "vosk").mkdir(parents=True)
    (home / "models" / "vosk" / "de").symlink_to(own)
    assert find_recognizer("de").folder.resolve() == own
    own.rename(tmp_path / "moved")
    with pytest.raises(RollalongError, match="not a whole Vosk model"):
        find_recognizer("de")


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ("vosk", "No Vosk model is installed for 'de'"),
        ("builtin", "only English"),
        ("whisper", "is no recogniser"),
        ("", "is no recogniser"),
        ("~nobody-at-all/model", "is no recogniser"),
        ("x" * 5000, "is no recogniser"),
    ],
    ids=range(6),
)
def test_a_wrong_choice_gets_one_sentence(wanted, reason):
    with pytest.raises(RollalongError, match=reason):
        find_recognizer("de", wanted)


def test_a_model_that_would_ignore_the_grammar_is_refused(tmp_path):
    with pytest.raises(RollalongError, match="cannot be limited"):
        find_recognizer("en", str(hollow_model(tmp_path, (*FILES[:2], "graph/HCLG.fst"))))


def test_a_damaged_model_gets_one_sentence(tmp_path):
    with pytest.raises(RollalongError, match="cannot be loaded"):
        Matcher(find_recognizer("en", str(hollow_model(tmp_path))))


def test_a_system_without_the_built_in_recogniser_has_none(monkeypatch):
    monkeypatch.setattr(model_choice, "find_spec", lambda name: None)
    assert find_recognizer("en") is None
    with pytest.raises(RollalongError, match="not installed on this system"):
        find_recognizer("en", "builtin")


def test_a_models_word_list_is_read_where_it_has_one(tmp_path):
    (hollow_model(tmp_path) / "graph" / "words.txt").write_text("<eps> 0\nlöwe 1\n", "utf-8")
    assert list(vocabulary(tmp_path)) == ["<eps>", "löwe"]


def test_finding_loads_no_library_of_a_recogniser():
    code = (
        "import sys; from rollalong.voice.speech.recognition import find_recognizer;"
        "find_recognizer('en');"
        "print({'vosk', 'onnxruntime', 'moonshine_voice', 'soundfile'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
