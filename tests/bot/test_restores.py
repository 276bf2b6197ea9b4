"""The chats go on from a backup that is restored while the bot runs."""

import asyncio

import pytest

from rollalong.bot.store import players
from rollalong.engine.store import links, tables
from rollalong.engine.tables import timers
from rollalong.engine.tables.timers import HOUR
from tests.backups import back_up, forms_of, restore, stored_bytes
from tests.bot.home import Home
from tests.bot.outbox.test_alerts import sounding
from tests.bot.process import position
from tests.bot.rig import answers, asked, board, play_to_the_end, start_game, take_turn


@pytest.fixture
def backup(tmp_path_factory):
    return tmp_path_factory.mktemp("elsewhere") / "backup"


def moves_shown(chat):
    return position(answers(board(chat))[0])[2]


@pytest.mark.parametrize("is_running", [True, False], ids=["running", "stopped"])
def test_a_chat_is_told_and_its_game_goes_on_from_the_backup(
    start_bot, database, backup, text_chat, anna, ben, is_running
):
    bot, chat = start_bot(database), text_chat
    start_game(bot, chat, [anna, ben], preset="short")
    take_turn(bot, chat)
    saved = bot.table(chat).match.moves
    back_up(database, backup)
    for _ in range(4):
        take_turn(bot, chat)
    if not is_running:
        bot.close()
    restore(database, backup)
    bot = bot if is_running else start_bot(database)
    bot.settle()
    assert "had to be restored" in chat.messages[-2].text
    assert (board(chat), moves_shown(chat)) == (chat.last, len(saved))
    alerts = len(sounding(chat, asked(chat)))
    bot.wait(HOUR)
    assert len(sounding(chat, asked(chat))) == alerts + 1
    play_to_the_end(bot, chat)
    assert bot.table(chat).match.moves[: len(saved)] == saved
    assert bot.telegram.calls(status=429) == []
    assert sum("had to be restored" in message.text for message in chat.sent) == 1


@pytest.mark.parametrize("has_started", [False, True], ids=["lobby", "game"])
def test_a_table_that_slept_in_the_backup_and_has_been_played_since_is_shown_again(
    bot, db_path, backup, text_chat, anna, ben, has_started
):
    chat = text_chat
    for user, text in [(anna, "/play"), (ben, "/join"), *[(anna, "/go")] * has_started]:
        bot.say(chat, user, text)
    timers.sleep(table := bot.table(chat))
    with bot.store.writing() as db:
        tables.save(db, table)
    back_up(db_path, backup)
    bot.say(chat, anna, "/board" if has_started else "/go")
    take_turn(bot, chat)
    assert bot.table(chat).move_count > table.move_count and not bot.table(chat).asleep
    restore(db_path, backup)
    bot.settle()
    assert "had to be restored" in chat.messages[-2].text
    if has_started:
        assert moves_shown(chat) == table.move_count
    else:
        assert chat.last.button("Join")


def test_a_board_that_is_on_its_way_does_not_spoil_the_restored_game(
    start_bot, database, backup, text_chat, anna, ben
):
    """The backup holds this worker's lease, and the call's outcome knows later moves."""
    bot, chat = start_bot(database), text_chat
    start_game(bot, chat, [anna, ben])

    def roll_and_send(meanwhile):
        async def send():
            await bot.sender.start_what_is_due()
            meanwhile(database, backup)
            await asyncio.gather(*bot.sender.sending.values())

        chat.tap_data(asked(chat), answers(board(chat))[0].data, board(chat))
        bot.receive()
        bot.clock.now += 10
        bot.run(send())

    roll_and_send(back_up)
    saved = bot.table(chat).match.moves
    roll_and_send(restore)
    bot.settle()
    assert (bot.table(chat).match.moves, moves_shown(chat)) == (saved, len(saved))


def test_whoever_was_forgotten_since_stays_forgotten(bot, db_path, backup, text_chat, anna, ben):
    start_game(bot, text_chat, [anna, ben])
    back_up(db_path, backup)
    bot.say(text_chat, ben, "/forget")
    bot.tap(text_chat, ben, "Erase me")
    for _ in range(2):
        restore(db_path, backup)
        bot.settle()
        assert [seat.is_machine for seat in bot.table(text_chat).seats] == [False, True]
        assert "Ben" not in board(text_chat).text


