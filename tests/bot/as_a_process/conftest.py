from contextlib import ExitStack

import pytest

from tests.bot.process import (
    BotProcess,
)
from tests.standin import Telegram


@pytest.fixture
def telegram():
    with Telegram(limit_scale=None) as telegram:
        yield telegram
        assert telegram.violations == []


@pytest.fixture
def db_path(tmp_path):
    """No file yet, as at a user's first start."""
    return str(tmp_path / "games.db")


@pytest.fixture
def run(telegram, db_path):
    with ExitStack() as stack:
        bots = []

        def start(*flags, kind=BotProcess, database=db_path, **options):
            bots.append(stack.enter_context(kind(telegram, database, *flags, **options)))
            return bots[-1]

        yield start
        for bot in bots:
            assert "Traceback" not in bot.log
            assert telegram.token.partition(":")[2] not in bot.log
