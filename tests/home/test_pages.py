"""What each page shows and changes, over real HTTPS and on a real database."""

import re
import sqlite3
import zipfile
from base64 import b64decode
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path

import pytest
import soundfile

from rollalong.bot.store import chats, household, outbox_items
from rollalong.engine.bedtime import Bedtime
from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.number_kinds import KINDS
from rollalong.engine.store import links, relatives
from rollalong.engine.store.database import Store
from rollalong.engine.voice_messages import Consent
from rollalong.home.page import request
from rollalong.home.page.views import doctor
from rollalong.home.token import load_token, save_token
from rollalong.locales import languages, words_in
from rollalong.voice.screen.tablet.pairing import Pairings
from rollalong.voice.settings import Settings, load_settings, remember
from rollalong.voice.speech.models import catalogue, installed
from tests.backups import stored_bytes
from tests.bot.process import eventually
from tests.bot.rig import Worker
from tests.cli.command import rollalong
from tests.cli.model_site import piper_pages, site  # noqa: F401
from tests.home.conftest import store_children, stored_children
from tests.released.test_released import open_release

PAGES = [
    *(f"/{x}" for x in ("", "language", "downloads", "voice", "rules", "telegram", "backup")),
    *(f"/children/{x}" for x in ("new", "1", "1/progress", "1/messages", "1/erase")),
    *(f"/devices{x}" for x in ("", "/tablet", "/grownup")),
]


def practised(name="Mia"):
    child, today = Child("frog", name, bedtime=Bedtime.parse("19-7")), date.today()
    child.acts, child.circus = [("clown", 1), ("clown", 2)], ["circus-seal"]
    for weeks_ago, answers in (9, [True] * 5), (2, [True, False, False]), (0, [True]):
        day = (today - timedelta(weeks=weeks_ago)).isoformat()
        child.note_seconds(600 * len(answers), day)
        child.note_game("hobby", day)
        for is_right in answers:
            child.note_answer("two-dice", is_right, day)
    return child


@pytest.mark.parametrize("language", languages())
def test_every_page_is_in_the_households_language_and_every_field_has_a_label(
    phone, language, caplog
):
    store_children(practised())
    assert phone.send("/language", language=language).status == 200
    for path in PAGES:
        page = phone.open(path)
        assert page.status == 200 and f'<html lang="{language}">' in page.html
        assert language == "en" or not re.search(r"\b(your|the|this)\b", page.text), page.text
        assert page.html.count("<h1>") == 1 and not re.search(r"<img (?![^>]*alt=)", page.html)
        unwrapped = re.sub(r"(?s)<label(?![^>]*for=).*?</label>", "", page.html)
        for field in re.findall(r'<(?:input|select) (?!type="hidden")[^>]*>', unwrapped):
            assert f'''<label for="{re.search('id="(.*?)"', field)[1]}">''' in page.html
    assert caplog.text == ""


def test_every_reason_and_kind_that_the_code_can_name_has_its_message():
    source = "".join(x.read_text("utf-8") for x in Path(request.__file__).parents[1].rglob("*.py"))
    reasons = re.findall(r'ExplainedError\(\s*"([\w-]+)"', source)
    done = re.findall(r'done="?([a-z-]+)"', source)
    ids = [f"error-{x}" for x in reasons] + [f"done-{x}" for x in done]
    ids += [f"idea-{kind}" for kind in KINDS]
    assert len(ids) > 35 and [x for x in ids if not words_in("en").has(f"page-{x}")] == []


def test_the_first_visit_begins_in_the_phones_language(phone):
    assert phone.request("/").headers["Location"] == "/language?setup=1"
    assert (
        'lang="nl"' in phone.open("/language?setup=1", Accept_Language="nl-BE,en;q=0.8").html[:50]
    )
    assert phone.send("/language?setup=1", language="en").path == "/downloads?setup=1"
    left_to_do = phone.open("/").text
    assert "No tablet is paired yet" in left_to_do and "Add a child" in left_to_do


