"""A strict stand-in for Telegram's Bot API, on loopback, with people for a test to play.

with Telegram() as telegram:
    ...  # start the bot with telegram.url and telegram.token
    anna = telegram.user("Anna")
    chat = telegram.group(admins=[anna])
    chat.say(anna, "/play")
    chat.tap(anna, "Start").wait()
    assert telegram.violations == []
"""

from tests.standin.chats import Chat
from tests.standin.messages import Button, Message, Tap, User
from tests.standin.server import Call
from tests.standin.service import Telegram

__all__ = ["Button", "Call", "Chat", "Message", "Tap", "Telegram", "User"]
