"""Makes `rollalong home` start with the computer, by each system's own manager of services."""

import getpass
import os
import plistlib
import subprocess
import sys
import tempfile
from abc import ABC, abstractmethod
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from xml.sax.saxutils import escape

from platformdirs import user_config_path

from rollalong.engine.store.database import sqlite_file
from rollalong.home.supervisor import log_file
from rollalong.system.data_folder import home, make_folder, write_whole
from rollalong.system.errors import RollalongError

RESTART_SECONDS = 10
PASSED_ON = (
    *("HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE", "HF_ENDPOINT"),
    *("LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "TZ"),
)
"""A service would not have these of the terminal's variables. Lower case counts too."""
# Without -P, a clone called rollalong in the working folder would be imported in our place.
_HOME = ("-P", "-m", "rollalong.cli", "home")


@dataclass(frozen=True)
class Service(ABC):
    """`rollalong home` with these flags, this database and today's data folder."""

    flags: tuple[str, ...] = ()
    db: str | None = None

    @abstractmethod
    def text(self) -> str:
        """The file that describes it to the system."""

    @abstractmethod
    def is_installed(self) -> bool: ...

    @abstractmethod
    def install(self) -> str:
        """Start it now and from now on, in place of any earlier one. Gives when it starts."""

    @abstractmethod
    def remove(self) -> None: ...

    def _database(self) -> str | None:
        """A service has another working folder."""
        file = sqlite_file(self.db) if self.db else None
        return str(file.absolute()) if file else self.db

    def _environment(self) -> dict[str, str]:
        """The database is named here, as other users could read its password in a command."""
        own = {"ROLLALONG_HOME": str(home().absolute()), "ROLLALONG_DB": self._database()}
        passed = {name: x for name, x in os.environ.items() if name.upper() in PASSED_ON}
        return {name: value for name, value in (own | passed).items() if value}


class SystemdUnit(Service):
    """A unit of the user's own systemd."""

    NAME = "rollalong.service"

    @property
    def file(self) -> Path:
        return user_config_path() / "systemd" / "user" / self.NAME

    def text(self) -> str:
        arguments = (_quoted(x).replace("$", "$$") for x in (*_HOME, *self.flags))
        variables = (_quoted(f"{name}={value}") for name, value in self._environment().items())
        lines = [
            "[Unit]",
            "Description=Rollalong",
            "# It stops while there is no network, so it is started as often as it takes.",
            "StartLimitIntervalSec=0",
            "",
            "[Service]",
            f"ExecStart={_quoted(sys.executable)} {' '.join(arguments)}",
            *(f"Environment={variable}" for variable in variables),
            "KillMode=mixed",
            "Restart=always",
            f"RestartSec={RESTART_SECONDS}",
            "",
            "[Install]",
            "WantedBy=default.target",
        ]
        return "\n".join(lines) + "\n"

    def is_installed(self) -> bool:
        return self.file.exists()

    def install(self) -> str:
        _call("systemctl", "--user", "daemon-reload")  # with no systemd, nothing is written
        write_whole(self.file, self.text().encode())
        _call("systemctl", "--user", "enable", self.NAME)
        _call("systemctl", "--user", "restart", self.NAME)
        if _succeeds("loginctl", "--no-ask-password", "enable-linger"):
            return "with the computer"
        command = f"sudo loginctl enable-linger {getpass.getuser()}"
        return f"when you log in, or with the computer once you have run `{command}`"

    def remove(self) -> None:
        _call("systemctl", "--user", "disable", "--now", self.NAME)
        self.file.unlink()
        _call("systemctl", "--user", "daemon-reload")


class LaunchAgent(Service):
    """An agent of macOS's launchd."""

    LABEL = "local.rollalong.home"

    @property
    def file(self) -> Path:
        return Path.home() / "Library" / "LaunchAgents" / f"{self.LABEL}.plist"

    def text(self) -> str:
        job = {
            "Label": self.LABEL,
            "ProgramArguments": [sys.executable, *_HOME, *self.flags],
            "EnvironmentVariables": self._environment(),
            "KeepAlive": True,
            "ThrottleInterval": RESTART_SECONDS,
            "ProcessType": "Interactive",  # any other is slowed down, and a child is waiting
            "StandardOutPath": str(log_file().absolute()),
            "StandardErrorPath": str(log_file().absolute()),
            "Umask": 0o077,
        }
        return plistlib.dumps(job).decode()

    def is_installed(self) -> bool:
        return self.file.exists()

    def install(self) -> str:
        self._unload()
        make_folder(home())
        write_whole(self.file, self.text().encode())
        _call("launchctl", "bootstrap", f"gui/{os.getuid()}", str(self.file))
        return "when you log in"

    def remove(self) -> None:
        self._unload()
        self.file.unlink()

    def _unload(self) -> None:
        _succeeds("launchctl", "bootout", f"gui/{os.getuid()}", str(self.file))


class WindowsTask(Service):
    """A task of the Task Scheduler. It is due every minute, which counts only if it has stopped."""

    NAME = "Rollalong"

    def text(self) -> str:
        database = ("--db", db) if (db := self._database()) else ()
        arguments = (*_HOME, *self.flags, *database, "--windowless", str(home().absolute()))
        user = escape("\\".join(filter(None, (os.environ.get("USERDOMAIN"), getpass.getuser()))))
        return f"""\
<Task version="1.3" xmlns="http://schemas.microsoft.com/windows/2004/02/mit/task">
  <Triggers>
    <LogonTrigger><UserId>{user}</UserId></LogonTrigger>
    <TimeTrigger>
      <StartBoundary>2020-01-01T00:00:00</StartBoundary>
      <Repetition><Interval>PT1M</Interval></Repetition>
    </TimeTrigger>
  </Triggers>
  <Principals>
    <Principal id="User"><UserId>{user}</UserId><LogonType>InteractiveToken</LogonType></Principal>
  </Principals>
  <Settings>
    <MultipleInstancesPolicy>IgnoreNew</MultipleInstancesPolicy>
    <DisallowStartIfOnBatteries>false</DisallowStartIfOnBatteries>
    <StopIfGoingOnBatteries>false</StopIfGoingOnBatteries>
    <ExecutionTimeLimit>PT0S</ExecutionTimeLimit>
    <Priority>5</Priority>
  </Settings>
  <Actions Context="User">
    <Exec>
      <Command>{escape(str(PureWindowsPath(sys.executable).with_name("pythonw.exe")))}</Command>
      <Arguments>{escape(subprocess.list2cmdline(arguments))}</Arguments>
    </Exec>
  </Actions>
</Task>
"""

    def is_installed(self) -> bool:
        return _succeeds("schtasks", "/Query", "/TN", self.NAME)

    def install(self) -> str:
        _succeeds("schtasks", "/End", "/TN", self.NAME)
        with tempfile.TemporaryDirectory() as folder:
            (file := Path(folder, "task.xml")).write_text(self.text(), "utf-16")
            _call("schtasks", "/Create", "/F", "/TN", self.NAME, "/XML", str(file))
        _call("schtasks", "/Run", "/TN", self.NAME)
        return "when you log in"

    def remove(self) -> None:
        _succeeds("schtasks", "/End", "/TN", self.NAME)
        _call("schtasks", "/Delete", "/F", "/TN", self.NAME)


def service_for_this_system(flags: tuple[str, ...] = (), db: str | None = None) -> Service:
    kinds: dict[str, type[Service]] = {"darwin": LaunchAgent, "win32": WindowsTask}
    return kinds.get(sys.platform, SystemdUnit)(flags, db)


def _quoted(text: str) -> str:
    """One word of a unit's line, in which % begins a specifier."""
    for special, written in ("\\", "\\\\"), ('"', '\\"'), ("\n", "\\n"), ("%", "%%"):
        text = text.replace(special, written)
    return f'"{text}"'


def _call(*command: str) -> None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise RollalongError(
            f"This computer has no {command[0]}: have it run `rollalong home` in another way."
        ) from None
    if done.returncode:
        cause = (done.stderr or done.stdout).strip().partition("\n")[0].rstrip(".")
        raise RollalongError(
            f"`{' '.join(command)}` failed ({cause}): log in as the user who is to run Rollalong, "
            "with no sudo, and try again."
        )


def _succeeds(*command: str) -> bool:
    try:
        _call(*command)
    except RollalongError:
        return False
    return True
