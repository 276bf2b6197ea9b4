"""A household from its first start, in real Chromium, with no command after `rollalong home`."""

import os
import signal
from contextlib import closing, suppress
from pathlib import Path

import pytest

from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from rollalong.home.instance import is_running
from rollalong.home.pairings import grownups
from rollalong.home.token import save_token
from rollalong.locales import words_in
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.speech.models import catalogue, installed
from rollalong.voice.speech.models.pins import PINS
from rollalong.voice.speech.synthesis import RATE, open_synthesizer
from tests.backups import stored_bytes
from tests.bot.process import eventually, newest
from tests.cli.command import refusal, rollalong
from tests.cli.model_site import piper_pages, site  # noqa: F401
from tests.family.linked_chat import Chat
from tests.home.conftest import Visitor, stored_children
from tests.home.running import HURRIED, Phone, home_running
from tests.standin import Telegram
from tests.voice.pulse import pulse  # noqa: F401
from tests.voice.screen.browser import PHONE, Finger, chromium

pytestmark = pytest.mark.slow

CHILD = "Wilhelmina"
WITH_A_SMALL_DOWNLOAD = """
from rollalong.voice.speech.models import catalogue
from rollalong.voice.speech.models.pins import PINS, Pin
catalogue.can_run_whisper = lambda: False
PINS[{voice!r}] = {pin!r}
"""
NOTING_CAPTIONS = """() => {
    const caption = document.getElementById("caption");
    window.captions = [];
    const note = () => captions.push(caption.textContent);
    new MutationObserver(note).observe(caption, { childList: true, characterData: true });
}"""


def play(tablet, *preferred):
    """Until the start picture is back."""
    while question := tablet.question():
        if key := next((key for key in preferred if key in tablet.options()), None):
            tablet.choose(key)
        else:
            tablet.answer()
            tablet.question(question)


def has_moved():
    with Store() as store, store.reading() as db:
        games = [tables.load(db, id) for id in tables.started(db)]
    return any(entry.kind == "answer" for game in games for entry in game.log)


def set_up(phone, tablet):
    """Gives the taps on both devices, with the scan, until the child's first roll is stored."""
    phone.tap("English", "Download")
    phone.sees("Everything is downloaded")
    phone.tap("Next")
    phone.type("Name", CHILD)
    phone.tap("Next")
    tablet.open(phone.find("play on this phone").get_attribute("href"))  # as the QR code has it
    phone.sees("Now test its sound")
    tablet.start()
    phone.sees("plays by touch")
    touches = ["scan", "start", "same-players", "jumbolino", None]
    for key in touches[2:]:
        assert not has_moved()
        tablet.choose(key)
    assert has_moved()
    return phone.taps + len(touches)


def link_a_group(phone, chat):
    phone.tap("Next")
    phone.type("Token", chat.telegram.token)
    phone.tap("Connect")
    chat.group.remove_bot(announce=False)
    chat.group.open_link(chat.mama, phone.find("Add to a group").get_attribute("href"))
    phone.sees(f"Playing here from home: {CHILD}")
    phone.tap("Done")