def test_a_released_household_needs_no_first_visit_and_keeps_its_settings(phone, home):
    for file in home.glob("rollalong.db*"):
        file.unlink()
    open_release("1.1.0", home)
    settings, [child] = load_settings(), stored_children()
    assert "Mia" in phone.open("/").text
    for path in ("/rules", "/voice", f"/children/{child.id}"):
        assert "That is saved" in phone.change(path).text
    assert (load_settings(), stored_children()) == (settings, [child])


def test_a_childs_settings_are_those_of_the_commands(phone):
    phone.send("/children/new", name=" Mia ", animal="frog")
    changes = {"language": "de", "level": "add", "minutes": "20", "bedtime": "19:30"}
    phone.change("/children/1", name="Minchen", animal="panda", captions="on", **changes)
    listed = rollalong("children").stdout
    for part in ("Minchen, Panda", "Deutsch", "add, which", "day: 20", "19:30-07:00", "Captions"):
        assert part in listed
    rollalong("children", "set", "Minchen", "--minutes", "12.5", "--bedtime", "13:10-14:45")
    before = stored_children()
    phone.change("/children/1")
    assert stored_children() == before, "a value that the form does not offer is kept"
    phone.change(
        "/children/1", captions=None, **dict.fromkeys(changes, "auto") | {"bedtime": "off"}
    )
    assert stored_children() == [Child("panda", "Minchen", Level.ADD, captions=False, id=1)]


@pytest.mark.parametrize(
    ("changes", "sentence"),
    [
        ({"name": "tom"}, "Another child has that name"),
        ({"name": ""}, "at most 24 letters"),
        ({"name": "x" * 25}, "at most 24 letters"),
        ({"animal": "lion"}, "Another child has that animal"),
        ({"bedtime": "07:00"}, "at different times"),
    ],
)
def test_a_refused_form_changes_nothing_and_keeps_what_was_entered(phone, changes, sentence):
    store_children(Child("frog", "Mia"), Child("lion", "Tom"))
    before = stored_children()
    page = phone.change("/children/1", minutes="30", **changes)
    assert (page.status, stored_children()) == (400, before)
    assert sentence in page.text and '"30" selected' in page.html


def test_a_form_that_was_left_open_undoes_nothing_that_was_changed_since(phone):
    store_children(Child("frog", "Mia"))
    child, rules, voice = map(phone.open, ("/children/1", "/rules", "/voice"))
    phone.change("/children/1", bedtime="19:00", minutes="20", captions="on")
    phone.change("/rules", minutes="15", rule_jackpot="true", computer="on")
    phone.change("/voice", speed="0.9")
    before, [mia] = load_settings(), stored_children()
    phone.submit(child, level="add")
    phone.submit(rules, rule_quiz="false")
    phone.submit(voice)
    assert stored_children() == [replace(mia, level=Level.ADD, is_level_fixed=True)]
    assert load_settings() == replace(before, house_rules={"jackpot": True, "quiz": False})
    assert (mia.minutes, before.minutes, before.speed) == (20, 15, 0.9)


def test_a_child_with_no_name_can_get_a_bedtime(phone):
    store_children(Child("frog"))
    phone.change("/children/1", bedtime="20:00")
    assert str(stored_children()[0].bedtime) == "20:00-07:00"


def test_a_name_stays_text(phone, telegram):
    name = '<i>"&{{7*7}}</title>'
    phone.send("/children/new", name=name, animal="frog")
    save_token(telegram.token)
    pages = [phone.open(x) for x in PAGES if x in ("/", "/telegram") or "/1" in x]
    for page in (*pages, phone.upload(phone.send("/backup", download="").body)):
        assert "<i>" not in page.html and page.html.count("</title>") == 1
        assert name in page.text


