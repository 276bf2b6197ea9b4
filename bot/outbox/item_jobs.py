"""The jobs that carry out outbox items: replies, voice notes, and removing old buttons."""

from abc import ABC, abstractmethod
from contextlib import suppress

from telegram import Bot
from telegram.error import InvalidToken

from rollalong.bot.app_context import AppContext
from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.messages.menus import menu_page
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.api_calls import Place
from rollalong.bot.store import outbox_items
from rollalong.bot.store.outbox_items import ItemKind, OutboxItem
from rollalong.bot.telegram_errors import Outcome, TooLargeError
from rollalong.bot.voice_notes import MAX_NOTE_BYTES, TOO_LONG, Heard
from rollalong.engine.events import Tone
from rollalong.engine.tables.refusals import RefusedError
from rollalong.engine.tables.table import Status
from rollalong.locales.narrator import read_aloud

ROLLS_READ_ALOUD = 4


class ItemJob(ABC):
    """The base of the jobs for outbox items. An item is removed when it is done or given up."""

    TRIES = 60
    """Enough for an outage of half an hour."""

    def __init__(self, app: AppContext, transaction: ChatTransaction, item: OutboxItem) -> None:
        self.place = Place(transaction.chat.address, item.topic)
        self.app = app
        self.words = transaction.words
        self.item = item
        self.prepare(transaction)

    @abstractmethod
    def prepare(self, transaction: ChatTransaction) -> None:
        """Read whatever `run` will need from the store."""

    @abstractmethod
    async def run(self, bot: Bot) -> Outcome: ...

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        outbox_items.remove(transaction.db, self.item)

    def failed(self, transaction: ChatTransaction) -> None:
        """The item goes to the end of the chat's queue."""
        item = self.item
        details = {**item.details, "tries": item.details.get("tries", 0) + 1}
        if details["tries"] >= self.TRIES:
            self.rejected(transaction, Outcome())
        elif outbox_items.remove(transaction.db, item):
            transaction.enqueue(ItemKind(item.kind), item.topic, item.message, **details)
            outbox_items.requeue(transaction.db, item.chat, transaction.chat.free_at)

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        outbox_items.remove(transaction.db, self.item)


class ShowPage(ItemJob):
    """Sends a page, or edits a message to show it."""

    def prepare(self, transaction: ChatTransaction) -> None:
        self._page = menu_page(transaction, self.item.details["page"], self.item.details["of"])

    async def run(self, bot: Bot) -> Outcome:
        if self._page is None:
            return Outcome()
        if self.item.message:
            return await api_calls.edit(bot, self.place, self.item.message, self._page)
        return await api_calls.send(
            bot, self.place, self._page, reply_to=self.item.details["reply_to"]
        )


class Unbutton(ItemJob):
    """Takes the buttons off a message that stays in the chat."""

    def prepare(self, transaction: ChatTransaction) -> None:
        """The item names its message, so nothing needs to be read."""

    async def run(self, bot: Bot) -> Outcome:
        await bot.edit_message_reply_markup(self.place.address, self.item.message)
        return Outcome()


class ReadAloud(ItemJob):
    """Sends the latest turn as a voice note."""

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
        self._lines = read_aloud(self.words, events, table.animals, question, table.awaited)

    async def run(self, bot: Bot) -> Outcome:
        if self._lines:
            note = await self.app.notes.speak(self.words, " ".join(self._lines))
            await bot.send_voice(voice=note, disable_notification=True, **self.place.arguments())
        return Outcome()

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
        self._heard = Heard(reply="note-lost")

    async def run(self, bot: Bot) -> Outcome:
        try:
            file = await bot.get_file(self.item.details["file"])
            if (file.file_size or 0) > MAX_NOTE_BYTES:
                raise TooLargeError("The note is too large")
            note = bytes(await file.download_as_bytearray())
        except TooLargeError:
            self._heard = TOO_LONG
            return Outcome()
        except InvalidToken:  # the library's name for a 404
            return Outcome()
        self._heard = Heard()
        answers = {
            key: self.words.answers(x.message, **x.facts) for key, x in self._options.items()
        }
        self._heard = await self.app.notes.hear(self.words, note, answers)
        return Outcome()

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if not outbox_items.remove(transaction.db, self.item):
            return
        details = self.item.details
        live = transaction.load_table(details["table"])
        seats, moves = [details.get("seat", live.table.awaited or 0)], details["moves"]
        with suppress(RefusedError):  # a button was quicker
            live.table.check_turn(seats, moves)
            if self._heard.key and (move := self._options[self._heard.key].move):
                chance, now = self.app.chance, transaction.uptime
                live.table.answer(move, chance, now, seats=seats, moves_seen=moves)
                transaction.queue_update(live, afresh=True)
            else:
                transaction.send_page(
                    "sentence", live.topic, self.item.message, says=self._heard.reply
                )

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if "too big" in outcome.problem:
            self._heard = TOO_LONG
        self.done(transaction, outcome)


JOBS: dict[str, type[ItemJob]] = {
    ItemKind.PAGE: ShowPage,
    ItemKind.UNBUTTON: Unbutton,
    ItemKind.READ_ALOUD: ReadAloud,
    ItemKind.HEAR: Hear,
}