def test_a_parent_does_it_all_from_a_phone(tmp_path, home, site):  # noqa: F811
    site.pages = piper_pages(site, voice := catalogue.piper_voice("en"))
    setup = HURRIED + WITH_A_SMALL_DOWNLOAD.format(voice=voice, pin=PINS[voice])
    database = str(home / "rollalong.db")
    with (
        Telegram(limit_scale=1000) as telegram,
        home_running(tmp_path, "--pair", "--api-url", telegram.url, setup=setup) as running,
        chromium() as browser,
    ):
        phone, tablet = Phone(browser).open(running.link), Finger(browser, PHONE)
        assert set_up(phone, tablet) <= 10
        assert installed.piper_voices() == [voice]

        chat = Chat(telegram, None, database)
        link_a_group(phone, chat)
        phone.tap("House rules")
        phone.pick("Pieces in a picture, in every game that has one", "3")
        phone.tap("Save")
        tablet.choose("answer-stop")
        tablet.choose("answer-stop")
        with closing(chat.stored), chat.oma_playing():
            tablet.context.set_default_timeout(90_000)
            tablet.start()
            play(tablet, "same-players", "answer-new", "answer-family", "hobby", "answer-goodbye")
            assert (chat.game.status, chat.game.match.options["pieces"]) == ("finished", 3)
            assert {seat.name for seat in chat.game.seats} >= {CHILD, "Oma"}
        telegram.wait_for(lambda: newest(chat.group, "rematch"), timeout=60)

        phone.tap("Settings")
        phone.pick("Bedtime", "19:00")
        phone.page.get_by_label("Captions").check()
        phone.tap("Save")
        tablet.page.evaluate(NOTING_CAPTIONS)
        played = rollalong("export").stdout
        tablet.start().choose("same-players")
        tablet.await_cover("start")
        assert any("bed" in line and CHILD in line for line in tablet.page.evaluate("captions"))
        assert rollalong("export").stdout == played

        [child] = stored_children()
        phone.tap("Backup")
        with phone.page.expect_download() as download:
            phone.find("Download a backup").tap()
        backup = download.value.path()
        phone.tap("Back", "Settings", "Erase this child", "Erase")
        assert CHILD not in phone.text
        eventually(lambda: CHILD.encode() not in stored_bytes(database, home), timeout=10)
        phone.tap("Backup")
        phone.page.get_by_label("Backup file").set_input_files(backup)
        phone.tap("Look at this backup", "Restore it")
        assert CHILD in phone.text and stored_children() == [child]
        assert phone.faults == tablet.faults == telegram.violations == []
    assert CHILD not in running.text and telegram.token.partition(":")[2] not in running.text
    assert running.text.count("starts, as process") == 3, "no change needed a restart"


def test_the_tablets_sound_is_tested_through_real_audio(pulse, tmp_path):  # noqa: F811
    pulse.loop()  # the microphone hears the speaker, and that must not pass for an answer
    with (
        open_synthesizer(words_in("en")) as parent,
        home_running(tmp_path, "--pair", setup="") as running,
        chromium(microphone=True) as browser,
    ):
        phone = Phone(browser).open(running.link)
        phone.tap("English", "Not now")
        phone.type("Name", CHILD)
        phone.tap("Next")
        running.await_log("Listening with")
        tablet = Finger(browser).open(phone.find("play on this phone").get_attribute("href"))
        tablet.start()
        phone.sees("Nothing was heard")
        phone.tap("Test again")
        os.kill(running.process_of("game"), signal.SIGKILL)  # the tablet joins again by itself
        tablet.await_cover("offline")
        tablet.await_cover("")

        def is_passed():
            if tablet.count("body[data-waiting=voice]"):
                pulse.speak(parent.samples("Hello there"), RATE)
            return "microphone work" in phone.text

        eventually(is_passed)


def has_ended(process):
    with suppress(OSError):
        return Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    return True


def test_a_part_that_dies_starts_again_and_the_others_go_on(tmp_path, database, telegram):
    def answers(visitor):
        with suppress(OSError):
            return visitor.status("/") == 403
        return False

    save_token(telegram.token)
    with home_running(tmp_path, "--db", database, "--api-url", telegram.url) as running:
        # Python prints a traceback if the bot is killed just as it starts its drawing process.
        eventually(lambda: telegram.profile_photo)
        assert "/pair/" not in running.text, "a log must let nobody in"
        servers = [Visitor(x.address()) for x in (grownups(), Pairings())]
        parts = {part: running.process_of(part) for part in ("page", "game", "bot")}
        for part in parts:
            os.kill(parts[part], signal.SIGKILL)
            running.await_log(f"The {part} starts", 2)
            parts[part] = running.process_of(part)
            assert not any(map(has_ended, parts.values()))
        running.await_log(" is running", 2)
        for server in servers:
            eventually(lambda: answers(server))  # noqa: B023

        assert "running already" in refusal("home")
        link = next(x for x in rollalong("home", "--pair").stdout.split() if "/pair/" in x)
        assert servers[0].open(link[link.index("/pair/") :]).status == 200
        servers[0].send("/telegram", disconnect="")
        eventually(lambda: has_ended(parts["bot"]))
        running.process.kill()
        eventually(lambda: all(map(has_ended, parts.values())))
        assert not is_running() and running.text.count("starts, as process") == 6
