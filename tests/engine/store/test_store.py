"""On SQLite and on PostgreSQL."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import text

from rollalong.engine import Match
from rollalong.engine.store import people, tables
from rollalong.engine.store.database import Store, StoreError, UnavailableError
from rollalong.engine.tables import lobby
from rollalong.engine.tables.log import Entry, Played
from rollalong.engine.tables.table import Chance, Table
from tests.engine.test_tables import answer, table_of
from tests.postgres import pgbouncer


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


@pytest.mark.parametrize(
    "change",
    [
        lambda table: answer(table, "roll", Chance.seeded(1)),
        lambda table: setattr(table.seats[1], "ahead", 1),
        lambda table: setattr(table, "told", 1),
        lambda table: setattr(table, "asleep", True),
        lambda table: table.changes.update(pieces=4),
        Table.stop,
    ],
    ids=["move", "seat", "told", "timer", "rule", "stop"],
)
def test_a_table_says_whether_it_has_changed_since_it_was_loaded_or_saved(change):
    with Store() as store, store.writing() as db:
        new = table_of()
        assert new.has_changed
        table = tables.load(db, tables.save(db, new))
        assert not table.has_changed
        change(table)
        assert table.has_changed
        tables.save(db, table)
        assert not table.has_changed


def test_a_failed_transaction_stores_nothing(store):
    with pytest.raises(ZeroDivisionError), store.writing() as db:
        tables.save(db, table_of())
        raise ZeroDivisionError
    with store.writing() as db:
        assert tables.started(db) == []


def test_loading_again_plays_only_the_new_moves(store, monkeypatch):
    played, play, chance = [], Match.play, Chance.seeded(1)
    with store.writing() as db:
        table = table_of()
        answer(table, "roll", chance)
        table = tables.load(db, tables.save(db, table))
        known = table.move_count
        answer(table, table.advice(chance), chance)
        tables.save(db, table)
        monkeypatch.setattr(Match, "play", lambda *both: played.append(both[1]) or play(*both))
        loaded = tables.load(db, table.id)
    assert played == table.match.moves[known:]
    assert (loaded.story(), loaded.match.events) == (table.story(), table.match.events)


def test_moves_that_were_rolled_back_leave_no_trace_in_a_later_load(store):
    def play(db, throw):
        table = tables.load(db, table_id)
        table.append(Entry(Played.BY_HAND, 0, throw))
        return tables.load(db, tables.save(db, table)).match

    with store.writing() as db:
        table_id = tables.save(db, table_of())
    with pytest.raises(ZeroDivisionError), store.writing() as db:
        play(db, "roll 1 3")
        raise ZeroDivisionError
    with store.writing() as db:
        match = play(db, "roll 5 4")
    assert (match.moves, match.view().dice) == (["roll 5 4"], (5, 4))


def test_a_move_that_is_not_saved_changes_no_other_copy(store):
    with store.writing() as db:
        table_id = tables.save(db, table_of())
        one, other = tables.load(db, table_id), tables.load(db, table_id)
        answer(one, "roll", Chance.seeded(1))
        answer(other, "roll", Chance.seeded(1))
        loaded = tables.load(db, table_id)
    assert one.log == other.log
    assert (loaded.move_count, loaded.story(), loaded.match.events) == (0, [], [])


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


def test_only_a_passing_error_is_worth_retrying(store):
    with pytest.raises(StoreError, match="nonsense") as error, store.writing() as db:
        db.execute(text("SELECT nonsense FROM tables"))
    assert not isinstance(error.value, UnavailableError)


def test_the_integrity_check_names_a_game_that_cannot_be_read(store):
    with store.writing() as db:
        tables.save(db, table_of())
    store.check_integrity()
    with store.writing() as db:
        db.execute(text("DELETE FROM entries WHERE kind = 'started'"))
    with pytest.raises(StoreError, match=r"Table 1 .* is damaged"):
        store.check_integrity()


@pytest.mark.parametrize("can_open", [True, False], ids=["writable disk", "read-only disk"])
def test_an_old_database_is_read_with_its_log_and_left_unchanged(tmp_path, can_open):
    """The tests may run as root, so a folder in the way stands in for a disk's refusal."""
    live, disk = tmp_path / "live.db", tmp_path / "disk"
    shutil.copyfile(Path(__file__).parents[2] / "released" / "1.0.0" / "rollalong.db", live)
    disk.mkdir()
    with closing(sqlite3.connect(live, isolation_level=None)) as db:
        db.execute("PRAGMA journal_mode=WAL")
        db.execute("UPDATE people SET name = 'Only in the log'")
        files = [shutil.copyfile(f"{live}{x}", disk / f"games.db{x}") for x in ("", "-wal")]
    if not can_open:
        (disk / "games.db-shm").mkdir()
    before = [file.read_bytes() for file in files]
    with Store.read_only(str(files[0])) as store, store.reading() as db:
        assert tables.load(db, 1).seats[0].person.name == "Only in the log"
    assert [file.read_bytes() for file in files] == before


def test_an_old_sqlite_gets_one_sentence(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StoreError, match=r"needs 3\.35 or later"):
        Store(str(tmp_path / "games.db"))


def test_it_works_through_pgbouncer(postgres_server, postgres_url):
    with pgbouncer(postgres_server, postgres_url) as url, Store(url) as one, Store(url) as other:
        for number in range(1, 12):
            with one.writing() as db, other.reading() as beside:
                assert tables.save(db, table_of()) == number
                assert len(tables.started(beside)) == number - 1
                assert db.scalar(text("SHOW lock_timeout")) == "5s"


@pytest.mark.skipif(not hasattr(signal, "SIGSTOP"), reason="needs POSIX signals")
def test_a_server_that_stops_answering_is_given_up_on(postgres_url, monkeypatch):
    with Store(postgres_url) as store:
        with store.reading() as db:
            backend = db.scalar(text("SELECT pg_backend_pid()"))
        os.kill(backend, signal.SIGSTOP)
        try:
            with monkeypatch.context() as patch:
                patch.setattr("rollalong.engine.store.postgresql.ANSWER_SECONDS", 0.2)
                with pytest.raises(UnavailableError, match="no answer"), store.writing():
                    pass
            with store.writing() as db:
                assert tables.started(db) == []
        finally:
            os.kill(backend, signal.SIGCONT)
