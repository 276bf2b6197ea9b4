"""On SQLite and on PostgreSQL."""

import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from rollalong.engine.store import people, tables
from rollalong.engine.store.database import Store, StoreError
from rollalong.engine.tables import lobby
from rollalong.engine.tables.table import Chance, Table
from tests.engine.test_tables import answer, table_of


@pytest.fixture
def store(database):
    with Store(database) as store:
        yield store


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
        tables.save(db, table_of())
        raise ZeroDivisionError
    with store.writing() as db:
        assert tables.started(db) == []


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
        one.seats[0].ahead = 1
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
