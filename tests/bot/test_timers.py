"""Nobody waits for a sleeper, and nobody's choice is made in haste."""

import pytest

from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.table import Status
from rollalong.engine.tables.timers import DAY, HOUR, MINUTE, WEEK
from tests.bot.rig import answers, asked, board, play_until_a_choice, start_game, take_turn


@pytest.fixture
def game(bot, chat, anna, ben, cleo):
    chat.forbid("photo")
    start_game(bot, chat, [anna, ben, cleo], preset="printed")


def notices(bot, chat, kind):
    return [entry.seat for entry in bot.table(chat).log if entry.kind is kind]


def finish_turn(bot, chat):
    player = asked(chat)
    while asked(chat) == player:
        take_turn(bot, chat)


def test_someone_who_is_looking_gets_an_edit_and_someone_away_a_mention(bot, chat, game, cleo):
    first = board(chat)
    finish_turn(bot, chat)
    assert board(chat) is first
    bot.wait(10 * MINUTE)
    finish_turn(bot, chat)
    assert first.deleted
    assert (board(chat).versions[0].mentions, board(chat).silent) == ((cleo.id,), False)


def test_a_roll_ahead_is_thrown_once_when_the_turn_comes(bot, chat, game, anna, ben):
    assert "I will roll for you" in bot.tap(chat, ben, "Roll ahead")
    assert "Rolled ahead: 🐰 Ben" in board(chat).text
    finish_turn(bot, chat)
    assert "Ben rolled" in board(chat).text
    assert not bot.table(chat).seats[1].ahead


def test_the_roll_command_rolls_now_or_ahead(bot, chat, game, anna, cleo):
    bot.say(chat, cleo, "/roll")
    assert bot.table(chat).seats[2].ahead
    bot.say(chat, anna, "/Roll")
    assert "Anna rolled" in chat.last.text


def test_a_roll_is_thrown_after_eight_hours(bot, chat, game):
    bot.wait(8 * HOUR - MINUTE)
    assert bot.table(chat).match.moves == []
    bot.wait(2 * MINUTE)
    assert notices(bot, chat, Notice.ROLLED_FOR) == [0]
    assert "Anna rolled" in board(chat).text


def test_a_choice_gets_one_reminder_then_the_computer_and_all_outlives_restarts(
    start_bot, bot, chat, game
):
    chooser = play_until_a_choice(bot, chat)
    bot.wait(HOUR)  # for the mention that follows a silent edit
    seat, sent = bot.table(chat).awaited, len(chat.sent)
    bot.wait(DAY - HOUR - MINUTE)
    assert len(chat.sent) == sent
    for pause in (2 * MINUTE, HOUR, DAY - 2 * HOUR):
        bot.close()
        bot = start_bot()
        bot.wait(pause)
    [reminder] = chat.sent[sent:]
    assert "waiting" in reminder.text
    assert reminder.mentions == (chooser.id,)
    bot.wait(2 * HOUR)
    assert notices(bot, chat, Notice.REMINDED) == notices(bot, chat, Notice.STEPPED_IN) == [seat]


def test_after_two_missed_choices_the_computer_keeps_the_seat_until_a_tap(bot, chat, game, ben):
    while not notices(bot, chat, Notice.TAKEN_OVER):
        bot.wait(8 * HOUR) if asked(chat) == ben else take_turn(bot, chat)
        bot.say(chat, chat.telegram.users[bot.table(chat).seats[0].account], "/board")
    assert notices(bot, chat, Notice.STEPPED_IN) == notices(bot, chat, Notice.TAKEN_OVER) == [1]
    for _ in range(6):
        assert asked(chat) != ben
        take_turn(bot, chat)
    assert "The computer plays for 🐰 Ben" in board(chat).text
    bot.tap(chat, ben, "Roll ahead")
    assert bot.table(chat).seats[1].is_present


def test_a_quiet_game_sleeps_in_silence_and_a_tap_wakes_it(bot, chat, game):
    bot.wait(3 * DAY + MINUTE)
    assert "asleep" in board(chat).text
    moves, calls = bot.table(chat).match.moves, len(chat.telegram.calls(chat=chat))
    bot.wait(50 * WEEK)
    assert (bot.table(chat).match.moves, len(chat.telegram.calls(chat=chat))) == (moves, calls)
    take_turn(bot, chat)
    assert "asleep" not in board(chat).text
    assert len(bot.table(chat).match.moves) > len(moves)


def test_downtime_counts_against_nobody(start_bot, bot, chat, game):
    bot.wait(7 * HOUR)
    bot.close()
    bot.clock.now += 5 * DAY
    bot = start_bot()
    bot.wait(50 * MINUTE)
    assert bot.table(chat).match.moves == []
    bot.wait(15 * MINUTE)
    assert bot.table(chat).match.moves


def test_timers_stand_still_while_telegram_cannot_be_reached(bot, chat, game):
    bot.clock.now += 5 * DAY  # with no heartbeat
    bot.send()
    assert bot.table(chat).match.moves == []


def test_a_chat_can_play_in_minutes(bot, chat, game, anna):
    bot.wait(HOUR)
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "minutes")
    assert "after 2 minutes" in chat.last.text
    assert bot.table(chat).match.moves == []
    bot.wait(2 * MINUTE)
    assert notices(bot, chat, Notice.ROLLED_FOR) == [0]


