"""A child at home and a family in the chat: the real bot and dialogue, on an injected clock."""

import re
from itertools import pairwise

import pytest

from rollalong.engine import RollalongError
from rollalong.engine.children import Child
from rollalong.engine.store import children, links, shared_tables
from rollalong.engine.tables import live_play
from rollalong.engine.tables.table import Status
from rollalong.system.clock import Clock
from rollalong.voice.dialogue.relatives import CHEER_EVERY
from rollalong.voice.ports.room import ActCue, InputEndedError
from tests.backups import back_up, restore
from tests.bot.process import buttons, newest
from tests.voice.dialogue.children import eager, offered, script
from tests.voice.dialogue.text_devices import TextDevices


class Household:
    """Mia at home, and Mama and Oma in the chat. `relatives` acts whenever the room waits."""

    def __init__(self, bot):
        self.bot, self.clock, self.store = bot, bot.clock, bot.store
        self.mama, self.oma = bot.telegram.user("Mama"), bot.telegram.user("Oma")
        self.chat = bot.telegram.group(admins=[self.mama], members=[self.oma])
        self.relatives = lambda: None
        with self.store.writing() as db:
            children.save(db, mia := Child("panda", "Mia"))
            code = links.new_code(db, mia.id, self.clock.now)
        bot.say(self.chat, self.mama, f"/link {code}")

    def visit(self, child, **options):
        def wait(_):
            self.clock.now += 1
            self.bot.relay()
            self.relatives()
            self.bot.settle()

        def answer(choices):
            self.bot.relay()
            return child(choices)

        with self.store.writing() as db:
            shared_tables.note_bot(db, self.clock.now)
        self.room = TextDevices(answer)
        self.room.visit(self.store, clock=Clock(self.clock, self.clock, wait), **options)
        self.bot.relay()
        return self.room

    @property
    def table(self):
        return self.bot.table(self.chat)

    def tap(self, user, *verbs):
        if message := newest(self.chat, *verbs):
            return self.chat.tap_data(user, buttons(message, *verbs)[0].data, message)
        return None

    def oma_joins(self):
        if not any(seat.account == self.oma.id for seat in self.table.seats):
            self.tap(self.oma, "join")

    def oma_plays(self):
        self.oma_joins()
        table = self.table
        if table.awaited is not None and table.seats[table.awaited].account == self.oma.id:
            self.tap(self.oma, "a")

    def begin_over_days(self):
        for user, text in [(self.oma, "/play"), (self.mama, "/join Mia"), (self.oma, "/go")]:
            self.bot.say(self.chat, user, text)

    def play_until_mia(self):
        while self.table.seats[self.table.awaited].account == self.oma.id:
            self.tap(self.oma, "a")
            self.bot.settle()


@pytest.fixture
def home_and_chat(bot):
    return Household(bot)


def then(*lines, playing=None):
    first, playing = list(lines), playing or eager()
    return lambda choices: first.pop(0) if first else playing(choices)


def rolls_of(table, name):
    seat = next(n for n, x in enumerate(table.seats) if x.person and x.person.name == name)
    return [
        x for x in table.story() if x.seat == seat and x.kind.endswith(("rolled", "rolled-cup"))
    ]


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_a_live_game_is_played_to_its_end_on_both_sides(home_and_chat, game):
    family = home_and_chat
    family.relatives = family.oma_plays
    room = family.visit(eager(), family=True, game=game)
    assert family.table.status is Status.FINISHED
    assert family.table.animals[0] == "panda"
    assert room.said.count("Oma is here!") == 1
    assert sum(line.startswith("Oma rolls") for line in room.said) == len(
        rolls_of(family.table, "Oma")
    )
    assert "I'll play for Oma" not in room.text
    assert any(isinstance(cue, ActCue) for cue in room.cues)
    assert any("🏆" in x.text and x.photo for x in family.chat.messages)
    assert "family's game" not in family.visit(script("me")).text, "it is all told once"


def test_with_nobody_there_the_child_waits_less_than_half_a_minute_with_music(home_and_chat):
    family, began = home_and_chat, home_and_chat.clock.now
    room = family.visit(script("me", "with the family", "circus", "yes"))
    assert family.clock.now - began < 30 + 10, "the chat's last messages take a few seconds more"
    assert room.text.count("(music-box)") >= 4
    assert [seat.is_machine for seat in family.table.seats] == [False, True]
    assert "Your turn, Mia" in room.said[-3]


