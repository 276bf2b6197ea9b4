"""On SQLite and on PostgreSQL."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import text

from rollalong.bot.store import chats, quotas
from rollalong.engine.store import people, tables
from rollalong.engine.store.database import Store, StoreError
from rollalong.engine.store.schema import metadata
from rollalong.engine.tables import lobby
from rollalong.engine.tables.table import Chance, Table
from tests.engine.test_tables import answer, table_of


@pytest.fixture
def store(database):
    with Store(database) as store:
        yield store


def at_once(times, work):
    with ThreadPoolExecutor(times) as threads:
        return list(threads.map(work, range(times)))


def test_the_migrations_make_the_schema_that_the_code_expects(store):
    with store.reading() as db:
        context = MigrationContext.configure(db, opts={"version_table": "rollalong_version"})
        assert compare_metadata(context, metadata) == []


def test_a_table_comes_back_as_it_was_after_every_move(store):
    table, chance = table_of("hobby", changes={"pieces": 4}), Chance.seeded(1)
    while table.awaited is not None:
        answer(table, table.advice(chance), chance, now=12.5)
        table.told = len(table.log) - 1
        with store.writing() as db:
            tables.save(db, table)
        with store.reading() as db:
            loaded = tables.load(db, table.id)
        assert (repr(loaded), loaded.match.view()) == (repr(table), table.match.view())


def test_a_failed_transaction_stores_nothing(store):
    with pytest.raises(ZeroDivisionError), store.writing() as db:
        quotas.is_new_update(db, 1, now=tables.save(db, table_of()))
        raise ZeroDivisionError
    with store.writing() as db:
        assert tables.started(db) == []
        assert quotas.is_new_update(db, 1, now=0)


def test_a_stale_copy_of_a_table_cannot_overwrite_moves(store):
    with store.writing() as db:
        table_id = tables.save(db, table_of())
        one, other = tables.load(db, table_id), tables.load(db, table_id)
        answer(one, "roll", Chance.seeded(1))
        tables.save(db, one)
    answer(other, "roll", Chance.seeded(2))
    with pytest.raises(StoreError, match="another Rollalong"), store.writing() as db:
        tables.save(db, other)
    with store.reading() as db:
        assert tables.load(db, table_id).log == one.log


def test_a_stale_copy_is_refused_even_if_no_log_entry_was_added(store):
    with store.writing() as db:
        table_id = tables.save(db, table_of())
        one, other = tables.load(db, table_id), tables.load(db, table_id)
        one.seats[0].ahead = True
        tables.save(db, one)
    with pytest.raises(tables.TableChangedError), store.writing() as db:
        tables.save(db, other)
    with store.reading() as db:
        assert tables.load(db, table_id).seats[0].ahead


def test_logs_name_no_one_and_names_stay_text(store):
    name = "'); DROP TABLE people; --"
    with store.writing() as db:
        table = Table("jumbolino")
        lobby.add_seat(table, person=people.adult(db, 5_000_000_000, name))
        loaded = tables.load(db, tables.save(db, table))
    assert loaded.seats[0].person.name == name
    assert "DROP" not in repr(loaded.log)


def test_of_many_workers_one_claims_a_chat(store, database):
    with store.writing() as db:
        chat = chats.lock_or_create(db, -1)
        chats.postpone(db, chat.id, 10)

    def claim(worker, now=10):
        with Store(database) as own, own.writing() as db:
            return chats.claim(db, chat.id, str(worker), now, now + 5) is not None

    assert sorted(at_once(4, claim)) == [False, False, False, True]
    assert (claim("early", now=14), claim("after the lease", now=15)) == (False, True)


def test_workers_that_start_together_share_one_schema_one_chat_and_one_limit(database):
    def start(_):
        with Store(database) as store, store.writing() as db:
            chat = chats.lock_or_create(db, -1)
            return chat.id, quotas.may_send(db, quotas.Rate(1, burst=2), now=100)

    ids, allowed = zip(*at_once(4, start), strict=True)
    assert (len(set(ids)), sum(allowed)) == (1, 2)


def test_updates_are_remembered_for_two_days(store):
    with store.writing() as db:
        assert quotas.is_new_update(db, 2**31 + 5, now=0)
        quotas.prune(db, now=86400)
        assert not quotas.is_new_update(db, 2**31 + 5, now=86400)
        quotas.prune(db, now=3 * 86400)
        assert quotas.is_new_update(db, 2**31 + 5, now=3 * 86400)


def test_a_database_from_a_newer_release_is_left_alone(store, database):
    with store.writing() as db:
        db.execute(text("UPDATE rollalong_version SET version_num = '9999'"))
    with pytest.raises(StoreError, match="newer release"):
        Store(database)


def test_sqlite_is_made_on_first_use_with_full_sync(home):
    with Store() as store, store.reading() as db:
        settings = [db.scalar(text(f"PRAGMA {x}")) for x in ("journal_mode", "synchronous")]
    assert settings == ["wal", 2]
    assert (home / "rollalong.db").is_file()


def test_a_file_that_is_not_ours_is_refused_unchanged(tmp_path):
    letter, other = tmp_path / "letter.txt", tmp_path / "other.db"
    letter.write_text("Dear Grandma, " * 100)
    with closing(sqlite3.connect(other)) as db:
        db.execute("CREATE TABLE recipes (name)")
    for path, cause in [(letter, "not a database"), (other, "another program's")]:
        before = path.read_bytes()
        with pytest.raises(StoreError, match=cause):
            Store(str(path))
        assert path.read_bytes() == before


def test_a_password_is_in_no_error(postgres_url):
    url = postgres_url.replace("@", ":hunter2@").rsplit("/", 1)[0] + "/missing"
    with pytest.raises(StoreError, match="does not exist") as error:
        Store(url)
    assert "hunter2" not in str(error.value)
