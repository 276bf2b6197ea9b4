"""The jobs for voice notes: reading a turn aloud, and hearing a player's answer."""

from contextlib import suppress

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from rollalong.bot.media.voice_notes import DEAF, TOO_LONG, HeardNote
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.item_jobs import ItemJob
from rollalong.bot.store import outbox_items
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.telegram.errors import Outcome, TooLargeError
from rollalong.engine.events import Tone
from rollalong.engine.questions import ROLL
from rollalong.engine.tables.refusals import RefusedError
from rollalong.engine.tables.table import Status
from rollalong.locales import Words, nearest_language, words_in
from rollalong.locales.narrator import read_aloud

ROLLS_READ_ALOUD = 4
UNDERSTOOD = "👍"


class ReadAloud(ItemJob):
    """Sends the latest turn as a voice note, and deletes the one before if Telegram allows."""

    TRIES = 3

    def prepare(self, transaction: ChatTransaction) -> None:
        table = transaction.load_table(self.item.details["table"]).table
        events = table.story(self.item.details["start"], table.told)
        events = [event for event in events if event.tone is not Tone.NOTICE]
        rolls = [number for number, event in enumerate(events) if event.tone is Tone.DICE]
        if len(rolls) > ROLLS_READ_ALOUD:
            events = events[rolls[-ROLLS_READ_ALOUD] :]
        is_asking = table.status is Status.PLAYING and table.told == len(table.log)
        question = table.match.question() if is_asking else None
        names = [seat.person.name if seat.person else "" for seat in table.seats]
        asked = transaction.words_for(table.seats[table.awaited or 0].account)
        story = read_aloud(self.words, events, table.animals, names=names)
        asking = read_aloud(asked, [], table.animals, question, table.awaited, names)
        parts = ((self.words, " ".join(story)), (asked, " ".join(asking)))
        self._parts = [(words, text) for words, text in parts if text]
        self._old = transaction.chat.settings.last_notes.get(str(self.item.topic))

    async def run(self, bot: Bot) -> Outcome:
        if not self._parts:
            return Outcome()
        note = await self.app.notes.speak(*self._parts)
        sent = await bot.send_voice(voice=note, disable_notification=True, **self.place.arguments())
        if self._old:
            await api_calls.delete(bot, self.place, self._old)
        return Outcome(message=sent.id)

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        super().done(transaction, outcome)
        if outcome.message:
            transaction.chat.settings.last_notes[str(self.item.topic)] = outcome.message
            transaction.chat.settings.is_voice_refused = False

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        super().rejected(transaction, outcome)
        settings = transaction.chat.settings
        if "voice" in outcome.problem and not settings.is_voice_refused:
            settings.is_voice_refused = True
            transaction.send_page("sentence", self.item.topic, says="note-forbidden")


class Hear(ItemJob):
    """Downloads a player's voice note, recognises it, and plays its answer."""

    TRIES = 3

    def prepare(self, transaction: ChatTransaction) -> None:
        question = transaction.load_table(self.item.details["table"]).table.match.question()
        self._options = {option.key: option for option in question.flat()} if question else {}
        self._heard = HeardNote(reply="note-lost")
        self._own_words = words_in(
            nearest_language(self.item.details.get("language"), self.words.language)
        )

    async def run(self, bot: Bot) -> Outcome:
        try:
            note = await api_calls.download_note(bot, self.item.details["file"])
        except TooLargeError:
            self._heard = TOO_LONG
            return Outcome()
        except InvalidToken:  # the library's name for a 404
            return Outcome()
        self._heard = HeardNote()
        self._heard = await self._hear(self._own_words, note)
        if self._heard == DEAF and self.words is not self._own_words:
            self._heard = await self._hear(self.words, note)
        if self._heard.key and self.item.message:
            with suppress(TelegramError):  # a group may forbid reactions
                await bot.set_message_reaction(self.place.address, self.item.message, UNDERSTOOD)
        return Outcome()

    async def _hear(self, words: Words, note: bytes) -> HeardNote:
        answers = {key: words.answers(x.message, **x.facts) for key, x in self._options.items()}
        if ROLL in answers:
            answers[ROLL] += words.answers("intent-ready")[:1]  # the language's plain "yes"
        return await self.app.notes.hear(words, note, answers)

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if not outbox_items.remove(transaction.db, self.item):
            return
        details = self.item.details
        live = transaction.load_table(details["table"])
        # The note came in turn, and that turn lasts for as long as no move is made.
        seats, moves = [live.table.awaited or 0], details["moves"]
        with suppress(RefusedError):  # a button was quicker
            live.table.check_turn(seats, moves)
            if self._heard.key and (move := self._options[self._heard.key].move):
                chance, now = self.app.chance, transaction.uptime
                live.table.answer(move, chance, now, seats=seats, moves_seen=moves)
                transaction.queue_update(live, afresh=True)
            else:
                transaction.send_page(
                    "sentence",
                    live.topic,
                    self.item.message,
                    says=self._heard.reply,
                    language=self._own_words.language,
                )

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if "too big" in outcome.problem:
            self._heard = TOO_LONG
        self.done(transaction, outcome)
