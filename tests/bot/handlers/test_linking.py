import pytest

from rollalong.engine.tables.timers import HOUR
from tests.bot.home import Home


def test_a_code_makes_the_chats_child_and_the_one_at_home_the_same(
    start_bot, database, chat, anna, ben
):
    bot = start_bot(database)
    home = Home(bot)
    bot.say(chat, anna, "/play")
    bot.say(chat, ben, "/join Mia")
    code = home.code()
    bot.say(chat, ben, f"/link {code.lower()}")
    assert "🦁 Mia can now play" in chat.last.text
    adult, child = bot.table(chat).seats
    assert (child.person.id, child.animal, adult.animal != "lion") == (
        home.link.person,
        "lion",
        True,
    )
    assert (child.account, child.person.guardians) == (ben.id, ())
    bot.say(chat, anna, f"/link {code}")
    assert "wrong, used or too old" in chat.last.text
    bot.say(chat, anna, "/family")
    assert "Mia · child · 🏠 ⭐ 7" in chat.last.text


@pytest.mark.parametrize("same", ["account", "chat"])
def test_guessing_is_limited(bot, telegram, chat, anna, same):
    home = Home(bot)
    for _ in range(5):
        user = anna if same == "account" else telegram.user("Guest")
        bot.say(chat if same == "chat" else telegram.group(), user, "/link AAAAAAAAAA")
    bot.say(chat, anna, f"/link {home.code()}")
    assert ("Too many codes" in chat.last.text, home.link) == (True, None)
    bot.wait(HOUR / 4)
    bot.say(chat, anna, f"/link {home.code()}")
    assert home.link


@pytest.mark.parametrize("how", ["her parent", "an admin", "/forget", "leaving the group"])
def test_a_link_can_be_ended_from_the_chat(bot, chat, anna, ben, cleo, how):
    home = Home(bot)
    bot.say(chat, ben, f"/link {home.code()}")
    bot.say(chat, cleo, "/unlink")
    assert "parent" in chat.last.text and home.link
    if how == "/forget":
        bot.say(chat, ben, "/forget")
        chat.tap(ben, "Erase me")
    elif how == "leaving the group":
        chat.leave(ben)
    else:
        chat.say(ben if how == "her parent" else anna, "/unlink mia")
    bot.settle()
    assert home.link is None
