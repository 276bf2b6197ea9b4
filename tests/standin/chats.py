"""What people do in a chat. Each action returns at once; the bot hears of it by an update."""

import re

from tests.standin.formatting import COMMAND, command_entities
from tests.standin.messages import ANONYMOUS_ADMIN, OTHER_BOT, TELEGRAM_SERVICE, Content, Tap
from tests.standin.rooms import FORBIDDEN_THINGS, Room

FILE_DETAILS = {
    "photo": {"width": 40, "height": 30},
    "audio": {"duration": 2},
    "video_note": {"length": 240, "duration": 2},
}


class Chat(Room):
    """Whoever speaks or taps for the first time counts as a member from then on."""

    def say(self, user, text, *, topic=None, anonymous=False, reply_to=None):
        content = Content(text, tuple(command_entities(text)))
        return self._speak(user, content, topic, anonymous, reply_to)

    def voice_note(self, user, ogg, reply_to=None, *, duration=1, topic=None, states_size=True):
        """The bytes and the duration are taken on trust, as a sender's are."""
        with self.telegram.bell:
            details = {"duration": duration, "mime_type": "audio/ogg"}
            content = Content(
                file=self.telegram.files.add("voice", ogg, details, states_size=states_size)
            )
            return self._speak(user, content, topic, False, reply_to)

    def send_file(self, user, kind, caption="", reply_to=None):
        """A "photo", "audio" or "video_note", whose bytes do not matter."""
        with self.telegram.bell:
            file = self.telegram.files.add(kind, kind.encode(), FILE_DETAILS[kind])
            content = Content(caption, tuple(command_entities(caption)), file=file)
            return self._speak(user, content, None, False, reply_to)

    def throw_die(self, user, reply_to):
        """Telegram's apps send a lone 🎲 as an animated die, with no text."""
        die = {"dice": {"emoji": "🎲", "value": 3}}
        return self._speak(user, Content(), None, False, reply_to, die)

    def channel_post(self):
        """A post that a linked channel has forwarded here. Replies to it are its comments."""
        with self.telegram.bell:
            post = self.post(TELEGRAM_SERVICE, Content("News"))
            post.service = {"is_automatic_forward": True}
            return post

    def other_bot_says(self, text="Hello"):
        """From now on a bare command goes to that bot, until ours has posted again."""
        with self.telegram.bell:
            message = self.post(OTHER_BOT, Content(text))
            self._last_bot = OTHER_BOT
            self.narrate(f"{self.heading('another bot', message)}: {text}")
            return message

    def wait_for_message(self, text="", *, button=None, after=None, timeout=20):
        """The bot's newest live message with this text and button, later than `after`."""

        def newest():
            for message in reversed(self.messages):
                if after and message.id <= after.id:
                    break
                if text in message.text and (button is None or message.button(button)):
                    return message
            return None

        return self._wait(newest, timeout, f"a message with text {text!r} and button {button!r}")

    def tap(self, user, label, message=None, *, timeout=20):
        """Tap a button, as soon as it shows on this message or else on any live one."""
        with self.telegram.bell:
            message = message or self.wait_for_message(button=label, timeout=timeout)
            button = self._wait(lambda: message.button(label), timeout, f"[{label}] on {message}")
            return self.tap_data(user, button.data, message)

    def tap_data(self, user, data, message=None):
        """Send any data as a tap on a message, even a deleted one; by default on the last."""
        telegram = self.telegram
        with telegram.bell:
            self.statuses.setdefault(user.id, "member")
            tap_id = str(4 * 10**18 + len(telegram.taps))
            tap = Tap(tap_id, user, message or self.last, data, telegram.clock(), telegram.bell)
            telegram.taps[tap.id] = tap
            self._story.append(tap)
            if self.has_bot:
                tap.update = telegram.updates.push("callback_query", tap.json())
            return tap

    def add_bot(self, by):
        """The bot is told twice, as it really is: by its new status and by a service message."""
        with self.telegram.bell:
            self.narrate(f"{by.name} adds the bot")
            self.statuses.setdefault(by.id, "member")
            self.change_bot_status("member", by, was="kicked" if self.type == "private" else "left")
            if self.type != "private":
                self._announce(by, new_chat_members=[self.telegram.bot.json()])

    def open_link(self, user, link):
        """A `startgroup` link adds the bot if it is not there, and sends /start with its value."""
        name, _, value = link.removeprefix("https://t.me/").partition("?startgroup=")
        assert name == self.telegram.bot.username and re.fullmatch(r"[\w-]{1,64}", value, re.ASCII)
        if not self.has_bot:
            self.add_bot(user)
        self.say(user, f"/start@{name} {value}")

    def remove_bot(self, by=None, *, announce=True):
        """Kick or block the bot. Unannounced, it learns of it only from a 403."""
        with self.telegram.bell:
            by = by or self._owner()
            self.narrate(f"{by.name} removes the bot")
            if announce:
                self.change_bot_status("kicked", by)
            self.statuses[self.telegram.bot.id] = "kicked"

    def join(self, user):
        with self.telegram.bell:
            self._set_status(user, "member", "joins the group")
            return self._announce(user, new_chat_members=[user.json()])

    def leave(self, user):
        with self.telegram.bell:
            self._set_status(user, "left", "leaves the group")
            return self._announce(user, left_chat_member=user.json())

    def promote(self, user):
        self._set_status(user, "administrator", "becomes an admin")

    def demote(self, user):
        self._set_status(user, "member", "is an admin no more")

    def delete(self, message):
        with self.telegram.bell:
            message.deleted = True
            self.narrate(f"someone deletes #{message.id}")

    def forbid(self, *kinds):
        """Forbid the bot "text", "photo" or "voice"; with none named, all three."""
        with self.telegram.bell:
            self.forbidden |= set(kinds or FORBIDDEN_THINGS)

    def allow(self):
        with self.telegram.bell:
            self.forbidden.clear()

    def new_topic(self, name="Games"):
        """Open a topic and return its id."""
        assert self.forum, "only a forum has topics"
        with self.telegram.bell:
            opening = self.post(self._owner(), Content())
            opening.service = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
            opening.topic = opening.id
            self.topics[opening.id] = True
            self.narrate(f"topic {opening.id} opens: {name}")
            return opening.id

    def close_topic(self, topic):
        with self.telegram.bell:
            self.topics[topic] = False
            self.narrate(f"topic {topic} closes")

    def delete_topic(self, topic):
        with self.telegram.bell:
            del self.topics[topic]
            for message in self._messages.values():
                message.deleted |= message.topic == topic
            self.narrate(f"topic {topic} is deleted")

    def switch_off_topics(self):
        """All messages are in the main chat from then on."""
        with self.telegram.bell:
            self.forum, self.topics = False, {}
            for message in self._messages.values():
                message.topic = None
            self.narrate("topics are switched off")

    def migrate(self, *, announce=True):
        """Become a supergroup, and return that new chat. Unannounced, only a 400 says so."""
        assert self.type == "group", "only a plain group can become a supergroup"
        with self.telegram.bell:
            new = Chat(self.telegram, self.id - 10**12, "supergroup", self.title)
            new.privacy, new.statuses = self.privacy, dict(self.statuses)
            new.forbidden, new._story = set(self.forbidden), self._story
            self.migrated_to = self.telegram.chats[new.id] = new
            self.narrate("the group becomes a supergroup")
            if announce:
                self._announce(self._owner(), migrate_to_chat_id=new.id)
                new._announce(ANONYMOUS_ADMIN, migrate_from_chat_id=self.id)
            return new

    def _speak(self, user, content, topic, anonymous, reply_to, service=None):
        assert not self.migrated_to, "this group has moved: use the chat that migrate() returned"
        with self.telegram.bell:
            self.statuses.setdefault(user.id, "member")
            if self.type == "private":
                self.statuses.setdefault(self.telegram.bot.id, "member")
            message = self.post(ANONYMOUS_ADMIN if anonymous else user, content, topic, reply_to)
            message.service = service or {}
            who = f"{user.name} (anonymous)" if anonymous else user.name
            self.narrate(f"{self.heading(who, message)}: {' '.join(content.lines())}")
            if self._bot_sees(message):
                message.update = self.telegram.updates.push("message", message.json())
            return message

    def _bot_sees(self, message):
        bot = self.telegram.bot
        if not self.has_bot:
            return False
        if self.type == "private" or not self.privacy:
            return True
        if message.reply_to and message.reply_to.sender == bot:
            return True
        if not (command := COMMAND.match(message.text)):
            return False
        if addressee := command[0].partition("@")[2]:
            return addressee.lower() == bot.username.lower()
        return self._last_bot != OTHER_BOT

    def _announce(self, sender, **service):
        message = self.post(sender, Content())
        message.service = service
        if self.has_bot:
            message.update = self.telegram.updates.push("message", message.json())
        return message

    def _set_status(self, user, status, news):
        with self.telegram.bell:
            self.statuses[user.id] = status
            self.narrate(f"{user.name} {news}")

    def _owner(self):
        people = (self.telegram.users[user_id] for user_id in self.statuses)
        return next((user for user in people if not user.is_bot), ANONYMOUS_ADMIN)

    def _wait(self, predicate, timeout, what):
        def explain():
            ending = "\n".join(self.transcript().splitlines()[-40:])
            return f"{what}. The chat ends:\n{ending}\n{self.telegram.summary()}"

        return self.telegram.bell.wait_for(predicate, timeout, explain)
