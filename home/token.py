"""The household's token for Telegram. Only the data folder's owner can read its file."""

import os
from pathlib import Path

from rollalong.system.data_folder import home, write_whole


def load_token() -> str:
    """The stored one, or else that in the environment. Empty if there is neither."""
    try:
        return _file().read_text("ascii", "replace").strip()
    except OSError:
        return os.environ.get("TELEGRAM_BOT_TOKEN", "").strip()


def save_token(token: str) -> None:
    """An empty one disconnects the bot, whatever the environment holds."""
    write_whole(_file(), token.encode())


def _file() -> Path:
    return home() / "telegram-token"