def test_auto_sets_ones_own_seat(bot, chat, game, anna, ben, cleo):
    bot.say(chat, ben, "/auto")
    menu = chat.last
    bot.tap(chat, ben, "Roll for me", menu)
    bot.tap(chat, cleo, "Play for me", menu)
    for _ in range(15):
        assert asked(chat) == anna or (asked(chat) == ben and len(answers(board(chat))) > 1)
        take_turn(bot, chat)
    bot.tap(chat, cleo, "myself", menu)
    assert bot.table(chat).seats[2].is_present


def test_with_everyone_away_a_game_does_not_play_itself_out(bot, chat, game, anna, ben, cleo):
    bot.say(chat, ben, "/auto")
    menu = chat.last
    for user in (ben, cleo):
        bot.tap(chat, user, "Play for me", menu)
    assert "the last one here" in bot.tap(chat, anna, "Play for me", menu)
    bot.say(chat, anna, "/leave")
    bot.tap(chat, anna, "Leave the game")
    assert len(bot.table(chat).match.moves) <= 6, "only the seat that was given up has played"
    bot.wait(WEEK)
    assert bot.table(chat).status is Status.PLAYING


def test_someone_who_comes_back_reads_a_short_recap_and_history_has_the_rest(bot, chat, anna):
    chat.forbid("photo")
    bot.say(chat, anna, "/play")
    for label in ["Computer"] * 5 + ["With everything", "Start"]:
        bot.tap(chat, anna, label)
    while answers(board(chat)):
        take_turn(bot, chat)
    recaps = [v.text.split("\n\n")[0] for m in chat.sent for v in m.versions if " rolled" in v.text]
    assert max(len(recap.splitlines()) for recap in recaps) <= 9
    before_the_gap = [recap.split("…")[0].splitlines() for recap in recaps if "/history" in recap]
    assert any(before_the_gap)
    assert all("🎉" in line or "😮" in line for lines in before_the_gap for line in lines)
    bot.say(chat, anna, "/history")
    assert "🏆" in chat.last.text
    while chat.last.button("Earlier"):
        bot.tap(chat, anna, "Earlier")
    assert chat.last.text.splitlines()[1].startswith("🦁 Anna rolled")


def test_a_latecomer_takes_over_the_seat_of_someone_who_left(bot, chat, game, ben, telegram):
    late = telegram.user("Dev")
    bot.say(chat, late, "/join")
    assert "The game has started" in chat.last.text
    bot.say(chat, ben, "/leave")
    bot.tap(chat, ben, "Leave the game")
    assert bot.table(chat).seats[1].is_machine
    bot.say(chat, late, "/join")
    assert bot.table(chat).seats[1].account == late.id


def test_the_last_person_is_asked_before_their_leaving_ends_the_game(bot, telegram, anna):
    chat = telegram.private(anna)
    start_game(bot, chat, [anna])
    bot.say(chat, anna, "/leave")
    bot.tap(chat, anna, "Keep playing")
    assert bot.table(chat).status is Status.PLAYING


def test_someone_who_leaves_by_mistake_gets_their_own_seat_back(bot, chat, anna, ben):
    bot.say(chat, anna, "/play")
    for user, label in [(anna, "Computer"), (ben, "Join"), (anna, "Start")]:
        bot.tap(chat, user, label)
    bot.say(chat, ben, "/leave")
    bot.tap(chat, ben, "Leave the game")
    bot.say(chat, ben, "/join")
    assert bot.table(chat).seats_of(ben.id) == [2]


def test_nobody_is_taken_to_be_looking_after_downtime(start_bot, bot, chat, game, ben):
    bot.close()
    bot.clock.now += 10 * HOUR
    finish_turn(start_bot(), chat)
    assert (board(chat).versions[0].mentions, board(chat).silent) == ((ben.id,), False)


def test_waking_a_game_calls_whoever_it_waits_for(bot, chat, game, anna, ben):
    bot.wait(3 * WEEK)
    sleeping, awaited = board(chat), asked(chat)
    bot.tap(chat, ben if awaited == anna else anna, "Roll ahead")
    assert board(chat) is not sleeping
    assert (board(chat).mentions, board(chat).silent) == ((awaited.id,), False)


def test_a_roll_ahead_counts_once_even_if_the_turn_has_just_come(bot, chat, game, anna, ben):
    ahead = board(chat).button("Roll ahead")
    finish_turn(bot, chat)
    assert asked(chat) == ben
    tap = chat.tap_data(ben, ahead.data)
    bot.settle()
    assert "Ben rolled" in tap.toast


def test_no_clock_hurries_someone_who_plays_alone(bot, telegram, anna):
    chat = telegram.private(anna)
    start_game(bot, chat, [anna], "practice")
    sent = len(chat.sent)
    bot.wait(WEEK)
    assert (bot.table(chat).match.moves, len(chat.sent)) == ([], sent)


def test_the_table_shows_who_is_passed_over(bot, chat, game):
    while "Sitting out" not in board(chat).text:
        take_turn(bot, chat)
    table = bot.table(chat)
    for seat in table.match.view().passed:
        assert table.seats[seat].person.name in board(chat).text.split("Sitting out")[1]
