import pytest

from rollalong.engine.store.database import Store


@pytest.fixture
def store(database):
    with Store(database) as store:
        yield store
