"""Everyone in their own language."""

import pytest

from rollalong.locales import languages, words_in
from tests.bot.rig import asked, board, press, start_game, take_turn


def test_the_question_is_in_the_asked_players_language_and_the_story_is_not(
    bot, telegram, text_chat, anna
):
    chat, oma, russian = text_chat, telegram.user("Oma", language="ru"), words_in("ru")
    start_game(bot, chat, [anna, oma])
    while asked(chat) != oma:
        take_turn(bot, chat)
    assert "Anna rolled" in board(chat).text
    assert russian.line("ask-roll", name="🐰 Oma") in board(chat).text
    assert board(chat).labels[0] == russian.text("roll.button")
    bot.say(chat, oma, "/help")
    assert russian.line("help-intro") in chat.last.text

    bot.say(chat, oma, "/me")
    press(bot, chat, oma, "open", "my-language")
    press(bot, chat, oma, "my-language", "de")
    assert board(chat).labels[0] == words_in("de").text("roll.button")
    assert "Anna rolled" in board(chat).text


def test_a_private_chat_keeps_the_language_that_was_set_in_it(bot, telegram, anna):
    chat = telegram.private(anna)
    chat.forbid("photo")
    bot.say(chat, anna, "/language nl")
    assert start_game(bot, chat, [anna]).labels[0] == words_in("nl").text("roll.button")


@pytest.mark.parametrize("language", languages())
def test_every_personal_page_in_every_language(bot, telegram, text_chat, anna, caplog, language):
    chat, user = text_chat, telegram.user("Uma", language=language)
    bot.say(chat, user, "/play")
    press(bot, chat, user, "child")
    bot.say(chat, user, "Mia", reply_to=chat.last)
    press(bot, chat, anna, "join")
    bot.say(chat, user, "/me")
    for verb, value in [("alerts", "1"), ("open", "my-time"), ("hour", "9"), ("zone", None)]:
        press(bot, chat, user, verb, value)
    press(bot, chat, user, "open", "family")
    press(bot, chat, user, "child-page")
    assert words_in(language).line("child-guardians") in chat.last.text
    assert "faulty" not in caplog.text


def test_a_time_can_be_moved_by_half_an_hour(bot, chat, anna):
    bot.say(chat, anna, "/me")
    press(bot, chat, anna, "open", "my-time")
    press(bot, chat, anna, "hour", "13")
    bot.tap(chat, anna, "None of these")
    bot.tap(chat, anna, "+0:30")
    assert "It is 13:30 where you are" in chat.last.text
