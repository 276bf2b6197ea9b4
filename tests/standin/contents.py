"""Turn the fields of a send or an edit into a message's content, or refuse them."""

import re

from tests.standin.formatting import is_blank, parse, units
from tests.standin.messages import Button, Content
from tests.standin.refusals import Violation


def text_content(fields, users):
    content = _worded(fields["text"], fields, "entities", users, None)
    if is_blank(content.text):
        raise Violation("message text is empty")
    if units(content.text) > 4096:
        raise Violation("message is too long")
    return content


def media_content(fields, users, file):
    content = _worded(fields.get("caption", ""), fields, "caption_entities", users, file)
    if units(content.text) > 1024:
        raise Violation("message caption is too long")
    return content


def button_rows(fields):
    """An edit without a keyboard takes the old one away."""
    keyboard = fields.get("reply_markup", {}).get("inline_keyboard", [])
    # Telegram cuts these off without a word, which a bot never means.
    if sum(map(len, keyboard)) > 100 or any(len(row) > 8 for row in keyboard):
        raise Violation("reply markup is too long")
    return tuple(tuple(map(_button, row)) for row in keyboard if row)


def _button(fields):
    button = Button(
        fields.get("text", ""), fields.get("callback_data"), fields.get("url"), fields.get("style")
    )
    if button.style not in (None, "primary", "success", "danger"):
        raise Violation("invalid button style specified")
    if is_blank(button.label):
        raise Violation("inline keyboard button text is blank")
    if not button.data and not button.url:
        raise Violation("text buttons are unallowed in the inline keyboard")
    if button.data and len(button.data.encode()) > 64:
        raise Violation("BUTTON_DATA_INVALID")
    return button


def _worded(source, fields, entities_field, users, file):
    text, entities = parse(source, fields.get("parse_mode"))
    entities = [_resolved(entity, users) for entity in fields.get(entities_field, entities)]
    mentions = [entity["user"]["id"] for entity in entities if entity["type"] == "text_mention"]
    # A bare @username rings its owner too, whether the bot meant it or not.
    for name in re.findall(r"(?<!\w)@(\w+)", text.lower()):
        mentions += [user.id for user in users.values() if (user.username or "").lower() == name]
    return Content(
        text,
        tuple(entities),
        button_rows(fields),
        file,
        html=source,
        mentions=tuple(dict.fromkeys(mentions)),
    )


def _resolved(entity, users):
    link = re.fullmatch(r"tg://user\?id=(\d+)", entity.get("url", ""))
    if not link or int(link[1]) not in users:
        return entity
    span = {"offset": entity["offset"], "length": entity["length"]}
    return {"type": "text_mention", **span, "user": users[int(link[1])].json()}
