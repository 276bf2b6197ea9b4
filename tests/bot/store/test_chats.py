from concurrent.futures import ThreadPoolExecutor

from rollalong.bot.store import chats, quotas
from rollalong.engine.store.database import Store


def at_once(times, work):
    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(work, range(times)))


def test_of_many_workers_one_claims_a_chat(store, database):
    with store.writing() as db:
        chat = chats.lock_or_create(db, -1)
        chats.postpone(db, chat.id, 0, 10)

    def claim(worker, now=10):
        with Store(database) as own, own.writing() as db:
            return chats.claim(db, chat.id, str(worker), now, now + 5) is not None

    assert sorted(at_once(4, claim)) == [False, False, False, True]
    assert (claim("early", now=14), claim("after the lease", now=15)) == (False, True)


def test_workers_that_start_together_share_one_schema_one_chat_and_one_limit(empty_database):
    def start(_):
        with Store(empty_database) as store, store.writing() as db:
            chat = chats.lock_or_create(db, -1)
            return chat.id, quotas.may_send(db, quotas.Rate(1, burst=2), now=100)

    ids, allowed = zip(*at_once(4, start), strict=True)
    assert (len(set(ids)), sum(allowed)) == (1, 2)
