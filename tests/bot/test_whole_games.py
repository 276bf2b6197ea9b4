"""Every game, from /play to its end, as its players see it."""

from random import Random

import pytest

from rollalong.bot.messages.games import chat_games
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES
from rollalong.locales import languages, words_in
from tests.bot.rig import board, play_to_the_end, start_game
from tests.golden import assert_golden


def test_jumbolino_in_a_group(bot, telegram, anna, ben, cleo):
    chat = telegram.group(admins=[anna], with_bot=False)
    chat.add_bot(anna)
    bot.settle()
    bot.tap(chat, anna, "Play")
    bot.tap(chat, ben, "Join")
    bot.say(chat, ben, "/join Mia")
    bot.tap(chat, anna, "Start")
    assert play_to_the_end(bot, chat).photo
    bot.say(chat, cleo, "/stats")
    assert_golden("chat-jumbolino", chat.transcript())


def test_the_hobby_game_in_a_group(bot, chat, anna, ben):
    bot.say(chat, anna, "/play hobby")
    for user, label in [(ben, "Join"), (anna, "Swimming"), (ben, "Swimming"), (ben, "Drawing")]:
        bot.tap(chat, user, label)
    for label in ("Short", "House rules", "Quiz", "Back", "Start", "My things"):
        bot.tap(chat, anna, label)
    play_to_the_end(bot, chat, choose=Random(1).choice)
    assert_golden("chat-hobby", chat.transcript())


def test_practice_in_a_private_chat(bot, telegram, anna):
    chat = telegram.private(anna)
    start_game(bot, chat, [anna], "practice", "short")
    play_to_the_end(bot, chat, choose=Random(1).choice)
    assert_golden("chat-practice", chat.transcript())


def test_a_game_that_the_bot_has_never_heard_of(pond, bot, chat, anna, ben):
    bot.say(chat, anna, "/play")
    for label in ("Other game", "Pond", "House rules", "Stones: 6", "Back"):
        bot.tap(chat, anna, label)
    bot.tap(chat, ben, "Join")
    bot.say(chat, anna, "/go")
    bot.say(chat, anna, "/rules")
    assert "The pond is 7 stones wide." in chat.last.text
    assert "wins!" in play_to_the_end(bot, chat).text


@pytest.mark.parametrize("game", chat_games())
@pytest.mark.parametrize("language", languages())
def test_every_game_in_every_language(bot, telegram, caplog, language, game):
    user = telegram.user("Uma", language=language)
    chat = telegram.private(user)
    if language != "en":  # the pictures hold no words
        chat.forbid("photo")
    start_game(bot, chat, [user], game, Preset.SHORT)
    play_to_the_end(bot, chat, choose=Random(1).choice)
    assert bot.table(chat).match.winners
    assert words_in(language).text("button-rematch") in board(chat).labels
    assert "faulty" not in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_a_full_table_with_everything_on_each_database(start_bot, database, telegram, game):
    bot = start_bot(database)
    users = [telegram.user("😀" * 60) for _ in range(GAMES[game].seats[-1])]
    chat = telegram.group(admins=users[:1])
    start_game(bot, chat, users, game, Preset.EVERYTHING)
    assert "🏆" in play_to_the_end(bot, chat, choose=Random(2).choice).text
    assert telegram.calls(status=429) == []
    assert chat.messages[1:] == [board(chat)], "one live message, after the invitation"
