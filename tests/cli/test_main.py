"""What every command shares: the version, and one sentence when its surroundings fail."""

import os
import shlex
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from rollalong.cli import main
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from tests.cli.command import in_a_new_interpreter, refusal
from tests.engine.test_tables import table_of


def test_the_version_is_that_of_the_package():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    assert in_a_new_interpreter("--version") == f"rollalong {project['project']['version']}\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full and a POSIX shell")
@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("export >/dev/full", "No space left"),
        ("export >&-", "output"),
        ("simulate hobby --games 1 >/dev/full", "No space left"),
        ("voice --typed --mute </dev/null >/dev/full", "No space left"),
        ("replay - <&-", "no game record in standard input"),
        ("replay - 0>/dev/null", "input"),
    ],
)
def test_a_full_or_closed_stream_gets_one_sentence(command, cause):
    with Store() as store, store.writing() as db:
        tables.save(db, table_of("hobby"))
    line = f"{shlex.quote(sys.executable)} -m rollalong.cli {command}"
    done = subprocess.run(line, shell=True, stderr=subprocess.PIPE, text=True, timeout=120)
    [sentence] = done.stderr.splitlines()
    assert cause in sentence
    assert done.returncode == 1


def test_damaged_settings_stop_the_game_and_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text('{"language":"de","minutes":20,}')
    assert "line 1" in refusal("voice", "--typed", "--mute")
    assert (home / "settings.json").read_text() == '{"language":"de","minutes":20,}'


@pytest.mark.skipif(os.name == "nt", reason="Windows expands any user's name")
def test_a_data_folder_of_an_unknown_user_gets_one_sentence(monkeypatch):
    monkeypatch.setenv("ROLLALONG_HOME", "~no-such-user/games")
    assert "ROLLALONG_HOME" in refusal("export")


def test_a_library_that_needs_the_visual_cpp_runtime_names_it(monkeypatch):
    def app(**_):
        raise ImportError("DLL load failed while importing soxr_ext: The module was not found.")

    monkeypatch.setattr(main, "app", app)
    with pytest.raises(SystemExit, match=r"Visual C\+\+ runtime"):
        main.main()