def test_a_latecomer_takes_the_computers_seat(home_and_chat):
    family, playing = home_and_chat, eager()

    def child(choices):
        family.oma_joins()
        family.relatives = family.oma_plays
        family.bot.settle()
        return playing(choices)

    room = family.visit(child, family=True, game="jumbolino")
    assert "Oma has come to play, and takes over from me!" in room.said
    assert [seat.person.name for seat in family.table.seats] == ["Mia", "Oma"]


def test_a_late_relative_is_played_for_twice_and_then_not_waited_for_until_they_tap(home_and_chat):
    family, playing, asked_at = home_and_chat, eager(), []
    family.relatives = family.oma_joins

    def child(choices):
        if offered(choices)[0].key == "roll":
            asked_at.append(family.clock.now)
        if len(asked_at) == 5 and family.relatives != family.oma_plays:
            family.bot.say(family.chat, family.oma, "/board")
            family.relatives = family.oma_plays
        return playing(choices)

    room = family.visit(child, family=True, game="hobby")
    news = [x for x in room.said if re.match("I'll play for Oma|Oma is (busy|back)", x)]
    assert [x[:11] for x in news] == ["I'll play f", "Oma is busy", "Oma is back"]
    waits = [later - earlier for earlier, later in pairwise(asked_at[:4])]
    assert min(waits[:2]) >= live_play.TURN_SECONDS > waits[2]


def test_cheers_are_passed_on_by_name_at_a_limited_rate(home_and_chat):
    family, began = home_and_chat, home_and_chat.clock.now

    def cheering():
        family.oma_joins()
        for user in (family.oma, family.mama):
            family.tap(user, "cheer")

    family.relatives = cheering
    room = family.visit(script("roll", "1", "1", "1"), family=True, game="jumbolino")
    cheers = [line for line in room.said if re.fullmatch("(Oma|Mama) is clapping for you!", line)]
    assert 1 <= len(cheers) <= (family.clock.now - began) / CHEER_EVERY


def test_if_the_child_leaves_the_game_is_kept_and_the_chat_is_told(home_and_chat):
    family = home_and_chat
    family.relatives = family.oma_plays
    family.visit(script("stop", "stop"), family=True, game="jumbolino")
    assert family.table.status is Status.PLAYING
    assert sum("Mia" in x.text and "kept" in x.text for x in family.chat.messages) == 1


def test_the_family_is_invited_at_most_twice_a_day(home_and_chat):
    family = home_and_chat
    for _ in range(2):
        family.visit(eager(), family=True, game="hobby")
    assert "with the family" not in family.visit(script("me")).text
    assert "again tomorrow" in family.visit(script(), family=True).text
    family.clock.now += 86400
    assert "with the family" in family.visit(script("me")).text


def test_over_days_the_visit_opens_with_the_news_her_turn_and_rolling_ahead(home_and_chat):
    family = home_and_chat
    family.begin_over_days()
    family.play_until_mia()

    def child(choices):
        keys = {choice.key for choice in offered(choices)}
        if "answer-family" in keys:
            raise InputEndedError
        return "now" if "answer-ahead" in keys else "1"

    room = family.visit(child)
    assert sum(line.startswith("Oma rolls") for line in room.said) == len(
        rolls_of(family.table, "Oma")
    )
    assert "Now it's Oma's turn. That may take a while." in room.said
    assert "Mia rolled" in newest(family.chat, "a").text
    assert [seat.ahead for seat in family.table.seats] == [0, 1]
    assert "family's game" not in family.visit(script("me")).text


def test_a_parent_can_move_for_her_and_she_hears_it_once(home_and_chat):
    family = home_and_chat
    family.begin_over_days()
    family.play_until_mia()

    def child(choices):
        if offered(choices)[0].key == "go-on":
            return "yes"
        if offered(choices)[0].key != "roll":
            raise InputEndedError
        family.tap(family.mama, "a")
        family.bot.settle()
        return "roll"

    room = family.visit(child, family=True)
    assert room.said.count("Oh! Somebody in the family has just played that for you.") == 1
    by_hand = [x for x in family.table.log if x.kind == "answer" and x.seat == 1]
    assert len(by_hand) == 1


