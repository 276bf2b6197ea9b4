import pytest

from rollalong.engine.store.database import Store


@pytest.fixture
def store():
    with Store() as store:
        yield store
