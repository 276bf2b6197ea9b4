"""Voice messages both ways: the real bot and dialogue, with real OGG/Opus, on an injected clock."""

import re
from random import Random

import numpy as np
import pytest

from rollalong.bot.media.voice_notes import MAX_NOTE_BYTES
from rollalong.bot.store import erasing
from rollalong.bot.worker import start_up
from rollalong.engine.children import Child
from rollalong.engine.counting import Level
from rollalong.engine.game import Preset
from rollalong.engine.store import children, links, relatives, shared_tables
from rollalong.engine.store.database import Store
from rollalong.engine.tables.table import Chance, Status
from rollalong.engine.tables.timers import DAY, HOUR
from rollalong.engine.voice_messages import ANSWERS_A_DAY, MOST_UNHEARD
from rollalong.system.clock import Clock
from rollalong.voice.dialogue.questions import ASK_GO_ON
from rollalong.voice.ports.room import ActCue, RelativeCue, Voicing
from rollalong.voice.speech.recognition import RATE, read_recording
from rollalong.voice.speech.recordings import LEVEL_DB
from tests.backups import back_up, restore, stored_bytes
from tests.bot.process import newest
from tests.bot.rig import board
from tests.family.notes import childs_notes, note, pitch, reply_to, speaking_button
from tests.family.test_together import Household
from tests.voice.dialogue.children import eager, offered, script
from tests.voice.dialogue.text_devices import TextDevices, last_table

OGG = b"OpusHead"


class Family(Household):
    """With what Mama taps in /family, and what Oma and Mia do with their voices."""

    def __init__(self, bot):
        super().__init__(bot)
        self.chat.forbid("photo")  # which spares the drawing
        self.clock.now += (12 * HOUR - self.clock.now) % DAY
        bot.say(self.chat, self.oma, "/family")

    @property
    def room_clock(self):
        return Clock(self.clock, self.clock, lambda _: None)

    def switch(self, *labels, child="Mia"):
        self.clock.now += 60
        self.bot.say(self.chat, self.mama, "/family")
        page = self.chat.last
        [opener] = [x for x in page.labels if "Voice messages" in x and child in x]
        for label in (opener, *labels):
            self.bot.tap(self.chat, self.mama, label, page)

    def allow(self, child="Mia"):
        self.switch("hears", "may send", "Oma", child=child)
        return self

    def ask_to_speak(self, user=None, child="Mia", kind="message"):
        self.clock.now += 60
        message, data = speaking_button(self.chat, child, kind)
        tap = self.chat.tap_data(user or self.oma, data, message)
        self.bot.settle()
        return tap

    def speak(self, sound, user=None, **which):
        self.ask_to_speak(user, **which)
        assert self.chat.last.forces_reply
        sent = self.chat.voice_note(user or self.oma, sound, self.chat.last)
        self.bot.settle()
        return sent

    def mia(self, *lines, records=(), **options):
        """A visit in which she says these, and then goes."""
        return self.visit_with(script("yes", *lines), records, **options)

    def visit_with(self, child, records=(), **options):
        left = list(records)

        def answer(choices):
            self.room.to_record = left
            return child(choices)

        return self.visit(answer, **options)

    def sounds(self):
        with self.store.reading() as db:
            stored = db.exec_driver_sql("SELECT sound FROM voice_messages WHERE sound IS NOT NULL")
            return sorted(pitch(bytes(sound)) for sound in stored.scalars())

    def add_sibling(self, name="Leo", animal="frog", chat=None):
        with self.store.writing() as db:
            children.save(db, child := Child(animal, name))
            code = links.new_code(db, child.id, self.clock.now)
        self.bot.say(chat or self.chat, self.mama, f"/link {code}")


@pytest.fixture
def family(bot):
    return Family(bot).allow()


@pytest.fixture
def on_both(start_bot, database):
    return Family(start_bot(database)).allow()


def heard(room):
    return [pitch(sound) for sound in room.played]


def test_over_days_a_message_is_heard_once_and_answered(on_both):
    family = on_both
    sent = family.speak(note(400))
    assert "waiting for 🐼 Mia" in reply_to(sent).text and reply_to(sent).silent
    room = family.mia("again", "talk", "yes", records=[note(900)])
    assert "Mia, here is a message from Oma!" in room.said
    assert heard(room) == [400, 400, 900]
    assert RelativeCue("lion", Voicing.RECORDING) in room.cues
    assert "Mia has heard your message" in reply_to(sent).text and sent.reactions
    [answer] = childs_notes(family.chat)
    assert (pitch(answer.voice), answer.mentions, answer.silent) == (900, (family.oma.id,), False)
    assert family.sounds() == [400]
    assert heard(family.mia()) == []


