import pytest

from rollalong.bot.handlers.typed_answers import typed_answer
from rollalong.engine.questions import ROLL_QUESTION, Question, named
from rollalong.locales import languages, words_in
from tests.bot.rig import board, play_until_a_choice, start_game

CHOICE = Question("jumbolino-ask-head", (named("clown"), named("dancer")))
LANGUAGES = [words_in("de"), words_in("en")]


@pytest.mark.parametrize(
    ("text", "question", "key"),
    [
        *((text, ROLL_QUESTION, "roll") for text in ("🎲", "Roll!", "yes", "Würfeln bitte")),
        *(
            (text, ROLL_QUESTION, None)
            for text in ("Don't roll", "nicht roll", "poor me", "1", "👍")
        ),
        *((text, CHOICE, "dancer") for text in ("2", "2️⃣", "💃", "not the clown, the dancer")),
        *(
            (text, CHOICE, None)
            for text in ("not the clown", "clown or dancer", "yes", "3", "🤡💃")
        ),
    ],
)
def test_what_a_reply_chooses(text, question, key):
    assert typed_answer(text, question, LANGUAGES) == key


@pytest.mark.parametrize("language", languages())
def test_yes_rolls_in_every_language(language):
    words = words_in(language)
    assert typed_answer(words.answers("intent-ready")[0], ROLL_QUESTION, [words]) == "roll"


def test_a_reply_to_the_board_works_as_a_tap(bot, text_chat, anna, ben):
    chat = text_chat
    first = start_game(bot, chat, [anna, ben])
    bot.say(chat, anna, "Good luck, everyone!", reply_to=first)
    assert chat.last is first
    bot.say(chat, ben, "roll", reply_to=first)
    assert "someone else's turn" in chat.last.text
    for _ in range(2):
        chat.throw_die(anna, first)
    bot.settle()
    assert "Anna rolled" in board(chat).text and "moved on" in chat.last.text
    bot.say(chat, play_until_a_choice(bot, chat), "The magician", reply_to=board(chat))
    assert "take magician" in bot.table(chat).match.moves
