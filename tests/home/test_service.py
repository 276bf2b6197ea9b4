"""The three systems' service files, and the commands that install them."""

import os
import plistlib
import shutil
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from rollalong.home.instance import sole_instance
from rollalong.home.pairings import grownups
from rollalong.home.service import LaunchAgent, SystemdUnit, WindowsTask
from rollalong.home.token import load_token
from tests.cli.command import refusal, rollalong

ODD = 'a "b" 100%n $HOME & <ü> \\ c'
TASK = {"": "http://schemas.microsoft.com/windows/2004/02/mit/task"}
# From launchd.plist(5).
LAUNCHD_KEYS = {
    **dict.fromkeys(("Label", "ProcessType", "StandardOutPath", "StandardErrorPath"), str),
    "ProgramArguments": list,
    "EnvironmentVariables": dict,
    "KeepAlive": bool,
    **dict.fromkeys(("ThrottleInterval", "Umask"), int),
}
# From the Task Scheduler's schema: what each of these elements may hold, in the schema's order.
TASK_ELEMENTS = {
    "Task": "RegistrationInfo Triggers Principals Settings Actions",
    "Triggers": "LogonTrigger TimeTrigger",
    "LogonTrigger": "Enabled StartBoundary EndBoundary Repetition ExecutionTimeLimit UserId Delay",
    "TimeTrigger": "Enabled StartBoundary EndBoundary Repetition ExecutionTimeLimit RandomDelay",
    "Repetition": "Interval Duration StopAtDurationEnd",
    "Principals": "Principal",
    "Principal": "UserId LogonType GroupId DisplayName RunLevel",
    "Settings": "MultipleInstancesPolicy DisallowStartIfOnBatteries StopIfGoingOnBatteries "
    "ExecutionTimeLimit Priority",
    "Actions": "Exec",
    "Exec": "Command Arguments WorkingDirectory",
}


@pytest.fixture
def managers(tmp_path, monkeypatch):
    """Stand-ins for the systems' own commands. Gives a function that lists their calls."""
    if os.name == "nt":
        pytest.skip("needs a shell")
    (programs := tmp_path / "bin").mkdir()
    for name in ("systemctl", "loginctl", "launchctl", "schtasks"):
        script = f'#!/bin/sh\necho "{name} $*" >> "{tmp_path}/calls"\n'
        (programs / name).write_text(f'{script}[ "$FAIL" != {name} ] || ! echo No bus. >&2\n')
        (programs / name).chmod(0o700)
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / ".config"))
    return lambda: (tmp_path / "calls").read_text().splitlines()


def test_systemd_reads_the_unit_as_it_was_meant(tmp_path, monkeypatch):
    analyze = shutil.which("systemd-analyze") or pytest.skip("needs systemd-analyze")
    monkeypatch.setenv("ROLLALONG_HOME", str(tmp_path / ODD))
    printed = rollalong("service", "install", "--print", "--listen", "127.0.0.1:7000", "--db", "x")
    (unit := tmp_path / "rollalong.service").write_text(printed.stdout, "utf-8")

    def verify(**more):
        env = os.environ | {"XDG_RUNTIME_DIR": str(tmp_path), **more}
        command = [analyze, "--user", "verify", unit]
        return subprocess.run(command, capture_output=True, encoding="utf-8", env=env, check=True)

    assert unit.name not in verify().stderr
    understood = verify(SYSTEMD_LOG_LEVEL="debug").stdout
    assert f"Environment: ROLLALONG_HOME={tmp_path / ODD}\n" in understood
    assert f"Environment: ROLLALONG_DB={os.getcwd()}/x\n" in understood  # noqa: PTH109
    assert f"{sys.executable} -P -m rollalong.cli home --listen 127.0.0.1:7000\n" in understood


def test_the_agent_has_only_launchds_keys_and_its_command_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLALONG_HOME", str(tmp_path / ODD))
    agent = LaunchAgent(("--help",), "postgresql://me:secret@db/games")
    job = plistlib.loads(agent.text().encode())
    assert {key: type(value) for key, value in job.items()} == LAUNCHD_KEYS
    assert agent.file.name == f"{job['Label']}.plist"
    assert job["EnvironmentVariables"]["ROLLALONG_HOME"] == str(tmp_path / ODD)
    assert "secret" not in str(job["ProgramArguments"])
    assert b"--pair" in subprocess.check_output(job["ProgramArguments"], cwd=tmp_path)


def test_the_task_follows_the_schedulers_schema(tmp_path, monkeypatch):
    monkeypatch.setenv("ROLLALONG_HOME", folder := str(tmp_path / "Tom & <Zoë>"))
    task = ElementTree.fromstring(WindowsTask().text())
    for element in task.iter():
        allowed = iter(TASK_ELEMENTS.get(element.tag.partition("}")[2], "").split())
        assert all(inner.tag.partition("}")[2] in allowed for inner in element), element.tag
    assert task.find("Actions", TASK).get("Context") == task.find("*/Principal", TASK).get("id")
    assert task.findtext("*/Exec/Command", "", TASK).endswith("pythonw.exe")
    assert task.findtext("*/Exec/Arguments", "", TASK).endswith(f'home --windowless "{folder}"')
    assert task.findtext("*/ExecutionTimeLimit", "", TASK) == "PT0S"


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_it_is_installed_asked_about_and_removed(managers, monkeypatch):
    assert "not installed" in refusal("service", "status")
    monkeypatch.setenv("TELEGRAM_BOT_TOKEN", "1234:secret")
    assert "starts with the computer." in rollalong("service", "install").stdout
    monkeypatch.delenv("TELEGRAM_BOT_TOKEN")
    unit = SystemdUnit().file.read_text()
    assert load_token() == "1234:secret" and "secret" not in unit and "LANG=C.UTF-8" in unit
    assert SystemdUnit().file.stat().st_mode & 0o077 == 0
    assert "systemctl --user enable rollalong.service" in managers()
    assert "not running" in refusal("service", "status")
    grownups().remember_address("https://127.0.0.1:7656/")
    with sole_instance():
        assert "https://127.0.0.1:7656/" in rollalong("service", "status").stdout
    assert rollalong("service", "remove").returncode == 0
    assert "systemctl --user disable --now rollalong.service" in managers()
    assert "none to remove" in refusal("service", "remove")


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_failure_gets_a_sentence_and_leaves_no_unit(managers, monkeypatch):
    assert "HOST:PORT" in refusal("service", "install", "--listen", "7655")
    monkeypatch.setenv("FAIL", "systemctl")
    assert "(No bus)" in refusal("service", "install")
    assert not SystemdUnit().is_installed()
    monkeypatch.setenv("FAIL", "loginctl")
    assert "sudo loginctl enable-linger" in rollalong("service", "install").stdout


@pytest.mark.parametrize(
    ("service", "verbs"),
    [
        (LaunchAgent(), "bootout bootstrap bootout"),
        (WindowsTask(), "/End /Create /Run /End /Delete"),
    ],
)
def test_the_other_systems_stop_an_earlier_one_first(managers, service, verbs):
    service.install()
    service.remove()
    assert [call.split()[1] for call in managers()] == verbs.split()
