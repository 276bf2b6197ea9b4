import subprocess
import sys
from types import SimpleNamespace

import pytest

from rollalong.system.errors import RollalongError
from rollalong.voice.speech.models.installed import vosk_folder, whisper_folder
from rollalong.voice.speech.recognition import (
    Matcher,
    Model,
    find_recognizer,
    load_errors,
    model_choice,
)
from rollalong.voice.speech.recognition.vosk_vocabulary import vocabulary

FILES = ("am/final.mdl", "conf/mfcc.conf", "graph/HCLr.fst", "graph/Gr.fst")

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links")


def hollow_model(folder, files=FILES):
    for name in files:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("hollow")
    return folder


def test_english_is_built_in_until_a_vosk_model_is_installed(home):
    assert find_recognizer("en").name == "builtin"
    assert find_recognizer("de") is None
    folder = hollow_model(home / "models" / "vosk" / "en")
    assert find_recognizer("en") == find_recognizer("en", "Vosk") == Model("vosk", folder, "en")
    assert find_recognizer("en", "builtin").name == "builtin"


@needs_links
def test_a_folder_of_the_users_is_named_or_linked(home, tmp_path):
    own = hollow_model(tmp_path / "own")
    assert find_recognizer("de", str(own)) == Model("vosk", own, "de")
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
        ("whisper", "rollalong models get whisper`"),
        ("Whisper-Small", "rollalong models get whisper-small`"),
        ("kaldi", "is no recogniser"),
        ("", "is no recogniser"),
        ("~nobody-at-all/model", "is no recogniser"),
        ("x" * 5000, "is no recogniser"),
    ],
    ids=range(8),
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


def test_whisper_base_comes_first_in_every_language():
    hollow_model(vosk_folder("de"))
    assert find_recognizer("de").name == "vosk"
    for name, in_english in (("whisper-small", "builtin"), ("whisper", "whisper")):
        whisper_folder(name).mkdir(parents=True)
        assert find_recognizer("de") == Model(name, whisper_folder(name), "de")
        assert find_recognizer("en").name == in_english
    assert find_recognizer("en", "whisper-small").name == "whisper-small"
    assert find_recognizer("en", "builtin").name == "builtin"
    assert find_recognizer("de", "vosk").name == "vosk"
    with pytest.raises(RollalongError, match="get it again"):
        find_recognizer("de").load()


def test_without_onnxruntime_vosk_is_used_and_the_library_is_named(monkeypatch):
    monkeypatch.setattr(load_errors, "find_spec", lambda name: None)
    whisper_folder("whisper").mkdir(parents=True)
    hollow_model(vosk_folder("de"))
    assert find_recognizer("de").name == "vosk"
    assert find_recognizer("en") is None
    for wanted in ("whisper", "builtin"):
        with pytest.raises(RollalongError, match="onnxruntime is not installed for Python 3"):
            find_recognizer("en", wanted)


@pytest.fixture
def windows(monkeypatch):
    """A stand-in for Windows. It gives a folder the short name that the test sets, if any."""

    def get_short_path_name(path, buffer, size):
        buffer.value = system.short_name or path
        return len(buffer.value)

    system = SimpleNamespace(platform="win32", short_name=None)
    kernel = SimpleNamespace(kernel32=SimpleNamespace(GetShortPathNameW=get_short_path_name))
    monkeypatch.setattr(load_errors, "sys", system)
    monkeypatch.setattr(load_errors.ctypes, "windll", kernel, raising=False)
    return system


@pytest.mark.usefixtures("windows")
@pytest.mark.parametrize(
    ("name", "error"),
    [
        ("builtin", ImportError("DLL load failed while importing onnxruntime_pybind11_state")),
        ("vosk", OSError("cannot load library 'libvosk.dll': error 0x7e")),
    ],
)
def test_windows_without_the_visual_cpp_runtime_is_told_so(name, error, tmp_path):
    assert "Visual C++ runtime" in load_errors.explain_failure(name, tmp_path, error)


def test_on_windows_vosk_gets_a_short_name_or_the_message_blames_the_letters(
    windows, tmp_path, monkeypatch
):
    opened = []

    def open_model(path):
        opened.append(path)
        raise Exception("Failed to create a model")

    monkeypatch.setattr("vosk.Model", open_model)
    folder = hollow_model(tmp_path / "Иван")
    (folder / "graph" / "words.txt").write_text("cat 1\ndog 2\n")
    with pytest.raises(RollalongError, match="letters outside A to Z"):
        find_recognizer("ru", str(folder)).load()
    windows.short_name = r"C:\Users\5C1E~1"
    with pytest.raises(RollalongError, match="get it again"):
        find_recognizer("ru", str(folder)).load()
    assert opened == [str(folder), windows.short_name]
