"""The jobs that carry out outbox items: sending a page, and clearing an old message."""

from abc import ABC, abstractmethod

from telegram import Bot

from rollalong.art.chat_profile import banner
from rollalong.bot.app_context import AppContext
from rollalong.bot.messages import compose
from rollalong.bot.messages.menus import menu_page
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.api_calls import Place
from rollalong.bot.store import members, outbox_items
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.outbox_items import ItemKind, OutboxItem
from rollalong.bot.telegram.errors import Outcome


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
            bot,
            self.place,
            self._page,
            is_loud=self._page.is_loud,
            reply_to=self.item.details["reply_to"],
        )

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        super().done(transaction, outcome)
        if self._page and (child := self._page.asks_name_of):
            members.change(transaction.db, transaction.chat.id, child, name_prompt=outcome.message)


class Unbutton(ItemJob):
    """Takes the buttons off a message that stays in the chat."""

    def prepare(self, transaction: ChatTransaction) -> None:
        """The item names its message, so nothing needs to be read."""

    async def run(self, bot: Bot) -> Outcome:
        await bot.edit_message_reply_markup(self.place.address, self.item.message)
        return Outcome()


class Blank(ItemJob):
    """Telegram deletes no message after 48 hours. An edit takes the board and its names away."""

    def prepare(self, transaction: ChatTransaction) -> None:
        self._page = compose([[self.words.line("table-replaced")]])

    async def run(self, bot: Bot) -> Outcome:
        is_photo = self.item.details["is_photo"]
        picture = await self.app.renderer.draw(banner) if is_photo else None
        return await api_calls.edit(
            bot, self.place, self.item.message or 0, self._page, picture, is_photo=is_photo
        )

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        """If the chat now forbids photos, the buttons can still go."""
        super().rejected(transaction, outcome)
        transaction.enqueue(ItemKind.UNBUTTON, self.item.topic, self.item.message)
