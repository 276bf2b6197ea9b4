"""The children, links and shared games that were stored with 1.1.0 open whole."""

from rollalong.voice.settings import load_settings
from tests.bot.rig import Clock, Worker
from tests.cli.command import rollalong
from tests.released.test_released import open_release
from tests.standin import Telegram


def test_its_child_keeps_her_album_her_link_and_her_game(home):
    open_release("1.1.0", home)
    settings = load_settings()
    assert (settings.minutes, settings.speed, settings.house_rules) == (15, 0.9, {"pieces": 4})
    listed = rollalong("children").stdout
    assert all(part in listed for part in ("Mia", "panda", "stories: 1 of", "Linked"))
    played = rollalong("voice", "--typed", "--mute", stdin="keep playing\n")
    assert "Mia" in played.stdout
    assert "riding" in played.stdout


def test_its_shared_game_goes_on_at_home(home):
    open_release("1.1.0", home)
    before = rollalong("export").stdout
    played = rollalong("voice", "--family", "--typed", "--mute", stdin="roll\n")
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
        bot.close()