@pytest.mark.parametrize("did", ["came late", "chose a language", "wrote privately", "left"])
def test_so_does_someone_who_never_played(bot, db_path, backup, text_chat, anna, ben, cleo, did):
    private = bot.telegram.private(cleo)
    start_game(bot, text_chat, [anna, ben])
    if did == "came late":
        bot.say(text_chat, cleo, "/join")
    elif did == "wrote privately":
        bot.say(private, cleo, "/start")
    else:
        text_chat.join(cleo)
        bot.say(text_chat, cleo, "/family" if did == "left" else "/me")
        text_chat.tap_data(cleo, "r1|my-language|0|0|en", text_chat.last)
        bot.settle()
    assert forms_of(cleo.id)[1] in stored_bytes(db_path)
    back_up(db_path, backup)
    if did == "left":
        text_chat.leave(cleo)
        bot.settle()
        with bot.app.store.writing() as db:
            players.prune(db)
    bot.say(private, cleo, "/forget")
    bot.tap(private, cleo, "Erase me")
    restore(db_path, backup)
    assert not [x for x in (b"Cleo", *forms_of(cleo.id)) if x in stored_bytes(db_path)]


def test_someone_who_never_played_keeps_their_language_when_another_is_forgotten(
    bot, db_path, backup, anna, cleo
):
    private = bot.telegram.private(cleo)
    bot.say(private, cleo, "/language de")
    back_up(db_path, backup)
    bot.say(bot.telegram.private(anna), anna, "/forget")
    bot.tap(bot.telegram.private(anna), anna, "Erase me")
    restore(db_path, backup)
    bot.say(private, cleo, "/help")
    assert "Spiel" in private.last.text


def test_or_when_the_backup_is_restored_on_a_new_machine(
    bot, start_bot, db_path, backup, anna, cleo
):
    private = bot.telegram.private(cleo)
    bot.say(private, cleo, "/language de")
    bot.say(bot.telegram.private(anna), anna, "/forget")
    bot.tap(bot.telegram.private(anna), anna, "Erase me")
    back_up(str(db_path), backup)
    bot.close()
    restore(new := str(backup.with_name("new.db")), backup)
    start_bot(new).say(private, cleo, "/help")
    assert "Spiel" in private.last.text


@pytest.mark.parametrize("is_removed", [True, False], ids=["removed since", "added since"])
def test_the_family_is_offered_only_if_the_bot_is_in_the_group_now(
    bot, db_path, backup, text_chat, anna, is_removed
):
    bot.say(text_chat, anna, f"/link {Home(bot).code()}")
    if is_removed:
        back_up(db_path, backup)
    text_chat.remove_bot(anna)
    bot.settle()
    if not is_removed:
        back_up(db_path, backup)
        text_chat.add_bot(anna)
        bot.settle()
    restore(db_path, backup)
    with bot.app.store.reading() as db:
        assert len(links.usable(db)) == (not is_removed)


def test_a_group_that_has_become_a_supergroup_since_keeps_its_scores(
    bot, db_path, backup, text_chat, anna, ben
):
    start_game(bot, text_chat, [anna, ben], "hobby")
    play_to_the_end(bot, text_chat)
    back_up(db_path, backup)
    supergroup = text_chat.migrate()
    bot.settle()
    restore(db_path, backup)
    bot.say(supergroup, anna, "/stats")
    assert "in 1 game" in supergroup.last.text


def test_a_chat_whose_game_is_not_in_the_backup_is_told(bot, db_path, backup, text_chat, anna, ben):
    back_up(db_path, backup)
    start_game(bot, text_chat, [anna, ben])
    restore(db_path, backup)
    bot.settle()
    assert "is not in them" in text_chat.last.text
    assert take_turn(bot, text_chat).toast == "That game is over."


def test_an_upgrade_is_not_taken_for_a_restore(start_bot, database, text_chat, anna, ben):
    start_game(start_bot(database), text_chat, [anna, ben])
    start_bot(database).settle()
    assert "restored" not in text_chat.transcript()
