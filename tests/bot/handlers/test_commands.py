import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from rollalong.bot.handlers.dispatch import BUTTONS, COMMANDS
from rollalong.bot.messages.buttons import Verb
from rollalong.bot.telegram.profile import COMMAND_LIST
from rollalong.engine.store.schema import metadata
from rollalong.locales import words_in
from tests.bot.rig import asked, board, play_to_the_end, start_game
from tests.golden import assert_golden

reusing_the_bot = settings(
    max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture]
)


def test_every_command_is_in_the_menu_and_every_button_does_something():
    assert set(COMMAND_LIST) == set(COMMANDS)
    assert set(BUTTONS) == set(Verb)


def test_what_each_command_answers(bot, chat, anna, ben):
    for command in ("start", "help", "rules", "roll", "stats", "language", "settings", "forget"):
        bot.say(chat, anna, f"/{command}")
    chat.forbid("photo")
    start_game(bot, chat, [ben, anna], "hobby", "everything")
    for command in ("rules", "roll", "history", "play", "auto", "go", "board", "stop"):
        bot.say(chat, ben, f"/{command}")
    bot.tap(chat, ben, "Stop the game")
    assert_golden("chat-commands", chat.transcript())


def test_chatter_and_other_bots_commands_are_ignored(bot, telegram, anna):
    chat = telegram.group(admins=[anna], privacy=False)
    for text in ("hello", "/play@other_bot", "/weather", "not /play"):
        bot.say(chat, anna, text)
    assert chat.sent == []


def test_in_private_anything_else_gets_help(bot, telegram, anna):
    bot.say(telegram.private(anna), anna, "hello?")
    assert "/play" in telegram.private(anna).last.text


def test_a_chat_speaks_its_first_players_language_and_a_toast_the_tappers(bot, telegram, ben):
    oma, unknown = telegram.user("Oma", language="de-AT"), telegram.user("Yo", language="tlh")
    chat = telegram.group(admins=[oma])
    lobby_says = words_in("de").text("lobby-go")
    bot.say(chat, oma, "/play")
    assert chat.last.button(lobby_says)
    assert bot.tap(chat, ben, lobby_says) == words_in("en").line("refused-players-only")
    assert bot.tap(chat, unknown, lobby_says) == words_in("de").line("refused-players-only")


@pytest.mark.parametrize("tag", ["ru", "RU", "ru_RU.UTF-8", "русский"])
def test_language_changes_the_table_too(bot, chat, anna, ben, tag):
    chat.forbid("photo")
    start_game(bot, chat, [anna, ben])
    bot.say(chat, ben, f"/language {tag}")
    assert board(chat).button(words_in("ru").text("button-ahead"))
    assert chat.last.text == words_in("ru").line("language-set")


def test_an_unknown_language_gets_the_list(bot, chat, ben):
    bot.say(chat, ben, "/language klingon")
    bot.tap(chat, ben, words_in("nl").text("language"))
    assert chat.last.text == words_in("nl").line("language-set")


def test_an_owner_can_limit_the_bot_to_listed_chats(start_bot, telegram, chat, anna):
    bot = start_bot(only_chats=frozenset({chat.id}))
    other = telegram.group(admins=[anna])
    bot.say(other, anna, "/play")
    assert other.sent == []
    bot.say(chat, anna, "/play")
    upgraded = chat.migrate()
    bot.settle()
    bot.tap(upgraded, anna, "Computer")
    assert len(bot.table(upgraded).seats) == 2


def test_forget_erases_a_person_everywhere(start_bot, database, telegram, chat, anna, ben):
    bot = start_bot(database)
    zora = telegram.user("Zorabella")
    other, private = telegram.group(admins=[zora]), telegram.private(zora)
    chat.forbid("photo")
    start_game(bot, chat, [zora, anna], preset="short")
    play_to_the_end(bot, chat)
    bot.say(other, zora, "/play")
    bot.say(other, zora, "/join Quillon")
    bot.tap(other, ben, "Join")
    bot.tap(other, ben, "Start")
    start_game(bot, private, [zora])
    bot.say(chat, zora, "/forget")
    assert "someone else" in bot.tap(chat, anna, "Erase me")
    bot.say(private, zora, "/forget")
    assert "nothing about you" in bot.tap(private, zora, "Erase me")

    with bot.store.reading() as db:
        stored = str([db.execute(table.select()).all() for table in metadata.sorted_tables])
    assert not [trace for trace in ("Zorabella", "Quillon", str(zora.id)) if trace in stored]
    assert asked(other) == ben
    assert "Zorabella" not in board(other).text
    bot.say(chat, anna, "/stats")
    assert chat.last.text.splitlines()[1:] in (
        ["Anna: 1 win in 1 game"],
        ["Anna: 0 wins in 1 game"],
    )


def test_a_button_works_only_in_its_own_chat(bot, telegram, chat, anna, ben):
    roll = start_game(bot, chat, [anna, ben]).button("🎲 Roll")
    private = telegram.private(anna)
    bot.say(private, anna, "/start")
    tap = private.tap_data(anna, roll.data)
    bot.settle()
    assert tap.toast == "That game is over."
    assert bot.table(chat).match.moves == []


values = ["", "roll", "0", "1", "9" * 40, "lion", "hobby", "goal=9", "goal=1", "artists=2", "="]
forged = st.text(max_size=16) | st.builds(
    "r1|{}|{}|{}|{}".format,
    st.sampled_from([verb for verb in Verb if verb not in (Verb.FORGET, Verb.ALOUD)]),
    st.sampled_from([0, 1, 1, 1, 2, 999_999_999, 2**64]),
    st.integers(-1, 2),
    st.sampled_from([*values, "rules", "seats", "practice", "short", "riding", "computer"]),
)


@reusing_the_bot
@given(data=forged)
def test_fuzzed_button_data_is_always_answered(bot, chat, anna, data):
    if not chat.sent:
        chat.forbid("photo")
        bot.say(chat, anna, "/play")
    tap = chat.tap_data(anna, data)
    bot.settle()
    assert tap.toast is not None
    assert "did not work" not in tap.toast


@settings(reusing_the_bot, max_examples=80)
@given(name=st.sampled_from(sorted(COMMANDS)), argument=st.text(max_size=30))
def test_fuzzed_commands_are_always_confirmed(bot, chat, anna, name, argument):
    bot.clock.now += 60
    assert bot.say(chat, anna, f"/{name} {argument}").confirmed
