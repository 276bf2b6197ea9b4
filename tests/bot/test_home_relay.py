"""The chat's side of a game that a child plays from home."""

import pytest

from rollalong.engine.store import shared_tables
from rollalong.engine.tables import live_play
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.table import Status
from rollalong.engine.tables.timers import DAY, HOUR, MINUTE
from rollalong.engine.voice_messages import KEPT_SECONDS
from rollalong.locales import languages, words_in
from tests.bot.home import Home
from tests.bot.rig import asked, board, press, start_game, take_turn, tell_time


@pytest.fixture
def mia(bot, text_chat, anna, ben):
    mia = Home(bot)
    bot.say(text_chat, anna, f"/link {mia.code()}")
    bot.say(text_chat, ben, "/family")
    return mia


def begin(bot, chat, mia, *relatives):
    mia.invite()
    bot.relay()
    for relative in relatives:
        bot.tap(chat, relative, "Join")
    mia.start()
    bot.relay()


def test_an_invitation_comes_once_and_at_most_twice_a_day(bot, chat, mia, anna, ben):
    for _ in range(3):
        mia.invite()
        bot.relay()
        mia.leave()
        bot.relay()
    invitations = [x for x in chat.sent if "with 🦁 Mia right now" in x.versions[0].text]
    assert [x.versions[0].labels for x in invitations] == [["🙋 Join"]] * 2
    assert (invitations[0].silent, invitations[0].versions[0].mentions) == (
        False,
        (anna.id, ben.id),
    )
    assert all("closed" in message.text for message in invitations)


def test_an_invitation_names_each_adult_once_and_in_a_sentence(bot, chat, mia, anna, ben):
    mia.invite()
    bot.relay()
    assert chat.last.text.endswith("\nAnna and Ben: tap Join to play along!")
    bot.tap(chat, anna, "Join")
    joined, called = chat.last.text.splitlines()[-2:]
    assert joined.endswith("Anna is playing too.")
    assert called == "Ben: tap Join to play along!"
    assert chat.last.text.count("Anna") == 1
    bot.tap(chat, ben, "Join")
    assert chat.last.text.endswith("Ben are playing too.")


@pytest.mark.parametrize("language", languages())
def test_the_call_to_join_names_its_button(language):
    words = words_in(language)
    label = words.text("lobby-join").split(maxsplit=1)[1]
    for message in ("invitation-call", "invitation-call-several"):
        assert label in words.line(message, names="Oma")


def test_an_invitation_wakes_nobody_and_a_late_one_is_dropped(bot, chat, mia, ben):
    bot.say(chat, ben, "/me")
    tell_time(bot, chat, ben, -9)
    mia.invite()
    bot.clock.now += 6
    bot.relay()
    assert "right now" not in chat.transcript()
    mia.invite()
    bot.relay()
    assert ("right now" in chat.last.text, chat.last.silent, chat.last.mentions) == (True, True, ())


def test_a_live_game_is_edited_in_place_and_a_latecomer_takes_the_computers_seat(
    start_bot, database, text_chat, anna, ben, cleo
):
    bot, chat = start_bot(database), text_chat
    mia = Home(bot)
    bot.say(chat, anna, f"/link {mia.code()}")
    begin(bot, chat, mia, ben)
    shown, sent = board(chat), len(chat.sent)
    mia.play_turn()
    bot.relay()
    assert "Mia rolled" in shown.text and asked(chat) == ben
    bot.tap(chat, cleo, "Join")
    assert not shown.button("Join") and bot.table(chat).seats[2].account == cleo.id
    assert "Ben rolled" in take_turn(bot, chat).toast
    bot.wait(DAY)
    assert len(chat.sent) == sent
    assert Notice.ROLLED_FOR not in {entry.kind for entry in bot.table(chat).log}


def test_a_tap_that_loses_the_race_gets_a_kind_toast_and_a_tap_gives_the_seat_back(
    bot, chat, mia, ben
):
    begin(bot, chat, mia, ben)
    for toast in ("a moment quicker", "Welcome back"):
        while bot.table(chat).awaited == 0:
            mia.play_turn()
        bot.relay()
        with mia.changing() as table:
            live_play.step_in(table, 1, len(table.match.moves), mia.chance)
        assert toast in press(bot, chat, ben, "a")
    assert bot.table(chat).seats[1].is_present


def test_cheers_are_limited_and_old_ones_are_dropped(bot, chat, mia, ben, cleo):
    begin(bot, chat, mia)
    toasts = [bot.tap(chat, user, label) for user, label in [(ben, "👏"), (ben, "👋"), (cleo, "❤")]]
    assert ["Wait" in toast for toast in toasts] == [False, True, False]
    assert mia.cheers() == ["clap", "heart"]
    bot.clock.now += KEPT_SECONDS
    assert mia.cheers() == []


@pytest.mark.parametrize("how", ["says goodbye", "is cut off"])
def test_when_the_child_goes_the_chat_is_told_once_and_the_game_is_kept(bot, chat, mia, ben, how):
    begin(bot, chat, mia, ben)
    mia.play_turn()
    mia.leave() if how == "says goodbye" else bot.wait(2 * MINUTE)
    for _ in range(2):
        bot.relay()
    [notice] = [message for message in chat.sent if "The game is kept" in message.text]
    assert notice.silent and board(chat).button("Roll ahead")
    bot.wait(9 * HOUR)
    assert Notice.ROLLED_FOR in {entry.kind for entry in bot.table(chat).log}


def test_another_game_of_the_chat_stays_playable(bot, chat, mia, anna, ben):
    other = start_game(bot, chat, [anna, ben], "hobby")
    mia.invite()
    bot.relay()
    bot.say(chat, anna, "roll", reply_to=other)
    mia.leave()
    bot.relay()
    table = bot.table(chat)
    assert (table.game, table.status) == ("hobby", Status.PLAYING)
    assert "Anna rolled" in board(chat).text


def test_a_move_at_home_over_days_calls_the_next_player_and_restarts_the_clock(
    bot, chat, mia, anna, ben
):
    bot.say(chat, ben, "/play")
    bot.say(chat, anna, "/join Mia")
    bot.say(chat, ben, "/go")
    while asked(chat) == ben:
        take_turn(bot, chat)
    bot.wait(DAY)
    mia.play_turn()
    bot.wait(DAY + HOUR)  # the old timer is due before the signal has been looked at
    assert Notice.ROLLED_FOR not in {entry.kind for entry in bot.table(chat).log}
    assert "Mia rolled" in board(chat).text
    assert (board(chat).mentions, board(chat).silent) == ((ben.id,), False)


def test_a_move_made_while_a_message_is_on_its_way_is_shown_too(bot, telegram, chat, mia, ben):
    begin(bot, chat, mia, ben)
    chat.say(ben, "/board")
    bot.receive()
    bot.clock.now += 5
    bot.run(bot.sender.start_what_is_due())
    mia.play_turn()
    bot.send()
    bot.relay()
    assert "Mia rolled" in board(chat).text


def test_the_bot_is_there_from_its_start(bot):
    with bot.store.reading() as db:
        assert shared_tables.is_bot_there(db, bot.clock.now)
