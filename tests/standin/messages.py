"""What is seen in a chat: people, messages, buttons and taps."""

import time
from dataclasses import dataclass, field

from tests.standin.files import File


def present(**fields):
    """Telegram leaves out what is empty."""
    return {name: value for name, value in fields.items() if value}


@dataclass(frozen=True)
class User:
    """A person or a bot."""

    id: int
    name: str
    last_name: str | None = None
    username: str | None = None
    language: str | None = None
    is_bot: bool = False

    def json(self):
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name} | present(
            last_name=self.last_name, username=self.username, language_code=self.language
        )


ANONYMOUS_ADMIN = User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True)
TELEGRAM_SERVICE = User(777000, "Telegram")
OTHER_BOT = User(999, "Other", username="other_bot", is_bot=True)


@dataclass(frozen=True)
class Button:
    """An inline button."""

    label: str
    data: str | None = None
    url: str | None = None
    style: str | None = None

    def json(self):
        return present(text=self.label, callback_data=self.data, url=self.url, style=self.style)


@dataclass(frozen=True)
class Content:
    """One version of a message. The text of a photo or a voice note is its caption."""

    text: str = ""
    entities: tuple = ()
    rows: tuple = ()
    file: File | None = None
    html: str = field(default="", compare=False)
    mentions: tuple = field(default=(), compare=False)

    @property
    def kind(self):
        return self.file.kind if self.file else "text"

    @property
    def buttons(self):
        return [button for row in self.rows for button in row]

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def photo(self):
        return self.file.data if self.kind == "photo" else None

    @property
    def voice(self):
        return self.file.data if self.kind == "voice" else None

    def button(self, label):
        """The button with this label, else the first that contains it, else None."""
        matches = [button for button in self.buttons if label in button.label]
        return min(matches, key=lambda button: button.label != label, default=None)

    def lines(self):
        rows = [" ".join(f"[{button.label}]" for button in row) for row in self.rows]
        return ([f"({self.kind})"] if self.file else []) + self.text.splitlines() + rows

    def json(self):
        keyboard = [[button.json() for button in row] for row in self.rows]
        body = present(reply_markup=present(inline_keyboard=keyboard))
        if not self.file:
            return body | present(text=self.text, entities=list(self.entities))
        media = self.file.json() | self.file.details
        body[self.kind] = [media] if self.kind == "photo" else media
        return body | present(caption=self.text, caption_entities=list(self.entities))


class Message:
    """A message and all its versions. It has the attributes of its latest `Content` too."""

    def __init__(self, chat, message_id, sender, content, sent_at, topic, reply_to):
        self.chat = chat
        self.id = message_id
        self.sender = sender
        self.versions = [content]
        self.sent_at = sent_at
        self.topic = topic
        self.reply_to = reply_to
        self.edited_at = None
        self.silent = False
        self.forces_reply = False
        self.reactions = []
        self.deleted = False
        self.service = {}
        self.update = None  # stays None if the bot was not told

    def __getattr__(self, name):
        return getattr(self.versions[-1], name)

    def __repr__(self):
        return f"<#{self.id} {' / '.join(self.lines())}>"

    @property
    def confirmed(self):
        return self.update is not None and self.update.confirmed

    def json(self, nested=False):
        body = {
            "message_id": self.id,
            "from": self.sender.json(),
            "chat": self.chat.json(),
            "date": int(self.sent_at),
            **present(edit_date=int(self.edited_at or 0)),
            **self.versions[-1].json(),
            **self.service,
        }
        if self.sender == ANONYMOUS_ADMIN:
            body["sender_chat"] = self.chat.json()
        if self.topic:
            body |= {"message_thread_id": self.topic, "is_topic_message": True}
        elif self.reply_to and self.chat.type == "supergroup":
            body["message_thread_id"] = self._thread_start().id  # a thread, but no topic
        # In a topic, a message that answers nothing answers the topic's opening.
        answered = self.reply_to or self.chat.message(self.topic)
        if answered and not nested:
            body["reply_to_message"] = answered.json(nested=True)
        return body

    def _thread_start(self):
        return self.reply_to._thread_start() if self.reply_to else self


class Tap:
    """A press of a button. `toast` is None until it is answered, and "" for a silent answer."""

    def __init__(self, tap_id, user, message, data, made_at, bell):
        self.id = tap_id
        self.user = user
        self.message = message
        self.data = data
        self.made_at = made_at
        self.answered_at = None
        self.seconds = None  # real time from tap to toast, whatever the injected clock says
        self.toast = None
        self.alert = False
        self.update = None
        labels = {button.data: button.label for old in message.versions for button in old.buttons}
        self._shown = f"[{labels[data]}]" if data in labels else repr(data)
        self._bell = bell
        self._started = time.perf_counter()

    def __repr__(self):
        answer = "  (no answer)" if self.toast is None else self.toast and f"  toast: {self.toast}"
        return f"{self.user.name} taps {self._shown} on #{self.message.id}{answer}"

    @property
    def answered(self):
        return self.toast is not None

    @property
    def confirmed(self):
        return self.update is not None and self.update.confirmed

    def wait(self, timeout=20):
        """Wait for the answer, and return its text."""
        self._bell.wait_for(lambda: self.answered, timeout, lambda: f"an answer: {self}")
        return self.toast

    def answer(self, text, alert, now):
        self.answered_at = now
        self.seconds = time.perf_counter() - self._started
        self.alert = alert
        self.toast = text

    def json(self):
        chat = self.message.chat
        inaccessible = {"chat": chat.json(), "message_id": self.message.id, "date": 0}
        return {
            "id": self.id,
            "from": self.user.json(),
            "message": inaccessible if self.message.deleted else self.message.json(),
            "chat_instance": str(chat.id * 7),
            "data": self.data,
        }