def test_the_charts_have_each_week_and_kind_as_words_too(phone):
    store_children(practised())
    page = phone.open("/children/1/progress")
    weeks = re.findall(r'"unseen">Week of [^:]*: (.*?)<', page.html)
    assert weeks[:12] == ["0", "0", "0", "30", "0", "10", "0", "0", "0", "1", "0", "1"]
    assert weeks[15:] == ["1 right of 3", "none answered", "1 right of 1"]
    assert "Two dice together" in page.text and "2 of 3" in page.text
    assert 'alt="A seal"' in page.html and "nobody has studied" in page.text


def test_house_rules_are_set_and_cleared_and_others_are_kept(phone):
    shared_out = {"hobbies": [["riding"], ["drawing"]], "jackpot": True}
    remember(house_rules=shared_out)
    phone.change(
        "/rules", rule_jackpot="", rule_goal="2", skill="clever", minutes="15", template=None
    )
    rules = {"hobbies": shared_out["hobbies"], "goal": 2}
    expected = Settings(house_rules=rules, skill="clever", minutes=15, template=False)
    assert load_settings() == expected
    assert "out of date" in phone.change("/rules", rule_goal="99").text
    assert load_settings() == expected


def test_a_sample_has_the_chosen_speed_and_saves_nothing(phone):
    def seconds(speed):
        page = phone.change("/voice", speed=speed, sample="")
        return soundfile.info(BytesIO(b64decode(re.search('base64,(.*?)"', page.html)[1]))).duration

    assert seconds("0.75") > 1.2 * seconds("1.15") > 1
    assert phone.change("/voice", voice="/some/file.onnx").status == 400
    assert load_settings() == Settings()
    phone.change("/voice", speed="0.9")
    assert load_settings() == Settings(speed=0.9)


def test_another_language_drops_the_old_ones_voice(phone):
    remember(language="en", voice="system", speed=0.9)
    phone.send("/language", language="de")
    assert load_settings() == Settings(language="de", speed=0.9)


def test_a_failed_download_changes_nothing_and_can_be_tried_again(phone, site, home):  # noqa: F811
    def outcome():
        phone.send("/downloads")
        return eventually(lambda: "<progress" not in (x := phone.open("/downloads")).html and x)

    remember(recognizer="builtin")
    voice = catalogue.piper_voice("en")
    site.pages, site.cuts = piper_pages(site, voice), [1] * 20
    site.serves_ranges = False
    assert "Check the computer’s internet connection" in outcome().text
    assert installed.piper_voices() == []
    site.cuts.clear()
    assert "Everything is downloaded" in outcome().text
    assert "The natural voice" in phone.open("/voice").text


def test_a_childs_own_language_gets_its_downloads(phone):
    pytest.importorskip("piper")
    assert "about 355 MB" in phone.open("/downloads").text
    store_children(Child("frog", "Mia", language="de"))
    assert "about 420 MB" in phone.open("/downloads").text


@pytest.mark.parametrize(
    "pasted",
    [" {}\n", "“bot{}”", "Done! See t.me/my_bot. Use this token for the HTTP API:\n{}\nKeep it."],
)
def test_a_token_is_taken_however_it_is_pasted_and_is_its_owners_alone(
    phone, telegram, home, pasted
):
    page = phone.send("/telegram", token=pasted.format(telegram.token))
    assert "https://t.me/rollalong_bot?startgroup=" in page.html
    assert load_token() == telegram.token
    assert (home / "telegram-token").stat().st_mode & 0o077 == 0
    assert telegram.token.encode() not in phone.send("/backup", download="").body
    phone.send("/telegram", disconnect="")
    assert telegram.token.encode() not in stored_bytes(str(home / "rollalong.db"))


@pytest.mark.parametrize(
    ("fault", "sentence"),
    [
        ("no token", "not a token"),
        ("unknown", "does not know that token"),
        ("outage", "did not answer"),
        ("webhook", "Another program is using"),
    ],
)
def test_a_wrong_token_changes_nothing_and_is_not_shown(phone, telegram, caplog, fault, sentence):
    save_token(old := "987654321:" + "B" * 35)
    token = {"no token": "secret words", "unknown": "1234:" + "C" * 35}.get(fault, telegram.token)
    if fault == "outage":
        telegram.faults.start_outage()
    if fault == "webhook":
        telegram.webhook.url = "https://elsewhere.example/"
    page = phone.send("/telegram", token=token)
    assert (page.status, load_token()) == (400, old)
    assert sentence in page.text and token not in page.html + caplog.text


