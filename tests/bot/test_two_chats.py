"""What happens to a child in one chat changes nothing in another, though they share members."""

from random import Random

import pytest
from sqlalchemy import text

from tests.bot.home import Home
from tests.bot.process import position
from tests.bot.rig import board, take_turn

OF_A_CHAT = """
    SELECT people.id, name, account, CAST(guardians AS text), animal FROM people
    JOIN members ON person = people.id JOIN chats ON chats.id = members.chat
    WHERE address = :address
    UNION ALL
    SELECT table_id, kind, person, CAST(former_person AS text), animal FROM seats
    JOIN tables ON tables.id = table_id JOIN chats ON chats.id = tables.chat
    WHERE address = :address
    ORDER BY 1, 2, 3, 5
"""
COMMANDS = ("/play", "/join", "/join Mia", "/join Leo", "/family", "/go", "/unlink Mia", "/leave")
ABOUT_CHILDREN = (
    *("child", "child-page", "child-name", "child-animal", "guardian"),
    *("same-child", "own-child", "leave", "unseat"),
)


def stored(bot, chat):
    with bot.store.reading() as db:
        return db.execute(text(OF_A_CHAT), {"address": chat.id}).all()


@pytest.fixture
def two_chats(bot, telegram, anna, ben, cleo):
    """Anna has seated Mia in both. Ben is in both too, and Cleo only in the first."""
    chats = telegram.group([anna], [ben, cleo]), telegram.group([anna], [ben])
    for chat in chats:
        chat.forbid("photo")
        for user, command in [(anna, "/play"), (anna, "/join Mia"), (ben, "/join")]:
            bot.say(chat, user, command)
    bot.say(chats[1], anna, "/go")
    return chats


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_done_in_one_the_other_stays_as_it_is(bot, two_chats, anna, ben, cleo, seed):
    (here, there), whim, home = two_chats, Random(seed), Home(bot)
    before, sent = stored(bot, there), there.transcript()
    for _ in range(70):
        bot.clock.now += 60  # so that nobody runs out of replies
        user, deed = whim.choice([anna, anna, ben, cleo]), whim.randrange(10)
        buttons = [(x, y) for x in here.messages[-3:] for y in x.buttons]
        buttons = [(x, y) for x, y in buttons if position(y)[0] in ABOUT_CHILDREN]
        if here.last.forces_reply:
            [parent] = here.last.mentions
            here.say(bot.telegram.users[parent], whim.choice(["Mia", "Mimi"]), reply_to=here.last)
        elif deed < 5 and buttons:
            message, button = whim.choice(buttons)
            here.tap_data(user, button.data, message)
        elif deed < 7:
            here.say(user, f"/link {home.code()}")
        elif deed == 7 and user is not anna:
            here.leave(user)
            here.join(user)
        else:
            here.say(user, whim.choice(COMMANDS))
        bot.settle()
        assert stored(bot, there) == before
    assert there.transcript() == sent
    assert stored(bot, here) != before


def test_a_link_and_a_forget_in_one_chat_leave_the_child_her_parents_in_both(
    bot, two_chats, anna, cleo
):
    here, there = two_chats
    bot.say(here, cleo, f"/link {Home(bot).code()}")
    while "Mia, your" not in board(there).text:
        take_turn(bot, there)
    assert board(there).mentions == (anna.id,)
    bot.say(here, cleo, "/forget")
    bot.tap(here, cleo, "Erase me")
    for chat in two_chats:
        assert [(x.person.name, x.account) for x in bot.table(chat).seats if x.is_child] == [
            ("Mia", anna.id)
        ]


def test_erasing_a_linked_child_at_home_erases_her_in_that_chat_only(bot, two_chats, anna):
    (other, linked), home = two_chats, Home(bot)
    before = stored(bot, other)
    bot.say(linked, anna, f"/link {home.code()}")
    home.erase()
    bot.settle()
    assert "Mia" not in str(stored(bot, linked)) + board(linked).text
    assert [seat.is_machine for seat in bot.table(linked).seats] == [False, True, False]
    assert stored(bot, other) == before


@pytest.mark.parametrize("ending", ["linked elsewhere", "parent left", "unlinked"])
def test_she_is_erased_where_her_link_has_lapsed_but_not_where_it_was_ended(
    bot, two_chats, anna, ending
):
    (other, first), home = two_chats, Home(bot, "Zelmira")
    bot.say(first, anna, f"/link {home.code()}")
    if ending == "parent left":
        first.leave(anna)
        bot.settle()
    elif ending == "unlinked":
        bot.say(first, anna, "/unlink")
    else:
        bot.say(other, anna, f"/link {home.code()}")
    home.erase()
    with bot.app.store.reading() as db:
        names = db.exec_driver_sql("SELECT name FROM people").scalars().all()
    assert names.count("Zelmira") == (ending == "unlinked")
