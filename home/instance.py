"""One data folder has one `rollalong home` at a time."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from filelock import FileLock, Timeout

from rollalong.system.data_folder import home, make_file, make_folder

LOCK_SECONDS = 0.5
"""A command that only asks whether it is running holds the lock for a moment too."""


@contextmanager
def sole_instance() -> Iterator[bool]:
    """Gives False if another is running."""
    make_folder(home())
    make_file(file := home() / "home.lock")
    lock = FileLock(file, timeout=LOCK_SECONDS, mode=0o600)
    with suppress(Timeout):
        lock.acquire()
    try:
        yield lock.is_locked
    finally:
        lock.release()


def is_running() -> bool:
    with sole_instance() as is_sole:
        return not is_sole