def test_in_a_live_game_a_message_is_heard_at_once_and_she_is_not_taken_for_gone(family):
    sent, steps = [], iter(["talk", "yes"])

    def oma():
        family.oma_plays()
        if family.table.status is Status.PLAYING and not sent:
            sent.append(family.chat.voice_note(family.oma, note(400), prompt))

    def mia(choices):
        if any(x.key in ("talk", "answer-send") for x in choices):
            family.clock.now += 40
            return next(steps)
        return playing(choices)

    family.ask_to_speak()
    prompt, playing, family.relatives = family.chat.last, eager(), oma
    room = family.visit_with(mia, [note(900)], family=True, game="hobby")
    assert heard(room) == [400, 900]
    before = room.said[: room.said.index("Mia, here is a message from Oma!")]
    assert sum(line.startswith("Oma rolls") for line in before) <= 1
    assert [pitch(x.voice) for x in childs_notes(family.chat)] == [900]
    assert family.table.status is Status.FINISHED
    assert not any("gone for now" in x.text for x in family.chat.sent)


def test_she_can_greet_oma_while_the_game_waits_for_her(family):
    def oma():
        """She makes no move until she has had the child's note."""
        family.oma_plays() if childs_notes(family.chat) else family.oma_joins()

    def mia(choices):
        if not family.room.played:
            family.room.unasked = ["My sock has a hole in it", "Hello, Oma!"]
        return next(steps) if {"talk", "answer-send"} & {x.key for x in choices} else rest(choices)

    steps, rest, family.relatives = iter(["talk", "yes"]), eager(), oma
    room = family.visit_with(mia, [note(900)], family=True, game="hobby")
    assert room.after("My sock has a hole in it") == ""
    assert room.after("Hello, Oma!") == "Do you want to talk to Oma, or play?"
    assert [pitch(x.voice) for x in childs_notes(family.chat)] == [900]
    assert "play for Oma" not in room.text and family.table.status is Status.FINISHED


@pytest.mark.parametrize(
    "is_asking",
    [
        lambda family, keys: family.room.number and family.room.number.question,
        lambda family, keys: any(
            isinstance(x, ActCue) and x.subject for x in family.room.cues[-2:]
        ),
        lambda family, keys: keys == [x.key for x in ASK_GO_ON.options],
    ],
    ids=["number", "act", "check-in"],
)
def test_after_a_talk_inside_any_question_that_question_comes_again(family, is_asking):
    def mia(choices):
        keys = [x.key for x in offered(choices)]
        if lines:
            return lines.pop(0)
        if len(asked) == 1 or (not asked and is_asking(family, keys)):
            asked.append(sorted(keys))
            if len(asked) == 1:
                lines.extend(["talk", "yes"])
                return "hello Oma"
        return rest(choices)

    asked, lines, rest = [], [], eager()
    family.visit_with(mia, [note(900)], game="jumbolino", level=Level.COUNT)
    assert asked[0] == asked[1]
    assert [pitch(x.voice) for x in childs_notes(family.chat)] == [900]
    assert last_table(family.store).status is Status.FINISHED


def test_a_recorded_cheer_comes_with_each_artist_that_she_finishes(family):
    family.speak(note(700), kind="cheer")
    room = family.visit(eager(), game="jumbolino", preset=Preset.PRINTED)
    table = last_table(family.store)
    own = [x for x in table.story() if x.seat == 0 and table.match.game.completed(x)]
    assert heard(room) == [700] * len(own) and len(own) > 1


def test_both_directions_are_off_until_the_parent_switches_them_on(bot):
    family = Family(bot)
    family.begin_over_days()
    assert speaking_button(family.chat) is None
    assert "talk to Oma" not in family.mia("hello Oma", records=[note(900)]).text
    family.switch("Oma")
    assert "talk to Oma" not in family.mia("hello Oma", records=[note(900)]).text
    family.switch("hears")
    assert board(family.chat).button("Say something to 🐼 Mia")
    family.speak(note(400))
    assert "Do you want to hear it again, or play?" in family.mia().said
    assert childs_notes(family.chat) == []


