"""Reads the bot's token however it was pasted, and keeps secrets out of the log."""

import logging
import re

from rollalong.system.errors import RollalongError

_TOKEN = re.compile(r"\d{3,}:[A-Za-z0-9_-]+")
_IN_TEXT = re.compile(r"\d{3,}(?::|%3A)[A-Za-z0-9_-]{20,}")
_PASSWORD = re.compile(r"(://[^/\s:@]*):[^/\s]*@")


def clean_token(pasted: str | None) -> str:
    """Without the spaces, quotes or `bot` prefix that often come along."""
    token = re.sub(
        r"^bot", "", re.sub(r"""[\s"'`“”‘’<>\u200b\ufeff]""", "", pasted or ""), flags=re.I
    )
    if not token:
        raise RollalongError("Set TELEGRAM_BOT_TOKEN to the token that @BotFather gave you.")
    if not _TOKEN.fullmatch(token):
        raise RollalongError(
            "TELEGRAM_BOT_TOKEN should be digits, a colon and letters; "
            "copy it again from @BotFather."
        )
    return token


def token_within(pasted: str) -> str:
    """On a phone it is easier to copy all of @BotFather's message than the token in it."""
    found = _IN_TEXT.search(pasted)
    return clean_token(found[0] if found else pasted)


class TokenlessFormatter(logging.Formatter):
    """Removes the token, which is part of every URL, and any URL's password from log lines."""

    def format(self, record: logging.LogRecord) -> str:
        return _PASSWORD.sub(r"\1:***@", _IN_TEXT.sub("<token>", super().format(record)))


def start_log() -> None:
    """Log to standard error, as a service does."""
    handler = logging.StreamHandler()
    handler.setFormatter(TokenlessFormatter("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("rollalong").setLevel(logging.INFO)
