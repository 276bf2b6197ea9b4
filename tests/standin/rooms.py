"""A chat as Telegram keeps it: its members, its messages, and what the bot may do there."""

from tests.standin.messages import Message, present
from tests.standin.refusals import BadRequest, Refusal, Violation

FORBIDDEN_THINGS = {"text": "text messages", "photo": "photos", "voice": "voice notes"}
ADMIN_RIGHTS = (
    "can_change_info",
    "can_delete_messages",
    "can_delete_stories",
    "can_edit_stories",
    "can_invite_users",
    "can_manage_chat",
    "can_manage_video_chats",
    "can_post_stories",
    "can_promote_members",
    "can_restrict_members",
)


class Room:
    """The state of one chat."""

    def __init__(self, telegram, chat_id, chat_type, title, forum=False, privacy=True):
        self.telegram = telegram
        self.id = chat_id
        self.type = chat_type
        self.title = title
        self.forum = self.was_forum = forum
        self.privacy = privacy
        self.statuses = {}  # by user id, in the Bot API's words
        self.forbidden = set()
        self.topics = {}  # whether each is open
        self.migrated_to = None
        self._messages = {}
        self._story = []
        self._last_bot = None

    def __repr__(self):
        return f"<{self.type} {self.id}>"

    @property
    def sent(self):
        """Every message of the bot, oldest first, deleted ones too."""
        with self.telegram.bell.lock:
            return [m for m in self._messages.values() if m.sender == self.telegram.bot]

    @property
    def messages(self):
        """The bot's messages that can still be seen, oldest first."""
        return [message for message in self.sent if not message.deleted]

    @property
    def last(self):
        return next(reversed(self.messages), None)

    @property
    def has_bot(self):
        return self.status(self.telegram.bot) not in ("left", "kicked")

    def message(self, message_id):
        message = self._messages.get(message_id)
        return None if message is None or message.deleted else message

    def status(self, user):
        return self.statuses.get(user.id, "left")

    def transcript(self):
        """The whole chat as a story. A toast stands by its tap, so a race cannot move it."""
        with self.telegram.bell.lock:
            return "".join(f"{entry}\n" for entry in self._story)

    def narrate(self, heading, lines=()):
        self._story.append("\n".join([heading, *(f"    {line}".rstrip() for line in lines)]))

    def post(self, sender, content, topic=None, reply_to=None):
        message_id = len(self._messages) + 2  # 1 is the chat's creation, and the General topic
        topic = topic or (reply_to.topic if reply_to else None)
        now = self.telegram.clock()
        message = Message(self, message_id, sender, content, now, topic, reply_to)
        self._messages[message_id] = message
        if sender == self.telegram.bot:
            self._last_bot = sender
        return message

    def heading(self, who, message):
        notes = [f"{who} #{message.id}"]
        if message.topic:
            notes.append(f"in topic {message.topic}")
        if message.reply_to:
            notes.append(f"replying to #{message.reply_to.id}")
        if message.silent:
            notes.append("silently")
        if message.mentions:
            names = [self.telegram.users[user_id].name for user_id in message.mentions]
            notes.append(f"mentioning {' and '.join(names)}")
        return ", ".join(notes)

    def change_bot_status(self, status, by, was=None):
        bot = self.telegram.bot
        old = self.member_json(bot, was)
        self.statuses[bot.id] = status
        change = {"old_chat_member": old, "new_chat_member": self.member_json(bot)}
        when = int(self.telegram.clock())
        body = {"chat": self.json(), "from": by.json(), "date": when, **change}
        return self.telegram.updates.push("my_chat_member", body)

    def check_access(self):
        if self.migrated_to:
            reason = "group chat was upgraded to a supergroup chat"
            raise BadRequest(reason, migrate_to_chat_id=self.migrated_to.id)
        if self.has_bot:
            return
        kicked = self.status(self.telegram.bot) == "kicked"
        if self.type == "private":
            reason = (
                "was blocked by the user" if kicked else "can't initiate conversation with a user"
            )
        else:
            reason = f"{'was kicked from' if kicked else 'is not a member of'} the {self.type} chat"
        raise Refusal(403, f"Forbidden: bot {reason}")

    def check_may_send(self, kind):
        if kind in self.forbidden and self.type == "private" and kind == "voice":
            raise BadRequest("VOICE_MESSAGES_FORBIDDEN")
        if kind in self.forbidden:
            raise BadRequest(f"not enough rights to send {FORBIDDEN_THINGS[kind]} to the chat")

    def check_topic(self, topic):
        if topic is None:
            return
        if topic == 1 or not self.was_forum:
            raise Violation("message thread not found")
        if topic not in self.topics:
            raise BadRequest("message thread not found")
        if not self.topics[topic]:
            raise BadRequest("TOPIC_CLOSED")

    def json(self):
        name = "first_name" if self.type == "private" else "title"
        return {"id": self.id, "type": self.type, name: self.title} | present(is_forum=self.forum)

    def member_json(self, user, status=None):
        status = status or self.status(user)
        details = {
            "creator": {"is_anonymous": False},
            "administrator": {"is_anonymous": False, "can_be_edited": False}
            | dict.fromkeys(ADMIN_RIGHTS, True),
            "kicked": {"until_date": 0},
        }
        return {"status": status, "user": user.json(), **details.get(status, {})}
