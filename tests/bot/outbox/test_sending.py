"""Never flood, and take Telegram as it is."""

import asyncio

import pytest

from rollalong.art.chat_profile import banner
from rollalong.bot.store.chats import LEASE_SECONDS
from rollalong.engine.tables.timers import DAY, HOUR, WEEK
from tests.bot.rig import answers, asked, board, play_until_a_choice, start_game, take_turn

SENDING = ("sendMessage", "sendPhoto", "editMessageText", "editMessageMedia", "editMessageCaption")


def answer_unseen(bot, chat):
    """Take a turn without waiting for the message that asks for it."""
    table = bot.table(chat)
    key = next(table.match.question().flat()).key
    user = chat.telegram.users[table.seats[table.awaited].account]
    tap = chat.tap_data(user, f"r1|a|{table.id}|{len(table.match.moves)}|{key}")
    bot.receive()
    return tap


def test_taps_are_answered_at_once_and_what_piles_up_is_one_message(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    before = len(telegram.calls(*SENDING))
    assert all(answer_unseen(bot, chat).toast for _ in range(6))
    bot.send()
    assert len(telegram.calls(*SENDING)) == before + 1
    assert "Anna rolled" in board(chat).text
    assert "Ben rolled" in board(chat).text


def test_many_busy_chats_earn_no_429_and_are_served_in_turn(bot, telegram):
    users = [telegram.user("U") for _ in range(45)]
    chats = [telegram.group(admins=[user]) for user in users]
    for chat, user in zip(chats, users, strict=True):
        for command in ("/help", "/start", "/forget"):
            chat.say(user, command)
    bot.settle()
    assert telegram.calls(status=429) == []
    order = [call.chat_id for call in telegram.calls("sendMessage")]
    assert len(order) == 3 * len(chats)
    assert len(set(order[: len(chats)])) == len(chats)


def test_a_spammer_neither_fills_the_chat_nor_starves_the_table(bot, chat, anna, ben, cleo):
    start_game(bot, chat, [anna, ben])
    sent = len(chat.sent)
    for _ in range(12):
        for command in ("/help", "/board", "/stats", "/rules", "/play", "/join", "/stop"):
            chat.say(cleo, command)
        bot.receive()
        bot.send(within=1)
        bot.clock.now += 1
    answer_unseen(bot, chat)
    bot.send(within=4)
    assert "Anna rolled" in board(chat).text
    bot.send()
    assert len(chat.sent) - sent <= 13


def test_a_busy_table_does_not_starve_a_reply(bot, chat, anna, ben, cleo):
    chat.forbid("photo")
    start_game(bot, chat, [anna, ben])
    chat.say(cleo, "/help")
    for _ in range(10):
        answer_unseen(bot, chat)
        bot.clock.now += 4
        bot.send(within=0)
    assert "/forget" in chat.last.text


def test_one_chats_429_403_or_slow_upload_delays_no_other(bot, telegram, anna, ben):
    flooded, shut, slow, fine = chats = [telegram.group(admins=[anna]) for _ in range(4)]
    for chat in chats:
        start_game(bot, chat, [anna, ben])
    for chat in chats:
        answer_unseen(bot, chat)
    telegram.faults.fail("edit*", 429, chat=flooded, retry_after=600)
    shut.remove_bot(announce=False)
    upload = telegram.faults.hang("edit*", chat=slow)

    async def tell_without_waiting_for_the_slow_one():
        for _ in chats:
            bot.clock.now += 1
            await bot.sender.start_what_is_due()
        await asyncio.to_thread(fine.wait_for_message, "Anna rolled")
        assert "Anna rolled" not in board(slow).text
        upload.release()

    bot.run(tell_without_waiting_for_the_slow_one())
    bot.send(within=700)
    assert all("Anna rolled" in board(chat).text for chat in (flooded, slow))


def test_a_deleted_table_message_is_sent_afresh(bot, chat, anna, ben):
    message = start_game(bot, chat, [anna, ben])
    chat.tap(anna, "🎲 Roll")
    chat.delete(message)
    bot.settle()
    assert "Anna rolled" in board(chat).text


def test_a_message_too_old_to_delete_loses_its_buttons(bot, chat, anna, ben):
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "No clocks")
    old = start_game(bot, chat, [anna, ben])
    bot.wait(3 * DAY)
    bot.say(chat, anna, "/board")
    assert (old.deleted, old.buttons) == (False, [])
    assert answers(chat.last)


