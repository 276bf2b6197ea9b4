"""The package as a user gets it, and the promises of its design."""

import ast
import doctest
import os
import re
import shutil
import site
import subprocess
import sys
import venv
import zipfile
from collections import Counter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGES = ("art", "bot", "cli", "engine", "home", "locales", "system", "voice")


def sources(*folders):
    return [file for folder in folders for file in (ROOT / folder).rglob("*.py")]


def test_the_rules_import_only_the_standard_library():
    beside_the_rules = (ROOT / "engine").glob("*.py")
    imported = set()
    for file in [*sources("engine/games", "engine/tables"), *beside_the_rules]:
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                imported.add(getattr(node, "module", node.names[0].name).split(".")[0])
    assert imported - sys.stdlib_module_names == {"rollalong"}


def test_no_front_end_names_a_game():
    naming = re.compile("jumbolino|hobb(y|ies)|practice|clown|artist|motif", re.IGNORECASE)
    assert not [x for x in sources("bot", "voice") if naming.search(x.read_text("utf-8"))]


def test_no_two_classes_share_a_name():
    trees = (ast.parse(file.read_text("utf-8")) for file in sources(*PACKAGES))
    names = Counter(x.name for tree in trees for x in ast.walk(tree) if isinstance(x, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_the_librarys_examples_run():
    result = doctest.testfile(
        str(ROOT / "docs/library.md"), module_relative=False, encoding="utf-8"
    )
    assert (result.failed, result.attempted > 10) == (0, True)


def test_every_link_between_pages_leads_somewhere():
    for page in [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name} links to {target}"


AS_ON_WINDOWS = """
import os, signal, sys, pytest
from tests.conftest import POSIX_ONLY
for name in POSIX_ONLY:
    vars(signal).pop(name, None), vars(os).pop(name, None)
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"]))
os.environ.pop("ROLLALONG_NO_SKIPS", None)
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", "-k", sys.argv[1]]))
"""


@pytest.mark.slow
def test_without_posix_the_tests_are_collected_and_those_that_need_it_skip():
    chosen = "stopped_process_is_replaced or enter_gets_the_natural_voice"
    report = run(sys.executable, "-c", AS_ON_WINDOWS, chosen, cwd=ROOT)
    assert "needs signal.SIG" in report and "needs a pseudo-terminal" in report


@pytest.mark.slow
def test_installed_from_a_wheel_it_plays_outside_the_checkout(tmp_path):
    pytest.importorskip("build")
    copy = tmp_path / "copy"
    for name in PACKAGES:
        shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
    expected = {f"rollalong/{x.relative_to(copy).as_posix()}" for x in copy.rglob("*.*")}
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, copy)
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, copy)
    shutil.rmtree(copy)
    [wheel] = tmp_path.glob("*.whl")
    assert {x for x in zipfile.ZipFile(wheel).namelist() if ".dist-info/" not in x} == expected

    # A new environment that borrows this one's libraries, but not its editable Rollalong.
    venv.create(tmp_path / "venv", with_pip=True)
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    run(programs / "pip", "install", "--no-deps", "--no-index", wheel)
    [packages] = (tmp_path / "venv").rglob("site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    command = [programs / "rollalong", "voice", "--game", "hobby", "--typed", "--mute"]
    assert "picture is finished" in run(*command, cwd=tmp_path, input="1\n" * 1000)
    assert '"winners":[' in run(programs / "rollalong", "export", cwd=tmp_path)


def run(*command, **how):
    done = subprocess.run(command, capture_output=True, encoding="utf-8", **how)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout
