import logging

import pytest

from tests.bot.rig import Clock, Worker
from tests.standin import Telegram


@pytest.fixture
def telegram():
    """With Telegram's real limits, on a clock that only the test moves."""
    with Telegram(Clock()) as telegram:
        yield telegram
        assert telegram.violations == []


@pytest.fixture
def start_bot(telegram, db_path, caplog):
    workers = []

    def start(database=db_path, **options):
        workers.append(Worker(telegram, database, **options))
        return workers[-1]

    yield start
    for worker in workers:
        worker.close()
    crashes = [x for x in caplog.get_records("call") if x.exc_info and x.levelno >= logging.ERROR]
    assert not crashes


@pytest.fixture
def bot(start_bot):
    return start_bot()


@pytest.fixture
def anna(telegram):
    return telegram.user("Anna")


@pytest.fixture
def ben(telegram):
    return telegram.user("Ben")


@pytest.fixture
def cleo(telegram):
    return telegram.user("Cleo")


@pytest.fixture
def chat(telegram, anna, ben, cleo):
    return telegram.group(admins=[anna], members=[ben, cleo])


@pytest.fixture
def text_chat(chat):
    """A group that gets its boards as text, which spares a test the drawing."""
    chat.forbid("photo")
    return chat
