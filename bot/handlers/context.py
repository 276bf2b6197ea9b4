"""What an act has to work with: the chat's ledger, and who did what."""

from sqlalchemy import Connection

from rollalong.bot.app_context import House
from rollalong.bot.chat_transaction import Ledger
from rollalong.bot.store import live_messages, quotas
from rollalong.bot.store.chats import Chat
from rollalong.bot.store.live_messages import Post
from rollalong.bot.update_parser import Act
from rollalong.engine.store import people
from rollalong.engine.tables import attendance
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.table import OPEN
from rollalong.locales import Words, nearest_language, words_in


class AdminUnknownError(Exception):
    """The act is undone, and tried again once Telegram has said whether its sender is an admin."""


class Exchange(Ledger):
    def __init__(self, db: Connection, chat: Chat, house: House, act: Act) -> None:
        super().__init__(db, chat, house.clock())
        self.house = house
        self.chance = house.chance
        self.act = act
        self.toast = ""
        self.is_alert = False
        self.touched: Post | None = None

    @property
    def account(self) -> int:
        if self.act.sender.account is None:
            raise RefusedError(Refusal.ANONYMOUS)
        return self.act.sender.account

    @property
    def own_words(self) -> Words:
        """The sender's language, which may not be the chat's."""
        return words_in(nearest_language(self.act.sender.language, self.words.language))

    def adopt_language(self) -> None:
        """A chat starts in its first player's language."""
        if self.chat.settings.language is None and self.act.sender.language:
            self.chat.settings.language = self.own_words.language

    def current(self) -> Post:
        """The open table where the act happened."""
        post = self.open_post(self.act.topic)
        if post is None:
            raise RefusedError(Refusal.NO_TABLE)
        return self.touch(post)

    def last_played(self) -> Post:
        table_id = live_messages.last_started(self.db, self.chat.id, self.act.topic)
        if table_id is None:
            raise RefusedError(Refusal.NO_TABLE)
        return self.touch(self.post(table_id))

    def named(self, table_id: int) -> Post:
        """The table that a button names, if it is this chat's."""
        if not live_messages.belongs(self.db, self.chat.id, table_id):
            raise RefusedError(Refusal.CLOSED)
        post = self.post(table_id)
        if post.tell_at is None and post.table.told < len(post.table.log):
            self.retell(post, afresh=True)  # the bot could not write here when it happened
        return self.touch(post)

    def touch(self, post: Post) -> Post:
        """Note a player's sign of life, and the name that they go by now."""
        self.touched = post
        sender = self.act.sender
        if sender.account is not None and post.table.status in OPEN:
            attendance.see(post.table, sender.account, self.now, self.uptime)
            for seat in post.table.seats:
                person = seat.person
                is_own = person and person.account == sender.account and not person.is_child
                if person and is_own and person.name != sender.name:
                    seat.person = people.adult(self.db, sender.account, sender.name)
        return post

    def require_admin(self, refusal: Refusal = Refusal.ADMINS_ONLY) -> None:
        if self.act.sender.is_admin is None:
            raise AdminUnknownError
        if not self.act.sender.is_admin:
            raise RefusedError(refusal)

    def require_player_or_admin(self, post: Post) -> None:
        account = self.act.sender.account
        if account is None or not post.table.seats_of(account):
            self.require_admin(Refusal.PLAYERS_ONLY)

    def may_ask(self, purpose: str) -> bool:
        """Whether the sender may have another message. Past their allowance, the bot is silent."""
        rates = self.house.pace.allowances(purpose)
        return quotas.may_ask(self.db, self.chat.id, self.act.sender.account or 0, rates, self.now)

    def reply(self, page: str, **of: object) -> None:
        if self.may_ask(str(of.get("says", page))):
            self.send_page(page, self.act.topic, self.act.message, **of)

    def say(self, message: str) -> None:
        self.reply("sentence", says=message)

    def show(self, post: Post, purpose: str = "board") -> None:
        """Bring the table's message down to where the sender is looking."""
        if self.may_ask(purpose):
            self.retell(post, afresh=True)

    def turn_to(self, page: str, **of: object) -> None:
        """Make the tapped menu show a page."""
        live = self.open_post(self.act.topic)
        is_menu = not live or live.shown.message != self.act.message
        if self.act.message and is_menu and self.act.address == self.chat.address:
            self.turn_page(page, self.act.topic, self.act.message, **of)

    def confirm(self, message: str) -> None:
        self.toast = self.own_words.line(message)
