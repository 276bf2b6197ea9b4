"""The Bot API's methods for the bot's own profile: its menus, descriptions and picture."""

import re

from tests.standin.fields import Attachment, Fields
from tests.standin.formatting import units
from tests.standin.refusals import Violation


class ProfileMethods:
    """Each public method is named as in the Bot API, and takes the call's fields."""

    def setMyCommands(self, fields):
        commands = {entry["command"]: entry["description"] for entry in fields["commands"]}
        language = _language(fields)
        if len(commands) > 100:
            raise Violation("BOT_COMMANDS_TOO_MUCH")
        for command, description in commands.items():
            if not re.fullmatch(r"[a-z0-9_]{1,32}", command):
                raise Violation("BOT_COMMAND_INVALID")
            if not 1 <= len(description.strip()) <= 256:
                raise Violation("BOT_COMMAND_DESCRIPTION_INVALID")
        scope = fields.get("scope", {"type": "default"})
        whose = [str(scope[name]) for name in ("type", "chat_id", "user_id") if name in scope]
        self._telegram.commands[":".join(whose), language] = commands
        return True

    def setMyDescription(self, fields):
        return self._describe(fields, "description", 512)

    def setMyShortDescription(self, fields):
        return self._describe(fields, "short_description", 120)

    def getMyDescription(self, fields):
        return self._description(fields, "description")

    def getMyShortDescription(self, fields):
        return self._description(fields, "short_description")

    def setMyProfilePhoto(self, fields):
        photo = Fields(fields["photo"])
        upload = photo["photo"] if photo["type"] == "static" else None
        if not isinstance(upload, Attachment) or not upload.data.startswith(b"\xff\xd8"):
            raise Violation("a profile photo must be a newly uploaded JPEG")
        self._telegram.profile_photo = self._telegram.files.from_bot("photo", upload)
        return True

    def getUserProfilePhotos(self, fields):
        if not 1 <= fields.get("limit", 100) <= 100:
            raise Violation("limit must be from 1 to 100")
        photo = self._telegram.profile_photo if fields["user_id"] == self._telegram.bot.id else None
        photos = [[photo.json() | photo.details]] if photo else []
        return {"total_count": len(photos), "photos": photos}

    def _describe(self, fields, kind, longest):
        if units(text := fields.get(kind, "")) > longest:
            raise Violation(f"{kind} is too long")
        self._telegram.descriptions[kind, _language(fields)] = text
        return True

    def _description(self, fields, kind):
        return {kind: self._telegram.descriptions.get((kind, _language(fields)), "")}


def _language(fields):
    if not re.fullmatch(r"([a-z]{2})?", language := fields.get("language_code", "")):
        raise Violation("invalid language code specified")
    return language