def test_only_the_parent_who_linked_her_decides_and_only_the_named_may_speak(family):
    opa = family.bot.telegram.user("Opa")
    page = family.chat.last
    for user in (opa, family.oma):
        assert "parent who linked" in family.bot.tap(family.chat, user, "hears", page)
    assert "whom a parent has ticked" in family.ask_to_speak(opa).toast
    family.ask_to_speak()
    sent = family.chat.voice_note(opa, note(400), family.chat.last)
    family.bot.settle()
    assert "whom a parent has ticked" in reply_to(sent).text and family.sounds() == []
    family.switch("Opa")
    family.speak(note(400), opa)
    assert "Mia, here is a message from Opa!" in family.mia().said


@pytest.mark.parametrize(
    ("sound", "reply"),
    [
        (lambda: note(400, 22), "longer than 20 seconds"),
        (lambda: bytes(MAX_NOTE_BYTES + 1), "longer than 20 seconds"),
        (lambda: note(400, loudness=0), "I hear nothing"),
        (lambda: b"OggS" + bytes(500), "could not get"),
        (lambda: b"", "could not get"),
    ],
)
def test_an_unusable_note_is_refused_with_a_new_prompt(family, sound, reply):
    again = reply_to(family.speak(sound()))
    assert reply in again.text and family.sounds() == []
    family.chat.voice_note(family.oma, note(500), again)
    family.bot.settle()
    assert heard(family.mia()) == [500]


def test_a_whisper_and_a_shout_come_equally_loud_and_twenty_seconds_come_whole(family):
    for sound in note(400, loudness=0.005), note(500, loudness=0.99), note(600, 20.6):
        family.speak(sound)
    waves = [read_recording(x) for x in family.mia("play", "play").played]
    assert [round(10 * np.log10(wave.var()) - LEVEL_DB) for wave in waves] == [0, 0, 0]
    assert len(waves[2]) / RATE > 20.5


def test_text_or_a_video_is_no_message_and_no_reply_to_her_note_is_a_move(family):
    family.begin_over_days()
    family.mia("hello Oma", "talk", "yes", records=[note(900)])
    family.ask_to_speak()
    prompt, moves = family.chat.last, family.table.move_count
    for send in (family.chat.send_file, family.chat.say):
        kind = "roll" if send == family.chat.say else "video_note"
        sent = send(family.oma, kind, reply_to=prompt)
        family.bot.settle()
        assert "only a voice note" in reply_to(sent).text
    [hers] = childs_notes(family.chat)
    for user in (family.oma, family.mama):
        assert reply_to(family.bot.say(family.chat, user, "yes", reply_to=hers)) is None
    family.chat.voice_note(family.oma, note(400), hers)
    family.bot.settle()
    assert (family.sounds(), family.table.move_count) == ([400], moves)


def test_the_numbers_are_limited(family):
    for number in range(MOST_UNHEARD):
        family.speak(note(400 + 100 * number))
    assert "still to hear" in family.ask_to_speak().toast
    lines = ["play"] * MOST_UNHEARD + ["hello Oma", "talk", "yes"] * (ANSWERS_A_DAY + 1)
    room = family.mia(*lines[:-2], records=[note(900)] * 9)
    assert heard(room)[:MOST_UNHEARD] == [400, 500, 600]
    assert room.said[-2] == "Do you want to hear Oma's message, or play?"
    assert len(childs_notes(family.chat)) == ANSWERS_A_DAY
    family.clock.now += DAY
    assert "talk to Oma" in family.mia("hello Oma").text


@pytest.mark.parametrize("reply", ["no", "", "My sock has a hole in it", "don't send it"])
def test_nothing_is_sent_without_her_yes(family, reply):
    room = family.mia("hello Oma", "talk", reply, "", "", records=[note(900)])
    assert heard(room) == [900] and "Nobody else will hear it" in room.text
    assert childs_notes(family.chat) == [] and family.sounds() == []


def test_she_can_try_again_and_only_the_last_try_is_sent(family):
    lines = "Hello, Alma.", "talk", "talk", "no", "talk", "send it"
    room = family.mia(*lines, records=[None, note(800), note(900)])
    assert "I didn't hear anything." in room.said
    assert [pitch(x.voice) for x in childs_notes(family.chat)] == [900]


def test_her_note_makes_no_sound_in_anybodys_night(family):
    family.clock.now += 11 * HOUR
    family.mia("hello Oma", "talk", "yes", records=[note(900)])
    assert [x.silent for x in childs_notes(family.chat)] == [True]


