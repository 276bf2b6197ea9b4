"""Telegram's reading of a text: its HTML, its lengths, its commands."""

import re
import unicodedata

from tests.standin.refusals import Violation

ENTITY_OF_TAG = {
    "a": "text_link",
    "b": "bold",
    "blockquote": "blockquote",
    "code": "code",
    "del": "strikethrough",
    "em": "italic",
    "i": "italic",
    "ins": "underline",
    "pre": "pre",
    "s": "strikethrough",
    "span": "spoiler",
    "strike": "strikethrough",
    "strong": "bold",
    "tg-emoji": "custom_emoji",
    "tg-spoiler": "spoiler",
    "tg-time": "date_time",
    "u": "underline",
}
NAMED = {"lt": "<", "gt": ">", "amp": "&", "quot": '"'}
ESCAPE = re.compile(r"&(?:(lt|gt|amp|quot)(?![a-zA-Z])|#([0-9]{1,7})|#x([0-9a-fA-F]{1,6}));?")
ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([a-zA-Z0-9.-]+)))?""")
START_TAG = re.compile(rf"<[^\s>]+((?:{ATTRIBUTE.pattern})*)\s*>")
END_TAG = re.compile(r"</([^\s>]*)\s*>")
TAG_NAME = re.compile(r"<([^\s>]*)")
PLAIN_RUN = re.compile(r"[^<]+")
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(?:@[A-Za-z0-9_]{3,32})?(?![\w/<>])")
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def units(text):
    """Length as Telegram counts it: in UTF-16 code units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def is_blank(text):
    """True if nothing would show. An emoji newer than Python's tables (Cn) does show."""
    unseen = ("Cc", "Cf", "Mn", "Zl", "Zp", "Zs")
    return all(char in BLANK_LETTERS or unicodedata.category(char) in unseen for char in text)


def command_entities(text):
    return [
        {"type": "bot_command", "offset": units(text[: found.start()]), "length": units(found[0])}
        for found in COMMAND.finditer(text)
    ]


def parse(source, parse_mode):
    """The text that people see, trimmed, and its entities."""
    if parse_mode and parse_mode.lower() != "html":
        raise Violation(f"unsupported parse_mode (the stand-in reads HTML only): {parse_mode}")
    text, entities = _parse_html(source) if parse_mode else (source, [])
    cut = len(text) - len(text.lstrip(" \r\n"))
    text = text.strip(" \r\n")
    for entity in entities:
        end = min(entity["offset"] + entity["length"] - cut, units(text))
        entity["offset"] = max(entity["offset"] - cut, 0)
        entity["length"] = end - entity["offset"]
    kept = [entity for entity in entities if entity["length"] > 0]
    return text, sorted(kept, key=lambda entity: (entity["offset"], -entity["length"]))


def _parse_html(source):
    text, entities, open_tags, position = "", [], [], 0
    while position < len(source):
        if found := PLAIN_RUN.match(source, position):
            text += _unescape(found[0])
        elif source.startswith("</", position):
            found = _end_tag(source, position, open_tags)
            _, entity = open_tags.pop()
            entities.append(entity | {"length": units(text) - entity["offset"]})
        else:
            found, name, entity = _start_tag(source, position)
            open_tags.append((name, entity | {"offset": units(text)}))
        position = found.end()
    if open_tags:
        raise _unreadable(f'Can\'t find end tag corresponding to start tag "{open_tags[-1][0]}"')
    return text, entities


def _start_tag(source, position):
    where = _at(source, position)
    name = TAG_NAME.match(source, position)[1].lower()
    if name not in ENTITY_OF_TAG:
        raise _unreadable(f'Unsupported start tag "{name}" {where}')
    if not (found := START_TAG.match(source, position)):
        raise _unreadable(f"Unclosed start tag {where}")
    attributes = {key: _unescape("".join(value)) for key, *value in ATTRIBUTE.findall(found[1])}
    if name == "span" and attributes.get("class") != "tg-spoiler":
        raise _unreadable(f'Tag "span" must have class "tg-spoiler" {where}')
    entity = {"type": ENTITY_OF_TAG[name]}
    if name == "a":
        entity["url"] = attributes.get("href", "")
    if name == "tg-time":
        unix, layout = attributes.get("unix", ""), attributes.get("format", "")
        if not unix.isdecimal() or not re.fullmatch(r"r|w?[dD]?[tT]?", layout):
            raise _unreadable(f"Invalid date or date format {where}")
        entity |= {"unix_time": int(unix), "date_time_format": layout}
    if name == "blockquote" and "expandable" in attributes:
        entity["type"] = "expandable_blockquote"
    return found, name, entity


def _end_tag(source, position, open_tags):
    where = _at(source, position)
    if not open_tags:
        raise _unreadable(f"Unexpected end tag {where}")
    if not (found := END_TAG.match(source, position)):
        raise _unreadable(f"Unclosed end tag {where}")
    expected, name = open_tags[-1][0], found[1].lower()
    if name and name != expected:
        raise _unreadable(f'Unmatched end tag {where}, expected "</{expected}>", found "</{name}>"')
    return found


def _unescape(text):
    """Telegram knows four names and the numbers; `&nbsp;` is shown as typed."""

    def character(found):
        if found[1]:
            return NAMED[found[1]]
        code = int(found[2]) if found[2] else int(found[3], 16)
        return chr(code) if 0 < code < 0x10FFFF else found[0]

    return ESCAPE.sub(character, text)


def _at(source, position):
    return f"at byte offset {len(source[:position].encode())}"


def _unreadable(reason):
    return Violation(f"can't parse entities: {reason}")
