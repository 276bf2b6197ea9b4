"""Real OGG/Opus notes, heard by the real recogniser."""

import io

import numpy as np
import pytest
import soundfile

from rollalong.bot.voice_notes import MAX_NOTE_BYTES, MAX_WAITING_NOTES
from rollalong.locales import words_in
from rollalong.voice.speech.recognition import find_recognizer, read_recording
from tests.bot.rig import answers, asked, board, play_until_a_choice, start_game


@pytest.fixture
def note(bot):
    if find_recognizer("en") is None:
        pytest.skip("needs the built-in recogniser")
    return lambda text: bot.run(bot.app.notes.speak(words_in("en"), text))


def ogg(samples):
    file = io.BytesIO()
    soundfile.write(file, samples, 48_000, format="OGG", subtype="OPUS")
    return file.getvalue()


def test_a_note_moves_a_piece(bot, chat, anna, ben, note, home):
    start_game(bot, chat, [anna, ben])
    chooser = play_until_a_choice(bot, chat)
    assert board(chat).button("Magician")
    chat.voice_note(chooser, note("I want the magician."), board(chat))
    bot.settle()
    assert "take magician" in bot.table(chat).match.moves
    assert "the magician gets his head" in chat.last.text
    with bot.store.reading() as db:
        assert db.exec_driver_sql("SELECT count(*) FROM errands").scalar() == 0


@pytest.mark.parametrize(
    ("sound", "reply"),
    [
        (lambda note: note("Grandma has a banana."), "did not quite catch"),
        (lambda note: ogg(np.zeros(48_000)), "did not quite catch"),
        (lambda note: b"OggS" + bytes(500), "did not quite catch"),
        (lambda note: ogg(np.zeros(48_000 * 20)), "too long"),
        (lambda note: bytes(MAX_NOTE_BYTES + 1), "too long"),
    ],
    ids=["unrelated", "silent", "damaged", "longer than it claims", "too big"],
)
def test_what_is_not_understood_gets_a_kind_retry(bot, chat, anna, ben, note, sound, reply):
    start_game(bot, chat, [anna, ben])
    chat.voice_note(anna, sound(note), board(chat), duration=1)
    bot.settle()
    assert reply in chat.last.text
    assert bot.table(chat).match.moves == []
    assert "Anna rolled" in bot.tap(chat, anna, "🎲 Roll")


def test_only_the_awaited_players_note_is_fetched(bot, telegram, chat, anna, ben):
    start_game(bot, chat, [anna, ben])
    chat.voice_note(ben, b"OggS", board(chat))
    bot.settle()
    assert "someone else's turn" in chat.last.text
    assert telegram.calls("getFile") == []


def test_a_button_beats_a_note_that_is_still_waiting(bot, telegram, anna, note):
    chat = telegram.private(anna)
    start_game(bot, chat, [anna], "hobby")
    chat.voice_note(anna, note("Roll the dice."), board(chat))
    chat.tap(anna, "🎲 Roll")
    bot.receive()
    moves = bot.table(chat).match.moves
    bot.send()
    assert bot.table(chat).match.moves == moves


def test_the_queue_of_notes_is_capped(bot, telegram, ben):
    users = [telegram.user("U") for _ in range(MAX_WAITING_NOTES + 2)]
    chats = [telegram.private(user) for user in users]
    for chat, user in zip(chats, users, strict=True):
        chat.forbid("photo")
        start_game(bot, chat, [user])
    for chat, user in zip(chats, users, strict=True):
        chat.voice_note(user, b"OggS", board(chat))
    bot.settle()
    assert sum("busy" in chat.last.text for chat in chats) == 2


def test_with_no_model_for_the_language_it_says_so(bot, telegram):
    oma = telegram.user("Oma", language="de")
    chat = telegram.private(oma)
    start_game(bot, chat, [oma])
    chat.voice_note(oma, ogg(np.zeros(48_000)), board(chat))
    bot.settle()
    assert chat.last.text == words_in("de").line("note-deaf")


def test_turns_are_read_aloud_unless_the_group_forbids_it(bot, chat, anna, ben):
    bot.say(chat, anna, "/settings")
    bot.tap(chat, anna, "aloud")
    start_game(bot, chat, [anna, ben], preset="short")
    bot.tap(chat, anna, "🎲 Roll")
    assert chat.messages[-2] is board(chat)
    sound = read_recording(chat.last.voice)
    assert len(sound) > 2 * 16_000
    assert np.abs(sound).max() > 0.1
    chat.forbid("voice")
    notes = sum(message.kind == "voice" for message in chat.sent)
    chat.tap_data(asked(chat), answers(board(chat))[0].data, board(chat))
    bot.settle()
    assert sum(message.kind == "voice" for message in chat.sent) == notes == 2
    assert "Ben rolled" in board(chat).text


@pytest.mark.parametrize("method", ["getFile", "download"])
def test_a_note_that_cannot_be_fetched_gets_the_real_reason(bot, telegram, chat, anna, ben, method):
    start_game(bot, chat, [anna, ben])
    telegram.faults.fail(method, 404, times=1000, description="Not Found")
    chat.voice_note(anna, b"OggS", board(chat))
    bot.settle()
    assert "did not let me download" in chat.last.text
    assert len(telegram.calls(method)) == 1
