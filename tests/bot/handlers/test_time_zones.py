"""A player's night follows their time zone, or a guess at it until they have told it."""

import time
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from rollalong.engine.tables.timers import HOUR, MINUTE
from tests.bot.outbox.test_alerts import pass_turn_to, set_zone, sounding
from tests.bot.rig import board, press, start_game

BERLIN = ZoneInfo("Europe/Berlin")


@pytest.fixture
def chat(chat):
    chat.forbid("photo")
    return chat


def wait_until(bot, *time, zone=BERLIN):
    bot.wait(datetime(*time, tzinfo=zone).timestamp() - bot.clock.now)


def tell_hour(bot, chat, user, hour):
    bot.say(chat, user, "/me")
    press(bot, chat, user, "open", "my-time")
    press(bot, chat, user, "hour", str(hour))


@pytest.mark.parametrize(
    ("told", "turn"),
    [((2027, 3, 27), (2027, 3, 28, 22, 30)), ((2027, 10, 30), (2027, 11, 1, 7, 20))],
    ids=["spring", "autumn"],
)
def test_summer_time_needs_nothing(bot, chat, anna, ben, told, turn):
    wait_until(bot, *told, 12)
    tell_hour(bot, chat, ben, 12)
    bot.tap(chat, ben, "Berlin")
    assert "It is 12:00 where you are" in chat.last.text
    wait_until(bot, *turn)
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    bot.wait(10 * HOUR if turn[3] == 22 else HOUR)
    [alert] = sounding(chat, ben)
    assert f"{datetime.fromtimestamp(alert.sent_at, BERLIN):%H:%M}" == "08:00"


def test_a_deadline_beyond_the_change_is_by_the_new_time(bot, chat, anna, ben):
    wait_until(bot, 2027, 3, 27, 20)
    tell_hour(bot, chat, ben, 20)
    bot.tap(chat, ben, "Berlin")
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    assert "I wait until Sunday 14:0" in board(chat).text


def test_the_place_is_asked_only_where_it_matters(bot, chat, anna):
    tell_hour(bot, chat, anna, 16)
    assert chat.last.button("My language"), "China and its neighbours keep one time all year"
    tell_hour(bot, chat, anna, 13)
    assert {"Karachi", "Kolkata", "Kathmandu"} < set(chat.last.labels)
    bot.tap(chat, anna, "Kathmandu")
    assert "It is 13:45 where you are" in chat.last.text


def test_a_player_who_has_not_told_their_time_has_that_of_the_others(bot, chat, anna, ben):
    set_zone(bot, chat, anna, -9)
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    bot.wait(8 * HOUR)
    assert sounding(chat, ben) == []
    bot.wait(HOUR)
    assert len(sounding(chat, ben)) == 1


@pytest.fixture
def host_in_alaska():
    if not hasattr(time, "tzset"):
        pytest.skip("needs time.tzset")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "AKST9")
        time.tzset()
        yield
    time.tzset()


def test_or_else_the_hosts(host_in_alaska, bot, chat, anna, ben):
    bot.say(chat, ben, "/me")
    assert "I guess that it is 23:00" in chat.last.text
    start_game(bot, chat, [anna, ben])
    pass_turn_to(bot, chat, ben)
    bot.wait(8 * HOUR)
    assert all(message.silent for message in chat.sent)
    bot.wait(HOUR + MINUTE)
    assert len(sounding(chat, ben)) == 1


@pytest.mark.parametrize(("language", "text"), [("en", "in 8 hours"), ("ru", "через 8 часов")])
def test_they_read_how_long_is_left_and_no_time_in_utc(bot, telegram, chat, ben, language, text):
    user = telegram.user("Uma", language=language)
    bot.say(chat, user, "/language en")
    start_game(bot, chat, [user, ben])
    assert text in board(chat).text and "UTC" not in board(chat).text
