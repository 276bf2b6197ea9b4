"""What a handler works with: the chat's transaction, the update, and its sender."""

from sqlalchemy import Connection

from rollalong.bot.app_context import AppContext
from rollalong.bot.handlers.updates import Command, ParsedUpdate
from rollalong.bot.store import live_messages, preferences, quotas
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.chats import Chat
from rollalong.bot.store.live_messages import LiveTable
from rollalong.engine.store import people
from rollalong.engine.tables import attendance
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.table import OPEN
from rollalong.locales import Words, nearest_language


class AdminUnknownError(Exception):
    """Rolls a handler back, to run it again once Telegram has said who is an admin."""


class HandlerContext(ChatTransaction):
    """A chat transaction for one update, with the ways of replying to its sender."""

    def __init__(self, db: Connection, chat: Chat, app: AppContext, update: ParsedUpdate) -> None:
        super().__init__(db, chat, app.clock())
        self.app = app
        self.chance = app.chance
        self.update = update
        self.toast = ""
        self.is_alert = False
        self.touched: LiveTable | None = None

    @property
    def account(self) -> int:
        if self.update.sender.account is None:
            raise RefusedError(Reason.ANONYMOUS)
        return self.update.sender.account

    @property
    def own_words(self) -> Words:
        """The sender's language, which may not be the chat's."""
        return self.words_for(self.update.sender.account, self.update.sender.language)

    def set_preference(self, **values: object) -> None:
        preferences.change(self.db, self.preferences_of([self.account])[0], **values)

    def adopt_language(self) -> None:
        """A chat starts in its first player's language."""
        if self.chat.settings.language is None and self.update.sender.language:
            self.chat.settings.language = self.own_words.language

    def current_table(self) -> LiveTable:
        """The open table in the update's topic."""
        live = self.open_table(self.update.topic)
        if live is None:
            raise RefusedError(Reason.NO_TABLE)
        return self.touch(live)

    def last_table(self) -> LiveTable:
        table_id = live_messages.last_started(self.db, self.chat.id, self.update.topic)
        if table_id is None:
            raise RefusedError(Reason.NO_TABLE)
        return self.touch(self.load_table(table_id))

    def button_table(self, table_id: int) -> LiveTable:
        """The table that a button names, if it is this chat's."""
        if not live_messages.belongs(self.db, self.chat.id, table_id):
            raise RefusedError(Reason.CLOSED)
        return self.touch(self.load_table(table_id))

    def touch(self, live: LiveTable) -> LiveTable:
        """Note that the sender is active at this table, and update their name and language."""
        if self.touched is not live and live.is_unreported:
            self.queue_update(live, afresh=live.table.asleep)
        self.touched = live
        sender = self.update.sender
        if sender.account is not None and live.table.status in OPEN:
            attendance.see(live.table, sender.account, self.now, self.uptime)
            for seat in live.table.seats:
                person = seat.person
                is_own = person and person.account == sender.account and not person.is_child
                if person and is_own and person.name != sender.name:
                    seat.person = people.adult(self.db, sender.account, sender.name)
            if sender.language and live.table.seats_of(sender.account):
                language = nearest_language(sender.language, "") or None
                if self.preferences_of([sender.account])[0].telegram_language != language:
                    self.set_preference(telegram_language=language)
        return live

    def look_for_deleted_topics(self) -> None:
        """Telegram does not report a deleted topic. Updating a game's message finds that out."""
        if self.update.topic == 0:
            for topic in live_messages.open_topics(self.db, self.chat.id) - {0}:
                if live := self.open_table(topic):
                    self.queue_update(live)

    def require_admin(self, refusal: Reason = Reason.ADMINS_ONLY) -> None:
        if self.update.sender.is_admin is None:
            raise AdminUnknownError
        if not self.update.sender.is_admin:
            raise RefusedError(refusal)

    def require_player_or_admin(self, live: LiveTable) -> None:
        account = self.update.sender.account
        if account is None or not live.table.seats_played_by(account):
            self.require_admin(Reason.PLAYERS_ONLY)

    def may_ask(self, purpose: str) -> bool:
        """Whether the sender may have another message. Past their allowance, the bot is silent."""
        rates = self.app.limits.allowances(purpose)
        return quotas.may_ask(
            self.db, self.chat.id, self.update.sender.account or 0, rates, self.now
        )

    def reply(self, page: str, **of: object) -> bool:
        """Send a page in the sender's language. False if they have had too many."""
        of.setdefault("language", self.own_words.language)
        if is_allowed := self.may_ask(str(of.get("says", page))):
            self.send_page(page, self.update.topic, self.update.message, **of)
        return is_allowed

    def say(self, message: str) -> None:
        self.reply("sentence", says=message)

    def show(self, live: LiveTable, purpose: str = "board") -> None:
        """Send the table's message again, where the sender is looking."""
        if self.may_ask(purpose):
            if isinstance(self.update.action, Command):
                live.shown.thread = self.update.thread
            self.queue_update(live, afresh=True)

    def turn_to(self, page: str, **of: object) -> None:
        """Make the tapped menu show a page, in the sender's language."""
        of.setdefault("language", self.own_words.language)
        is_menu = all(live.shown.message != self.update.message for live in self.open_tables())
        if self.update.message and is_menu and self.update.address == self.chat.address:
            self.turn_page(page, self.update.topic, self.update.message, **of)

    def confirm(self, message: str, **facts: object) -> None:
        """Set the toast."""
        self.toast = self.own_words.line(message, **facts)
