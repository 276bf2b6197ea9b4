"""What users stored with each release opens whole. The files beside this one never change."""

import json
import shutil
from pathlib import Path

import pytest

from rollalong.engine import Match, read_records
from rollalong.voice.settings import load_settings
from tests.bot.rig import Clock, Worker, play_to_the_end
from tests.cli.command import rollalong
from tests.standin import Telegram

HERE = Path(__file__).parent
RELEASES = sorted(file.parent.name for file in HERE.glob("*/games.jsonl"))


def open_release(name, home):
    shutil.copytree(HERE / name, home, dirs_exist_ok=True)
    return (home / "games.jsonl").read_bytes()


@pytest.mark.parametrize("release", RELEASES)
def test_its_records_replay_and_its_database_holds_the_same_games(release, home):
    records = open_release(release, home)
    matches = list(read_records(records))
    assert matches
    assert all(isinstance(match, Match) for match in matches)
    exported = rollalong("export").stdout.splitlines()
    for old, new in zip(
        map(json.loads, records.splitlines()), map(json.loads, exported), strict=True
    ):
        assert (old["game"], old["moves"], old["winners"]) == (
            new["game"],
            new["moves"],
            new["winners"],
        )
        assert old["options"].items() <= new["options"].items()


def test_the_spoken_game_of_1_0_0_goes_on_with_its_settings(home):
    open_release("1.0.0", home)
    settings = load_settings()
    assert (settings.minutes, settings.skill, settings.house_rules) == (
        20,
        "clever",
        {"sums": False},
    )
    played = rollalong("voice", "--typed", "--mute", stdin="me\nlion\nkeep playing\nball\n")
    assert "piece number one" in played.stdout


def test_the_chats_of_1_0_0_go_on_with_their_old_buttons(home):
    open_release("1.0.0", home)
    with Telegram(Clock(), seed=1) as telegram:
        anna, ben = telegram.user("Anna"), telegram.user("Ben")
        playing, waiting = telegram.group(admins=[anna]), telegram.group(admins=[anna])
        for chat in [playing, waiting] * 20:  # the stored messages are gone, and their ids used up
            chat.delete(chat.say(anna, "Hello"))
        telegram.clock.now += 3600
        bot = Worker(telegram, str(home / "rollalong.db"))
        bot.settle()
        assert "1 win in 1 game" in playing.last.text, "the reply that was still owed"

        roll = playing.tap_data(ben, "r1|a|2|9|roll")
        waiting.tap_data(ben, "r1|join|3|0|", waiting.say(ben, "Me too!"))
        bot.settle()
        assert "Mia rolled" in roll.toast
        assert "Anna · drawing · starts\n🐰 Ben" in waiting.last.text

        playing.forbid("photo")
        assert "🏆" in play_to_the_end(bot, playing).text
        bot.say(playing, anna, "/settings")
        assert playing.last.button("✓ No clocks")
        bot.close()
