"""Who can read what the commands write."""

import os
import shutil

import pytest

from rollalong.engine.store.database import Store
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.settings import remember
from tests.cli.command import in_a_new_interpreter
from tests.cli.model_site import piper_pages
from tests.cli.test_backups import run
from tests.released.test_released import HERE

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")

SERVICE = 61234


@pytest.fixture(autouse=True)
def usual_umask():
    before = os.umask(0o022)
    yield
    os.umask(before)


def open_to_others(*paths):
    return [path.name for path in paths if path.stat().st_mode & 0o077]


def test_only_the_owner_can_read_a_new_data_folder_or_backup(home, tmp_path):
    with Store():
        assert "Hello" in in_a_new_interpreter("voice", "--typed", "--mute")
        run("backup", tmp_path / "backup.db")
        assert len(list(home.iterdir())) == 4
        assert open_to_others(home, *home.iterdir(), tmp_path / "backup.db") == []


def test_nor_a_database_that_is_kept_elsewhere(tmp_path):
    tmp_path.chmod(0o755)
    with Store(str(tmp_path / "games.db")) as store, store.reading():
        assert open_to_others(tmp_path, *tmp_path.glob("games.db*")) == [tmp_path.name]


@pytest.mark.parametrize("command", ["children", "children add Leo", "tablets"])
def test_an_existing_folder_is_tightened(home, command):
    shutil.copytree(HERE / "1.1.0", home, copy_function=shutil.copyfile)
    home.chmod(0o755)
    run(*command.split())
    assert open_to_others(home) == []
    assert bool(open_to_others(home / "rollalong.db")) != ("add" in command)


def test_a_folder_that_all_users_share_is_left_to_them(home):
    home.mkdir()
    home.chmod(0o1777)
    run("children", "add", "Mia")
    assert open_to_others(home, *home.iterdir()) == ["home"]


@pytest.mark.root
def test_what_root_puts_in_a_services_folder_belongs_to_the_service(home, tmp_path, site):
    if os.geteuid() != 0:
        pytest.skip("needs root")
    run("children", "add", "Mia", "--db", tmp_path / "other.db")
    run("backup", tmp_path / "backup.db", "--db", tmp_path / "other.db")
    home.mkdir()
    os.chown(home, SERVICE, SERVICE)
    site.pages = piper_pages(site, "en_US-john-medium")
    run("models", "get", "en_US-john-medium")
    run("restore", tmp_path / "backup.db", "--yes")
    remember(speed=1.2)
    Pairings().invite()
    with Store() as store, store.reading():
        assert {x.stat().st_uid for x in home.rglob("*")} == {SERVICE}
        assert len(list(home.rglob("*"))) > 10
