"""The conversation through a database that is locked, away, or restored."""

import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import text

from rollalong.engine.games.hobby.motifs import HOBBIES, HOBBY_OF
from rollalong.engine.store import children, database
from rollalong.engine.store.database import Store, UnavailableError
from rollalong.engine.tables.log import Played
from rollalong.system.clock import Clock
from tests.cli.command import rollalong
from tests.postgres import Postgres
from tests.voice.dialogue.children import eager, offered, script, visitor
from tests.voice.dialogue.text_devices import TextDevices, last_table

MOMENT, STUCK = (
    "Just a moment. I'll be right with you.",
    "Oh dear, I'm stuck. Please fetch a grown-up.",
)


def clock_that_calls(action, after):
    """Waiting takes no real time. The action runs once, when so many seconds have been waited."""
    now = [0]

    def sleep(seconds):
        if now[0] < after <= now[0] + seconds:
            action()
        now[0] += seconds

    return Clock(lambda: now[0], sleep=sleep)


def answers(store):
    return [entry.detail for entry in last_table(store).log if entry.kind is Played.BY_HAND]


@pytest.mark.parametrize(("seconds", "said"), [(1, []), (20, [MOMENT]), (90, [MOMENT, STUCK])])
def test_an_answer_waits_for_a_lock_and_is_told_only_once_stored(
    monkeypatch, caplog, seconds, said
):
    monkeypatch.setattr(database, "LOCK_SECONDS", 0.01)
    with Store() as store, closing(sqlite3.connect(store.name)) as other:
        saying = script("roll")

        def child(choices):
            answer = saying(choices)
            other.execute("BEGIN IMMEDIATE")
            return answer

        def unlock():
            assert "(dice)" not in room.text
            other.rollback()

        room = TextDevices(child)
        room.visit(store, game="jumbolino", clock=clock_that_calls(unlock, seconds))
        assert len(answers(store)) == 1
    assert "(dice)" in room.text
    assert [line for line in room.said if line in (MOMENT, STUCK)] == said
    assert caplog.text.count("locked") == 1


@pytest.mark.usefixtures("postgres_server")
def test_an_answer_waits_for_postgresql_to_restart():
    with Postgres() as server, Store(server.new_database()) as store:
        saying = script("roll")

        def child(choices):
            answer = saying(choices)
            server.stop()
            return answer

        clock = clock_that_calls(server.start, 10)
        room = TextDevices(child).visit(store, game="jumbolino", clock=clock)
        assert len(answers(store)) == 1
    assert MOMENT in room.said and "(dice)" in room.text


class Unreliable(Store):
    """Every other writing transaction fails at its end: before its commit, or just after it."""

    fails = is_committed = False

    @contextmanager
    def writing(self):
        self.fails = not self.fails
        with super().writing() as db:
            yield db
            if self.fails and not self.is_committed:
                raise UnavailableError("The disk is full.")
        if self.fails:
            raise UnavailableError("The server has gone.")


@pytest.mark.parametrize("is_committed", [False, True], ids=["rolled back", "committed"])
def test_a_transaction_that_fails_at_its_end_is_stored_once(postgres_url, is_committed):
    Store(postgres_url).close()
    with Unreliable(postgres_url) as store:
        store.is_committed = is_committed
        room = TextDevices(visitor("practice", eager()))
        room.visit(store, clock=Clock(sleep=lambda _: None))
        with store.reading() as db:
            [child] = children.load_all(db)
            assert db.scalar(text("SELECT count(*) FROM tables")) == 1
        assert last_table(store).match.winners
        said = [x for x in room.questions if offered(x)[0].key in {*HOBBIES, *HOBBY_OF}]
        assert len(answers(store)) == len(said)
        choices = [move for move in answers(store) if move.startswith("choose")]
    assert child.games == {"practice": 1}
    assert child.answers["quiz"][1] == len(choices)


def test_a_running_game_goes_on_from_a_restored_backup(store, tmp_path):
    playing, saved = visitor("hobby", eager()), []

    def child(choices):
        if len(room.questions) == 8:
            rollalong("backup", tmp_path / "backup.db")
            saved.extend(last_table(store).match.moves)
        elif len(room.questions) == 14:
            assert len(last_table(store).match.moves) > len(saved)
            rollalong("restore", tmp_path / "backup.db", "--yes")
        elif len(room.questions) == 15:
            assert last_table(store).match.moves == saved
        return playing(choices)

    room = TextDevices(child)
    room.visit(store)
    assert room.said.count("Oops! Let me see where we were.") == 1
    assert "isn't finished" not in room.text
    assert last_table(store).match.winners
    assert last_table(store).match.moves[: len(saved)] == saved


def test_a_restore_that_undoes_the_whole_game_gives_the_opening(store, tmp_path):
    rollalong("backup", tmp_path / "backup.db")
    saying = script("just me", "frog", "circus", "roll")

    def child(choices):
        if len(room.questions) == 4:
            rollalong("restore", tmp_path / "backup.db", "--yes")
        return saying(choices)

    room = TextDevices(child)
    room.visit(store)
    assert room.questions[-1] == room.questions[0]
    assert "keep our game" not in room.text
    assert rollalong("export").stdout == ""
