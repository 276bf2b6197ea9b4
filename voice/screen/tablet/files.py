"""The folder that holds the certificate and the paired devices. Only its owner may read it."""

import os
import tempfile
from pathlib import Path

from rollalong.system.data_folder import hand_over, home, make_folder
from rollalong.system.errors import RollalongError


def folder() -> Path:
    """It may not exist yet."""
    return home() / "tablet"


def write_private(file: Path, content: bytes) -> None:
    """Replace a file in the folder whole, so that a crash never leaves half of one."""
    try:
        make_folder(folder())
        descriptor, draft = tempfile.mkstemp(prefix="draft-", dir=folder())  # its mode is 600
        with os.fdopen(descriptor, "wb") as out:
            out.write(content)
            out.flush()
            os.fsync(descriptor)
        hand_over(Path(draft))
        Path(draft).replace(file)
    except OSError as error:
        raise RollalongError(
            f"Cannot write {file}: {error.strerror}. Check the folder's permissions and free space."
        ) from None
