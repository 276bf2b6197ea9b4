"""Databases for tests: empty ones, and copies of one that was migrated once.

The migrations take longer than most tests do, so a test that is not about them gets a copy.
"""

import shutil
import sqlite3

import pytest
from sqlalchemy import Pool, event

from rollalong.engine.store.database import Store

KINDS = ["sqlite", "postgresql"]


@pytest.fixture(params=KINDS)
def empty_database(request, tmp_path):
    """One of each kind with no tables yet, as `--db` would name it."""
    if request.param == "sqlite":
        return str(tmp_path / "games.db")
    return request.getfixturevalue("postgres_url")


@pytest.fixture(params=KINDS)
def database(request):
    """One of each kind with its tables and no games, as `--db` would name it."""
    return request.getfixturevalue("db_path" if request.param == "sqlite" else "migrated_url")


@pytest.fixture
def db_path(sqlite_template, tmp_path, no_sync):
    return str(shutil.copy(sqlite_template, tmp_path / "games.db"))


@pytest.fixture
def migrated_url(postgres_server, postgres_template):
    url = postgres_server.new_database(copy_of=postgres_template)
    yield url
    postgres_server.drop_database(url)


@pytest.fixture
def no_sync():
    """This process's SQLite commits do not wait for the disk. Only a power cut could tell."""

    def switch_off(connection, *_):
        if isinstance(connection, sqlite3.Connection):
            connection.execute("PRAGMA synchronous=OFF")

    event.listen(Pool, "checkout", switch_off)
    yield
    event.remove(Pool, "checkout", switch_off)


@pytest.fixture(scope="session")
def sqlite_template(tmp_path_factory):
    file = tmp_path_factory.mktemp("template") / "rollalong.db"
    Store(str(file)).close()
    return file


@pytest.fixture(scope="session")
def postgres_template(postgres_server):
    url = postgres_server.new_database()
    Store(url).close()
    return url
