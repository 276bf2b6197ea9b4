import json

import pytest

from rollalong.voice.settings import Settings, load_settings, remember


def store(home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)


def test_changes_add_up(home):
    remember(voice="Anna", speed=0.8)
    remember(house_rules={"stones": 4}, voice=None)
    assert load_settings() == Settings(speed=0.8, house_rules={"stones": 4})
    assert [file.name for file in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize("data", [b"", b'{"speed": 0.', b"[1]", b"\xff\xfe\0", b"[" * 200_000])
def test_a_damaged_file_gives_the_defaults_and_is_replaced(home, data):
    store(home, data)
    assert load_settings() == Settings()
    remember(speed=2)
    assert load_settings().speed == 2


def test_one_damaged_value_costs_no_other(home):
    store(home, b'{"speed": NaN, "voice": 3, "minutes": true, "house_rules": [], "speaker": "USB"}')
    assert load_settings() == Settings(speaker="USB")


def test_what_a_later_version_wrote_is_kept(home):
    store(home, b'{"format": 7, "colour": "red"}')
    remember(speed=1.5)
    stored = json.loads((home / "settings.json").read_text())
    assert stored == {"format": 7, "colour": "red", "speed": 1.5}


def test_a_home_that_cannot_be_written_does_not_stop_the_game(home):
    home.write_text("a file where the folder should be")
    remember(speed=2)
    assert load_settings() == Settings()
