"""Commands and replies as people really send them."""

import pytest

from rollalong.bot.messages.buttons import Press, Verb, decode
from rollalong.engine.games import GAMES
from rollalong.engine.house_rules import Switch
from rollalong.locales import words_in
from rollalong.locales.words import Words
from tests.bot.rig import board, start_game


@pytest.mark.parametrize("text", ["/roll!", "/roll.", "/roll, please", "/roll🎲", "/roll\nnow"])
def test_a_command_is_what_telegram_marks_as_one(bot, text_chat, anna, ben, text):
    start_game(bot, text_chat, [anna, ben])
    bot.say(text_chat, anna, text)
    assert "Anna rolled" in board(text_chat).text


def test_a_command_may_be_a_caption_and_punctuation_is_no_argument(bot, chat, anna, ben):
    chat.send_file(anna, "photo", "/play hobby!")
    bot.say(chat, ben, "/join, please")
    table = bot.table(chat)
    assert (table.game, [seat.person.name for seat in table.seats]) == ("hobby", ["Anna", "Ben"])


@pytest.mark.parametrize("kind", ["video_note", "audio"])
def test_another_kind_of_recording_gets_a_hint(bot, text_chat, anna, ben, kind):
    text_chat.send_file(anna, kind, reply_to=start_game(bot, text_chat, [anna, ben]))
    bot.settle()
    assert "only a voice note" in text_chat.last.text


def test_a_new_private_chat_is_answered_in_its_users_language(bot, telegram):
    oma = telegram.user("Oma", language="ru")
    bot.say(telegram.private(oma), oma, "/board")
    assert telegram.private(oma).last.text == words_in("ru").line("refused-no-table")


def test_a_house_rule_may_have_an_underscore_in_its_name(bot, chat, anna, monkeypatch):
    game, text = GAMES["jumbolino"], Words.text
    monkeypatch.setattr(game, "house_rules", (*game.house_rules, Switch("extra_roll")))
    monkeypatch.setattr(game, "start", lambda n, x, start=game.start: start(n, _without_extra(x)))
    monkeypatch.setattr(Words, "text", lambda own, id, **x: id if "_" in id else text(own, id, **x))
    bot.say(chat, anna, "/play")
    for label in ("House rules", "extra_roll"):
        bot.tap(chat, anna, label)
    assert bot.table(chat).changes == {"extra_roll": True}
    assert decode("r1|rule|1|0|Big.Rule_2=-1") == Press(Verb.RULE, 1, 0, "Big.Rule_2=-1")


def _without_extra(options):
    return {name: value for name, value in options.items() if name != "extra_roll"}
