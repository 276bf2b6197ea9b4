"""A question's options as a chat shows them: labelled, numbered, and with their drawings."""

from rollalong.engine.questions import ROLL, Option, Question
from rollalong.locales import Words


def label(words: Words, option: Option) -> str:
    return words.text(f"{option.message}.button", **option.facts)


def numbered(question: Question) -> dict[int, Option]:
    """The options of a choice, by the number on their button and picture. A roll has none."""
    return dict(enumerate((option for option in question.flat() if option.key != ROLL), 1))


def labels(words: Words, question: Question) -> dict[str, str]:
    """Each option's button label, by its key."""
    marks = {option.key: f"{_keycaps(number)} " for number, option in numbered(question).items()}
    return {x.key: marks.get(x.key, "") + label(words, x) for x in question.flat()}


def _keycaps(number: int) -> str:
    return "".join(f"{digit}\ufe0f\u20e3" for digit in str(number))
