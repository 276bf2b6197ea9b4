"""Pairing secrets and paired devices.

Each is a file that is named after the hash of its secret. So the secrets themselves are not stored,
and a command can revoke a device while the game is running.
"""

import json
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from enum import StrEnum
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


class SoundResult(StrEnum):
    """What came of a tablet's sound test. The values are stored, and name messages."""

    PASSED = "passed"
    SILENT = "silent"
    NO_MICROPHONE = "no-microphone"


class Device(NamedTuple):
    """A paired device."""

    id: str
    kind: str
    """What its browser said that it is."""
    paired_at: float
    sound: SoundResult | None = None


class Invitation(NamedTuple):
    """Two ways to pair, which work once each.

    A code scanner or a home screen icon may have cookies of its own. So one tablet can need both.
    """

    secret: str
    """For the pairing address."""
    code: str
    """For typing."""

    def link(self, address: str) -> str:
        return f"{address}pair/{self.secret}"

    @property
    def spaced_code(self) -> str:
        return f"{self.code[:3]} {self.code[3:]}"


class Pairings:
    """The pairings in one folder, which is the tablets' unless another is given."""

    def __init__(self, clock: Callable[[], float] = time.time, place: Path | None = None) -> None:
        self._clock = clock
        self._folder = place or folder()

    def address(self) -> str:
        """Where the server that takes these pairings was last started. Raises `OSError`."""
        return (self._folder / "address").read_text("ascii")

    def remember_address(self, address: str) -> None:
        write_private(self._folder / "address", address.encode())

    def invite(self) -> Invitation:
        """Any earlier one stops working."""
        self._cancel_invitation()
        code = "".join(secrets.choice(digits) for _ in range(CODE_DIGITS))
        invitation, now = Invitation(secrets.token_urlsafe(24), code), str(self._clock()).encode()
        write_private(self._file("invitation", invitation.secret), now)
        write_private(self._file("code", code), now)
        return invitation

    def is_open(self, invitation: Invitation) -> bool:
        """Whether both of its ways still work."""
        files = self._file("invitation", invitation.secret), self._file("code", invitation.code)
        return all(map(self._is_fresh, files))

    def pair(self, secret: str, user_agent: str) -> str | None:
        """Use up a secret, and give the new device's token. None if it is wrong, used or old."""
        return self._use(self._file("invitation", secret), user_agent)

    def pair_by_code(self, typed: str, user_agent: str) -> str | None:
        """Likewise. A code is short, so a few wrong guesses use it up too."""
        code = "".join(filter(str.isdecimal, typed))
        token = self._use(self._file("code", code), user_agent)
        if token is None and any(self._folder.glob("code-*")):
            write_private(self._file("guess", secrets.token_hex()), b"")
            if len(list(self._folder.glob("guess-*"))) >= MOST_GUESSES:
                self._remove("code")
        return token

    def identify(self, token: str) -> str | None:
        """The name of the device that holds this token, for `is_paired`, or None."""
        name = self._file("device", token).name
        return name if self.is_paired(name) else None

    def is_paired(self, name: str) -> bool:
        return (self._folder / name).exists()

    def device(self, name: str) -> Device:
        """A device whose file is damaged is still paired, so it is listed and can be revoked."""
        id, sound = name.removeprefix("device-")[:ID_LENGTH], None
        with suppress(OSError, ValueError):
            sound = SoundResult((self._folder / f"sound-{id}").read_text("ascii"))
        try:
            facts = json.loads((self._folder / name).read_bytes())
            return Device(id, str(facts["kind"]), float(facts["paired_at"]), sound)
        except (OSError, ValueError, LookupError, TypeError):
            return Device(id, "unknown", self._folder.stat().st_mtime, sound)

    def devices(self) -> list[Device]:
        """Oldest first."""
        found = (self.device(file.name) for file in self._folder.glob("device-*"))
        return sorted(found, key=lambda device: device.paired_at)

    def note_sound(self, device: Device, result: SoundResult | None) -> None:
        """It has a file of its own, since writing the device's would undo a revocation."""
        write_private(self._folder / f"sound-{device.id}", (result or "").encode())

    def revoke(self, device: Device) -> None:
        """An open invitation ends too, since that device may have seen it."""
        self._cancel_invitation()
        for kind in ("device", "sound"):
            self._remove(kind, device.id)

    def _cancel_invitation(self) -> None:
        for kind in ("invitation", "code", "guess"):
            self._remove(kind)

    def _is_fresh(self, invitation: Path) -> bool:
        try:
            age = self._clock() - float(invitation.read_text("ascii"))
        except (OSError, ValueError):
            return False
        # A clock that has been set back must not keep the secret alive.
        return -60 <= age <= PAIRING_MINUTES * 60

    def _use(self, invitation: Path, user_agent: str) -> str | None:
        is_fresh = self._is_fresh(invitation)
        try:
            invitation.unlink()
        except OSError:
            return None
        if not is_fresh:
            return None
        token = secrets.token_urlsafe(32)
        kind = next((_NAMES.get(x, x) for x in _KINDS if x in user_agent), "unknown")
        facts = {"kind": kind, "paired_at": self._clock()}
        write_private(self._file("device", token), json.dumps(facts).encode())
        return token

    def _remove(self, kind: str, id: str = "") -> None:
        for file in self._folder.glob(f"{kind}-{id}*"):
            file.unlink(missing_ok=True)

    def _file(self, kind: str, secret: str) -> Path:
        return self._folder / f"{kind}-{sha256(secret.encode(errors='replace')).hexdigest()}"
