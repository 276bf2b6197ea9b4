"""One locked chat inside one transaction: its tables, and what it is now owed."""

import logging
from functools import cached_property
from typing import Self

from sqlalchemy import Connection

from rollalong.bot.store import chats, live_messages, outbox_items, quotas
from rollalong.bot.store.chats import Chat
from rollalong.bot.store.live_messages import Post
from rollalong.bot.store.outbox_items import Errand, Task
from rollalong.engine.store import tables
from rollalong.engine.tables import timers
from rollalong.engine.tables.table import Table
from rollalong.locales import Words, nearest_language, words_in

log = logging.getLogger(__name__)


class Ledger:
    """Use it in a `with` block, whose end stores what changed and schedules its telling."""

    def __init__(self, db: Connection, chat: Chat, now: float) -> None:
        self.db = db
        self.chat = chat
        self.now = now
        self._opened: list[tuple[Post, object]] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if failure is None:
            self.flush()
            chats.save(self.db, self.chat)

    @cached_property
    def uptime(self) -> float:
        """The time on the tables' clock."""
        return quotas.uptime(self.db, self.now)

    @property
    def words(self) -> Words:
        return words_in(nearest_language(self.chat.settings.language))

    @property
    def tempo(self) -> timers.Tempo:
        return timers.Tempo(self.chat.settings.tempo)

    def post(self, table_id: int) -> Post:
        for post, _ in self._opened:
            if post.table.id == table_id:
                return post
        post = live_messages.load(self.db, table_id)
        self._opened.append((post, _looks(post)))
        return post

    def new_post(self, table: Table, topic: int) -> Post:
        table.acted_at = self.uptime
        post = Post(table, self.chat.id, topic)
        self._opened.append((post, None))
        return post

    def open_post(self, topic: int) -> Post | None:
        table_id = live_messages.open_in_topic(self.db, self.chat.id, topic)
        return None if table_id is None else self.post(table_id)

    def open_posts(self) -> list[Post]:
        return [
            self.post(table_id) for table_id in live_messages.open_in_chat(self.db, self.chat.id)
        ]

    def retell(self, post: Post, afresh: bool = False) -> None:
        """Have its message brought up to date, or replaced by a new one at the chat's end."""
        post.shown.version += 1
        if afresh:
            post.shown.afresh = post.shown.version
        if post.tell_at is None:
            post.tell_at = self.now
        self._make_due()

    def errands(self) -> list[Errand]:
        return outbox_items.waiting(self.db, self.chat.id)

    def add_errand(self, task: Task, topic: int, message: int | None, **details: object) -> None:
        columns = {"topic": topic, "message": message, "details": details, "asked_at": self.now}
        outbox_items.add(self.db, task, chat=self.chat.id, **columns)
        self._make_due()

    def send_page(self, page: str, topic: int, reply_to: int | None = None, **of: object) -> None:
        """The same page asked for twice before it is sent goes out once."""
        for waiting in self.errands():
            same = waiting.details.get("page") == page and waiting.details["of"] == of
            if same and waiting.message is None and waiting.topic == topic:
                return
        self.add_errand(Task.PAGE, topic, None, page=page, of=of, reply_to=reply_to)

    def turn_page(self, page: str, topic: int, message: int, **of: object) -> None:
        """Make a message show another page. Only the latest such wish counts."""
        for waiting in self.errands():
            if waiting.kind == Task.PAGE and waiting.message == message:
                outbox_items.remove(self.db, waiting)
        self.add_errand(Task.PAGE, topic, message, page=page, of=of)

    def fall_silent(self, topic: int | None = None) -> None:
        """The bot cannot write in this chat, or this topic. Its games sleep until it can."""
        for errand in self.errands():
            if topic in (None, errand.topic):
                outbox_items.remove(self.db, errand)
        for post in self._live_posts():
            if topic in (None, post.topic):
                timers.sleep(post.table)
                post.tell_at = None
        self._opened = [(post, _looks(post)) for post, _ in self._opened]

    def move_to(self, address: int) -> None:
        """The group has become a supergroup, where its old messages cannot be edited."""
        if address == self.chat.address:
            return
        for errand in self.errands():
            if errand.message is not None:
                outbox_items.remove(self.db, errand)
        for post in self._live_posts():
            post.shown.message = None
            self.retell(post)
        if early := chats.lock_address(self.db, address):
            chats.absorb(self.db, self.chat, early)
            self.chat.due_at = max(self.now, self.chat.free_at)
        self.chat.former_address, self.chat.address = self.chat.address, address

    def set_aside(self, table_id: int, cause: Exception) -> None:
        """Keep a damaged table as it is, for the owner to mend, and let the chat go on."""
        log.error("Table %d is set aside. %s", table_id, cause)
        self._opened = [(post, looks) for post, looks in self._opened if post.table.id != table_id]
        topic = tables.set_aside(self.db, table_id)
        self.send_page("sentence", topic or 0, says="table-damaged")

    def flush(self) -> None:
        """Store the tables that were opened, and let go of them."""
        for post, looked in self._opened:
            if _looks(post) != looked:
                self.retell(post)
            timer = timers.next_timer(post.table, self.tempo)
            live_messages.save(self.db, post, timer.at if timer else None)
        self._opened.clear()

    def _live_posts(self) -> list[Post]:
        """The open ones, and those whose end has not been told."""
        untold = live_messages.untold(self.db, self.chat.id)
        return [self.post(x) for x in {*live_messages.open_in_chat(self.db, self.chat.id), *untold}]

    def _make_due(self) -> None:
        if self.chat.due_at is None:
            self.chat.due_at = max(self.now, self.chat.free_at)


def _looks(post: Post) -> object:
    """Everything that its message shows."""
    table = post.table
    seats = [(x.animal, x.kind, x.person, x.wishes, x.ahead) for x in table.seats]
    rules = (table.game, table.preset, dict(table.changes), table.skill, table.template)
    return len(table.log), table.asleep, seats, rules, post.shown.page
