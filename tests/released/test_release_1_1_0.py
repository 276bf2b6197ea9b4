"""The children, links and shared games that were stored with 1.1.0 open whole."""

import re
import shutil

import pytest

from rollalong.voice.settings import load_settings
from tests.backups import back_up, restore
from tests.bot.rig import Clock, Worker
from tests.cli.command import rollalong
from tests.released.test_released import HERE, open_release
from tests.standin import Telegram


def test_its_child_keeps_her_album_her_link_and_her_game(home):
    open_release("1.1.0", home)
    settings = load_settings()
    assert (settings.minutes, settings.speed, settings.house_rules) == (15, 0.9, {"pieces": 4})
    listed = rollalong("children").stdout
    assert all(part in listed for part in ("Mia", "panda", "stories: 1 of", "Linked"))
    played = rollalong("voice", "--typed", "--mute", stdin="me\nkeep playing\n")
    assert "Mia" in played.stdout
    assert "riding" in played.stdout


def test_its_shared_game_goes_on_at_home(home):
    open_release("1.1.0", home)
    before = rollalong("export").stdout
    played = rollalong("voice", "--family", "--typed", "--mute", stdin="yes\nroll\n")
    assert "Oma rolls" in played.stdout
    assert len(rollalong("export").stdout) > len(before)


def test_its_shared_game_goes_on_in_the_chat_with_its_old_button(home):
    open_release("1.1.0", home)
    with Telegram(Clock(), seed=1) as telegram:
        mama, oma = telegram.user("Mama"), telegram.user("Oma")
        chat = telegram.group(admins=[mama], members=[oma])
        for _ in range(200):  # the stored messages are gone, and their ids used up
            chat.delete(chat.say(mama, "Hello"))
        telegram.clock.now += 3600
        telegram.restart_update_ids()
        bot = Worker(telegram, str(home / "rollalong.db"))
        roll = chat.tap_data(mama, "r1|a|2|1|roll", chat.say(mama, "Her turn"))
        bot.settle()
        assert "Mia rolled" in roll.toast
        bot.say(chat, mama, "/family")
        assert "parent who linked" in bot.tap(chat, oma, "Voice messages")
        bot.tap(chat, mama, "Voice messages")
        assert chat.last.button("⬜ 🐼 Mia hears") and chat.last.button("⬜ 🐼 Mia may send")
        bot.close()


@pytest.fixture
def two_chats(home):
    """Mama had seated Mia in two chats, and Opa, who is in the first, had then sent /link there.

    Tante, in the second, had told her time as one hour from UTC.
    """
    open_release("1.1.0", home)
    with Telegram(Clock(), seed=1) as telegram:
        mama, opa, tante = map(telegram.user, ("Mama", "Opa", "Tante"))
        chats = telegram.group([mama], [opa]), telegram.group([mama], [tante])
        for chat in chats * 400:  # the stored messages are gone, and their ids used up
            chat.delete(chat.say(mama, "Hello"))
        telegram.clock.now += 3600
        telegram.restart_update_ids()
        bot = Worker(telegram, str(home / "two-chats.db"))
        yield bot, *chats, mama, opa, tante
        bot.close()


def test_a_child_who_was_in_two_chats_is_whole_in_each_and_her_mothers_again(two_chats):
    bot, first, second, mama, opa, _ = two_chats
    for chat in (first, second):
        bot.say(chat, mama, "/stats")
        assert re.search(r"Mia: . wins? in 1 game", chat.last.text)
    here, there = (bot.table(chat).seats[1].person for chat in (first, second))
    assert (here.name, here.account, here.guardians) == ("Mia", opa.id, (mama.id,))
    assert (there.name, there.account, there.guardians) == ("Mia", mama.id, ())
    bot.say(first, mama, "/family")
    assert "Mia · child · 🏠" in first.last.text
    bot.say(first, opa, "/forget")
    bot.tap(first, opa, "Erase me")
    assert bot.table(second).seats[1].person == there


def test_a_stored_offset_keeps_working_and_its_owner_is_asked_once(two_chats):
    bot, _, chat, mama, _, tante = two_chats
    for user in (mama, tante, tante):
        bot.say(chat, user, "/board")
    [asking] = [message for message in chat.sent if "once more" in message.text]
    assert (asking.silent, "Tante" in asking.text, "Mama" in asking.text) == (True, True, False)
    bot.say(chat, tante, "/me")
    assert "It is 10:00 where you are" in chat.last.text


def test_a_backup_from_before_the_upgrade_brings_back_nobody_who_was_forgotten(two_chats, home):
    bot, _, chat, mama, *_ = two_chats
    bot.say(chat, mama, "/forget")
    bot.tap(chat, mama, "Erase me")
    restore(str(home / "two-chats.db"), shutil.copy(HERE / "1.1.0" / "two-chats.db", home / "old"))
    with bot.app.store.reading() as db:
        names = db.exec_driver_sql("SELECT name FROM people").scalars().all()
    assert sorted(names) == ["Mia", "Opa", "Tante"], "one Mia is Opa's"


def test_checking_it_and_backing_it_up_leave_it_for_that_release_to_open(home):
    open_release("1.1.0", home)
    file = home / "rollalong.db"
    before = file.read_bytes()
    assert f"[ok] Database: {file}" in rollalong("doctor").stdout
    back_up(str(file), home / "backup")
    assert file.read_bytes() == before
