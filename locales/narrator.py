"""Puts events and questions into spoken sentences. en/spoken.ftl explains the messages."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import zip_longest

from rollalong.engine.events import Event, Facts, Tone
from rollalong.engine.questions import ROLL_QUESTION, Option, Question
from rollalong.locales.words import Words, person
from rollalong.locales.written_story import write_event

MOST_OPTIONS = 3
"""As many as a small child can hold in mind."""
FEELINGS = ("groan", "glad")
"""The character's exclamations, which the computer's lines get as ready text."""
_TEACHING = ("say-ask-roll", "retry-")
"""The first wordings of these say what to answer."""


class Narrator:
    """Puts events and questions into sentences, taking each message's wordings in turn."""

    def __init__(self, words: Words, animals: Sequence[str] = ()) -> None:
        self.words = words
        self.animals = animals
        self.me: int | None = None
        """The seat that is spoken of as "I"."""
        self.character = ""
        """That seat's animal."""
        self.you: int | None = None
        """The seat that is being spoken to, and needs no name."""
        self.by_touch = False
        """Nothing can be heard, so the child is told to touch where they would be told to speak."""
        self.has_template = True
        self.names_owners = False
        """The others are far away, so each line about one of them says whose move it is."""
        self.chapter = 0
        """Messages begin so many wordings on, so that each day of a long game sounds new."""
        self._uses: Counter[str] = Counter()
        self._roll: Facts = {}
        self._since_roll: Counter[str] = Counter()

    def rehearsal(self) -> "Narrator":
        """One that says what this one would say next, and uses up no wording."""
        other = copy(self)
        other._uses, other._since_roll = self._uses.copy(), self._since_roll.copy()
        return other

    def line(self, id: str, /, **facts: object) -> str:
        """The next wording of a message. It is empty where nothing is to be said."""
        if self.by_touch and self.words.has(f"{id}-touch"):
            id = f"{id}-touch"
        if not self.has_template and self.words.has(f"{id}-no-template"):
            id = f"{id}-no-template"
        turn = self._uses[id] + (0 if id.startswith(_TEACHING) else self.chapter)
        self._uses[id] += 1
        hints = {
            f"{name}-hint": _in_turn(self.words.wordings(f"hint-{thing}"), turn)
            for name, thing in facts.items()
            if isinstance(thing, str) and self.words.has(f"hint-{thing}")
        }
        for feeling in FEELINGS if id.endswith("-me") else ():
            hints[feeling] = _in_turn(self.words.wordings(f"say-{self.character}-{feeling}"), turn)
        return _in_turn(self.words.wordings(id, **facts, **hints), turn)

    def recall(self, earlier: Iterable[Event]) -> None:
        """Take up a story in mid-turn, since a line may speak of the roll that came before it."""
        self._roll = next((x.facts for x in reversed([*earlier]) if x.tone is Tone.DICE), {})

    def event(self, event: Event, variant: str = "") -> str:
        """`variant` names another way to tell it, which is used if the event has that message."""
        if event.tone is Tone.DICE:
            self._roll, self._since_roll = event.facts, Counter()
        self._since_roll[event.kind] += 1
        id = self._message(event, variant)
        if id is None:
            names = [self.words.name(animal) for animal in self.animals]
            return speakable(write_event(self.words, event, names))
        facts = {
            **self._roll,
            "who": self._who(event.seat),
            "others": tuple(self.animals[seat] for seat in event.others if seat != self.me),
            "nth": self._since_roll[event.kind],
            **event.facts,
        }
        return self.line(id, **facts)

    def is_theirs(self, event: Event) -> bool:
        """Whether it is told with its owner's name, as somebody else's."""
        return self.names_owners and event.seat not in (None, self.me, self.you)

    def is_said_by_me(self, event: Event, variant: str = "") -> bool:
        """Whether the computer's character tells this, and not the host."""
        return (self._message(event, variant) or "").endswith("-me")

    def question(self, question: Question, offered: Sequence[Option], seat: int | None) -> str:
        if not self.words.has(f"say-{question.message}"):
            name = "" if seat is None else self.words.name(self.animals[seat])
            written = self.words.line(question.message, name=name, **question.facts)
            return f"{speakable(written)} {self.options(offered)}"
        asked = self._ask(f"say-{question.message}", question, offered, seat)
        if seat in (None, self.you) or question.message == ROLL_QUESTION.message:
            return asked
        return f"{self.line('say-call', who=self._who(seat))} {asked}"

    def retry(self, question: Question, offered: Sequence[Option], seat: int | None) -> str:
        """The question in other words, with a hint if it has one."""
        id = f"retry-{question.message}"
        return self._ask(id if self.words.has(id) else "retry-options", question, offered, seat)

    def options(self, offered: Sequence[Option], id: str = "say-options") -> str:
        return self.line(id, options=self._either(offered))

    def further_options(self, question: Question, offered: Sequence[Option]) -> str:
        """Another page of them, straight after the question."""
        return self.line("say-options", options=self._either(offered, f"say-{question.message}"))

    def _message(self, event: Event, variant: str) -> str | None:
        suffixes = [variant] if variant else []
        is_theirs = self.is_theirs(event)
        if self.me in event.others:
            suffixes += ["theirs-with-me", "with-me"] if is_theirs else ["with-me"]
        suffixes += ["theirs"] if is_theirs else []
        if event.seat is not None and event.seat in (self.me, self.you):
            suffixes.append("me" if event.seat == self.me else "you")
        ids = [*(f"say-{event.kind}-{suffix}" for suffix in suffixes), f"say-{event.kind}"]
        return next(filter(self.words.has, ids), None)

    def _ask(self, id: str, question: Question, offered: Sequence[Option], seat: int | None) -> str:
        facts = {"who": self._who(seat), "options": self._either(offered, id), **question.facts}
        return self.line(id, **facts)

    def _either(self, offered: Sequence[Option], asked: str = "") -> str:
        *first, last = [self._option(option, asked) for option in offered] or [""]
        return self.words.text("say-or", first=", ".join(first), last=last) if first else last

    def _option(self, option: Option, asked: str) -> str:
        """Its spoken message says what it brings, unless the question has. Else it is named."""
        ids = (f"{asked}-{option.message}", f"say-{option.message}", option.message)
        return self.words.text(next(filter(self.words.has, ids)), **option.facts)

    def _who(self, seat: int | None) -> str:
        return "" if seat is None else self.animals[seat]


def read_aloud(
    words: Words,
    events: Iterable[Event],
    animals: Sequence[str],
    question: Question | None = None,
    seat: int | None = None,
    names: Sequence[str] = (),
) -> list[str]:
    """What happened, and then the question to `seat`. A seat with no name goes by its animal."""
    called = [person(name or "") or animal for animal, name in zip_longest(animals, names)]
    narrator = Narrator(words, called)
    lines = [narrator.event(event) for event in events]
    if question:
        lines.append(narrator.question(question, question.options[:MOST_OPTIONS], seat))
    return [line for line in lines if line]


def _in_turn(wordings: list[str], turn: int) -> str:
    return wordings[turn % len(wordings)]


def speakable(written: str) -> str:
    """Without emoji, which a voice would describe, and with a capital in spite of them."""
    letters = (x for x in written if unicodedata.category(x) != "So" and x not in "\ufe0f\u200d")
    text = " ".join("".join(letters).split())
    return text[:1].upper() + text[1:]
