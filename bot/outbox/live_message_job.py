"""The job that brings a table's live message up to date, by editing or replacing it."""

from zlib import crc32

from telegram import Bot

from rollalong import art
from rollalong.art.chat_options import board_with_options
from rollalong.bot.app_context import AppContext
from rollalong.bot.messages import options
from rollalong.bot.messages.game import Deadline, GameMessage
from rollalong.bot.messages.invitation import invitation
from rollalong.bot.messages.lobby import Lobby
from rollalong.bot.messages.player_names import pictured_name
from rollalong.bot.messages.voice_messages import board_buttons
from rollalong.bot.outbox import alerts, api_calls
from rollalong.bot.outbox.api_calls import Place
from rollalong.bot.store import live_messages
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.outbox_items import ItemKind
from rollalong.bot.telegram.errors import Outcome
from rollalong.engine.store import home_news
from rollalong.engine.tables import timers
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.table import OPEN, Status, Table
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
        self._thread, self._keeps_old = shown.thread, shown.is_final
        self._drawing_failed = False
        self._version, self._old = shown.version, shown.message
        self._moves = table.move_count
        may_show = transaction.now >= transaction.chat.settings.text_only_until
        self._is_photo = table.has_started and may_show and art.has_board(table.game)
        self._is_quiet = shown.quiet == shown.version and table.told == len(table.log)
        if self._is_quiet:
            self._is_photo = shown.is_photo
        self._game = _game_message(transaction, live) if table.has_started else None
        if self._game:
            self._page = self._game.page(self._is_photo)
        elif shown.is_live and table.status is Status.LOBBY:
            self._page = invitation(transaction, table)
        else:
            self._page = Lobby(transaction, table).page(shown.page)
        self._alert = alerts.Alert() if self._is_quiet else alerts.plan(transaction, live)
        is_editable = shown.message and not shown.afresh and shown.is_photo == self._is_photo
        # Voice notes would bury a board that stayed in its place.
        self._is_read = transaction.chat.settings.aloud and not shown.is_live and _has_news(table)
        self._is_new = self._alert.needs_new_message or self._is_read or not is_editable
        self._names = [pictured_name(transaction.words, seat) for seat in table.seats]
        self._checksum = crc32("\n".join(self._names).encode()) if table.status in OPEN else 0
        # Stopping makes no move, but takes the options out of the picture.
        is_current = (shown.drawn, shown.names_checksum) == (self._moves, self._checksum)
        self._act = self._game.act[:3] if self._game and self._game.act else None
        is_current &= shown.act == _act_key(self._act)
        has_changed = not is_current or table.status is Status.STOPPED
        self._is_redrawn = self._is_photo and (self._is_new or has_changed)
        self._is_old_gone = True
        if self._is_new:
            # If the worker dies after sending, an edit of the old message would not be the last.
            shown.afresh = shown.version
            live_messages.save_shown(transaction.db, table_id, shown)

    async def run(self, bot: Bot) -> Outcome:
        picture = await self._draw() if self._is_redrawn else None
        if self._game and self._is_redrawn and picture is None and not self._is_quiet:
            self._drawing_failed, self._is_photo, self._is_new = True, False, True
            self._page = self._game.page(has_picture=False)
        if self._old and not self._is_new:
            return await api_calls.edit(
                bot, self.place, self._old, self._page, picture, is_photo=self._is_photo
            )
        outcome = await api_calls.send(
            bot, self.place, self._page, picture, is_loud=self._alert.is_loud, reply_to=self._thread
        )
        if self._old:
            self._is_old_gone = not self._keeps_old and await api_calls.delete(
                bot, self.place, self._old
            )
        return outcome

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        shown = live_messages.load_shown(transaction.db, self._id)
        table, topic = self._table, self.place.topic
        if self._is_read:
            _read_aloud(transaction, table, topic)
        if not self._is_old_gone:
            kind = ItemKind.UNBUTTON if self._keeps_old else ItemKind.BLANK
            transaction.enqueue(kind, topic, self._old, is_photo=shown.is_photo)
        if outcome.message and table.status not in OPEN:
            # A closed table's message must not stay below that of the topic's open game.
            current = transaction.open_table(topic)
            if current and current.shown.message:
                transaction.queue_update(current, afresh=True)
        alerts.note_sent(transaction, table, shown, self._alert)
        shown.message = outcome.message or self._old
        shown.is_final = table.status is Status.FINISHED and not self._drawing_failed
        shown.is_photo, shown.drawn = self._is_photo, self._moves
        shown.names_checksum, shown.act = self._checksum, _act_key(self._act)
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
        if self._is_quiet:
            self.done(transaction, outcome)
        elif not self._is_new:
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
        question = self._game.question if self._game else None
        drawings = [x.picture for x in options.numbered(question).values()] if question else []
        return await self._renderer.draw(
            board_with_options,
            table.game,
            view,
            table.animals,
            recent,
            drawings,
            self._names,
            self._act,
        )


def _game_message(transaction: ChatTransaction, live: LiveTable) -> GameMessage:
    table, is_live = live.table, live.shown.is_live
    now, uptime = transaction.now, transaction.uptime
    at = timers.deadline(table, transaction.tempo, uptime, transaction.local_times(table))
    asked = None if table.awaited is None else table.seats[table.awaited].account
    deadline = None
    if at is not None and asked and not is_live:
        [own] = transaction.preferences_of([asked])
        deadline = Deadline(now + at - uptime, at - uptime, own.told_zone)

    def news_after(place: int) -> list[home_news.NewsItem]:
        has_any = live.shown.news_at > place
        return home_news.of_table(transaction.db, live.chat, table.id) if has_any else []

    asked_words, to_home = transaction.words_for(asked), board_buttons(transaction, table)
    return GameMessage(
        table, transaction.words, asked_words, deadline, is_live, news_after, to_home
    )


def _act_key(act: tuple[str, int, int] | None) -> str:
    return " ".join(map(str, act or ()))


def _has_news(table: Table) -> bool:
    """Whether there is something to read aloud: the game's start, or an event."""
    is_starting = any(entry.kind is Notice.STARTED for entry in table.log[table.told :])
    return is_starting or bool(table.story(table.told))


def _read_aloud(transaction: ChatTransaction, table: Table, topic: int) -> None:
    """A note that is still waiting will read this too."""
    waiting = (
        x.details["table"] for x in transaction.waiting_items() if x.kind == ItemKind.READ_ALOUD
    )
    if table.id not in waiting:
        details = {"table": table.id, "start": table.told}
        transaction.enqueue(ItemKind.READ_ALOUD, topic, None, **details)
