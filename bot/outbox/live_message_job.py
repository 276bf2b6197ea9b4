"""The job that brings a table's live message up to date, by editing or replacing it."""

from telegram import Bot

from rollalong import art
from rollalong.bot.app_context import AppContext
from rollalong.bot.chat_transaction import ChatTransaction
from rollalong.bot.messages.game import table_page
from rollalong.bot.messages.lobby import Lobby
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.api_calls import Place
from rollalong.bot.store import live_messages
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.outbox_items import ItemKind
from rollalong.bot.telegram_errors import Outcome
from rollalong.engine.tables import attendance
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.table import Status, Table
from rollalong.engine.tables.timers import DAY

DRAWING_TRIES = 3
"""A board that went out as text is followed by another try at its picture, up to this often."""


class LiveMessageJob:
    """Shows a table as it was when the job was made. A later change gets another job."""

    def __init__(self, app: AppContext, transaction: ChatTransaction, table_id: int) -> None:
        live = live_messages.load(transaction.db, table_id)
        table, shown = live.table, live.shown
        self.place = Place(transaction.chat.address, live.topic)
        self._id, self._table, self._renderer = table_id, table, app.renderer
        self._words, self._thread = transaction.words, shown.thread
        self._drawing_failed = False
        self._version, self._old = shown.version, shown.message
        self._moves = len(table.match.moves) if table.has_started else 0
        may_show = transaction.now >= transaction.chat.settings.text_only_until
        self._is_photo = table.has_started and may_show and art.has_board(table.game)
        if table.has_started:
            self._page = table_page(transaction.words, table, self._is_photo)
        else:
            self._page = Lobby(transaction.words, table, transaction.chat.is_private).page(
                shown.page
            )
        self._is_loud = _should_notify(transaction, live)
        is_editable = shown.message and not shown.afresh and shown.is_photo == self._is_photo
        # Voice notes would bury a board that stayed in its place.
        self._is_read = transaction.chat.settings.aloud and bool(table.story(table.told))
        self._is_new = self._is_loud or self._is_read or not is_editable
        self._is_redrawn = self._is_photo and (self._is_new or shown.drawn != self._moves)
        self._is_old_gone = True
        if self._is_new:
            # If the worker dies after sending, an edit of the old message would not be the last.
            shown.afresh = shown.version
            live_messages.save_shown(transaction.db, table_id, shown)

    async def run(self, bot: Bot) -> Outcome:
        picture = await self._draw() if self._is_redrawn else None
        if self._is_redrawn and picture is None:
            self._drawing_failed, self._is_photo, self._is_new = True, False, True
            self._page = table_page(self._words, self._table, has_picture=False)
        if self._old and not self._is_new:
            return await api_calls.edit(
                bot, self.place, self._old, self._page, picture, is_photo=self._is_photo
            )
        outcome = await api_calls.send(
            bot, self.place, self._page, picture, is_loud=self._is_loud, reply_to=self._thread
        )
        self._is_old_gone = not self._old or await api_calls.delete(bot, self.place, self._old)
        return outcome

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        shown, table, topic = (
            live_messages.load_shown(transaction.db, self._id),
            self._table,
            self.place.topic,
        )
        if self._is_read:
            _read_aloud(transaction, table, topic)
        if not self._is_old_gone:
            transaction.enqueue(ItemKind.UNBUTTON, topic, self._old)
        shown.message = outcome.message or self._old
        shown.is_photo, shown.drawn = self._is_photo, self._moves
        shown.asked = None if table.asleep else table.awaited
        if shown.afresh <= self._version:
            shown.afresh = 0
        shown.drawing_failures = shown.drawing_failures + 1 if self._drawing_failed else 0
        if 0 < shown.drawing_failures < DRAWING_TRIES:
            shown.version += 1
        # If it has changed again meanwhile, it goes behind the chat's other topics.
        tell_at = None if shown.version == self._version else transaction.now
        live_messages.save_shown(
            transaction.db, self._id, shown, told=len(table.log), tell_at=tell_at
        )

    def failed(self, transaction: ChatTransaction) -> None:
        """A live message is never given up. `claims` lets outbox items past it."""

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if not self._is_new:
            transaction.queue_update(transaction.load_table(self._id), afresh=True)
        elif self._is_photo:
            transaction.chat.settings.text_only_until = transaction.now + DAY
        else:
            transaction.mute(self.place.topic)

    async def _draw(self) -> bytes | None:
        table = self._table
        view = table.match.view(table.template)
        # An event's read-only facts cannot be pickled.
        recent = [x._replace(facts=dict(x.facts)) for x in table.story(table.told)]
        return await self._renderer.draw(art.board, table.game, view, table.animals, recent)


def _should_notify(transaction: ChatTransaction, live: LiveTable) -> bool:
    """An edit notifies nobody, so whoever is needed and not looking gets a new message."""
    table, asked = live.table, live.shown.asked
    unsent = {entry.kind for entry in table.log[table.told :]}
    if table.asleep or table.status is Status.STOPPED:
        return False
    if unsent & {Notice.STARTED, Notice.REMINDED} or live.shown.message is None:
        return True
    if table.awaited is None:
        return table.status is Status.FINISHED and bool(unsent)
    seat = table.seats[table.awaited]
    goes_on = asked is not None and table.seats[asked].account == seat.account
    return not (goes_on or attendance.is_around(seat, transaction.now))


def _read_aloud(transaction: ChatTransaction, table: Table, topic: int) -> None:
    """A note that is still waiting will read this too."""
    waiting = (
        x.details["table"] for x in transaction.waiting_items() if x.kind == ItemKind.READ_ALOUD
    )
    if table.id not in waiting:
        details = {"table": table.id, "start": table.told}
        transaction.enqueue(ItemKind.READ_ALOUD, topic, None, **details)
