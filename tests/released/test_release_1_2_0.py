"""The limits, pairings and voice messages that were stored with 1.2.0 open whole."""

from contextlib import closing

from rollalong.engine.store.database import Store
from rollalong.home.pairings import grownups
from rollalong.system.clock import Clock
from rollalong.voice.screen.tablet.pairing import Pairings, SoundResult
from rollalong.voice.settings import load_settings
from tests.bot import rig
from tests.cli.command import rollalong
from tests.family.notes import childs_notes, note, pitch, reply_to
from tests.released.test_released import open_release
from tests.standin import Telegram
from tests.voice.dialogue.children import script
from tests.voice.dialogue.text_devices import TextDevices

NEXT_MIDDAY = 1_800_100_800.0
TABLETS_COOKIE = "n90Bn9xYdAkF9urvbnLq1sEqHOCq0CXndY1wvN98yxk"
GROWNUPS_COOKIE = "DwUhJx1XakrUHdEDfLDPUILIusGPibNFeIy29Y5iS94"


def test_its_settings_its_childs_limits_and_its_pairings_hold(home):
    open_release("1.2.0", home)
    settings = load_settings()
    assert (settings.speed, settings.captions, settings.house_rules) == (1.1, True, {"pieces": 5})
    listed = rollalong("children").stdout
    assert all(x in listed for x in ("a day: 25", "19:30-07:00", "Stars: 2", "stories: 3 of"))
    assert Pairings().identify(TABLETS_COOKIE) and grownups().identify(GROWNUPS_COOKIE)
    assert [device.sound for device in Pairings().devices()] == [SoundResult.PASSED]


def test_its_message_and_its_cheers_reach_the_child(home):
    open_release("1.2.0", home)
    clock = Clock(lambda: NEXT_MIDDAY, lambda: NEXT_MIDDAY, lambda _: None)
    with Store() as store:
        room = TextDevices(script("yes", "play", "no", *["1"] * 300)).visit(store, clock=clock)
    assert "Oma is waving to you!" in room.said and "talk to Oma" in room.text
    assert [pitch(sound) for sound in room.played[:2]] == [500, 300]


def test_its_answer_reaches_the_chat_and_its_old_button_takes_a_note(home):
    open_release("1.2.0", home)
    with Telegram(rig.Clock(), seed=1) as telegram:
        mama, oma = telegram.user("Mama"), telegram.user("Oma")
        chat = telegram.group(admins=[mama], members=[oma])
        for _ in range(30):  # the stored messages are gone, and their ids used up
            chat.delete(chat.say(mama, "Hello"))
        telegram.clock.now = NEXT_MIDDAY
        telegram.restart_update_ids()
        with closing(rig.Worker(telegram, str(home / "rollalong.db"))) as bot:
            bot.relay()
            assert [pitch(x.voice) for x in childs_notes(chat)] == [900]
            chat.tap_data(oma, "r1|speak|0|0|b166ca73c558a3b4=message")
            bot.settle()
            sent = chat.voice_note(oma, note(600), chat.last)
            bot.settle()
            assert "waiting for 🐼 Mia" in reply_to(sent).text
