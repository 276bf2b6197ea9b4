"""Puts people's names into messages so that they stay plain text."""

import html
import re
import unicodedata
from collections.abc import Sequence

from rollalong.bot.store.members import Member
from rollalong.engine.tables.seats import Seat
from rollalong.locales import Words
from rollalong.locales.names import without_emoji

_LINK_START = re.compile(r"(?<![\w<])[@/#](?=\w)|\.(?=[^\W\d]{2})")
_PLACEHOLDERS = 0xE000
"""Private-use letters hold the names' places until the sentence has been formatted and escaped."""


def inert(name: str) -> str:
    """Hides commands, mentions and links from Telegram, and isolates right-to-left text."""
    name = _LINK_START.sub("\\g<0>\u2060", name)
    is_right_to_left = any(unicodedata.bidirectional(x) in ("R", "AL") for x in name)
    return f"\u2068{name}\u2069" if is_right_to_left else name


def seat_name(words: Words, seat: Seat) -> str:
    name = inert(seat.person.name) if seat.person else ""
    return f"{words.text(f'{seat.animal}.emoji')} {name or _nameless(words, seat)}"


def pictured_name(words: Words, seat: Seat) -> str:
    """The name beside a seat's animal in the board's picture."""
    return without_emoji(seat.person.name if seat.person else "") or _nameless(words, seat)


def _nameless(words: Words, seat: Seat) -> str:
    """Someone with no name, or none that can be seen, goes by their animal."""
    return words.text("computer" if seat.is_machine else f"{seat.animal}.button")


def member_name(words: Words, member: Member) -> str:
    if member.animal:
        return seat_name(words, Seat(member.animal, person=member.person))
    return inert(member.person.name) or words.text("stats-nameless")


class Names:
    """Gives the formatter a placeholder for each name, and fills in the names afterwards."""

    def __init__(self, names: Sequence[str] = (), accounts: Sequence[int | None] = ()) -> None:
        self.of = [chr(_PLACEHOLDERS + 2 * number) for number in range(len(names))]
        self.mention = [chr(_PLACEHOLDERS + 2 * number + 1) for number in range(len(names))]
        self._plain = {
            ord(mark): name
            for marks in (self.of, self.mention)
            for mark, name in zip(marks, names, strict=True)
        }
        self._html = {mark: html.escape(name) for mark, name in self._plain.items()}
        for mark, account in zip(map(ord, self.mention), accounts, strict=False):
            if account:
                self._html[mark] = f'<a href="tg://user?id={account}">{self._html[mark]}</a>'

    @classmethod
    def at(cls, words: Words, seats: Sequence[Seat]) -> "Names":
        return cls([seat_name(words, seat) for seat in seats], [seat.account for seat in seats])

    def placeholder(self, plain: str, markup: str) -> str:
        """One more placeholder, for HTML of our own whose visible text is `plain`."""
        mark = _PLACEHOLDERS + len(self._plain)
        self._plain[mark], self._html[mark] = plain, markup
        return chr(mark)

    def plain(self, text: str) -> str:
        return text.translate(self._plain)

    def html(self, text: str) -> str:
        return html.escape(text, quote=False).translate(self._html)

    def length(self, text: str) -> int:
        """In UTF-16 units, as Telegram counts."""
        return len(self.plain(text).encode("utf-16-le")) // 2
