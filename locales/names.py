"""People's names: how they are stored and compared, and how a voice says them."""

import re
import unicodedata
from itertools import groupby

from anyascii import anyascii

LONGEST = 24
MOST_WORDS, MOST_PARTS, LONGEST_PART = 2, 3, 15
"""A name is spoken only if it is short, so that nobody can have a sentence read out to a child.
Hyphens divide a word into parts, whose length is counted in Latin letters."""

_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
_JOINERS = "\u200c\u200d"
_BOXED = "Ⓐ-Ⓩ🄰-🅉🅐-🅩🅰-🆉"
"""Each is a fancy letter within a word, and an emoji on its own."""
_EMOJI_WITH_LETTERS = "ℹ™㊗㊙🈁-🉑"
_EMOJI_OF_OTHER_KINDS = "[0-9#*]\u20e3|[‼⁉〰〽↔⤴⤵◻-◾\U0001f3fb-\U0001f3ff]"
"""Unicode counts these among digits, punctuation, mathematical signs and modifiers."""
_WITHIN_WORDS = "'’-"


def clean_name(name: str) -> str:
    """Capped, on one line, with no control marks. Empty if nothing in it can be seen."""
    name = visible(name[:256])
    name = name if len(name) <= LONGEST else name[: LONGEST - 1] + "…"
    return name if any(unicodedata.category(x)[0] not in "CMZ" for x in name) else ""


def visible(name: str) -> str:
    """Without marks that only steer the text around it. The joiners are part of a spelling."""
    kept = (
        letter
        for letter in " ".join(name.split())
        if letter in _JOINERS or unicodedata.category(letter) not in ("Cc", "Cf", "Co", "Cs")
    )
    text = "".join(letter for letter in kept if letter not in _BLANKS)
    return unicodedata.normalize("NFC", " ".join(text.split()))


def without_emoji(name: str) -> str:
    """The name as a picture shows it. It may be empty."""
    text = re.sub(_EMOJI_OF_OTHER_KINDS, " ", _unboxed(name))
    text = "".join(" " if unicodedata.category(x) in ("So", "Cn") else x for x in text)
    return " ".join(word for word in text.split() if word.strip(_JOINERS))


def has_letters(name: str) -> bool:
    return bool(_words(name))


def is_same_name(one: str, other: str) -> bool:
    """Letter case, fancy letters and emoji make no other name."""
    return _plain(one) == _plain(other)


def sayable(name: str, alphabet: str = "") -> str:
    """The name as a voice should be given it. Empty if no voice could, whatever its language.

    `alphabet` is a character class of the letters that the voice reads, besides Western Europe's.
    It would spell out any other, so a word with one is given in Latin letters.
    """
    words = _words(name)
    parts = [part for word in words for part in word.split("-")]
    is_short = len(words) <= MOST_WORDS and len(parts) <= MOST_PARTS
    is_short &= len(re.findall("['’]", "".join(words))) <= 1
    if not (is_short and all(0 < len(_in_latin(part)) <= LONGEST_PART for part in parts)):
        return ""
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in "".join(words)):
        return ""  # Arabic and Hebrew write few vowels, so only the consonants would be left
    return " ".join("-".join(_readable(x, alphabet) for x in word.split("-")) for word in words)


def _words(name: str) -> list[str]:
    """Runs of letters with their marks. A voice would describe emoji, and obey its own markup."""
    text = unicodedata.normalize("NFKC", _unboxed(re.sub(f"[{_JOINERS}]", "", name)))
    text = re.sub("[\u0300-\u036f]", "", text)  # accents that fit no letter, such as stress marks
    runs = groupby(text, lambda x: unicodedata.category(x)[0] in "LM" or x in _WITHIN_WORDS)
    words = (
        re.sub("-+", "-", "".join(run)).strip(_WITHIN_WORDS) for is_word, run in runs if is_word
    )
    return [word for word in words if any(map(str.isalpha, word))]


def _unboxed(name: str) -> str:
    """With plain letters for boxed ones, and without the emoji that could pass for letters."""
    text = re.sub("[\ufe00-\ufe0f\U000e0100-\U000e01ef]", "", visible(name))
    text = re.sub(rf"[{_EMOJI_WITH_LETTERS}]|(?<!\S)[{_BOXED}](?!\S)", " ", text)
    return re.sub(f"[{_BOXED}]", lambda letter: unicodedata.name(letter[0])[-1], text)


def _plain(name: str) -> str:
    return (" ".join([*_words(name), *re.findall(r"\d+", name)]) or visible(name)).casefold()


def _readable(part: str, alphabet: str) -> str:
    if not re.fullmatch(f"[A-Za-zÀ-ÿ'’]+|[{alphabet}'’]+", part):
        return _in_latin(part).capitalize()
    # A voice spells out a word in capitals, and makes a word of each capital inside one.
    return part.capitalize() if sum(map(str.isupper, part)) > 2 else part


def _in_latin(part: str) -> str:
    return re.sub("[^A-Za-z]", "", anyascii(part))
