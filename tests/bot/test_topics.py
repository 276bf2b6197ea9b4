"""A game stays where its players are: in a topic, in comments, or in the main chat."""

import pytest

from rollalong.engine.tables.timers import DAY
from tests.bot.process import position
from tests.bot.rig import answers, board, start_game, take_turn


@pytest.mark.parametrize("noticed_by", ["/board", "/roll", "the clock"])
@pytest.mark.parametrize("fate", ["deleted", "switched off"])
def test_a_game_whose_topic_vanishes_moves_to_the_main_chat(
    bot, telegram, anna, ben, fate, noticed_by
):
    chat = telegram.group(admins=[anna], forum=True)
    chat.forbid("photo")
    topic = chat.new_topic()
    start_game(bot, chat, [anna, ben], topic=topic)
    chat.delete_topic(topic) if fate == "deleted" else chat.switch_off_topics()
    bot.wait(DAY) if noticed_by == "the clock" else bot.say(chat, anna, noticed_by)
    assert "rolled" in take_turn(bot, chat).toast or "rolled" in board(chat).text
    assert bot.table(chat, topic=0).match.moves
    assert "no game here" not in chat.transcript()


def test_a_game_in_a_topic_that_still_exists_stays_there(bot, telegram, anna):
    chat = telegram.group(admins=[anna], forum=True)
    topic = chat.new_topic()
    bot.say(chat, anna, "/play", topic=topic)
    bot.say(chat, anna, "/board")
    assert [message.topic for message in chat.messages] == [topic, None]
    assert "no game here" in chat.last.text


@pytest.mark.parametrize("is_nested", [False, True])
def test_a_game_asked_for_in_a_posts_comments_appears_there(bot, telegram, anna, ben, is_nested):
    chat = telegram.group(admins=[anna], supergroup=True)
    chat.forbid("photo")
    post = chat.channel_post()
    answered = chat.say(ben, "Nice!", reply_to=post) if is_nested else post
    bot.say(chat, anna, "/play", reply_to=answered)
    bot.tap(chat, ben, "Join")
    bot.tap(chat, anna, "Start")
    bot.wait(DAY)
    assert len(chat.sent) > 2
    assert all(message.reply_to is post for message in chat.sent)


@pytest.mark.parametrize("is_playing", [True, False], ids=["a game", "a lobby"])
def test_a_lobby_opened_before_the_news_of_a_supergroup_gives_way(
    bot, telegram, chat, anna, ben, is_playing
):
    start_game(bot, chat, [anna, ben]) if is_playing else bot.say(chat, anna, "/play")
    kept = bot.table(chat).id
    upgraded = chat.migrate(announce=False)
    said = bot.say(upgraded, ben, "/play")
    early = upgraded.last
    telegram.updates.push("message", said.json() | {"migrate_from_chat_id": chat.id})
    bot.settle()
    assert "closed before it began" in early.text
    assert bot.table(upgraded).id == kept == position(upgraded.last.buttons[0])[1]


def test_two_games_that_meet_in_a_supergroup_both_go_on(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    upgraded = chat.migrate(announce=False)
    early = start_game(bot, upgraded, [ben, anna])
    news = upgraded.say(ben, "hello").json() | {"migrate_from_chat_id": chat.id}
    telegram.updates.push("message", news)
    bot.settle()
    assert answers(early) and answers(upgraded.last) and upgraded.last is not early
