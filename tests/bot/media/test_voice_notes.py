"""Real OGG/Opus notes, heard by the real recogniser."""

import io
import threading

import numpy as np
import pytest
import soundfile

from rollalong.bot.media import voice_notes
from rollalong.bot.media.voice_notes import MAX_NOTE_BYTES, MAX_WAITING_NOTES
from rollalong.locales import words_in
from rollalong.voice.speech.recognition import find_recognizer, read_recording
from tests.bot.rig import answers, asked, board, play_until_a_choice, start_game


@pytest.fixture
def note(bot):
    if find_recognizer("en") is None:
        pytest.skip("needs the built-in recogniser")
    return lambda text: bot.run(bot.app.notes.speak((words_in("en"), text)))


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
    assert [x.deleted for x in chat.sent if x.kind == "voice"] == [True, False], "the latest stays"
    chat.forbid("voice")
    for _ in range(2):
        chat.tap_data(asked(chat), answers(board(chat))[0].data, board(chat))
        bot.settle()
    assert sum(message.kind == "voice" for message in chat.sent) == 2
    assert sum("does not allow me to send voice notes" in x.text for x in chat.sent) == 1
    assert "Ben rolled" in board(chat).text


def test_a_note_too_old_to_delete_stays_and_the_next_ones_go(bot, text_chat, anna, ben):
    chat = text_chat
    bot.say(chat, anna, "/settings")
    for setting in ("aloud", "No clocks"):
        bot.tap(chat, anna, setting)
    start_game(bot, chat, [anna, ben])
    bot.wait(48 * 3600)
    for _ in range(2):
        chat.tap_data(asked(chat), answers(board(chat))[0].data, board(chat))
        bot.settle()
    assert [x.deleted for x in chat.sent if x.kind == "voice"] == [False, True, False]


@pytest.mark.parametrize("method", ["getFile", "download"])
def test_a_note_that_cannot_be_fetched_gets_the_real_reason(bot, telegram, chat, anna, ben, method):
    start_game(bot, chat, [anna, ben])
    telegram.faults.fail(method, 404, times=1000, description="Not Found")
    chat.voice_note(anna, b"OggS", board(chat))
    bot.settle()
    assert "did not let me download" in chat.last.text
    assert len(telegram.calls(method)) == 1


def test_a_refusal_in_a_note_does_not_roll_and_an_answer_gets_a_reaction(
    bot, text_chat, anna, ben, note
):
    chat = text_chat
    start_game(bot, chat, [anna, ben])
    refusal = chat.voice_note(anna, note("Wait, do not roll!"), board(chat))
    bot.settle()
    assert (bot.table(chat).match.moves, refusal.reactions) == ([], [])
    answer = chat.voice_note(anna, note("Roll the dice."), board(chat))
    bot.settle()
    assert "Anna rolled" in board(chat).text
    assert answer.reactions == ["👍"]


def test_a_large_note_of_unstated_size_is_too_long(bot, text_chat, anna, ben):
    shown = start_game(bot, text_chat, [anna, ben])
    text_chat.voice_note(anna, bytes(4 * MAX_NOTE_BYTES), shown, states_size=False)
    bot.settle()
    assert "too long" in text_chat.last.text


def test_the_first_turn_is_read_with_plain_names(bot, telegram, text_chat, anna, monkeypatch):
    spoken, speak = [], bot.app.notes.speak
    monkeypatch.setattr(
        bot.app.notes, "speak", lambda *parts: spoken.extend(parts) or speak(*parts)
    )
    bot.say(text_chat, anna, "/settings")
    bot.tap(text_chat, anna, "aloud")
    start_game(bot, text_chat, [telegram.user("[[Zoe]] 🌻"), anna])
    text = " ".join(part for _, part in spoken)
    assert "Zoe" in text and not set("[🌻") & set(text)
    assert text_chat.last.voice


def test_a_voice_that_hangs_costs_one_note_and_holds_up_nothing(
    bot, text_chat, anna, ben, monkeypatch
):
    bot.say(text_chat, anna, "/settings")
    bot.tap(text_chat, anna, "aloud")
    released = threading.Event()
    with monkeypatch.context() as patch:
        patch.setattr(voice_notes, "WORK_SECONDS", 0.2)
        patch.setattr(bot.app.notes, "_speak", lambda _: released.wait(60))
        start_game(bot, text_chat, [anna, ben])
    assert text_chat.last is board(text_chat)
    bot.tap(text_chat, anna, "🎲 Roll")
    released.set()
    assert text_chat.last.voice