def test_where_voice_notes_are_forbidden_the_chat_is_told_once_and_her_note_waits(family):
    family.chat.forbid("voice")
    family.mia("hello Oma", "talk", "yes", records=[note(900)])
    for is_allowed in (False, True):
        assert childs_notes(family.chat) == []
        if is_allowed:
            family.chat.allow()
        family.clock.now += 2 * HOUR
        family.bot.relay()
    assert sum("does not allow" in x.text for x in family.chat.sent) == 1
    assert [pitch(x.voice) for x in childs_notes(family.chat)] == [900]


def test_a_recorded_cheer_comes_when_she_finishes_something(family):
    first, sent = (family.speak(note(hertz), kind="cheer") for hertz in (300, 700))
    assert "replaced" in reply_to(first).text and family.sounds() == [700]
    assert "longer than 5" in reply_to(family.speak(note(400, 7), kind="cheer")).text
    for _ in range(2):
        room = family.visit(eager(), game="hobby")
        assert heard(room) == [700]
        assert "heard your cheer" in reply_to(sent).text


def test_the_cheer_buttons_work_over_days(family):
    family.begin_over_days()
    for user, label in [(family.oma, "👏"), (family.mama, "👋")]:
        family.clock.now += 1
        assert "next visit" in family.bot.tap(family.chat, user, label)
    family.clock.now += 2 * DAY
    cheers = ["Oma is clapping for you!", "Mama is waving to you!"]
    assert [line for line in family.mia().said if line in cheers] == cheers
    assert not set(cheers) & set(family.mia().said)


def test_a_sibling_gets_only_her_own_messages_whichever_prompt_came_last(family):
    family.add_sibling()
    family.allow("Leo").ask_to_speak(child="Mia")
    for_mia = family.chat.last
    family.speak(note(500), child="Leo")
    family.chat.voice_note(family.oma, note(400), for_mia)
    family.bot.settle()
    assert heard(family.visit(eager(), game="hobby")) == [], "nobody has said who is playing"
    assert heard(family.visit(script("Leo"), children=1)) == [500]
    assert heard(family.visit(script("Mia"), children=1)) == [400]
    lines = "hello Oma", "Leo", "talk", "yes"
    family.visit_with(script(*lines), [note(900)], children=2)
    assert [x.text.count("Leo") for x in childs_notes(family.chat)] == [1]


def test_with_several_relatives_she_is_asked_who_is_meant(family):
    family.switch("Mama")
    room = family.mia("message", "Mama", "talk to Mama", "yes", "hello Mama", records=[note(900)])
    assert "grown-up" not in room.text and room.said[-2] == "Do you want to talk to Mama, or play?"
    assert [x.mentions for x in childs_notes(family.chat)] == [(family.mama.id,)]


def test_an_old_prompt_reaches_nobody_who_has_since_got_her_id_or_another_chat(family):
    family.ask_to_speak()
    old = family.chat.last
    erase_mia(family)
    family.add_sibling("Leo")
    family.allow("Leo")
    sent = family.chat.voice_note(family.oma, note(400), old)
    family.bot.settle()
    assert "no longer plays" in reply_to(sent).text and family.sounds() == []


def test_an_answer_goes_to_no_chat_that_she_was_linked_to_while_she_spoke(family):
    other = family.bot.telegram.group(admins=[family.mama], members=[family.oma])
    first = family.chat

    def mia(choices):
        if any(x.key == "answer-send" for x in choices):
            with family.store.writing() as db:
                code = links.new_code(db, 1, family.clock.now)
            family.chat = other
            for user, text in [(family.mama, f"/link {code}"), (family.oma, "/family")]:
                family.bot.say(other, user, text)
            family.allow()
        return lines(choices)

    lines = script("yes", "hello Oma", "talk", "yes")
    assert "another time" in family.visit_with(mia, [note(900)]).text
    assert childs_notes(first) == childs_notes(other) == []


def erase_mia(family):
    with family.store.writing() as db:
        erasing.erase_child(db, children.lock(db, 1), family.clock.now, Chance())


def forget_oma(family):
    family.bot.say(family.chat, family.oma, "/forget")
    family.bot.tap(family.chat, family.oma, family.chat.last.labels[0])


