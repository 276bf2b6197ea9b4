"""Nobody is woken, and nobody misses their turn. The clock starts at 08:00 UTC."""

import pytest

from rollalong.engine.tables.timers import DAY, HOUR, MINUTE
from tests.bot.rig import asked, board, play_to_the_end, press, start_game, take_turn, tell_time

AT_NIGHT = -9
"""In this zone the test begins at 23:00."""


@pytest.fixture
def chat(chat):
    chat.forbid("photo")
    return chat


def set_zone(bot, chat, user, zone):
    bot.say(chat, user, "/me")
    tell_time(bot, chat, user, zone)


def sounding(chat, user):
    return [x for x in chat.sent if not x.silent and user.id in x.versions[0].mentions]


def pass_turn_to(bot, chat, user):
    bot.wait(6 * MINUTE)
    while asked(chat) != user:
        take_turn(bot, chat)


def test_a_turn_at_night_waits_for_the_morning_and_so_does_its_clock(bot, chat, anna, ben):
    set_zone(bot, chat, ben, AT_NIGHT)
    assert "It is 23:00 where you are" in chat.last.text
    morning = bot.clock.now // HOUR * HOUR + 9 * HOUR
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    [deadline] = [x["unix_time"] for x in board(chat).entities if x["type"] == "date_time"]
    assert deadline == morning + 8 * HOUR
    moves = len(bot.table(chat).match.moves)
    bot.wait(deadline - bot.clock.now - MINUTE)
    [alert] = sounding(chat, ben)
    assert morning <= alert.sent_at < morning + MINUTE
    assert len(bot.table(chat).match.moves) == moves
    bot.wait(2 * MINUTE)
    assert len(bot.table(chat).match.moves) > moves


def test_a_turn_that_came_as_an_edit_gets_one_mention_if_it_stays_open(bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    while asked(chat) != ben:
        take_turn(bot, chat)
    bot.wait(9 * MINUTE)
    assert sounding(chat, ben) == []
    bot.wait(2 * MINUTE)
    bot.tap(chat, anna, "Roll ahead")
    bot.wait(7 * HOUR)
    assert len(sounding(chat, ben)) == 1


def test_a_private_alert_makes_the_groups_message_silent(
    start_bot, database, telegram, chat, anna, ben
):
    bot, private = start_bot(database), telegram.private(ben)
    bot.say(private, ben, "/start")
    bot.say(chat, ben, "/me")
    bot.tap(chat, ben, "Alert me privately")
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    bot.wait(HOUR)
    [alert] = [message for message in private.sent if not message.silent]
    assert "Ben, it is your turn" in alert.text
    assert sounding(chat, ben) == []


@pytest.mark.parametrize("reason", ["never started", "blocked"])
def test_someone_who_cannot_be_written_to_is_mentioned_after_all(
    bot, telegram, chat, anna, ben, reason
):
    if reason == "blocked":
        bot.say(telegram.private(ben), ben, "/start")
    bot.say(chat, ben, "/me")
    bot.tap(chat, ben, "Alert me privately")
    telegram.private(ben).remove_bot(announce=False)
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    bot.wait(HOUR)
    assert len(sounding(chat, ben)) == 1


def test_each_player_is_invited_once_to_tell_their_time(bot, chat, anna, ben):
    for _ in range(2):
        start_game(bot, chat, [anna, ben])
        bot.say(chat, anna, "/stop")
        bot.tap(chat, anna, "Stop the game")
    [invitation] = [x for x in chat.sent if "never alert you at night" in x.text]
    [toast] = [x for x in chat.telegram.taps.values() if "never alert you at night" in x.toast]
    assert ("Anna" in invitation.text, invitation.silent, toast.user) == (True, True, ben)


def test_a_game_says_once_and_silently_that_it_falls_asleep(bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    bot.wait(30 * DAY)
    [notice] = [message for message in chat.sent if "asleep" in message.versions[0].text]
    assert notice.silent


@pytest.mark.parametrize("zone", [0, AT_NIGHT])
def test_a_win_mentions_everyone_and_stays_but_wakes_nobody(bot, chat, anna, ben, zone):
    set_zone(bot, chat, ben, zone)
    start_game(bot, chat, [anna, ben], "hobby")
    end = play_to_the_end(bot, chat)
    assert (end.mentions, end.silent) == ((anna.id, ben.id), zone == AT_NIGHT)
    bot.say(chat, anna, "/board")
    press(bot, chat, anna, "rematch")
    assert not end.deleted
