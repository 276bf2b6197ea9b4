"""Two children of one name are one child only if both adults say so."""

import pytest

from tests.bot.home import Home
from tests.bot.rig import play_to_the_end, press


@pytest.fixture
def chat(chat):
    chat.forbid("photo")
    return chat


def children_at(bot, chat):
    return [(x.person.name, x.account) for x in bot.table(chat).seats if x.is_child]


@pytest.fixture
def home_child(bot, chat, anna, ben):
    """Anna has seated her Mia, and Ben has then linked a Mia."""
    home = Home(bot)
    for text in ("/play", "/join Mia"):
        bot.say(chat, anna, text)
    bot.say(chat, ben, f"/link {home.code()}")
    assert "whose parent is 🐸 Anna. Is that the same child?" in chat.last.text
    return home


@pytest.mark.parametrize("answers", [(), ("Another",), ("The same",), ("The same", "Another")])
def test_a_linked_namesake_is_another_child(bot, chat, home_child, anna, ben, answers):
    for user, label in zip((ben, anna), answers, strict=False):
        bot.tap(chat, user, label)
    bot.say(chat, ben, "/join Mia")
    assert children_at(bot, chat) == [("Mia", anna.id), ("Mia", ben.id)]
    bot.say(chat, anna, "/forget")
    bot.tap(chat, anna, "Erase me")
    assert children_at(bot, chat) == [("Mia", ben.id)]
    assert home_child.link.person == bot.table(chat).seats[0].person.id


def test_once_both_agree_she_is_one_child_and_stays_her_parents(
    bot, chat, home_child, anna, ben, cleo
):
    assert "someone else" in bot.tap(chat, anna, "The same")
    bot.tap(chat, ben, "The same")
    assert chat.last.mentions == (anna.id,)
    assert "parent" in bot.tap(chat, cleo, "The same")
    bot.tap(chat, ben, "The same")
    assert home_child.link.person != bot.table(chat).seats[1].person.id
    bot.tap(chat, anna, "The same")
    mia = bot.table(chat).seats[1]
    assert (mia.person.id, mia.animal) == (home_child.link.person, "lion")
    assert (mia.account, mia.person.guardians) == (anna.id, (ben.id,))
    bot.say(chat, anna, "/family")
    assert chat.last.text.count("Mia") == 1


def test_the_game_that_she_began_meanwhile_is_hers_too(bot, chat, home_child, anna, ben):
    question = chat.last
    for user, text in [(anna, "/leave"), (anna, "/play"), (ben, "/join Mia"), (anna, "/go")]:
        bot.say(chat, user, text)
        if text == "/leave":
            bot.tap(chat, anna, "Leave the game")
    for user in (ben, anna):
        bot.tap(chat, user, "The same", question)
    assert children_at(bot, chat) == [("Mia", anna.id)]
    assert home_child.link.person == bot.table(chat).seats[1].person.id


@pytest.mark.parametrize("how", ["command", "button"])
def test_whoever_seats_another_parents_child_is_asked_if_they_meant_their_own(
    bot, chat, anna, ben, cleo, how
):
    for text in ("/play", "/join Mia", "/stop"):
        bot.say(chat, anna, text)
    bot.tap(chat, anna, "Stop the game")
    bot.say(chat, ben, "/play")
    if how == "command":
        bot.say(chat, ben, "/join mia")
    else:
        bot.tap(chat, ben, "Child")
        bot.say(chat, ben, "Mia", reply_to=chat.last)
    assert children_at(bot, chat) == [("Mia", anna.id)]
    assert "someone else" in press(bot, chat, cleo, "own-child")
    press(bot, chat, ben, "own-child")
    assert children_at(bot, chat) == [("Mia", ben.id)]


def test_two_namesakes_play_together_and_are_counted_apart(bot, chat, anna, ben):
    for user, text in [(anna, "/play hobby"), (anna, "/join Mia"), (ben, "/join Mia")]:
        bot.say(chat, user, text)
    bot.tap(chat, ben, "Another child")
    assert children_at(bot, chat) == [("Mia", anna.id), ("Mia", ben.id)]
    bot.say(chat, anna, "/go")
    play_to_the_end(bot, chat)
    bot.say(chat, anna, "/stats")
    assert "🐰 Mia:" in chat.last.text and "🐸 Mia:" in chat.last.text


def test_linking_her_again_takes_her_from_nobody(bot, chat, anna, ben):
    home = Home(bot)
    for user in (anna, ben):
        bot.say(chat, user, f"/link {home.code()}")
    for text in ("/play", "/join Mia"):
        bot.say(chat, ben, text)
    mia = bot.table(chat).seats[1].person
    assert (mia.id, mia.account, mia.guardians) == (home.link.person, anna.id, (ben.id,))