ENDINGS = {
    "erased": erase_mia,
    "forgotten": forget_oma,
    "unlinked": lambda family: family.bot.say(family.chat, family.mama, "/unlink"),
    "left": lambda family: family.chat.leave(family.oma),
    "unticked": lambda family: family.switch("Oma"),
    "switched off": lambda family: family.switch("may send", "hears"),
}


@pytest.mark.parametrize("ending", ENDINGS)
def test_no_byte_of_sound_outlasts_either_person_or_the_consent(family, db_path, ending):
    family.chat.forbid("voice")
    family.speak(note(300), kind="cheer")
    family.speak(note(400))
    family.mia("talk", "yes", records=[note(900)])
    unheard = family.speak(note(500))
    assert family.sounds() == [300, 500, 900] and family.store.wipe()
    assert stored_bytes(db_path).count(OGG) == 3
    ENDINGS[ending](family)
    family.bot.settle()
    assert family.store.wipe() and OGG not in stored_bytes(db_path)
    family.bot.relay()
    assert "deleted before" in reply_to(unheard).text


def test_after_a_week_only_the_latest_message_and_the_cheer_are_left(on_both):
    family = on_both
    family.chat.forbid("voice")
    family.mia("hello Oma", "talk", "yes", records=[note(900)])
    family.speak(note(300), kind="cheer")
    older, latest = (family.speak(note(hertz)) for hertz in (400, 500))
    for days, left in (6, [300, 400, 500, 900]), (2, [300, 500]):
        family.clock.now += days * DAY
        family.bot.run(start_up(family.bot.app))
        assert family.sounds() == left
    family.bot.relay()
    assert "deleted before" in reply_to(older).text and "waiting" in reply_to(latest).text
    assert heard(family.mia("play", "hello Oma", "listen")) == [500, 500]


def test_with_the_bot_away_the_room_plays_and_deletes_by_itself(family):
    for hertz in (400, 500):
        family.speak(note(hertz))
    family.clock.now += 8 * DAY
    with family.store.writing() as db:
        shared_tables.note_bot(db, None)
    room = TextDevices(script("yes")).visit(family.store, clock=family.room_clock)
    assert heard(room) == family.sounds() == [500]


def test_a_message_is_not_heard_where_nothing_sounds(family, monkeypatch):
    sent = family.speak(note(400))
    with monkeypatch.context() as muted:
        muted.setattr(TextDevices, "play_recording", lambda *_: False)
        family.relatives = family.oma_plays
        assert family.visit(eager(), family=True, game="hobby").text.count("doorbell") == 1
    assert "waiting" in reply_to(sent).text
    assert heard(family.mia()) == [400]


def test_a_backup_has_no_sound_and_a_restore_loses_none_and_allows_no_more(
    family, db_path, tmp_path
):
    family.speak(note(400))
    back_up(db_path, file := tmp_path / "backup.db")
    assert OGG not in file.read_bytes()
    family.speak(note(500))
    family.switch("may send")
    restore(db_path, file)
    room = family.mia("play")
    assert heard(room) == [400, 500] and "talk to Oma" not in room.text
    restore(fresh := str(tmp_path / "new.db"), file)
    with Store(fresh) as store, store.reading() as db:
        assert relatives.consent(db, 1).hears


def test_after_pg_restore_nobody_is_allowed_even_before_the_bot_has_seen_it(
    start_bot, migrated_url, tmp_path
):
    family = Family(start_bot(migrated_url)).allow()
    family.speak(note(400))
    back_up(migrated_url, tmp_path / "dump", flags=())
    restore(migrated_url, tmp_path / "dump")
    room = TextDevices(script("yes", "hello Oma")).visit(family.store, clock=family.room_clock)
    assert (heard(room), family.sounds(), "talk to Oma" in room.text) == ([], [], False)


def test_linking_her_again_and_a_move_to_a_supergroup_lose_nothing(family):
    family.speak(note(400))
    with family.store.writing() as db:
        code = links.new_code(db, 1, family.clock.now)
    family.bot.say(family.chat, family.mama, f"/link {code}")
    family.chat = family.chat.migrate()
    family.bot.settle()
    assert heard(family.mia("talk", "yes", records=[note(900)])) == [400, 900]
    assert any("has heard" in x.text for x in family.chat.messages)
    assert len(childs_notes(family.chat)) == 1


def test_an_old_message_gets_no_new_receipt_in_a_supergroup(family):
    family.speak(note(400))
    family.mia()
    family.chat = family.chat.migrate()
    family.bot.say(family.chat, family.oma, "/family")
    family.speak(note(500))
    assert not any("has heard" in x.text for x in family.chat.messages)