def test_a_group_is_listed_by_its_title_and_the_bot_leaves_it_when_it_is_removed(phone, telegram):
    group = telegram.group([telegram.user("Mama")], title="<b>The Millers")
    with Store() as store, store.writing() as db:
        chat = chats.lock_or_create(db, group.id)
        chat.settings.is_added_by_parent = True
        chats.save(db, chat)
    page = phone.send("/telegram", token=telegram.token)
    assert "&lt;b&gt;The Millers" in page.html
    assert "Millers" not in phone.send("/telegram", remove=chat.id).text
    with Store() as store, store.reading() as db:
        assert (household.groups(db), group.has_bot) == ({}, False)


def restore(phone, backup):
    asked = phone.upload(backup)
    return phone.send("/backup", restore=re.search(r'"restore" value="(\w+)"', asked.html)[1])


def test_an_erased_child_leaves_no_bytes_until_her_backup_is_restored(phone, home):
    store_children(practised("Wilhelmina"))
    before, backup = stored_children(), phone.send("/backup", download="").body
    phone.send("/children/1/erase")
    assert "Children in it: Wilhelmina" in phone.upload(backup).text
    assert b"Wilhelmina" not in stored_bytes(str(home / "rollalong.db"))
    assert "out of date" in phone.send("/backup", restore="another page's").text
    assert stored_children() == []
    assert "The backup is restored" in restore(phone, backup).text
    assert stored_children() == before


def test_a_backup_can_be_looked_at_in_several_tabs_and_is_restored_once(phone):
    store_children(Child("frog", "Mia"))
    asked = phone.upload(phone.send("/backup", download="").body)
    key = asked.path.partition("=")[2]
    with ThreadPoolExecutor(5) as tabs:
        assert {page.html for page in tabs.map(phone.open, [asked.path] * 20)} == {asked.html}
        answers = tabs.map(lambda _: phone.send("/backup", restore=key).status, range(3))
        assert sorted(answers) == [200, 400, 400]


def changed(backup, statement):
    with closing(sqlite3.connect(":memory:")) as db:
        db.deserialize(backup[:18] + b"\1\1" + backup[20:])
        db.executescript(statement)
        return db.serialize()


def zipped(backup):
    with zipfile.ZipFile(data := BytesIO(), "w") as archive:
        archive.writestr("rollalong.db", backup)
    return data.getvalue()


BAD_BACKUPS = {
    "empty": lambda _: b"",
    "a photo": lambda _: b"\xff\xd8\xff\xe0" + bytes(5000),
    "cut short": lambda backup: backup[: len(backup) // 2],
    "zipped": zipped,
    "another program's": lambda backup: changed(backup, "DROP TABLE rollalong_version"),
    "an unreadable child": lambda backup: changed(backup, "UPDATE children SET acts = '['"),
    "newer": lambda backup: changed(backup, "UPDATE rollalong_version SET version_num = '9999'"),
}


@pytest.mark.parametrize("kind", BAD_BACKUPS)
def test_a_bad_backup_changes_nothing(phone, kind):
    store_children(Child("frog", "Mia"))
    page = phone.upload(BAD_BACKUPS[kind](phone.send("/backup", download="").body))
    assert ("newer Rollalong" if kind == "newer" else "not a Rollalong backup") in page.text
    assert (page.status, [child.name for child in stored_children()]) == (400, ["Mia"])


def test_a_damaged_database_leads_to_the_check_up_and_a_restore(phone, home, monkeypatch):
    monkeypatch.setattr(doctor, "_check_speech", lambda _: {})
    store_children(Child("frog", "Mia"))
    backup = phone.send("/backup", download="").body
    with (home / "rollalong.db").open("r+b") as file:
        file.write(b"damage" * 1000)
    assert 'href="/doctor"' in (page := phone.open("/")).html and "are damaged" in page.text
    assert "restore a backup, or try a repair" in phone.open("/doctor").text
    assert "Mia" in restore(phone, backup).text
    assert "albums are in order" in phone.open("/doctor").text


def test_the_check_ups_button_repairs_a_damaged_index(phone, home, monkeypatch):
    monkeypatch.setattr(doctor, "_check_speech", lambda _: {})
    store_children(Child("frog", "Mia"))
    with closing(sqlite3.connect(home / "rollalong.db")) as db:
        [[page]] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'ix_tables_place'")
        [[size]] = db.execute("PRAGMA page_size")
    with (home / "rollalong.db").open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"damage" * 100)
    assert 'name="mend" value="database"' in phone.open("/doctor").html
    mended = phone.send("/doctor", mend="database").text
    assert "nothing was lost" in mended and "albums are in order" in mended
    assert [child.name for child in stored_children()] == ["Mia"]


