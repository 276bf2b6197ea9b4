"""The room and the bot write to the same voice messages at once, each on its own connection."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event

import pytest

from rollalong.engine.store import children
from rollalong.engine.store.database import Store
from rollalong.engine.voice_messages import ANSWERS_A_DAY
from rollalong.voice.storage.family_voices import StoredVoices
from rollalong.voice.storage.transactions import Transactions
from tests.bot.process import eventually
from tests.family.notes import childs_notes, note, pitch, reply_to
from tests.family.test_voice_messages import Family

pytestmark = pytest.mark.slow


@contextmanager
def mia_answering(family, database):
    """In a thread, she hears each message the moment that it is there, and answers it.

    Gives the pitches that she has heard, and those of the answers that were taken.
    """
    heard, sent, over = [], [], Event()

    def listen(store):
        clock = family.room_clock
        voices = StoredVoices(db := Transactions(store, clock, print), clock)
        [mia] = db.read(children.load_all)
        while not over.is_set():
            if message := voices.unheard(mia, but=()):
                voices.note_heard(message)
                if voices.send(mia, message.relative, note(answer := pitch(message.sound) + 1000)):
                    sent.append(answer)
                heard.append(pitch(message.sound))

    with Store(database) as store, ThreadPoolExecutor() as pool:
        listening = pool.submit(listen, store)
        try:
            yield heard, sent
        finally:
            over.set()
            listening.result()


def test_a_message_heard_while_its_receipt_is_sent_is_told_and_answered_once(start_bot, database):
    family, pitches = Family(start_bot(database)).allow(), range(400, 1000, 100)
    assert len(pitches) <= ANSWERS_A_DAY
    with mia_answering(family, database) as (heard, sent):
        notes = []
        for hertz in pitches:
            notes.append(family.speak(note(hertz)))
            eventually(lambda hertz=hertz: family.bot.relay() or hertz in heard)
    family.bot.relay()
    assert heard == list(pitches)
    assert all("has heard" in reply_to(x).text for x in notes)
    assert [pitch(x.voice) for x in childs_notes(family.chat)] == sent == [x + 1000 for x in heard]
    assert family.sounds() == heard[-1:]


def test_no_sound_outlasts_a_consent_that_is_withdrawn_while_she_answers(start_bot, database):
    family = Family(start_bot(database)).allow()
    bot, page = family.bot, family.chat.last
    with mia_answering(family, database):
        for hertz in range(400, 1000, 100):
            family.ask_to_speak()
            family.chat.voice_note(family.oma, note(hertz), family.chat.last)
            bot.receive()
            family.chat.tap(family.mama, "Oma", page, timeout=0)
            bot.step(is_settled=True)
            assert hertz in family.sounds()
            bot.receive()
            assert family.sounds() == []
            bot.send()
            bot.tap(family.chat, family.mama, "Oma", page)