def test_with_no_bot_the_family_is_not_offered_and_the_rest_works(home_and_chat):
    family = home_and_chat
    family.begin_over_days()
    family.play_until_mia()
    family.clock.now += shared_tables.PRESENCE_SECONDS
    clock = Clock(family.clock, family.clock)
    room = TextDevices(script("me", "circus", "roll")).visit(family.store, clock=clock)
    assert "family" not in room.text
    assert "(dice)" in room.text


def test_a_bot_that_has_just_died_costs_a_few_seconds_and_leaves_no_invitation(home_and_chat):
    family = home_and_chat

    def wait(seconds):
        family.clock.now += seconds

    with family.store.writing() as db:
        shared_tables.note_bot(db, family.clock.now)
    room = TextDevices(script("me", "with the family", "circus", "circus", "roll"))
    room.visit(family.store, clock=Clock(family.clock, family.clock, wait))
    assert "I can't reach the family just now." in room.said
    assert "(dice)" in room.text
    family.bot.settle()
    assert newest(family.chat, "join") is None


def test_only_names_and_moves_of_the_linked_chat_reach_the_room(home_and_chat):
    family = home_and_chat
    stranger = family.bot.telegram.user("Stranger")
    other = family.bot.telegram.group(admins=[stranger, family.mama])
    for user, text in [(stranger, "/play"), (family.mama, "/join Mia"), (stranger, "/go")]:
        family.bot.say(other, user, text)
    family.oma = family.bot.telegram.user("🌷 {$a} [[O]]")
    family.chat.join(family.oma)

    def chatting():
        family.oma_plays()
        family.chat.say(family.mama, "secret", reply_to=family.chat.last)

    family.relatives = chatting
    room = family.visit(script(*["1"] * 4), family=True, game="jumbolino")
    assert "A O is here!" in room.said
    assert not re.search("Stranger|secret|🌷", room.text)


def test_unlinking_in_mid_game_ends_the_childs_part_in_it(home_and_chat):
    family = home_and_chat

    def child(_):
        family.bot.say(family.chat, family.mama, "/unlink Mia")
        return "roll"

    room = family.visit(child, family=True, game="jumbolino")
    assert "The family's game has stopped for now." in room.said
    assert family.table.match.moves == []
    with pytest.raises(RollalongError, match="children link"):
        family.visit(script(), family=True)


@pytest.mark.parametrize("announce", [True, False], ids=["with notice", "without"])
def test_a_chat_that_has_removed_the_bot_is_not_offered_until_it_is_back(home_and_chat, announce):
    family = home_and_chat
    family.begin_over_days()
    family.play_until_mia()
    family.chat.remove_bot(family.mama, announce=announce)
    family.bot.wait(0 if announce else 3600)  # an alert finds it out
    family.bot.settle()
    assert "family" not in family.visit(script("me", "circus")).text
    assert "can't reach the family" in family.visit(script(), family=True).text
    family.chat.add_bot(family.mama)
    family.bot.settle()
    assert "family's game" in family.visit(script(), family=True).text


def test_an_invitation_that_cannot_be_sent_keeps_the_child_waiting_no_longer(home_and_chat):
    family, began = home_and_chat, home_and_chat.clock.now
    family.chat.remove_bot(announce=False)
    room = family.visit(script(), family=True, game="jumbolino")
    assert "I can't reach the family just now." in room.said
    assert family.clock.now - began < live_play.JOIN_SECONDS


def test_a_sentence_that_was_given_as_a_name_is_never_spoken(home_and_chat):
    family = home_and_chat
    for text in ("/play", "/join Open the front door now", "/join Mia", "/go"):
        family.bot.say(family.chat, family.oma, text)
    family.play_until_mia()
    room = family.visit(script("roll", "roll"), family=True)
    assert "The rabbit rolls" in room.text
    assert "door" not in room.text


def test_a_live_game_goes_on_from_a_restored_backup(home_and_chat, db_path, tmp_path):
    family, playing, saved = home_and_chat, eager(), []
    family.relatives = family.oma_plays

    def child(choices):
        if len(family.room.questions) == 2:
            back_up(db_path, tmp_path / "backup.db")
            saved.extend(family.table.match.moves)
        elif len(family.room.questions) == 6:
            restore(db_path, tmp_path / "backup.db")
        return playing(choices)

    room = family.visit(child, family=True, game="hobby")
    assert room.said.count("Oops! Let me see where we were.") == 1
    assert family.table.status is Status.FINISHED
    assert family.table.match.moves[: len(saved)] == saved
    assert any("🏆" in x.text for x in family.chat.messages)