@pytest.mark.parametrize("forbidden", ["voice", "photo"])
def test_a_board_too_old_to_delete_keeps_no_name(bot, chat, anna, ben, cleo, forbidden):
    chat.forbid(forbidden)
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "No clocks")
    old = start_game(bot, chat, [anna, ben, cleo])
    bot.wait(3 * DAY)
    bot.say(chat, anna, "/board")
    assert old.text == "⬇️ A newer message shows this game."
    assert old.photo == (None if forbidden == "photo" else banner())


def test_an_old_board_loses_its_buttons_where_photos_are_now_forbidden(bot, chat, anna, ben):
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "No clocks")
    old = start_game(bot, chat, [anna, ben])
    bot.wait(3 * DAY)
    chat.forbid("photo")
    bot.say(chat, anna, "/board")
    assert not old.buttons and answers(chat.last)


def test_an_edit_that_changes_nothing_is_no_failure(bot, telegram, chat, anna):
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "over days")
    assert len(telegram.calls("editMessageText", status=400)) == len(chat.sent) == 1


def test_a_stopped_games_picture_offers_no_options(bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    play_until_a_choice(bot, chat)
    message = board(chat)
    with_options = message.file.id
    bot.say(chat, anna, "/stop")
    bot.tap(chat, anna, "Stop the game")
    assert "The game was stopped" in message.text and message.file.id != with_options


def test_a_group_that_forbids_photos_gets_the_board_in_words(bot, chat, anna, ben):
    chat.forbid("photo")
    message = start_game(bot, chat, [anna, ben], preset="short")
    assert message.kind == "text"
    assert "Ben: the juggler, 1 piece" in message.text
    chat.allow()
    bot.wait(DAY + HOUR)
    bot.say(chat, anna, "/board")
    assert board(chat).photo


def test_a_tap_that_is_too_old_to_answer_still_counts(bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    tap = chat.tap(anna, "🎲 Roll")
    bot.clock.now += 100
    bot.settle()
    assert tap.toast is None
    assert "Anna rolled" in board(chat).text


def test_buttons_still_work_after_a_tap_was_dropped_in_downtime(start_bot, bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    bot.close()
    chat.tap(anna, "🎲 Roll")
    bot.clock.now += HOUR
    bot = start_bot()
    bot.settle()
    assert "Anna rolled" in bot.tap(chat, anna, "🎲 Roll")


def test_update_ids_may_start_again_lower(bot, telegram, chat, anna):
    first = bot.say(chat, anna, "/help")
    bot.wait(WEEK + DAY)
    telegram.restart_update_ids()
    second = bot.say(chat, anna, "/play")
    assert second.update.id < first.update.id
    assert chat.last.button("Join")


def test_allowed_updates_are_always_passed(bot, telegram):
    bot.settle()
    assert all(
        "callback_query" in x.fields["allowed_updates"] for x in telegram.calls("getUpdates")
    )


def test_a_removed_bot_lets_the_game_sleep_until_it_is_back(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    chat.remove_bot()
    bot.settle()
    bot.wait(WEEK)
    assert telegram.calls(status=403) == []
    assert bot.table(chat).match.moves == []
    chat.add_bot(anna)
    bot.settle()
    assert "Anna rolled" in take_turn(bot, chat).toast


def test_a_403_is_not_tried_again(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    chat.remove_bot(announce=False)
    bot.wait(WEEK)
    assert len(telegram.calls(status=403)) == 1
    assert bot.table(chat).asleep


def test_a_closed_topic_silences_only_its_own_table(bot, telegram, anna, ben):
    chat = telegram.group(admins=[anna], forum=True)
    games = chat.new_topic()
    start_game(bot, chat, [anna, ben], topic=games)
    start_game(bot, chat, [anna, ben])
    chat.say(anna, "/board", topic=games)
    chat.close_topic(games)
    take_turn(bot, chat)
    assert (bot.table(chat, games).asleep, bot.table(chat).asleep) == (True, False)


def test_after_a_send_that_may_have_arrived_the_last_message_is_true(
    bot, telegram, chat, anna, ben
):
    start_game(bot, chat, [anna, ben])
    telegram.faults.drop("sendPhoto", after_effect=True)
    chat.say(anna, "/roll")
    bot.receive()
    bot.clock.now += 10
    bot.send(within=0)
    orphan = chat.last
    chat.tap_data(asked(chat), answers(orphan)[0].data)
    bot.settle()
    assert chat.last is not orphan
    assert f"|{len(bot.table(chat).match.moves)}|" in answers(chat.last)[0].data


def test_one_worker_at_a_time_tells_a_chat_and_a_dead_ones_is_taken_over(
    start_bot, database, telegram, chat, anna
):
    one, other = start_bot(database), start_bot(database)
    chat.say(anna, "/play")
    one.receive()
    hung = telegram.faults.hang("sendMessage")

    async def begin_and_die():
        await one.sender.start_what_is_due()
        await asyncio.to_thread(hung.wait)
        for task in one.sender.sending.values():
            task.cancel()

    one.run(begin_and_die())
    other.send()
    assert chat.sent == []
    other.wait(LEASE_SECONDS + 1)
    assert chat.last.button("Join")


def test_a_reply_that_always_fails_holds_up_neither_the_table_nor_other_replies(
    bot, telegram, chat, anna, ben
):
    start_game(bot, chat, [anna, ben])
    telegram.faults.fail("sendMessage", times=1000)
    bot.say(chat, ben, "/help")
    take_turn(bot, chat)
    assert "Anna rolled" in board(chat).text
    bot.send(within=HOUR)
    assert len(telegram.calls(status=500)) == 60


def test_an_ending_that_could_not_be_told_is_told_at_the_next_tap(bot, chat, anna, ben):
    stale = start_game(bot, chat, [anna, ben], preset="short")
    while bot.table(chat).awaited is not None:
        answer_unseen(bot, chat)
    chat.remove_bot()
    bot.settle()
    chat.add_bot(anna)
    bot.tap(chat, anna, "🎲 Roll", stale)
    assert "wins!" in board(chat).text
    bot.say(chat, ben, "/board")
    assert "wins!" in chat.last.text


def test_admins_are_known_even_if_telegram_will_not_describe_a_member(
    bot, telegram, chat, anna, ben
):
    bot.say(chat, anna, "/settings")
    telegram.faults.fail("getChatMember", 400, times=9)
    taps = [chat.tap(user, "No clocks") for user in (ben, ben, ben, anna)]
    bot.settle()
    assert ["admins" in tap.toast for tap in taps] == [True, True, True, False]
    assert len(telegram.calls("getChatMember")) == 2, "once for each person in a batch"


def test_calls_that_bunch_up_on_their_way_earn_no_429(bot, telegram):
    people = [telegram.user(f"Person {number}") for number in range(45)]
    for person in people:
        telegram.private(person).say(person, "/help")
    bot.receive()
    held = telegram.faults.hang("sendMessage", times=len(people))

    async def hold_up_two_seconds():
        for _ in range(50):
            await bot.sender.start_what_is_due()
            bot.clock.now += 0.04

    bot.run(hold_up_two_seconds())
    held.release()
    bot.send()
    assert len(telegram.calls("sendMessage", status=200)) == len(people)
    assert telegram.calls(status=429) == []


def test_a_supergroup_that_was_heard_from_early_keeps_its_pace(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    bot.wait(HOUR)
    upgraded = chat.migrate(announce=False)
    said = upgraded.say(anna, "/help")
    bot.settle()
    telegram.updates.push("message", said.json() | {"migrate_from_chat_id": chat.id})
    bot.settle()
    assert board(upgraded) and telegram.calls(status=429) == []
