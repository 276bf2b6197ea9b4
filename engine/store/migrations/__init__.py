"""Runs the Alembic migrations in `versions/`. A released migration is never changed."""

import threading
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

_FOLDER = str(Path(__file__).parent)
_upgrading = threading.Lock()
"""Alembic keeps the running migration in module globals, so two threads may not run one each."""


def known_revisions() -> list[str]:
    """Newest first."""
    return [script.revision for script in ScriptDirectory(_FOLDER).walk_revisions()]


def upgrade(db: Connection) -> None:
    """Runs inside the caller's transaction, so a failed migration changes nothing."""
    config = Config(attributes={"connection": db})
    config.set_main_option("script_location", _FOLDER.replace("%", "%%"))
    with _upgrading:
        command.upgrade(config, "head")
