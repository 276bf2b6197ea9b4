"""Finds the folder that holds a user's games, settings and models, and keeps it private."""

import os
import stat
import sys
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

from rollalong.system.errors import RollalongError


def home() -> Path:
    """Return the data folder. It may not exist yet."""
    named = os.environ.get("ROLLALONG_HOME")
    try:
        return Path(named).expanduser() if named else user_data_path("rollalong", appauthor=False)
    except RuntimeError:  # a ~ that names no user's home
        raise RollalongError("Set ROLLALONG_HOME to the full path of a data folder.") from None


def make_folder(folder: Path) -> None:
    """Make a folder, and any above it that is missing, for its owner alone."""
    if not folder.is_dir():
        make_folder(folder.parent)
        folder.mkdir(0o700, exist_ok=True)
        hand_over(folder)


def make_file(file: Path) -> None:
    """Make an empty file for its owner alone, unless there is one."""
    with suppress(FileExistsError):
        file.touch(0o600, exist_ok=False)
        hand_over(file)


def write_whole(file: Path, content: bytes) -> None:
    """Write a file for its owner alone. A crash never leaves half of it, and a link stays one."""
    target = Path(os.path.realpath(file))
    draft = target.with_name(f"draft-{os.urandom(8).hex()}")
    make_folder(target.parent)
    make_file(draft)
    try:
        with draft.open("wb") as out:
            out.write(content)
            out.flush()
            os.fsync(out.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def restrict(path: Path) -> None:
    """Close an existing file or folder to other users. One such as /tmp is left as it is."""
    with suppress(OSError):  # it is missing, on a read-only disk, or another user's
        mode = path.stat().st_mode
        is_plain = stat.S_ISREG(mode) or stat.S_ISDIR(mode)
        if is_plain and mode & 0o077 and not mode & stat.S_ISVTX:
            path.chmod(mode & 0o700)


def hand_over(path: Path) -> None:
    """Give what root has made, with all that is in it, to the owner of the folder around it.

    An administrator runs commands on a service's data folder, and the service must be able to use
    what they leave there.
    """
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = path.parent.stat()
        for each in (path, *path.rglob("*")) if owner.st_uid else ():
            with suppress(PermissionError):  # the file system has no owners
                os.chown(each, owner.st_uid, owner.st_gid, follow_symlinks=False)
