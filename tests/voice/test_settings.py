import json
import os
from dataclasses import asdict

import pytest

from rollalong.voice.settings import Settings, SettingsError, load_settings, remember


def store(home, data):
    home.mkdir()
    (home / "settings.json").write_bytes(data)


def test_changes_add_up(home):
    remember(voice="Anna", speed=0.8)
    remember(house_rules={"stones": 4}, voice=None)
    assert load_settings() == Settings(speed=0.8, house_rules={"stones": 4})
    assert [file.name for file in home.iterdir()] == ["settings.json"]


GOOD = '{\n "language": "de",\n "minutes": 20,\n "computer": true,\n "house_rules": {"goal": 2}\n}'


@pytest.mark.parametrize(
    "data",
    [
        GOOD.encode("utf-8-sig"),
        GOOD.encode("utf-16"),
        GOOD.encode("utf-16-be"),
        GOOD.encode("utf-32"),
        GOOD.replace("\n", "\r\n").encode() + b"\r\n\x1a",
        GOOD.replace("20", '" 20"').replace("true", '"True"').replace(": 2}", ': "2"}').encode(),
        GOOD.replace('"minutes"', '"Minutes "').replace('"de"', '"DE-at"').encode(),
        GOOD.replace("{\n", '{"speed": null, "voice": "",').encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(home, data):
    store(home, data)
    expected = Settings(language="de", minutes=20, computer=True, house_rules={"goal": 2})
    assert load_settings() == expected


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b'{"language":"de","minutes":20,}', "line 1 is not valid JSON"),
        (GOOD.replace("2}", "2},").encode(), "line 5 is not valid JSON .*comma"),
        (GOOD.replace("20,", "20").encode(), "line 4 is not valid JSON"),
        (GOOD[:30].encode(), "line 3 is not valid JSON"),
        (GOOD.encode() * 2, "line 6 is not valid JSON"),
        (GOOD.replace("computer", "Minutes").encode(), "'minutes' twice"),
        (GOOD.replace("de", "Köln").encode("cp1252"), "line 2 is not UTF-8"),
        (GOOD.encode("utf-16")[:41], "line 2 is not UTF-8 or UTF-16"),
        (b"[1]", "not a JSON object"),
        (b"[" * 50_000, "nested too deep"),
        (b" " * 200_000, "larger than 100 kB"),
    ],
    ids=range(11),
)
def test_a_damaged_file_is_named_with_its_line_and_kept(home, data, cause):
    store(home, data)
    for use in (load_settings, lambda: remember(speed=2)):
        with pytest.raises(SettingsError, match=cause) as refusal:
            use()
        assert str(home / "settings.json") in str(refusal.value)
    assert (home / "settings.json").read_bytes() == data


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ('"minutes": -5', "from 0 to 1440"),
        ('"minutes": "twenty"', "from 0 to 1440"),
        ('"minutes": "1,5"', "from 0 to 1440"),
        ('"minutes": true', "from 0 to 1440"),
        ('"minutes": 1e999', "from 0 to 1440"),
        ('"speed": 0', "from 0.5 to 2"),
        ('"computer": "perhaps"', "true or false"),
        ('"voice": 3', "a name in quotes"),
        ('"language": "German"', "one of de, en"),
        ('"skill": "hard"', "gentle"),
        ('"house_rules": []', "an object"),
        ('"minuts": 20', 'spelt "minutes"'),
    ],
)
def test_a_wrong_value_is_named_with_its_line(home, setting, cause):
    store(home, f'{{\n"format": 1,\n{setting}\n}}'.encode())
    with pytest.raises(SettingsError, match=f"line 3 .*{cause}"):
        load_settings()


def test_what_is_ignored_is_named(home, caplog):
    store(home, b'{"colour": "red", "house_rules": {"jakpot": true, "goal": 99}}')
    load_settings()
    assert [word in caplog.text for word in ("colour", "jakpot", "99")] == [True] * 3


@pytest.mark.parametrize("data", [b"", b"\n"])
def test_a_file_that_sets_nothing_gives_the_defaults(home, data):
    store(home, data)
    assert load_settings() == Settings()


def test_every_setting_is_read_back():
    remember(**asdict(Settings()))
    assert load_settings() == Settings()


@pytest.mark.parametrize("name", asdict(Settings()))
def test_every_setting_says_what_it_must_be(home, name):
    store(home, json.dumps({name: [0]}).encode())
    with pytest.raises(SettingsError, match=f'"{name}" to .0., but it must be (an?|one|true) '):
        load_settings()


@pytest.mark.parametrize("version", ['"format": 1,', ""])
def test_a_nan_that_a_release_stored_is_migrated_to_the_default(home, caplog, version):
    data = f'{{{version} "has_visited": true, "minutes": NaN, "skill": "clever"}}'.encode()
    store(home, data)
    assert load_settings() == Settings(has_visited=True, skill="clever")
    assert '"minutes" is NaN' in caplog.text
    assert (home / "settings.json").read_bytes() == data
    remember(speed=2)
    stored = json.loads((home / "settings.json").read_bytes())
    assert stored == {"format": 2, "has_visited": True, "skill": "clever", "speed": 2}


@pytest.mark.parametrize("nan", ["NaN", '"nan"'])
def test_a_nan_in_todays_format_is_refused(home, nan):
    store(home, f'{{"format": 2, "minutes": {nan}}}'.encode())
    with pytest.raises(SettingsError, match="from 0 to 1440"):
        load_settings()


@pytest.mark.skipif(os.name == "nt", reason="needs the right to make links")
def test_a_link_stays_a_link(home, tmp_path):
    home.mkdir()
    (tmp_path / "own.json").write_text("{}")
    (home / "settings.json").symlink_to(tmp_path / "own.json")
    remember(speed=2)
    assert json.loads((tmp_path / "own.json").read_text())["speed"] == 2


def test_what_a_later_version_wrote_is_kept(home):
    store(home, b'{"format": 7, "colour": "red"}')
    remember(speed=1.5)
    assert load_settings().speed == 1.5
    stored = json.loads((home / "settings.json").read_text())
    assert stored == {"format": 7, "colour": "red", "speed": 1.5}


def test_a_home_that_cannot_be_written_does_not_stop_the_game(home, caplog):
    home.write_text("a file where the folder should be")
    remember(speed=2)
    assert load_settings() == Settings()
    assert "cannot be saved" in caplog.text