def test_a_sibling_without_consent_is_not_recorded(family):
    family.add_sibling()
    room = family.visit_with(script("hello Oma", "Leo", "talk"), [note(900)], children=2)
    assert "another time" in room.text and "(records)" not in room.text


def test_consent_that_is_withdrawn_during_the_question_stops_the_recording(family):
    def mia(choices):
        if any(x.key == "talk" for x in choices):
            family.switch("may send")
        return lines(choices)

    lines = script("yes", "hello Oma", "talk")
    assert "(records)" not in family.visit_with(mia, [note(900)]).text


@pytest.mark.parametrize("call", ["I need Mama", "where is Mama", "Mama"])
def test_a_call_for_a_parent_starts_no_recording_but_omas_name_does(family, call):
    family.switch("Mama")
    assert "grown-up" in family.mia("hello Mama", call).after(call)
    assert "bell rings" in family.mia("hello Oma", "Oma").after("Oma")


def test_two_relatives_of_one_name_go_by_their_animals(family):
    family.bot.say(family.chat, family.bot.telegram.user("oma"), "/family")
    family.switch("oma")
    assert re.search("Who shall it be: the (lion|rabbit), or the", family.mia("message").text)


def test_a_relative_whose_animal_a_newly_linked_child_has_is_shown_as_another(family):
    family.add_sibling(animal="lion")
    family.speak(note(400))
    room = family.visit_with(script("Mia"), children=1)
    shown = {x.animal for x in room.cues if isinstance(x, RelativeCue) and x.voicing}
    assert shown == {"rabbit"}


def test_messages_are_not_used_up_by_an_empty_room(family):
    sent = [family.speak(note(hertz)) for hertz in (400, 500)]
    assert heard(family.visit(script("", "", ""), game="hobby")) == [400]
    assert all("waiting" in reply_to(x).text for x in sent)
    assert heard(family.visit(script("play", "play"), game="hobby")) == [400, 500]
    assert all("has heard" in reply_to(x).text for x in sent)


def test_a_message_at_the_end_of_a_live_game_is_heard_before_she_goes(family):
    def mia(choices):
        if newest(family.chat, "rematch") and not sent:
            sent.append(family.chat.voice_note(family.oma, note(400), prompt))
            family.bot.settle()
        return playing(choices)

    family.ask_to_speak()
    prompt, sent, playing, family.relatives = family.chat.last, [], eager(), family.oma_plays
    assert 400 in heard(family.visit(mia, family=True, game="hobby"))


def test_a_move_in_the_chat_does_not_cost_her_the_recording(family):
    def mia(choices):
        keys = {x.key for x in choices if x.offered}
        if "intent-yes" in keys and not moved:
            moved.append(family.tap(family.mama, "a"))
            family.bot.settle()
            return "Banana"
        if moved:
            return last(choices)
        return "hello Oma" if "roll" in keys else "talk" if "talk" in keys else playing(choices)

    family.begin_over_days()
    family.play_until_mia()
    moved, last, playing = [], script("yes"), eager()
    family.visit_with(mia, [note(900)], family=True)
    assert "Mia rolled" in moved[0].toast and len(childs_notes(family.chat)) == 1


def test_a_reply_to_a_cheers_receipt_replaces_the_cheer(family):
    family.chat.voice_note(family.oma, note(700), reply_to(family.speak(note(300), kind="cheer")))
    family.bot.settle()
    assert family.sounds() == [700] and heard(family.mia()) == []


def test_her_answer_goes_to_the_main_chat_if_her_topic_is_closed(family):
    chat = family.chat = family.bot.telegram.group(
        admins=[family.mama], members=[family.oma], forum=True
    )
    topic = chat.new_topic()
    with family.store.writing() as db:
        code = links.new_code(db, 1, family.clock.now)
    family.bot.say(chat, family.mama, f"/link {code}", topic=topic)
    family.bot.say(chat, family.oma, "/family")
    family.allow()
    chat.close_topic(topic)
    family.mia("hello Oma", "talk", "yes", records=[note(900)])
    family.clock.now += 2 * HOUR
    family.bot.say(chat, family.oma, "/family")
    family.bot.relay()
    assert [x.topic for x in childs_notes(chat)] == [None]


