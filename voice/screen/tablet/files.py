"""The folder that holds the certificate and the paired devices. Only its owner may read it."""

from pathlib import Path

from rollalong.system.data_folder import home, write_whole
from rollalong.system.errors import RollalongError


def folder() -> Path:
    """It may not exist yet."""
    return home() / "tablet"


def write_private(file: Path, content: bytes) -> None:
    try:
        write_whole(file, content)
    except OSError as error:
        raise RollalongError(
            f"Cannot write {file}: {error.strerror}. Check the folder's permissions and free space."
        ) from None
