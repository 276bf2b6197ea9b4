"""A game that the product has never heard of: a rules module and its words, nothing else."""

import shutil
from pathlib import Path

import pytest

from rollalong.engine.games import GAMES
from rollalong.locales import words
from tests.tiny.pond import Pond


@pytest.fixture
def pond(tmp_path, monkeypatch):
    folder = tmp_path / "locales"
    shutil.copytree(words.FOLDER, folder)
    shutil.copy(Path(__file__).with_name("pond.ftl"), folder / "en")
    monkeypatch.setattr(words, "FOLDER", folder)
    monkeypatch.setitem(GAMES, "pond", Pond())
    words.words_in.cache_clear()
    yield GAMES["pond"]
    words.words_in.cache_clear()
