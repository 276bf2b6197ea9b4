"""Where a user's games, settings and models are kept."""

import os
from pathlib import Path

from platformdirs import user_data_path


def home() -> Path:
    """The data folder. It may not exist yet."""
    named = os.environ.get("ROLLALONG_HOME")
    return Path(named).expanduser() if named else user_data_path("rollalong", appauthor=False)
