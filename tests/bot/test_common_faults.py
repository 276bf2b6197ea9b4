"""Thirteen faults that game bots are known for."""

import pytest

from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status
from rollalong.engine.tables.timers import DAY, HOUR, WEEK
from tests.bot.rig import answers, asked, board, play_until_a_choice, start_game, take_turn


def by_hand(bot, chat, topic=0):
    return sum(entry.kind is Played.BY_HAND for entry in bot.table(chat, topic).log)


def test_1_a_restart_keeps_every_game_and_tells_what_was_untold(
    start_bot, database, chat, anna, ben
):
    bot = start_bot(database)
    start_game(bot, chat, [anna, ben])
    chat.tap(anna, "🎲 Roll")
    bot.receive()
    bot.close()
    bot = start_bot(database)
    bot.settle()
    assert "Anna rolled" in board(chat).text
    take_turn(bot, chat)
    assert by_hand(bot, chat) == 2


def test_2_a_read_timeout_does_not_freeze_the_bot(start_bot, telegram, chat, anna):
    bot = start_bot(call_seconds=1)
    telegram.faults.hang("sendMessage")
    bot.say(chat, anna, "/play")
    assert chat.last.button("Join")


def test_3_four_fast_taps_count_once(bot, telegram, anna):
    chat = telegram.private(anna)
    start_game(bot, chat, [anna])
    taps = [chat.tap(anna, "🎲 Roll") for _ in range(4)]
    bot.settle()
    assert by_hand(bot, chat) == 1
    assert ["moved on" in tap.toast for tap in taps] == [False, True, True, True]


def test_4_old_buttons_and_wrong_taps_get_a_toast_and_nothing_in_the_chat(
    bot, chat, anna, ben, cleo
):
    start_game(bot, chat, [anna, ben])
    old = [(button, m) for m in chat.sent for button in m.versions[0].buttons]
    timeless = ("My time", "How to play")
    old = [(button, m) for button, m in old if not button.label.endswith(timeless)]
    take_turn(bot, chat)
    waiting = ben if asked(chat) == anna else anna
    calls = len(chat.telegram.calls("sendMessage", "sendPhoto", "editMessageMedia"))
    taps = [chat.tap_data(cleo, button.data, message) for button, message in old]
    taps.append(chat.tap_data(waiting, answers(board(chat))[0].data))
    bot.settle()
    assert all(tap.toast for tap in taps)
    assert asked(chat).name in taps[-1].toast
    assert len(chat.telegram.calls("sendMessage", "sendPhoto", "editMessageMedia")) == calls


@pytest.mark.parametrize("how", ["command", "group", "handed over"])
def test_5_a_player_who_goes_in_the_middle_of_a_choice_hangs_nothing(bot, chat, anna, ben, how):
    start_game(bot, chat, [anna, ben])
    chooser = play_until_a_choice(bot, chat)
    other = ben if chooser == anna else anna
    if how == "command":
        bot.say(chat, chooser, "/leave")
        chat.tap(chooser, "Leave the game")
    elif how == "group":
        chat.leave(chooser)
    else:
        bot.wait(HOUR)
        bot.say(chat, other, "/auto")
        chat.tap(other, f"Play for {'🦁' if chooser == anna else '🐰'}")
    bot.settle()
    assert asked(chat) == other


def test_6_an_abandoned_game_blocks_nobody(bot, chat, anna, ben, cleo):
    start_game(bot, chat, [anna, ben])
    bot.wait(9 * DAY)
    bot.say(chat, cleo, "/stop")
    assert "for the players" in bot.tap(chat, cleo, "Stop the game")
    bot.wait(DAY + HOUR)
    bot.say(chat, cleo, "/play")
    bot.tap(chat, cleo, "Stop the game")
    bot.say(chat, cleo, "/play")
    assert bot.table(chat).status is Status.LOBBY


