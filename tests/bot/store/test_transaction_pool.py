from contextlib import contextmanager
from threading import Event

import pytest

from rollalong.bot.store import seen_updates
from rollalong.bot.store.transaction_pool import TransactionPool
from rollalong.engine.store.database import Store


@pytest.fixture
def store(tmp_path):
    with Store(str(tmp_path / "games.db")) as store:
        yield store


@contextmanager
def kept_busy(writer):
    """What is submitted meanwhile waits together."""
    begun, over = Event(), Event()
    writer.submit(lambda _: begun.set() or over.wait(20))
    begun.wait(20)
    yield
    over.set()


def note(update, then=lambda: None):
    return lambda db: (seen_updates.add(db, update, 0), then())


def stored(store):
    with store.reading() as db:
        return db.exec_driver_sql("SELECT id FROM updates ORDER BY id").scalars().all()


def test_no_result_comes_before_the_shared_commit(store):
    writer = TransactionPool(store)
    with kept_busy(writer):
        first = writer.submit(note(1))
        second = writer.submit(note(2, lambda: (first.done(), stored(store))))
    assert second.result(20) == (True, (False, []))
    assert first.result(20) and stored(store) == [1, 2]


def test_a_failure_undoes_only_its_own_work(store):
    writer = TransactionPool(store)
    with kept_busy(writer):
        first, failing, last = map(writer.submit, (note(1), note(2, lambda: 1 / 0), note(3)))
    assert isinstance(failing.exception(20), ZeroDivisionError)
    assert first.result(20) == last.result(20) == (True, None)
    assert stored(store) == [1, 3]


def test_cancelled_work_is_left_undone(store):
    writer = TransactionPool(store)
    with kept_busy(writer):
        writer.submit(note(1)).cancel()
        kept = writer.submit(note(2))
    assert kept.result(20) and stored(store) == [2]
