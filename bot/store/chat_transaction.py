"""A transaction on one chat, through which all changes to a chat and its tables are made."""

import logging
from collections.abc import Collection
from datetime import tzinfo
from functools import cached_property
from typing import Self

from sqlalchemy import Connection

from rollalong.bot.store import chats, live_messages, members, outbox_items, preferences, uptime
from rollalong.bot.store.chats import Chat
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.members import Member
from rollalong.bot.store.outbox_items import ItemKind, OutboxItem
from rollalong.bot.store.preferences import Preferences
from rollalong.engine.store import links, tables, voice_messages
from rollalong.engine.tables import timers
from rollalong.engine.tables.nights import LocalTime
from rollalong.engine.tables.seats import Person
from rollalong.engine.tables.table import Table
from rollalong.locales import Words, nearest_language, words_in

log = logging.getLogger(__name__)


class ChatTransaction:
    """Loads a locked chat's tables, and queues a message for each table that changed.

    Use it in a `with` block, whose end stores the chat and its tables.
    """

    def __init__(self, db: Connection, chat: Chat, now: float) -> None:
        self.db = db
        self.chat = chat
        self.now = now
        chat.follow_clock(now)
        self._opened: list[tuple[LiveTable, object]] = []
        self._preferences: dict[int, Preferences] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            self.flush()
            chats.save(self.db, self.chat)

    @cached_property
    def uptime(self) -> float:
        """The time on the clock of the tables' timers."""
        return uptime.read(self.db, self.now)

    @property
    def words(self) -> Words:
        return words_in(nearest_language(self.chat.settings.language))

    @property
    def tempo(self) -> timers.Tempo:
        return timers.Tempo(self.chat.settings.tempo)

    def family(self) -> list[Member]:
        return members.of_chat(self.db, self.chat.id)

    def member(self, person_id: int) -> Member | None:
        return next((x for x in self.family() if x.person.id == person_id), None)

    def people(self) -> dict[int, Person]:
        """The family's people, by id."""
        return {member.person.id: member.person for member in self.family()}

    def preferences_of(self, accounts: Collection[int]) -> list[Preferences]:
        if missing := set(accounts) - self._preferences.keys():
            self._preferences |= preferences.load(self.db, missing)
        return [self._preferences[account] for account in accounts]

    def words_for(self, account: int | None, telegram_language: str | None = None) -> Words:
        """The language that a person chose, or else their Telegram's, or else the chat's."""
        own = self.preferences_of([account])[0] if account else Preferences(0)
        chosen = own.language or (self.chat.settings.language if self.chat.is_private else None)
        wanted = chosen or telegram_language or own.telegram_language
        return words_in(nearest_language(wanted, self.words.language))

    def local_time(self, account: int) -> LocalTime:
        """Until a person tells theirs, it is that of the others here, or else this computer's."""
        return LocalTime(self.preferences_of([account])[0].told_zone or self._usual_zone)

    def is_night_for(self, accounts: Collection[int]) -> bool:
        """For any of them."""
        self.preferences_of(accounts)  # one query for all of them
        return any(self.local_time(account).is_night(self.now) for account in accounts)

    def local_times(self, table: Table) -> timers.LocalTimes:
        """By the timers' clock."""
        behind = self.now - self.uptime
        self.preferences_of(table.accounts)  # one query for all of them
        return {x: self.local_time(x)._replace(behind=behind) for x in table.accounts}

    @cached_property
    def _usual_zone(self) -> tzinfo | None:
        return preferences.usual_zone(self.db, self.chat.id)

    def load_table(self, table_id: int) -> LiveTable:
        """It is saved when the transaction ends."""
        for live, _ in self._opened:
            if live.table.id == table_id:
                return live
        live = live_messages.load(self.db, table_id)
        self._opened.append((live, _visible_state(live)))
        self.preferences_of(live.table.accounts)  # one query for all of them
        return live

    def new_table(self, table: Table, topic: int) -> LiveTable:
        table.acted_at = self.uptime
        live = LiveTable(table, self.chat.id, topic)
        self._opened.append((live, None))
        return live

    def open_table(self, topic: int) -> LiveTable | None:
        table_id = live_messages.open_in_topic(self.db, self.chat.id, topic)
        return None if table_id is None else self.load_table(table_id)

    def open_tables(self) -> list[LiveTable]:
        return [
            self.load_table(table_id)
            for table_id in live_messages.open_in_chat(self.db, self.chat.id)
        ]

    def queue_update(self, live: LiveTable, afresh: bool = False) -> None:
        """Have its message brought up to date, or replaced by a new one at the chat's end."""
        live.shown.version += 1
        if afresh:
            live.shown.afresh = live.shown.version
        if live.tell_at is None:
            live.tell_at = self.now
        self._make_due()

    def waiting_items(self) -> list[OutboxItem]:
        return outbox_items.waiting(self.db, self.chat.id)

    def enqueue(self, kind: ItemKind, topic: int, message: int | None, **details: object) -> None:
        columns = {"topic": topic, "message": message, "details": details, "asked_at": self.now}
        outbox_items.add(self.db, kind, chat=self.chat.id, **columns)
        self._make_due()

    def send_page(self, page: str, topic: int, reply_to: int | None = None, **of: object) -> None:
        """The same page asked for twice before it is sent goes out once."""
        for waiting in self.waiting_items():
            same = waiting.details.get("page") == page and waiting.details["of"] == of
            if same and waiting.message is None and waiting.topic == topic:
                return
        self.enqueue(ItemKind.PAGE, topic, None, page=page, of=of, reply_to=reply_to)

    def send_before_tables(self) -> None:
        """Mark the waiting items as overdue, so that the first goes ahead of a live message."""
        outbox_items.requeue(self.db, self.chat.id, 0)

    def send_privately(self, account: int, page: str, **of: object) -> None:
        """Queue a page in a person's private chat with the bot."""
        if account == self.chat.address:
            self.send_page(page, 0, None, **of)
            return
        with ChatTransaction(self.db, chats.lock_or_create(self.db, account), self.now) as private:
            private.send_page(page, 0, None, **of)

    def turn_page(self, page: str, topic: int, message: int, **of: object) -> None:
        """Edit a message to show another page. Only the latest such request counts."""
        for waiting in self.waiting_items():
            if waiting.kind == ItemKind.PAGE and waiting.message == message:
                outbox_items.remove(self.db, waiting)
        self.enqueue(ItemKind.PAGE, topic, message, page=page, of=of)

    def mute(self, topic: int | None = None) -> None:
        """The bot cannot write in this chat, or this topic. Its games sleep until it can."""
        if self.chat.is_private and topic is None:
            [own] = self.preferences_of([self.chat.address])
            if own.private_alerts:
                preferences.change(self.db, own, private_alerts=False)
        links.cut_off(self.db, self.chat.id, topic)
        voice_messages.cut_off(self.db, self.chat.id, topic)
        for item in self.waiting_items():
            if topic in (None, item.topic):
                outbox_items.remove(self.db, item)
        for live in self._unfinished_tables():
            if topic in (None, live.topic):
                timers.sleep(live.table)
                live.tell_at = None
        self._opened = [(live, _visible_state(live)) for live, _ in self._opened]

    def move_to(self, address: int) -> None:
        """The group has become a supergroup, where its old messages cannot be edited."""
        if address == self.chat.address:
            return
        for item in self.waiting_items():
            if item.message is not None:
                outbox_items.remove(self.db, item)
        for live in self._unfinished_tables():
            live.shown.message = None
            self.queue_update(live)
        self.chat.settings.last_notes = {}
        voice_messages.forget_messages_in(self.db, self.chat.id)
        if early := chats.lock_address(self.db, address):
            chats.absorb(self.db, self.chat, early)
            self.chat.due_at = max(self.now, self.chat.free_at)
            self._close_spare_lobbies()
        self.chat.former_address, self.chat.address = self.chat.address, address

    def leave_topic(self, topic: int) -> None:
        """The topic no longer exists, so its games and replies move to the main chat."""
        outbox_items.move_to_main_chat(self.db, self.chat.id, topic)
        for live in self._unfinished_tables():
            if live.topic == topic:
                live.topic, live.shown.thread = 0, None
                self.queue_update(live, afresh=True)

    def flush(self) -> None:
        """Save the loaded tables. After this, each must be loaded again before it is changed."""
        for live, before in self._opened:
            if _visible_state(live) != before:
                self.queue_update(live)
            timer = timers.next_timer(
                live.table, self.tempo, self.uptime, self.local_times(live.table)
            )
            times = [at for at in (timer.at if timer else None, live.alert_at) if at is not None]
            live_messages.save(
                self.db, live, None if live.shown.is_live else min(times, default=None)
            )
        self._opened.clear()

    def _close_spare_lobbies(self) -> None:
        """A /play may come from a supergroup before the news that it has its group's table."""
        in_main_chat = (live.table for live in self.open_tables() if live.topic == 0)
        for table in sorted(in_main_chat, key=lambda x: (not x.has_started, x.id))[1:]:
            if not table.has_started:
                table.stop()

    def _unfinished_tables(self) -> list[LiveTable]:
        """The open ones, and those whose last message has not been sent."""
        finders = (live_messages.open_in_chat, live_messages.out_of_date)
        ids = {table_id for find in finders for table_id in find(self.db, self.chat.id)}
        return [self.load_table(table_id) for table_id in ids]

    def _make_due(self) -> None:
        if self.chat.due_at is None:
            self.chat.due_at = max(self.now, self.chat.free_at)


def set_aside(db: Connection, now: float, error: tables.DamagedTableError) -> bool:
    """Keep a damaged table for the owner to mend, and tell its chat. Says whether that is new."""
    chat = chats.lock(db, live_messages.chat_of(db, error.table) or 0)
    if chat is None or not live_messages.belongs(db, chat.id, error.table):
        return False
    log.error("Table %d is set aside. %s", error.table, error)
    with ChatTransaction(db, chat, now) as transaction:
        for item in transaction.waiting_items():
            if item.details.get("of", item.details).get("table") == error.table:
                outbox_items.remove(db, item)
        topic = tables.set_aside(db, error.table)
        transaction.send_page("sentence", topic or 0, says="table-damaged")
    return True


def _visible_state(live: LiveTable) -> object:
    """Everything that its message shows."""
    table = live.table
    seats = [(x.animal, x.kind, x.person, x.wishes, x.ahead) for x in table.seats]
    rules = (table.game, table.preset, dict(table.changes), table.skill, table.template)
    return len(table.log), table.asleep, seats, rules, live.shown.page
