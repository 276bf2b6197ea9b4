"""Finds the option that a typed reply chooses: by its word, its emoji or its number."""

from collections.abc import Collection

from rollalong.bot.messages import options
from rollalong.engine.questions import ROLL, Question
from rollalong.locales import Words
from rollalong.locales.refusal import find_mentions, plain_text

DIE = "🎲"
MOST_WORDS = 8
"""A longer reply is taken for talk about the game."""
MOST_LETTERS = 100


def typed_answer(text: str, question: Question, languages: Collection[Words]) -> str | None:
    """The option's key. None if the text names none or several, or refuses it."""
    if len(text) > MOST_LETTERS or len(text.split()) > MOST_WORDS:
        return None
    said = plain_text(text)
    if not said:
        return _by_emoji(text, question, next(iter(languages)))
    numbered = {str(number): x.key for number, x in options.numbered(question).items()}
    if said.replace(" ", "") in numbered:
        return numbered[said.replace(" ", "")]
    # Words such as "yes" and "me" occur in any talk, so they count only when they stand alone.
    ready = {plain_text(x) for words in languages for x in words.answers("intent-ready")}
    if not numbered and said in ready:
        return ROLL
    phrases = {
        x.key: [phrase for words in languages for phrase in words.answers(x.message, **x.facts)]
        for x in question.flat()
    }
    named = frozenset.intersection(*(find_mentions(text, phrases, x).named for x in languages))
    return next(iter(named)) if len(named) == 1 else None


def _by_emoji(text: str, question: Question, words: Words) -> str | None:
    marks = {x.key: options.label(words, x)[:1] for x in question.flat()} | {ROLL: DIE}
    found = [key for key, mark in marks.items() if mark and mark in text]
    return found[0] if len(found) == 1 else None
