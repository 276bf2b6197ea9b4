from rollalong.engine.computer_players import Skill
from rollalong.engine.games import GAMES
from rollalong.engine.tables.table import Status
from rollalong.engine.tables.timers import DAY, WEEK
from tests.bot.rig import asked, board, play_to_the_end, start_game


def names(table):
    return [seat.person.name if seat.person else None for seat in table.seats]


def test_a_newcomer_gets_one_greeting_with_a_play_button(bot, telegram, anna):
    chat = telegram.group(admins=[anna], with_bot=False)
    chat.add_bot(anna)
    bot.settle()
    assert [message.labels for message in chat.sent] == [["🎲 Play"]]


def test_two_can_join_at_once_and_a_double_tap_counts_once(bot, chat, anna, ben, cleo):
    bot.say(chat, anna, "/play")
    for user, label in [(ben, "Join"), (cleo, "Join"), (ben, "Join")] + [
        (anna, "Child"),
        (anna, "Computer"),
    ] * 2:
        chat.tap(user, label)
    bot.settle()
    assert names(bot.table(chat)) == ["Anna", "Ben", "Cleo", "", None]
    assert "1 seat left" in chat.sent[0].text


def test_a_family_that_just_starts_has_a_piece_each_and_nobody_sits_out(bot, text_chat, anna, ben):
    chat = text_chat
    bot.say(chat, anna, "/play")
    bot.tap(chat, ben, "Join")
    bot.say(chat, anna, "/join Mia")
    bot.tap(chat, anna, "Start")
    assert {x.owner for x in bot.table(chat).match.view().artists} >= {0, 1, 2}
    play_to_the_end(bot, chat)
    assert "Sitting out" not in chat.transcript()


def test_the_short_game_is_preselected_until_the_chat_chooses(bot, chat, anna):
    chat.forbid("photo")
    bot.say(chat, anna, "/play")
    for _ in range(3):
        assert chat.last.button("✓ Short")
        bot.tap(chat, anna, "Computer")
    assert chat.last.button("✓ Short: about") and chat.last.button("days")
    bot.tap(chat, anna, "As printed")
    assert "The short game keeps everyone in it" in chat.last.text
    for command in ("/go", "/stop"):
        bot.say(chat, anna, command)
    bot.tap(chat, anna, "Stop the game")
    bot.tap(chat, anna, "New game")
    for _ in range(3):
        bot.tap(chat, anna, "Computer")
    assert chat.last.button("✓ As printed")
    bot.say(chat, anna, "/play hobby")
    assert chat.last.button("✓ Short")


def test_a_game_that_needs_a_screen_is_never_offered(bot, telegram, anna):
    chat, names = telegram.private(anna), [x.name for x in GAMES.values() if x.needs_screen]
    for command in ("/rules", *(f"/play {name}" for name in names), "/play"):
        bot.say(chat, anna, command)
    bot.tap(chat, anna, "Other game")
    taps = [chat.tap_data(anna, f"r1|game|1|0|{name}") for name in names]
    bot.settle()
    offered = {x.data.split("|")[4] for message in chat.sent for x in message.buttons}
    assert names and all(tap.toast for tap in taps) and offered.isdisjoint(names)


def test_the_players_say_who_starts_but_never_the_computer(bot, chat, anna, ben):
    bot.say(chat, anna, "/play")
    bot.tap(chat, anna, "Computer")
    bot.say(chat, ben, "/join Mia")
    bot.tap(chat, anna, "Seats")
    assert not chat.last.button("Computer starts")
    bot.tap(chat, anna, "Mia starts")
    assert names(bot.table(chat)) == ["Mia", "Anna", None]
    bot.tap(chat, anna, "✖ 🐸 Mia")
    bot.tap(chat, anna, "✖ 🦁 Anna")
    bot.tap(chat, ben, "Join")
    assert names(bot.table(chat)) == ["Ben", None]


