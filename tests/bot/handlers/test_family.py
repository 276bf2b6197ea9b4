"""The bot knows a chat's family from game to game."""

import pytest

from rollalong.bot.store.schema import metadata
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.timers import DAY, HOUR
from tests.bot.rig import board, play_to_the_end, press, take_turn, tell_time


@pytest.fixture
def chat(chat):
    chat.forbid("photo")
    return chat


@pytest.fixture
def lobby(bot, chat, anna, ben):
    """Anna, Ben, and Ben's child Mia."""
    bot.say(chat, anna, "/play")
    bot.tap(chat, ben, "Join")
    bot.tap(chat, ben, "Child")
    assert (chat.last.forces_reply, chat.last.mentions) == (True, (ben.id,))
    bot.say(chat, ben, "Mia", reply_to=chat.last)


def seats(bot, chat):
    return [(seat.person and seat.person.name, seat.animal) for seat in bot.table(chat).seats]


def stop(bot, chat, user):
    bot.say(chat, user, "/stop")
    bot.tap(chat, user, "Stop the game")


def play_until_mias_roll(bot, chat, anna):
    bot.say(chat, anna, "/go")
    while "Mia, your roll" not in board(chat).text:
        take_turn(bot, chat)


def test_everyone_keeps_their_animal_and_one_tap_seats_them_again(bot, chat, lobby, anna, ben):
    bot.tap(chat, anna, "My animal")
    assert "Someone else" in bot.tap(chat, anna, "Frog")
    bot.tap(chat, anna, "Panda")
    bot.say(chat, anna, "/go")
    assert "🐼 Anna · 🐰 Ben · 🐸 Mia" in board(chat).text
    stop(bot, chat, anna)
    bot.say(chat, ben, "/play")
    bot.tap(chat, ben, "Computer")
    bot.tap(chat, ben, "Same players")
    assert seats(bot, chat) == [
        ("Ben", "rabbit"),
        (None, "lion"),
        ("Anna", "panda"),
        ("Mia", "frog"),
    ]
    assert not chat.last.button("Same players")


def test_only_her_parent_renames_a_child_and_chooses_her_animal(bot, chat, lobby, anna, ben):
    bot.say(chat, ben, "/family")
    assert "parent" in bot.tap(chat, anna, "✏️ 🐸 Mia")
    for label in ("✏️ 🐸 Mia", "Monkey", "Change the name"):
        bot.tap(chat, ben, label)
    prompt = chat.last
    bot.say(chat, anna, "Trouble", reply_to=prompt)
    bot.say(chat, ben, "<b>Mimi", reply_to=prompt)
    assert "🐵 <b>Mimi · child" in chat.last.text


@pytest.mark.slow
@pytest.mark.parametrize("how", ["command", "button"])
def test_a_child_counts_once_whoever_seats_her(bot, chat, lobby, anna, ben, how):
    bot.tap(chat, anna, "Short")
    bot.tap(chat, anna, "Start")
    play_to_the_end(bot, chat)
    bot.say(chat, anna, "/play")
    if how == "command":
        bot.say(chat, anna, "/join mia")
    else:
        bot.tap(chat, anna, "Child")
        bot.say(chat, anna, "Mia", reply_to=chat.last)
    assert seats(bot, chat) == [("Anna", "lion"), ("Mia", "frog")]
    bot.tap(chat, anna, "Start")
    play_to_the_end(bot, chat)
    bot.say(chat, anna, "/stats")
    [line] = [line for line in chat.last.text.splitlines() if "Mia" in line]
    assert line.endswith("in 2 games")


def test_an_adult_plays_for_a_child_once_her_parent_allows_it(bot, chat, lobby, anna, ben, cleo):
    play_until_mias_roll(bot, chat, anna)
    bot.say(chat, cleo, "/family")
    assert "no seat" in press(bot, chat, cleo, "a")
    for label in ("✏️ 🐸 Mia", "⬜ Cleo"):
        bot.tap(chat, ben, label)
    assert "Mia is next" in press(bot, chat, anna, "a")
    assert "Mia rolled" in press(bot, chat, cleo, "a")


def test_the_clock_waits_two_days_for_a_child(bot, chat, lobby, anna):
    play_until_mias_roll(bot, chat, anna)
    bot.wait(2 * DAY - HOUR)
    assert "Mia, your roll" in board(chat).text
    bot.wait(2 * HOUR)
    assert [x.seat for x in bot.table(chat).log if x.kind is Notice.ROLLED_FOR] == [2]


def test_a_parents_roll_ahead_leaves_the_childs_roll_alone(bot, chat, lobby, anna, ben):
    play_until_mias_roll(bot, chat, anna)
    bot.tap(chat, ben, "Roll ahead")
    assert "Mia, your roll" in board(chat).text
    assert [seat.ahead for seat in bot.table(chat).seats] == [0, 1, 0]


def test_three_rolls_can_be_banked_and_taken_back(bot, chat, lobby, anna, ben):
    bot.say(chat, anna, "/go")
    toasts = [bot.tap(chat, ben, "Roll ahead") for _ in range(4)]
    assert "3 of 3" in toasts[2] and "the most" in toasts[3]
    assert "parent" in bot.tap(chat, anna, "For 🐸 Mia")
    bot.tap(chat, ben, "For 🐸 Mia")
    assert "Rolled ahead: 🐰 Ben ×3 and 🐸 Mia" in board(chat).text
    while "Ben rolled" not in board(chat).text:
        take_turn(bot, chat)
    assert bot.table(chat).seats[1].ahead == 2
    assert "not rolled ahead" in bot.tap(chat, anna, "Take back")
    bot.tap(chat, ben, "Take back")
    assert not any(seat.ahead for seat in bot.table(chat).seats)


@pytest.mark.parametrize("order", [("/join", "/join Mia"), ("/join Mia", "/join")])
def test_leaving_is_asked_about_and_each_gets_their_own_seat_back(
    bot, chat, lobby, anna, ben, order
):
    bot.say(chat, anna, "/go")
    before = seats(bot, chat)
    bot.say(chat, ben, "/leave")
    assert "someone else" in bot.tap(chat, anna, "Leave the game")
    assert seats(bot, chat) == before
    bot.tap(chat, ben, "Leave the game")
    assert seats(bot, chat)[1:] == [(None, "rabbit"), (None, "frog")]
    for command in order:
        bot.say(chat, ben, command)
    assert seats(bot, chat) == before


def test_forget_erases_all_that_the_family_told_even_from_an_unlisted_private_chat(
    start_bot, telegram, chat, lobby, anna, ben
):
    bot, private = start_bot(only_chats=frozenset({chat.id})), telegram.private(anna)
    tell_time(bot, chat, anna, 3)
    bot.say(chat, ben, "/family")
    for label in ("✏️ 🐸 Mia", "⬜ 🦁 Anna"):
        bot.tap(chat, ben, label)
    bot.say(private, anna, "/play")
    assert private.sent == []
    bot.say(private, anna, "/forget")
    bot.tap(private, anna, "Erase me")
    with bot.store.reading() as db:
        stored = str([db.execute(table.select()).all() for table in metadata.sorted_tables])
    assert "Mia" in stored and "Anna" not in stored and str(anna.id) not in stored