def test_6_a_player_who_is_there_cannot_be_removed(bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    bot.say(chat, ben, "/stop")
    assert not chat.last.button("Play for")
    bot.wait(HOUR)
    bot.say(chat, ben, "/stop")
    menu = chat.last
    bot.say(chat, anna, "/board")
    assert "not keeping anyone waiting" in bot.tap(chat, ben, "Play for", menu)


def test_7_an_untimed_game_waits_for_ever(bot, chat, anna, ben):
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "No clocks")
    start_game(bot, chat, [anna, ben])
    sent = len(chat.sent)
    bot.wait(52 * WEEK)
    assert (bot.table(chat).match.moves, len(chat.sent)) == ([], sent)
    take_turn(bot, chat)
    assert by_hand(bot, chat) == 1


def test_8_each_topic_of_a_forum_has_its_own_table(bot, telegram, anna, ben):
    chat = telegram.group(admins=[anna], forum=True)
    games = chat.new_topic()
    start_game(bot, chat, [anna, ben], topic=games)
    start_game(bot, chat, [ben, anna], "hobby")
    bot.wait(HOUR)
    take_turn(bot, chat, games)
    bot.say(chat, anna, "/history", topic=games)
    assert chat.last.topic == games
    assert (by_hand(bot, chat, games), by_hand(bot, chat)) == (1, 0)
    assert "collects" in board(chat).text


def test_8_a_reply_thread_is_no_topic(bot, telegram, anna):
    chat = telegram.group(admins=[anna], supergroup=True)
    bot.say(chat, anna, "/play", reply_to=chat.say(anna, "Who is up for a game?"))
    assert chat.last.topic is None
    assert telegram.calls(status=400) == []


@pytest.mark.parametrize("news", ["announced", "by a 400", "after the first command"])
def test_9_a_supergroup_keeps_the_table_settings_and_scores(bot, telegram, chat, anna, ben, news):
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "No clocks")
    start_game(bot, chat, [anna, ben])
    chat.tap(anna, "🎲 Roll")
    bot.receive()
    upgraded = chat.migrate(announce=news == "announced")
    if news == "after the first command":
        upgraded.say(ben, "/stats")
    bot.settle()
    take_turn(bot, upgraded)
    assert by_hand(bot, upgraded) == 2
    bot.say(upgraded, anna, "/settings")
    assert upgraded.last.button("✓ No clocks")


def test_10_admin_rights_are_checked_at_the_tap(bot, chat, ben):
    chat.promote(ben)
    bot.say(chat, ben, "/settings")
    bot.tap(chat, ben, "minutes")
    chat.demote(ben)
    assert "admins" in bot.tap(chat, ben, "No clocks")
    assert chat.last.button("✓ Play in minutes")


def test_11_an_anonymous_admin_is_seated_by_tap(bot, chat, anna, ben):
    bot.say(chat, anna, "/play", anonymous=True)
    assert bot.table(chat).seats == []
    bot.tap(chat, anna, "Join")
    bot.tap(chat, ben, "Join")
    bot.say(chat, anna, "/go", anonymous=True)
    assert asked(chat) == anna
    bot.say(chat, anna, "/roll", anonymous=True)
    assert "use the buttons" in chat.last.text


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("a_b*c<b>&amp;", "a_b*c<b>&amp;"),
        ("\u3164\u200b\u2800", "Rabbit"),
        ("\u202eevil", "evil"),
        ("שרה", "\u2068שרה\u2069"),
        ("two\nlines", "two lines"),
        ("x" * 64, "x" * 23 + "…"),
        ("@someone /stop", "@\u2060someone /\u2060stop"),
        ("{ $name } \ue000", "{ $name }"),
    ],
)
def test_12_any_name_stays_a_name(bot, telegram, chat, anna, name, shown):
    odd = telegram.user(name)
    bot.say(chat, anna, "/play")
    bot.tap(chat, odd, "Join")
    bot.tap(chat, anna, "Seats")
    bot.tap(chat, anna, f"🐰 {shown} starts")
    bot.say(chat, anna, "/go")
    assert f"🐰 {shown}, your roll!" in board(chat).text
    assert asked(chat) == odd


def test_13_a_flood_wait_drops_nothing(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    telegram.faults.fail("edit*", 429, retry_after=40)
    chat.say(ben, "/help")
    take_turn(bot, chat)
    [refused] = telegram.calls(status=429)
    later = [call for call in telegram.calls(chat=chat) if call.at > refused.at]
    assert later[0].at >= refused.at + 40
    assert "Anna rolled" in board(chat).text
    assert "/forget" in chat.last.text