def test_a_game_needs_enough_players_and_a_player_to_start_it(bot, chat, anna, ben, cleo):
    bot.say(chat, ben, "/play")
    assert "more players" in bot.tap(chat, ben, "Start")
    bot.tap(chat, ben, "Computer")
    assert "for the players" in bot.tap(chat, cleo, "Start")
    bot.say(chat, ben, "/go")
    assert asked(chat) == ben


def test_house_rules_follow_the_number_of_seats(bot, chat, anna, ben):
    bot.say(chat, anna, "/play")
    for label in ("House rules", "Artists: 6", "Jackpot", "Taking away"):
        bot.tap(chat, anna, label)
    assert "2 artists are in the show" in chat.last.text
    assert "Taking away: off" in chat.last.text
    bot.tap(chat, ben, "Join")
    for label in ("Computer", "Clever computer", "Back", "Start"):
        bot.tap(chat, anna, label)
    table = bot.table(chat)
    options = table.match.options
    assert (options["artists"], options["jackpot"], options["differences"]) == (3, True, False)
    assert table.skill is Skill.CLEVER


def test_the_chats_last_choice_stands(bot, chat, anna, ben):
    start_game(bot, chat, [anna, ben], "hobby", "short")
    bot.say(chat, anna, "/stop")
    bot.tap(chat, anna, "Stop the game")
    bot.tap(chat, ben, "New game")
    assert "Hobby game" in chat.last.text
    assert chat.last.button("✓ Short")


def test_two_hobbies_each_and_no_template(bot, chat, anna, ben):
    bot.say(chat, anna, "/PLAY@Rollalong_Bot the Hobby game")
    bot.tap(chat, ben, "Join")
    bot.tap(chat, ben, "Football")
    for label in ("With everything", "Drawing", "Swimming", "House rules", "Template", "Back"):
        bot.tap(chat, anna, label)
    assert "Someone else" in bot.tap(chat, anna, "Football")
    bot.tap(chat, anna, "Start")
    hobbies = bot.table(chat).match.options["hobbies"]
    assert hobbies == [["drawing", "swimming"], ["football", "riding"]]
    assert not board(chat).button("My things")


def test_practice_is_for_a_private_chat(bot, chat, anna):
    bot.say(chat, anna, "/play practice")
    assert "private chat" in chat.last.text
    bot.say(chat, anna, "/play chess")
    assert chat.last.text == "Which game?"


def test_in_private_one_plays_the_computer_or_a_child(bot, telegram, anna):
    chat = telegram.private(anna)
    bot.say(chat, anna, "/play")
    assert names(bot.table(chat)) == ["Anna", None]
    bot.say(chat, anna, "/join Mia")
    for label in ("Seats", "✖ 🐰 Computer", "Back", "Start"):
        bot.tap(chat, anna, label)
    assert names(bot.table(chat)) == ["Anna", "Mia"]
    assert not board(chat).button("Roll ahead")


def test_an_idle_lobby_is_recalled_once_and_closes_after_a_week(bot, chat, anna):
    bot.say(chat, anna, "/play")
    bot.wait(DAY + 60)
    assert "still waiting" in chat.last.text
    bot.wait(WEEK - DAY - 120)
    assert bot.table(chat).status is Status.LOBBY
    bot.wait(120)
    assert "closed" in chat.last.text
    assert len(chat.sent) == 2


def test_a_rematch_keeps_the_seats_and_rotates_the_starter(bot, chat, anna, ben, cleo):
    bot.say(chat, anna, "/play")
    chat.forbid("photo")
    for user, label in [(anna, "Computer"), (ben, "Join"), (anna, "Short"), (anna, "Start")]:
        bot.tap(chat, user, label)
    end = play_to_the_end(bot, chat)
    assert "no seat" in bot.tap(chat, cleo, "Rematch")
    bot.tap(chat, anna, "Rematch")
    assert "going on" in bot.tap(chat, ben, "Rematch", end)
    assert names(bot.table(chat)) == ["Ben", "Anna", None]
    assert bot.table(chat).match.options["heads"]
    play_to_the_end(bot, chat)
    bot.wait(2 * WEEK)
    bot.tap(chat, ben, "Rematch")
    assert bot.table(chat).status is Status.LOBBY, "by now, some may want to be left out"
