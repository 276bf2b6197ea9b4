"""Running a chat's errands."""

from abc import ABC, abstractmethod

from telegram import Bot

from rollalong.bot.app_context import AppContext
from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.messages.menus import menu_page
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.api_calls import Outcome, Place
from rollalong.bot.store import outbox_items
from rollalong.bot.store.outbox_items import ItemKind, OutboxItem
from rollalong.bot.voice_notes import MAX_NOTE_BYTES, TOO_LONG, Heard
from rollalong.engine.events import Tone
from rollalong.engine.tables.table import Status
from rollalong.locales.narrator import read_aloud

ROLLS_READ_ALOUD = 4


class ItemJob(ABC):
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
        """It goes behind whatever else the chat is owed."""
        item = self.item
        details = {**item.details, "tries": item.details.get("tries", 0) + 1}
        if details["tries"] >= self.TRIES:
            self.rejected(transaction)
        elif outbox_items.remove(transaction.db, item):
            transaction.enqueue(ItemKind(item.kind), item.topic, item.message, **details)
            outbox_items.requeue(transaction.db, item.chat, transaction.chat.free_at)

    def rejected(self, transaction: ChatTransaction) -> None:
        outbox_items.remove(transaction.db, self.item)


class ShowPage(ItemJob):
    def prepare(self, transaction: ChatTransaction) -> None:
        self._page = menu_page(transaction, self.item.details["page"], self.item.details["of"])

    async def run(self, bot: Bot) -> Outcome:
        if self.item.message:
            return await api_calls.edit(bot, self.place, self.item.message, self._page)
        return await api_calls.send(
            bot, self.place, self._page, reply_to=self.item.details["reply_to"]
        )


class Unbutton(ItemJob):
    def prepare(self, transaction: ChatTransaction) -> None:
        """The errand names its message, and that is all it needs."""

    async def run(self, bot: Bot) -> Outcome:
        await bot.edit_message_reply_markup(self.place.address, self.item.message)
        return Outcome()


class ReadAloud(ItemJob):
    TRIES = 3

    def prepare(self, transaction: ChatTransaction) -> None:
        table = transaction.live(self.item.details["table"]).table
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


class Hear(ItemJob):
    TRIES = 3

    def prepare(self, transaction: ChatTransaction) -> None:
        question = transaction.live(self.item.details["table"]).table.match.question()
        self._options = {option.key: option for option in question.flat()} if question else {}
        self._heard = Heard()

    async def run(self, bot: Bot) -> Outcome:
        file = await bot.get_file(self.item.details["file"])
        if (file.file_size or 0) > MAX_NOTE_BYTES:
            self._heard = TOO_LONG
            return Outcome()
        note = bytes(await file.download_as_bytearray())
        answers = {
            key: self.words.answers(x.message, **x.facts) for key, x in self._options.items()
        }
        self._heard = await self.app.notes.hear(self.words, note, answers)
        return Outcome()

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if not outbox_items.remove(transaction.db, self.item):
            return
        live = transaction.live(self.item.details["table"])
        table = live.table
        if table.awaited is None or len(table.match.moves) != self.item.details["moves"]:
            return  # a button was quicker
        if self._heard.key and (move := self._options[self._heard.key].move):
            table.answer(
                move,
                self.app.chance,
                transaction.uptime,
                seats=[table.awaited],
                moves_seen=self.item.details["moves"],
            )
            transaction.queue_update(live, afresh=True)
        else:
            transaction.send_page(
                "sentence", live.topic, self.item.message, says=self._heard.excuse
            )

    def rejected(self, transaction: ChatTransaction) -> None:
        self.done(transaction, Outcome())


JOBS: dict[str, type[ItemJob]] = {
    ItemKind.PAGE: ShowPage,
    ItemKind.UNBUTTON: Unbutton,
    ItemKind.READ_ALOUD: ReadAloud,
    ItemKind.HEAR: Hear,
}
