"""What the chat sees of a child at home: her choices and her stars, and never a message more."""

import re
from itertools import takewhile
from operator import methodcaller

import pytest

from rollalong.bot.store import erasing
from rollalong.engine.children import QUIZ
from rollalong.engine.store import children, home_news, links, schema, tables
from rollalong.engine.tables.log import Entry, Played
from rollalong.engine.tables.table import Chance
from rollalong.voice.ports.room import InputEndedError
from rollalong.voice.storage.table_keepers import change_child
from tests.bot.rig import board
from tests.family.test_together import Household
from tests.voice.dialogue.children import offered


@pytest.fixture
def family(bot):
    return Household(bot)


@pytest.fixture
def in_text(family):
    family.chat.forbid("photo")
    family.begin_over_days()
    return family


def at_home(family, *changes):
    """As in a game of her own."""
    with family.store.writing() as db:
        [mia] = children.load_all(db)
        for change in changes:
            change_child(db, mia, change)


def earn(family, stars):
    at_home(family, *[methodcaller("note_answer", QUIZ, True, "2027-01-15")] * stars)


def kept(family):
    with family.store.reading() as db:
        return db.execute(schema.home_news.select()).all()


def sent(family):
    return [(x.id, x.silent) for x in family.chat.messages]


def test_stars_come_as_an_edit_and_each_player_sees_them_once(in_text):
    family, before = in_text, sent(in_text)
    waiting_since = family.table.waiting_since
    for stars, line in [(1, "1 new star, 1 in all"), (2, "3 new stars, 3 in all")]:
        earn(family, stars)
        family.bot.relay()
        assert re.search(f"⭐ . Mia: {line}", board(family.chat).text)
    assert sent(family) == before
    assert family.table.waiting_since == waiting_since
    family.play_until_mia()
    assert "3 new stars" in board(family.chat).text
    while family.table.awaited == 1:
        family.tap(family.mama, "a")
        family.bot.settle()
    assert "⭐" not in board(family.chat).text


def test_the_last_message_has_her_stars_of_the_whole_game(in_text, monkeypatch):
    family, chance = in_text, Chance.seeded(1)
    monkeypatch.setattr(home_news, "MOST_KEPT", 2)
    for moves in (1, 1, 1, 1, 1000):
        earn(family, 1)
        with family.store.writing() as db:
            table = tables.load(db, 1)
            for _ in takewhile(lambda _, table=table: table.awaited is not None, range(moves)):
                seen = table.move_count
                table.answer(table.advice(chance), chance, seats=[0, 1], moves_seen=seen)
            table.told = len(table.log) - 1
            tables.save(db, table)
    family.bot.relay()
    assert re.search("(?s)🏆.*Mia: 5 new stars, 5 in all", board(family.chat).text)
    assert len(kept(family)) == 3


def test_news_never_replaces_a_message_that_cannot_be_edited(in_text):
    family = in_text
    family.chat.delete(board(family.chat))
    before = sent(family)
    earn(family, 2)
    family.bot.relay()
    assert sent(family) == before
    family.bot.say(family.chat, family.oma, "/board")
    assert "2 new stars" in board(family.chat).text


def test_news_does_not_bring_back_the_picture_as_a_new_message(in_text):
    family, before = in_text, sent(in_text)
    family.chat.allow()
    family.clock.now += 2 * 86400
    earn(family, 1)
    family.bot.relay()
    assert sent(family) == before
    assert "1 new star" in board(family.chat).text


def test_news_waits_for_a_game_and_for_a_bot_that_was_killed(family, start_bot):
    earn(family, 5)
    at_home(family, methodcaller("note_attraction", "circus-seal"))
    family.chat.forbid("photo")
    family.begin_over_days()
    earn(family, 1)
    family.bot.close()
    start_bot().relay()
    assert "Mia: 6 new stars, 6 in all" in board(family.chat).text
    assert "Mia chose a seal for the circus at home." in board(family.chat).text


def unlink(db, mia, now):
    links.remove(db, mia.id)


def erase(db, mia, now):
    erasing.erase_child(db, mia, now, Chance())


def forget_her_parent(db, mia, now):
    [table] = (tables.load(db, id) for id in tables.started(db))
    erasing.forget(db, table.seats[1].account, now, Chance())


@pytest.mark.parametrize("end", [unlink, erase, forget_her_parent])
def test_her_news_goes_with_her_link(in_text, end):
    family = in_text
    earn(family, 2)
    family.bot.relay()
    assert kept(family)
    with family.store.writing() as db:
        end(db, children.load_all(db)[0], family.clock.now)
    assert kept(family) == []
    family.bot.say(family.chat, family.oma, "/board")
    assert "⭐" not in board(family.chat).text


def test_the_last_message_performs_the_act_and_then_the_ending_that_she_chose(family):
    for user, text in [(family.oma, "/play"), (family.mama, "/join Mia")]:
        family.bot.say(family.chat, user, text)
    with family.store.writing() as db:
        table = tables.load(db, 1)
        table.changes = {"goal": 1, "heads": True}
        tables.save(db, table)
    family.bot.say(family.chat, family.oma, "/go")
    with family.store.writing() as db:
        table = tables.load(db, 1)
        for pips in range(2, 6):
            for move in (f"roll {pips} {pips}", "take clown"):
                table.append(Entry(Played.BY_HAND, table.awaited, move))
        table.append(Entry(Played.BY_HAND, 0, "roll 6 3"))
        table.play_on(Chance())
        tables.save(db, table)
    family.bot.say(family.chat, family.oma, "/board")
    final, before = board(family.chat), sent(family)
    picture = final.photo
    assert re.search(r"🏆.*\n\n🎭 .*clown.*\n.+\n\n👏", final.text)

    def child(choices):
        option = offered(choices)[0]
        if option.key == "answer-family":
            raise InputEndedError
        return option.words[0]

    room = family.visit(child)
    [(opening, ending)] = re.findall(r"🎭 (.*)\n. Mia chose “.*”\. (.*)", final.text)
    assert opening.split(". ")[0] in " ".join(room.said)
    assert ending in " ".join(room.said)
    assert sent(family) == before
    assert final.photo != picture