def test_a_note_whose_topic_is_closed_before_it_is_fetched_is_not_held_up(family):
    chat = family.chat = family.bot.telegram.group(
        admins=[family.mama], members=[family.oma], forum=True
    )
    with family.store.writing() as db:
        code = links.new_code(db, 1, family.clock.now)
    for user, text in [(family.mama, f"/link {code}"), (family.oma, "/family")]:
        family.bot.say(chat, user, text)
    topic = chat.new_topic()
    family.allow().bot.say(chat, family.oma, "/family", topic=topic)
    family.ask_to_speak()
    prompt = chat.last
    chat.say(family.oma, "/help", topic=topic)
    chat.voice_note(family.oma, note(400), prompt)
    chat.close_topic(topic)
    family.bot.settle()
    family.bot.relay()
    assert heard(family.mia()) == [400]


def test_a_receipt_from_before_a_move_to_a_supergroup_changes_no_message_there(family):
    family.speak(note(400))
    erase_mia(family)
    chat = family.chat = family.chat.migrate()
    for _ in range(12):
        family.clock.now += 60
        family.bot.say(chat, family.oma, "/help")
    family.bot.relay()
    assert not any("deleted before" in x.text for x in chat.messages)


def test_a_message_that_a_restore_cannot_keep_is_not_said_to_be_waiting(family, db_path, tmp_path):
    back_up(db_path, file := tmp_path / "backup.db")
    family.bot.say(family.chat, opa := family.bot.telegram.user("Opa"), "/family")
    family.switch("Opa")
    sent = family.speak(note(400), opa)
    restore(db_path, file)
    family.bot.settle()
    family.bot.relay()
    assert "deleted before" in reply_to(sent).text


class KilledError(BaseException):
    """It passes every handler, as a kill does."""


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_with_either_side_killed_at_random_nothing_is_lost_or_misdelivered(
    start_bot,
    database,
    seed,
):
    """The bot dies between any two of its steps, and the room at any line that it says."""
    family, whim = Family(start_bot(database)).allow(), Random(f"{seed} {database[:8]}")
    family.add_sibling()
    family.allow("Leo")
    sent, played, confirmed = {"Mia": [], "Leo": []}, {"Mia": [], "Leo": []}, {"Mia": [], "Leo": []}
    pitches = iter(range(300, 4000, 50))

    def limp():
        """A call may reach Telegram with its outcome never stored."""
        family.bot.receive()
        for _ in range(whim.randrange(4)):
            family.bot.step(is_settled=whim.random() < 0.5)
        family.bot.close()
        family.clock.now += 30
        family.bot = start_bot(database)
        family.store = family.bot.store

    def visit(name, lines_left):
        room, hertz = TextDevices(None), next(pitches)

        def say(text):
            nonlocal lines_left
            if (lines_left := lines_left - 1) < 0:
                raise KilledError
            confirmed[name] += [hertz] * text.startswith("Off it goes")

        def child(choices):
            keys = {x.key: x for x in offered(choices)}
            wanted = "talk" if room.to_record else "answer-play-on"
            key = next((x for x in (wanted, "intent-yes", "answer-play-on") if x in keys), None)
            return keys[key] if key else rest(choices)

        rest, room.child, room.say, room.to_record = script(name), child, say, [note(hertz)]
        with pytest.raises(KilledError):
            room.visit(family.store, clock=family.room_clock, children=1)
            raise KilledError
        played[name] += [x for x in heard(room) if x != hertz]
        return hertz

    recorded = {"Mia": set(), "Leo": set()}
    for _ in range(6):
        name = whim.choice(["Mia", "Leo"])
        if family.ask_to_speak(child=name).toast == "":
            prompt = next(x for x in reversed(family.chat.messages) if x.forces_reply)
            sent[name].append(family.chat.voice_note(family.oma, note(next(pitches)), prompt))
        limp()
        name = whim.choice(["Mia", "Leo"])
        recorded[name].add(visit(name, whim.randrange(3, 12)))
        limp()
    family.bot.relay()
    for name in sent:
        recorded[name].add(visit(name, 99))
    family.bot.relay()
    for name, notes in sent.items():
        assert set(played[name]) == {pitch(x.voice) for x in notes}
        assert all("has heard" in reply_to(x).text for x in notes)
        arrived = {pitch(x.voice) for x in childs_notes(family.chat) if name in x.text}
        assert set(confirmed[name]) <= arrived <= recorded[name]
    assert any(confirmed.values()) and any(sent.values())
