"""Tells a typed reply that asks how to play from other talk. Its phrases are in `chat.ftl`."""

import re
from fnmatch import fnmatchcase
from functools import cache

from rollalong.locales import languages, words_in
from rollalong.locales.refusal import plain_text

BUTTON_EMOJI = "❓"
MOST_LETTERS = 200
_CLAUSE_BREAK = re.compile(r"[.,;:!?¡¿…—–、。？\n]")


def asks_how_to_play(text: str) -> bool:
    """Whether a whole clause is such a question, in any language. "Grandma rules!" is not."""
    clauses = _CLAUSE_BREAK.split(text) if len(text) <= MOST_LETTERS else []
    return text.strip() == BUTTON_EMOJI or any(
        fnmatchcase(said, phrase)
        for language in languages()
        for said in filter(None, (_bare(clause, language) for clause in clauses))
        for phrase in _phrases(language)
    )


def _bare(text: str, language: str) -> str:
    """Without words such as "please", and without spaces, which Korean sets freely."""
    return "".join(word for word in plain_text(text).split() if word not in _fillers(language))


@cache
def _fillers(language: str) -> frozenset[str]:
    return frozenset(map(plain_text, words_in(language).text("how-to-play-fillers").split(",")))


@cache
def _phrases(language: str) -> list[str]:
    listed = words_in(language).text("how-to-play-questions").split(",")
    return ["*".join(_bare(part, language) for part in phrase.split("*")) for phrase in listed]
