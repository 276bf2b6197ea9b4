"""A release's rows are brought up to date, on SQLite and on PostgreSQL."""

import shutil
from pathlib import Path

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, select, text

from rollalong.bot.store import chats, seen_updates, uptime
from rollalong.engine.store import children, migrations
from rollalong.engine.store.database import Store
from rollalong.engine.tables.timers import DAY

RELEASED = Path(__file__).parents[2] / "released"
CHAT = -4000000002
UPDATES = text("SELECT id, handled_at FROM updates ORDER BY id")


@pytest.fixture
def stored_by(empty_database, tmp_path):
    """Fills the database as a release left it, and gives an engine that does not migrate it."""

    def fill(release):
        file = shutil.copy(RELEASED / release / "rollalong.db", tmp_path / "games.db")
        source = create_engine(f"sqlite:///{file}", poolclass=NullPool)
        if "://" not in empty_database:
            return source
        target = create_engine(empty_database, poolclass=NullPool)
        with source.connect() as old, target.begin() as new:
            copy_database(old, new)
        return target

    return fill


def copy_database(old, new):
    config = Config(attributes={"connection": new})
    config.set_main_option("script_location", str(Path(migrations.__file__).parent))
    command.upgrade(config, old.scalar(text("SELECT version_num FROM rollalong_version")))
    schema = MetaData()
    schema.reflect(new)
    for table in schema.sorted_tables:
        new.execute(table.delete())
        for row in old.execute(select(table)):
            new.execute(table.insert(), row._asdict())


def chosen(empty_database):
    with Store(empty_database) as store, store.writing() as db:
        choices = chats.lock_address(db, CHAT).settings.last_choices
    return {game: last["is_chosen"] for game, last in choices.items()}


def test_the_updates_of_1_0_0_are_remembered_for_two_more_days(stored_by, empty_database):
    stored_by("1.0.0")
    with Store(empty_database) as store, store.writing() as db:
        upgraded_at = uptime.read(db, now=0)
        seen_updates.prune(db, upgraded_at + 2 * DAY - 1)
        assert len(db.execute(UPDATES).all()) == 36
        seen_updates.prune(db, upgraded_at + 2 * DAY + 1)
        assert db.execute(UPDATES).all() == []


def test_the_rules_that_a_chat_chose_with_1_0_0_stay_chosen(stored_by, empty_database):
    stored_by("1.0.0")
    assert chosen(empty_database) == {"hobby": True, "jumbolino": True}


@pytest.mark.parametrize(("changes", "is_chosen"), [("{}", False), ('{"pieces": 4}', True)])
def test_the_printed_rules_count_as_chosen_only_with_a_change(
    stored_by, empty_database, changes, is_chosen
):
    settings = f'{{"last_choices": {{"hobby": {{"preset": "printed", "changes": {changes}}}}}}}'
    with stored_by("1.0.0").begin() as db:
        db.exec_driver_sql(f"UPDATE chats SET settings = '{settings}'")
    assert chosen(empty_database) == {"hobby": is_chosen}


def test_the_rows_of_1_1_0_stay_as_they_are(stored_by, empty_database):
    engine, queries = stored_by("1.1.0"), (UPDATES, text("SELECT settings FROM chats"))
    with engine.connect() as db:
        before = [db.execute(query).all() for query in queries]
    with Store(empty_database) as store, store.reading() as db:
        assert store.was_migrated
        assert [db.execute(query).all() for query in queries] == before


@pytest.mark.parametrize("empty_database", ["sqlite"], indirect=True)
@pytest.mark.parametrize("damaged", ['{"last_choi', "[]", '{"last_choices": 7}'])
def test_one_chats_damaged_settings_do_not_stop_the_upgrade(stored_by, empty_database, damaged):
    with stored_by("1.0.0").begin() as db:
        db.exec_driver_sql("UPDATE chats SET settings = ? WHERE address != ?", (damaged, CHAT))
    assert chosen(empty_database) == {"hobby": True, "jumbolino": True}


def test_the_acts_of_1_1_0_count_as_their_first_endings_and_its_stars_earn_a_circus(
    stored_by, empty_database
):
    with stored_by("1.1.0").connect() as db:
        stars = db.scalars(text("SELECT stars FROM children ORDER BY id")).all()
    with Store(empty_database) as store, store.reading() as db:
        known = children.load_all(db)
    assert any(child.acts for child in known)
    assert all(child.endings == [(*act, 1) for act in child.acts] for child in known)
    assert [child.attractions_owed for child in known] == [count // 5 for count in stars]
