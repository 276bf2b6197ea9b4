import shutil

import pytest

from rollalong.engine.store.database import Store


@pytest.fixture
def store(home, sqlite_template, no_sync):
    """The default database, which the real program opens too."""
    home.mkdir(0o700, exist_ok=True)
    shutil.copy(sqlite_template, home)
    with Store() as store:
        yield store
