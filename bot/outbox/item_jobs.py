"""Running a chat's errands."""

from abc import ABC, abstractmethod

from telegram import Bot

from rollalong.bot.app_context import House
from rollalong.bot.chat_transaction import Ledger
from rollalong.bot.messages.menus import menu_page
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.api_calls import Outcome, Place
from rollalong.bot.store import outbox_items
from rollalong.bot.store.outbox_items import Errand, Task
from rollalong.bot.voice_notes import MAX_NOTE_BYTES, TOO_LONG, Heard
from rollalong.engine.events import Tone
from rollalong.engine.tables.table import Status
from rollalong.locales.narrator import read_aloud

ROLLS_READ_ALOUD = 4


class ErrandJob(ABC):
    TRIES = 60
    """Enough for an outage of half an hour."""

    def __init__(self, house: House, ledger: Ledger, errand: Errand) -> None:
        self.place = Place(ledger.chat.address, errand.topic)
        self.house = house
        self.words = ledger.words
        self.errand = errand
        self.prepare(ledger)

    @abstractmethod
    def prepare(self, ledger: Ledger) -> None:
        """Read whatever `run` will need from the store."""

    @abstractmethod
    async def run(self, bot: Bot) -> Outcome: ...

    def done(self, ledger: Ledger, outcome: Outcome) -> None:
        outbox_items.remove(ledger.db, self.errand)

    def failed(self, ledger: Ledger) -> None:
        """It goes behind whatever else the chat is owed."""
        errand = self.errand
        details = {**errand.details, "tries": errand.details.get("tries", 0) + 1}
        if details["tries"] >= self.TRIES:
            self.rejected(ledger)
        elif outbox_items.remove(ledger.db, errand):
            ledger.add_errand(Task(errand.kind), errand.topic, errand.message, **details)
            outbox_items.requeue(ledger.db, errand.chat, ledger.chat.free_at)

    def rejected(self, ledger: Ledger) -> None:
        outbox_items.remove(ledger.db, self.errand)


class ShowPage(ErrandJob):
    def prepare(self, ledger: Ledger) -> None:
        self._page = menu_page(ledger, self.errand.details["page"], self.errand.details["of"])

    async def run(self, bot: Bot) -> Outcome:
        if self.errand.message:
            return await api_calls.edit(bot, self.place, self.errand.message, self._page)
        return await api_calls.send(
            bot, self.place, self._page, reply_to=self.errand.details["reply_to"]
        )


class Unbutton(ErrandJob):
    def prepare(self, ledger: Ledger) -> None:
        """The errand names its message, and that is all it needs."""

    async def run(self, bot: Bot) -> Outcome:
        await bot.edit_message_reply_markup(self.place.address, self.errand.message)
        return Outcome()


class ReadAloud(ErrandJob):
    TRIES = 3

    def prepare(self, ledger: Ledger) -> None:
        table = ledger.post(self.errand.details["table"]).table
        events = table.story(self.errand.details["start"], table.told)
        events = [event for event in events if event.tone is not Tone.NOTICE]
        rolls = [number for number, event in enumerate(events) if event.tone is Tone.DICE]
        if len(rolls) > ROLLS_READ_ALOUD:
            events = events[rolls[-ROLLS_READ_ALOUD] :]
        is_asking = table.status is Status.PLAYING and table.told == len(table.log)
        question = table.match.question() if is_asking else None
        self._lines = read_aloud(self.words, events, table.animals, question, table.awaited)

    async def run(self, bot: Bot) -> Outcome:
        if self._lines:
            note = await self.house.notes.speak(self.words, " ".join(self._lines))
            await bot.send_voice(voice=note, disable_notification=True, **self.place.arguments())
        return Outcome()


class Hear(ErrandJob):
    TRIES = 3

    def prepare(self, ledger: Ledger) -> None:
        question = ledger.post(self.errand.details["table"]).table.match.question()
        self._options = {option.key: option for option in question.flat()} if question else {}
        self._heard = Heard()

    async def run(self, bot: Bot) -> Outcome:
        file = await bot.get_file(self.errand.details["file"])
        if (file.file_size or 0) > MAX_NOTE_BYTES:
            self._heard = TOO_LONG
            return Outcome()
        note = bytes(await file.download_as_bytearray())
        answers = {
            key: self.words.answers(x.message, **x.facts) for key, x in self._options.items()
        }
        self._heard = await self.house.notes.hear(self.words, note, answers)
        return Outcome()

    def done(self, ledger: Ledger, outcome: Outcome) -> None:
        if not outbox_items.remove(ledger.db, self.errand):
            return
        post = ledger.post(self.errand.details["table"])
        table = post.table
        if table.awaited is None or len(table.match.moves) != self.errand.details["moves"]:
            return  # a button was quicker
        if self._heard.key and (move := self._options[self._heard.key].move):
            table.answer(move, self.house.chance, ledger.uptime)
            ledger.retell(post, afresh=True)
        else:
            ledger.send_page("sentence", post.topic, self.errand.message, says=self._heard.excuse)

    def rejected(self, ledger: Ledger) -> None:
        self.done(ledger, Outcome())


JOBS: dict[str, type[ErrandJob]] = {
    Task.PAGE: ShowPage,
    Task.UNBUTTON: Unbutton,
    Task.READ_ALOUD: ReadAloud,
    Task.HEAR: Hear,
}
