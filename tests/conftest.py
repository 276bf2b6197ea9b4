"""What every test shares: the outside data, a private home, and CI's ban on skips."""

import gc
import os
import signal
import sys
import time
from pathlib import Path

import pytest
from hypothesis import settings

from tests.databases import (  # noqa: F401
    database,
    db_path,
    empty_database,
    migrated_url,
    no_sync,
    postgres_template,
    sqlite_template,
)
from tests.downloaded_models import model_cache, piper_voice, steady_piper, whisper_base  # noqa: F401
from tests.postgres import postgres_server, postgres_url  # noqa: F401
from tests.tiny import pond  # noqa: F401

POSIX_ONLY = {"SIGCONT", "SIGHUP", "SIGKILL", "SIGQUIT", "SIGSTOP", "SIGUSR1"}
POSIX_ONLY |= {"geteuid", "killpg", "mkfifo", "openpty"}

# A player who has not told their time has this computer's, so every machine must have the same.
os.environ["TZ"] = "UTC"
getattr(time, "tzset", lambda: None)()

# Without cached bytecode, each worker and each program that a test starts compiles all it imports.
if os.environ.pop("PYTHONDONTWRITEBYTECODE", None):
    sys.dont_write_bytecode = False

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and the programs that the tests start would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def shared():
    folder = Path(__file__).resolve().parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("needs the outside test data in ../shared")
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep tests, and the programs that they start, away from the user's games and language."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ROLLALONG_HOME", str(folder))
    monkeypatch.setenv("LANG", "C.UTF-8")
    for name in ("ROLLALONG_DB", "TELEGRAM_BOT_TOKEN", "LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    return folder


@pytest.fixture
def terminal():
    """A pseudo-terminal: a file to type into, and one to give a program as its standard input."""
    if not hasattr(os, "openpty"):
        pytest.skip("needs a pseudo-terminal")
    keys, device = os.openpty()
    with os.fdopen(keys, "wb", buffering=0) as typing, os.fdopen(device, encoding="utf-8") as stdin:
        yield typing, stdin


def pytest_collection_finish():
    """Spare the garbage collector from going through all the imported modules again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call():
    """Skip a test that reaches for a signal or a function which Windows lacks."""
    try:
        return (yield)
    except AttributeError as error:
        if error.name in POSIX_ONLY and error.obj in (os, signal):
            pytest.skip(f"needs {error.obj.__name__}.{error.name}")
        raise


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _no_skip_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _no_skip_in_ci((yield))


def _no_skip_in_ci(report):
    if report.skipped and os.environ.get("ROLLALONG_NO_SKIPS"):
        report.outcome = "failed"
        report.longrepr = f"CI may not skip: {report.longrepr}"
    return report
