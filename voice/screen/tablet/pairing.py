"""Pairing secrets and paired devices.

Each is a file that is named after the hash of its secret. So the secrets themselves are not stored,
and a command can revoke a device while the game is running.
"""

import json
import secrets
import time
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from string import digits
from typing import NamedTuple

from rollalong.voice.screen.tablet.files import folder, write_private

PAIRING_MINUTES = 15
ID_LENGTH = 6
CODE_DIGITS, MOST_GUESSES = 6, 5

_KINDS = ("iPad", "iPhone", "Android", "CrOS", "Windows", "Macintosh", "Linux")
_NAMES = {"CrOS": "Chromebook", "Macintosh": "Mac or iPad"}


class Device(NamedTuple):
    """A paired device."""

    id: str
    kind: str
    """What its browser said that it is."""
    paired_at: float


class Invitation(NamedTuple):
    """Two ways to pair, which work once each.

    A code scanner or a home screen icon may have cookies of its own. So one tablet can need both.
    """

    secret: str
    """For the pairing address."""
    code: str
    """For typing."""


class Pairings:
    """The pairings in the data folder."""

    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self._clock = clock

    def invite(self) -> Invitation:
        """Any earlier one stops working."""
        for kind in ("invitation", "code", "guess"):
            _remove(kind)
        code = "".join(secrets.choice(digits) for _ in range(CODE_DIGITS))
        invitation, now = Invitation(secrets.token_urlsafe(24), code), str(self._clock()).encode()
        write_private(_file("invitation", invitation.secret), now)
        write_private(_file("code", code), now)
        return invitation

    def pair(self, secret: str, user_agent: str) -> str | None:
        """Use up a secret, and give the new device's token. None if it is wrong, used or old."""
        return self._use(_file("invitation", secret), user_agent)

    def pair_by_code(self, typed: str, user_agent: str) -> str | None:
        """Likewise. A code is short, so a few wrong guesses use it up too."""
        code = "".join(filter(str.isdecimal, typed))
        token = self._use(_file("code", code), user_agent)
        if token is None and any(folder().glob("code-*")):
            write_private(_file("guess", secrets.token_hex()), b"")
            if len(list(folder().glob("guess-*"))) >= MOST_GUESSES:
                _remove("code")
        return token

    def identify(self, token: str) -> str | None:
        """The name of the device that holds this token, for `is_paired`, or None."""
        name = _file("device", token).name
        return name if self.is_paired(name) else None

    def is_paired(self, name: str) -> bool:
        return (folder() / name).exists()

    def devices(self) -> list[Device]:
        """Oldest first."""
        return sorted(map(_read, folder().glob("device-*")), key=lambda device: device.paired_at)

    def revoke(self, device: Device) -> None:
        _remove("device", device.id)

    def _use(self, invitation: Path, user_agent: str) -> str | None:
        try:
            age = self._clock() - float(invitation.read_text("ascii"))
            invitation.unlink()
        except (OSError, ValueError):
            return None
        # A clock that has been set back must not keep the secret alive.
        if not -60 <= age <= PAIRING_MINUTES * 60:
            return None
        token = secrets.token_urlsafe(32)
        kind = next((_NAMES.get(x, x) for x in _KINDS if x in user_agent), "unknown")
        facts = {"kind": kind, "paired_at": self._clock()}
        write_private(_file("device", token), json.dumps(facts).encode())
        return token


def _remove(kind: str, id: str = "") -> None:
    for file in folder().glob(f"{kind}-{id}*"):
        file.unlink(missing_ok=True)


def _file(kind: str, secret: str) -> Path:
    return folder() / f"{kind}-{sha256(secret.encode(errors='replace')).hexdigest()}"


def _read(file: Path) -> Device:
    """A device whose file is damaged is still paired, so it is listed and can be revoked."""
    id = file.name.removeprefix("device-")[:ID_LENGTH]
    try:
        facts = json.loads(file.read_bytes())
        return Device(id, str(facts["kind"]), float(facts["paired_at"]))
    except (OSError, ValueError, LookupError, TypeError):
        return Device(id, "unknown", file.stat().st_mtime)
