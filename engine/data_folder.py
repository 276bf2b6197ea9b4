"""Finds the folder that holds a user's games, settings and models."""

import os
from pathlib import Path

from platformdirs import user_data_path

from rollalong.engine.errors import RollalongError


def home() -> Path:
    """Return the data folder. It may not exist yet."""
    named = os.environ.get("ROLLALONG_HOME")
    try:
        return Path(named).expanduser() if named else user_data_path("rollalong", appauthor=False)
    except RuntimeError:  # a ~ that names no user's home
        raise RollalongError("Set ROLLALONG_HOME to the full path of a data folder.") from None
