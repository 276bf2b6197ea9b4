"""The stand-in as a test holds it."""

import time

from tests.standin.chats import Chat
from tests.standin.faults import Faults
from tests.standin.files import Files
from tests.standin.messages import User
from tests.standin.schema import load_schema
from tests.standin.server import Server
from tests.standin.state_lock import Bell
from tests.standin.updates import Updates
from tests.standin.webhook import Webhook


class Telegram:
    """Serves from the moment it is made until `close()`, or the end of its `with` block.

    `clock` rules dates, lifetimes and sending limits; waits, polls and delays take real time.
    `limit_scale=None` lifts the limits. `keep_media=False` forgets the bytes of the bot's uploads.
    """

    token = "123456789:AAStandInTokenThatOpensNothingAtAll"
    bot = User(123456789, "Rollalong", username="rollalong_bot", is_bot=True)

    def __init__(self, clock=time.time, *, limit_scale=1, keep_media=True, seed=0):
        self.clock = clock
        self.limit_scale = limit_scale
        self.answer_within = 15  # seconds until a tap is "too old"; Telegram publishes no figure
        self.schema = load_schema()
        self.violations = []
        self.log = []
        self.commands = {}  # {(scope, language): {command: description}}
        self.descriptions = {}  # {("description" or "short_description", language): text}
        self.profile_photo = None
        self.users = {self.bot.id: self.bot}
        self.chats = {}
        self.taps = {}
        self.bell = Bell()
        self.faults = Faults(self.bell)
        self.files = Files(keep_media)
        self.updates = Updates(lambda: self.clock(), self.faults, seed)
        self.webhook = Webhook(self)
        self._server = Server(self)
        self.url = self._server.url

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._server.stop()

    @property
    def bot_arguments(self):
        """For python-telegram-bot: `Bot(**telegram.bot_arguments)`."""
        return {
            "token": self.token,
            "base_url": f"{self.url}/bot",
            "base_file_url": f"{self.url}/file/bot",
        }

    def user(self, name, *, language="en", username=None, last_name=None, user_id=None):
        with self.bell:
            # Real ids outgrow 32 bits, and a store must cope.
            user_id = user_id or 5_000_000_000 + len(self.users)
            user = User(user_id, name, last_name, username, language)
            self.users[user.id] = user
            self.chats[user.id] = Chat(self, user.id, "private", name)
            self.chats[user.id].statuses[user.id] = "member"
            return user

    def private(self, user):
        """The bot may write here once the user has."""
        return self.chats[user.id]

    def group(
        self,
        admins=(),
        members=(),
        *,
        title="Family",
        forum=False,
        supergroup=False,
        privacy=True,
        with_bot=True,
    ):
        """A group whose first admin owns it. The bot is in it already, with no update to say so."""
        with self.bell:
            chat_id, chat_type = -4_000_000_000 - len(self.chats), "group"
            if forum or supergroup:
                chat_id, chat_type = chat_id - 10**12, "supergroup"
            chat = self.chats[chat_id] = Chat(self, chat_id, chat_type, title, forum, privacy)
            for rank, admin in enumerate(admins):
                chat.statuses[admin.id] = "administrator" if rank else "creator"
            for member in [*members, *([self.bot] if with_bot else [])]:
                chat.statuses.setdefault(member.id, "member")
            return chat

    def calls(self, *methods, chat=None, status=None):
        """The call log, oldest first, narrowed to these methods, this chat and this status."""
        with self.bell.lock:
            return [
                call
                for call in self.log
                if (not methods or call.method in methods)
                and (chat is None or call.chat_id == chat.id)
                and (status is None or call.status == status)
            ]

    def unconfirmed(self):
        with self.bell.lock:
            return self.updates.pending()

    def repeat(self, update):
        """Deliver an update once more, with its old id."""
        with self.bell:
            self.updates.repeats.append(update)

    def restart_update_ids(self):
        """Give lower ids, from the next update that finds the queue empty."""
        with self.bell:
            self.updates.restart_ids = True

    def wait_for(self, predicate, timeout=20):
        """Return the predicate's first true value. It is tried, locked, at every change here."""
        return self.bell.wait_for(predicate, timeout, lambda: f"a condition.\n{self.summary()}")

    def wait_confirmed(self, timeout=20):
        """Wait until the bot has confirmed every update, and has been sent every repeat."""
        self.wait_for(lambda: not self.updates.waiting(), timeout)

    def summary(self):
        calls = [
            f"{call.method} {call.status} {call.description}".strip() for call in self.log[-8:]
        ]
        pending = len(self.unconfirmed())
        return f"Last calls: {calls}\nUnconfirmed updates: {pending}\nViolations: {self.violations}"