def test_one_tablet_is_unpaired_and_the_other_stays(phone):
    tablets = Pairings()
    old, new = (tablets.pair(tablets.invite().secret, kind) for kind in ("iPad", "Android"))
    [ipad] = (device for device in tablets.devices() if device.kind == "iPad")
    assert f'name="revoke-tablet" value="{ipad.id}"' in phone.open("/devices").html
    assert "iPad" not in phone.send("/devices", **{"revoke-tablet": ipad.id}).text
    assert tablets.identify(new) and not tablets.identify(old)


@pytest.mark.slow
def test_the_check_up_runs_the_doctors_checks_and_offers_to_mend(phone, home, site):  # noqa: F811
    remember(voice="en_US-gone-medium")
    save_token("1234:" + "C" * 35)
    (home / "game-keeps-stopping").touch()
    found = phone.open("/doctor").text
    for sentence in ("voice does not work", "can understand", "No tablet", "no longer knows"):
        assert sentence in found
    assert "game keeps stopping" in found
    assert phone.send("/doctor", mend="voice").path == "/downloads"
    eventually(lambda: "did not finish" in phone.open("/downloads").text)
    assert site.asked and "The game can speak" in phone.open("/doctor").text


def test_settings_that_cannot_be_read_get_a_sentence(phone, home):
    (home / "settings.json").write_text('{"speed": 9}')
    assert "settings file cannot be read" in phone.send("/language", language="de").text
    assert (home / "settings.json").read_text() == '{"speed": 9}'


def test_a_parent_allows_voice_messages_and_the_group_is_told(phone, telegram, home):
    with closing(Worker(telegram, str(home / "rollalong.db"))) as bot:
        store_children(Child("panda", "Mia"))
        assert "must be linked" in phone.open("/children/1/messages").text
        mama, oma = telegram.user("Mama"), telegram.user("<b>Oma")
        chat = telegram.group(admins=[mama], members=[oma])
        with bot.store.writing() as db:
            code = links.new_code(db, 1, telegram.clock())
        chat.say(mama, f"/link {code}")
        chat.say(oma, "/family")
        bot.receive()
        page = phone.open("/children/1/messages")
        assert "/children/1/messages" in phone.open("/").html
        assert " checked" not in page.html and "<b>Oma" not in page.html and "<b>Oma" in page.text
        with bot.store.reading() as db:
            adult = relatives.adults(db, 1)[1]
        phone.submit(page, hears="on", **{adult.key: "on"})
        phone.submit(page, answers="on")  # a form that was left open undoes nothing
        assert phone.submit(page, chat="99", hears=None).status == 400
        with bot.store.reading() as db:
            assert relatives.consent(db, 1) == Consent(True, True, frozenset({adult.id}))
            told = [x.details["page"] for x in outbox_items.waiting(db, adult.chat)]
        assert told.count("voices-open") == 1
