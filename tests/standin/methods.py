"""The Bot API's methods. All but getUpdates run whole under the lock."""

import asyncio
import contextlib
import re
from dataclasses import replace

from tests.standin.contents import button_rows, media_content, text_content
from tests.standin.fields import Fields
from tests.standin.formatting import units
from tests.standin.limits import Limits
from tests.standin.messages import present
from tests.standin.profile_methods import ProfileMethods
from tests.standin.refusals import BadRequest, Dropped, Refusal, Violation
from tests.standin.webhook import is_loopback

NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly the same"
    " as a current content and reply markup of the message"
)
REACTIONS = "❤👍👎🔥🥰👏😁🤔🎉🤩🙏👌🏆👀"
"""Some of the fixed list that Telegram allows."""
WEBHOOK_ACTIVE = (
    "Conflict: can't use getUpdates method while webhook is active;"
    " use deleteWebhook to delete the webhook first"
)
OTHER_POLLER = (
    "Conflict: terminated by other getUpdates request;"
    " make sure that only one bot instance is running"
)


class Methods(ProfileMethods):
    """Each public method is named as in the Bot API, and takes the call's fields."""

    def __init__(self, telegram):
        self._telegram = telegram
        self._limits = Limits()
        self._poll = None

    def getMe(self, fields):
        abilities = {"can_join_groups": True, "can_read_all_group_messages": False}
        return self._telegram.bot.json() | abilities

    async def getUpdates(self, fields):
        telegram = self._telegram
        updates, webhook, faults = telegram.updates, telegram.webhook, telegram.faults
        with telegram.bell:
            if webhook.url:
                raise Refusal(409, WEBHOOK_ACTIVE)
            poll = self._poll = object()
            updates.allowed = fields.get("allowed_updates", updates.allowed)
            updates.confirm_before(fields.get("offset", 0))

        def over():
            return self._poll is not poll or webhook.url or faults.down or updates.waiting()

        # Real seconds: the client's own read timeout, which this must beat, is real too.
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(min(fields.get("timeout", 0), 50)):
                await telegram.bell.until(over)
        with telegram.bell:
            if faults.down:
                raise Dropped
            if webhook.url:
                raise Refusal(409, "Conflict: terminated by setWebhook request")
            if self._poll is not poll:  # it is the older poll that gets the conflict
                raise Refusal(409, OTHER_POLLER)
            limit = min(max(fields.get("limit", 100), 1), 100)
            return [update.json() for update in updates.fetch(limit)]

    def setWebhook(self, fields):
        url, secret = fields["url"], fields.get("secret_token")
        if url and not url.startswith("https://") and not is_loopback(url):
            raise BadRequest("bad webhook: An HTTPS URL must be provided for webhook")
        if secret is not None and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret):
            raise Violation("secret token contains unallowed characters")
        self.deleteWebhook(fields)
        webhook, updates = self._telegram.webhook, self._telegram.updates
        webhook.url, webhook.secret = url, secret
        webhook.max_connections = fields.get("max_connections", 40)
        updates.allowed = fields.get("allowed_updates", updates.allowed)
        return True

    def deleteWebhook(self, fields):
        self._telegram.webhook.url = ""
        if fields.get("drop_pending_updates"):
            self._telegram.updates.drop_pending()
        return True

    def getWebhookInfo(self, fields):
        webhook, updates = self._telegram.webhook, self._telegram.updates
        return {
            "url": webhook.url,
            "has_custom_certificate": False,
            "pending_update_count": len(updates.pending()),
            **present(allowed_updates=updates.allowed),
            **webhook.last_error,
        }

    def sendMessage(self, fields):
        return self._send(fields, text_content(fields, self._telegram.users))

    def sendPhoto(self, fields):
        photo = self._telegram.files.from_bot("photo", fields["photo"])
        return self._send(fields, media_content(fields, self._telegram.users, photo))

    def sendVoice(self, fields):
        voice = self._telegram.files.from_bot("voice", fields["voice"])
        voice = replace(voice, details=voice.details | present(duration=fields.get("duration")))
        return self._send(fields, media_content(fields, self._telegram.users, voice))

    def editMessageText(self, fields):
        content = text_content(fields, self._telegram.users)
        message = self._editable(fields)
        if message.file:
            raise BadRequest("there is no text in the message to edit")
        return self._edit(message, content)

    def editMessageCaption(self, fields):
        content = media_content(fields, self._telegram.users, None)
        message = self._editable(fields)
        if not message.file:
            raise BadRequest("there is no caption in the message to edit")
        return self._edit(message, replace(content, file=message.file))

    def editMessageMedia(self, fields):
        media = Fields(fields["media"])
        if media["type"] != "photo":
            raise Violation("the stand-in edits in photos only")
        photo = self._telegram.files.from_bot("photo", media["media"])
        content = media_content(media, self._telegram.users, photo)
        message = self._editable(fields)
        if message.kind == "voice":
            raise BadRequest("message media can't be edited")
        message.chat.check_may_send("photo")
        return self._edit(message, replace(content, rows=button_rows(fields)))

    def editMessageReplyMarkup(self, fields):
        message = self._editable(fields)
        return self._edit(message, replace(message.versions[-1], rows=button_rows(fields)))

    def deleteMessage(self, fields):
        chat = self._chat(fields)
        if not (message := chat.message(fields["message_id"])):
            raise BadRequest("message to delete not found")
        foreign = message.sender != self._telegram.bot and chat.type != "private"
        if foreign or self._telegram.clock() - message.sent_at >= 48 * 60 * 60:
            raise BadRequest("message can't be deleted")
        message.deleted = True
        chat.narrate(f"bot deletes #{message.id}")
        return True

    def answerCallbackQuery(self, fields):
        text, now = fields.get("text", ""), self._telegram.clock()
        if units(text) > 200:
            raise Violation("MESSAGE_TOO_LONG")
        tap = self._telegram.taps.get(fields["callback_query_id"])
        if tap is None or tap.answered or now - tap.made_at > self._telegram.answer_within:
            raise BadRequest("query is too old and response timeout expired or query ID is invalid")
        tap.answer(text, fields.get("show_alert", False), now)
        return True

    def getChat(self, fields):
        gifts = ("unlimited_gifts", "limited_gifts", "unique_gifts", "premium_subscription")
        accepted = dict.fromkeys((*gifts, "gifts_from_channels"), False)
        more = {"accent_color_id": 0, "max_reaction_count": 11, "accepted_gift_types": accepted}
        return self._chat(fields).json() | more

    def getChatMember(self, fields):
        chat = self._chat(fields)
        if fields["user_id"] not in self._telegram.users:
            raise BadRequest("user not found")
        return chat.member_json(self._telegram.users[fields["user_id"]])

    def getChatAdministrators(self, fields):
        chat = self._chat(fields)
        if chat.type == "private":
            raise BadRequest("there are no administrators in the private chat")
        return [
            chat.member_json(self._telegram.users[user_id])
            for user_id, status in chat.statuses.items()
            if status in ("creator", "administrator")
        ]

    def getFile(self, fields):
        file = self._telegram.files.to_download(fields["file_id"])
        return file.json() | {"file_path": file.path}

    def setMessageReaction(self, fields):
        chat, emoji = self._chat(fields), [x.get("emoji") for x in fields.get("reaction", [])]
        if len(emoji) > 1 or not set(emoji) <= set(REACTIONS):
            raise Violation("REACTION_INVALID")
        if not (message := chat.message(fields["message_id"])):
            raise BadRequest("message to react not found")
        message.reactions = emoji
        chat.narrate(f"bot reacts to #{message.id}: {''.join(emoji)}")
        return True

    def leaveChat(self, fields):
        chat = self._chat(fields)
        if chat.type == "private":
            raise BadRequest("chat member status can't be changed in private chats")
        chat.narrate("bot leaves")
        chat.change_bot_status("left", self._telegram.bot)
        return True

    def _chat(self, fields):
        if not (chat := self._telegram.chats.get(chat_id_of(fields["chat_id"]))):
            raise BadRequest("chat not found")
        chat.check_access()
        return chat

    def _send(self, fields, content):
        chat, topic = self._chat(fields), fields.get("message_thread_id")
        reply = fields.get("reply_parameters", {})
        reply_to = chat.message(reply.get("message_id"))
        if reply and not reply_to and not reply.get("allow_sending_without_reply"):
            raise BadRequest("message to be replied not found")
        chat.check_topic(topic or (reply_to.topic if reply_to else None))
        chat.check_may_send(content.kind)
        self._limits.spend(chat, self._telegram.clock(), self._telegram.limit_scale)
        message = chat.post(self._telegram.bot, content, topic, reply_to)
        message.silent = fields.get("disable_notification", False)
        message.forces_reply = fields.get("reply_markup", {}).get("force_reply", False)
        chat.narrate(f"{chat.heading('bot', message)}:", content.lines())
        return message.json()

    def _editable(self, fields):
        if "force_reply" in fields.get("reply_markup", {}):
            raise Violation("inline keyboard expected")
        if not (message := self._chat(fields).message(fields["message_id"])):
            raise BadRequest("message to edit not found")
        if message.sender != self._telegram.bot:
            raise BadRequest("message can't be edited")
        return message

    def _edit(self, message, content):
        if content == message.versions[-1]:
            raise BadRequest(NOT_MODIFIED)
        now = self._telegram.clock()
        self._limits.spend(message.chat, now, self._telegram.limit_scale)
        if content == replace(message.versions[-1], rows=()):
            message.chat.narrate(f"bot takes the buttons off #{message.id}")
        else:
            message.chat.narrate(f"bot edits #{message.id}:", content.lines())
        message.versions.append(content)
        message.edited_at = now
        return message.json()


def chat_id_of(value):
    """An id may come as text."""
    return int(value) if re.fullmatch(r"-?[0-9]+", str(value)) else None
