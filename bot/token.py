"""The bot's token: reading it however it was pasted, and keeping it out of the log."""

import logging
import re

from rollalong.engine.errors import RollalongError

_TOKEN = re.compile(r"\d{3,}:[A-Za-z0-9_-]+")
_IN_TEXT = re.compile(r"\d{3,}(?::|%3A)[A-Za-z0-9_-]{20,}")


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


class TokenlessFormatter(logging.Formatter):
    """The token is part of every URL, so it may turn up in any error's text."""

    def format(self, record: logging.LogRecord) -> str:
        return _IN_TEXT.sub("<token>", super().format(record))
