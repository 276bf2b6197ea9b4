import pytest

from rollalong.bot.handlers.typed_help import asks_how_to_play
from rollalong.engine.tables.timers import HOUR
from rollalong.locales import languages, words_in
from tests.bot.rig import board, press, start_game

QUESTIONS = {
    "en": ["how do I play?", "Sorry, what are the rules again?", "HELP", "How do I roll", "❓"],
    "de": ["Wie spielt man das?", "Hilfe!", "Kann mir mal jemand die Regeln erklären?"],
    "es": ["¿Cómo se juega?", "ayuda por favor", "cuales son las reglas", "¿Me explicas el juego?"],
    "ko": ["어떻게 하는 거예요?", "이 게임 규칙이 뭐예요", "게임 방법 좀 알려주세요", "도움말"],
    "nl": ["Hoe werkt dit spel?", "wat zijn de spelregels", "Wat moet ik nu doen?"],
    "ru": ["А как играть?", "Объясните, как в это играть", "какие тут правила", "Помогите!"],
}
TALK = [
    *("Grandma rules!", "This game rules", "Thanks for the help", "I know how to play", "?", ""),
    *("How do you play so well?", "please", "How are you?", "Those are the rules, Ben", "roll"),
    *("Danke für die Hilfe", "Wie geht es dir?", "So sind die Regeln", "Gracias por la ayuda"),
    *("¿Cómo estás?", "Así son las reglas", "도와줘서 고마워", "어떻게 지내요?", "규칙은 규칙이지"),
    *("Hoe gaat het?", "Bedankt voor de hulp", "Как дела?", "Спасибо за помощь", "Такие правила"),
]


def rules_in(chat, game="jumbolino", language="en"):
    first = words_in(language).text(f"{game}.rules").splitlines()[0]
    return [message for message in chat.messages if first in message.text]


def test_questions_are_told_from_talk():
    assert [x for texts in QUESTIONS.values() for x in texts if not asks_how_to_play(x)] == []
    assert [x for x in TALK if asks_how_to_play(x)] == []


@pytest.mark.parametrize("language", languages())
def test_the_buttons_words_ask_too_and_no_answer_of_a_game_does(language):
    words = words_in(language)
    assert asks_how_to_play(words.text("how-to-play.button"))
    assert set(filter(asks_how_to_play, words.all_answers())) <= set(words.answers("answer-help"))


def test_a_reply_gets_the_rules_in_the_askers_language(bot, telegram, text_chat, anna, ben):
    chat, shown = text_chat, start_game(bot, text_chat, [anna, ben], "hobby")
    for language, (question, *_) in QUESTIONS.items():
        chat.join(asker := telegram.user("Oma", language=language))
        bot.say(chat, asker, question, reply_to=shown)
        assert rules_in(chat, "hobby", language) == [chat.last] and chat.last.silent
    bot.say(chat, anna, "How do I roll?", reply_to=shown)
    assert "tap a button under the board" in chat.last.text
    assert board(chat) is shown and len(shown.versions) == 1


def test_the_rules_are_one_tap_from_the_lobby_and_the_board(bot, text_chat, anna, ben, cleo):
    chat = text_chat
    bot.say(chat, anna, "/play")
    lobby = chat.last
    assert "sent the rules" in bot.tap(chat, ben, "How to play")
    bot.say(chat, cleo, "rules?", reply_to=lobby)
    assert len(rules_in(chat)) == 2 and lobby.button("Start")
    bot.say(chat, ben, "/join")
    bot.say(chat, anna, "/go")
    bot.tap(chat, anna, "How to play", board(chat))
    assert rules_in(chat)[2:] == [chat.last] and board(chat).button("Roll")


def test_asking_again_and_again_does_not_flood_the_chat(bot, text_chat, anna, ben):
    chat, shown = text_chat, start_game(bot, text_chat, [anna, ben])
    for _ in range(3):
        assert "sent the rules" in press(bot, chat, ben, "how-to-play")
        bot.say(chat, ben, "help", reply_to=shown)
        bot.wait(60)
    assert len(rules_in(chat)) == 1
    bot.wait(HOUR)
    press(bot, chat, ben, "how-to-play")
    assert len(rules_in(chat)) == 2
