"""Compares a language with English, to find missing, unused and confusable messages."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from rollalong.locales.languages import ENGLISH, FOLDER
from rollalong.locales.narrator import FEELINGS

READ_BY_CODE = frozenset({"button", "emoji", "hear", "hear-also", "rules", "title"})
"""Attributes that the code reads. A language may add any others for its own grammar."""

_GRAMMAR = frozenset({"counting", "gender"})
"""Attributes that COUNT and GENDER read where a language has them."""
_SPOKEN = re.compile(
    r"(?:say|retry)-(.+?)(?:-theirs)?"
    r"(?:-with-me|-you|-me|-touch|-helped|-known|-new|-unasked|-no-template)?"
)
_ONLY_WRITTEN = frozenset({"name", "other"})
_OF_A_SEAT = {"who", *FEELINGS}


@dataclass
class Uses(Visitor):
    """What some Fluent text refers to."""

    arguments: set[str] = field(default_factory=set)
    forms: set[str] = field(default_factory=set)
    messages: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, nodes: object) -> "Uses":
        uses = cls()
        uses.visit(nodes)
        return uses

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.arguments.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add(node.id.name)
        if node.attribute:
            self.forms.add(node.attribute.name)

    def visit_NamedArgument(self, node: ast.NamedArgument) -> None:
        if node.name.name == "form":
            self.forms.add(node.value.value)


def check_messages(folder: Path) -> list[str]:
    english, _ = _read(FOLDER / ENGLISH)
    own, problems = _read(folder)
    uses = Uses.of(list(own.values()))
    problems += [f"{name}: missing message" for name in english if name not in own]
    problems += [f"{name}: used, but not written" for name in sorted(uses.messages - own.keys())]
    attributes = {attribute for message in own.values() for attribute in _attributes(message)}
    problems += [f'form "{form}": no message has it' for form in sorted(uses.forms - attributes)]
    for name, message in own.items():
        if not (name in english or name in uses.messages or _is_optional(name, english)):
            problems.append(f"{name}: unused message")
            continue
        found = _compare(message, english.get(name), _offered(name, english), uses.forms)
        problems += [f"{name}: {problem}" for problem in found]
    return problems


def check_answers(lists: Iterable[tuple[str, Mapping[str, Sequence[str]]]]) -> list[str]:
    """`lists` has questions, each with its options' answer words."""
    problems: dict[str, None] = {}
    for _, options in lists:
        spoken = {key: set(" ".join(said).casefold().split()) for key, said in options.items()}
        whole = {key: {phrase.casefold() for phrase in said} for key, said in options.items()}
        for one, other in combinations(sorted(spoken), 2):
            # Intents are short sentences, which cannot avoid sharing words such as "I".
            compared = whole if any(x.startswith("intent-") for x in (one, other)) else spoken
            for word in sorted(compared[one] & compared[other]):
                problems[f'{one} and {other}: options of one question share "{word}"'] = None
        problems |= {f"{key}: no answer word": None for key, said in spoken.items() if not said}
    return list(problems)


def _read(folder: Path) -> tuple[dict[str, ast.Message], list[str]]:
    messages: dict[str, ast.Message] = {}
    problems = []
    for file in sorted(folder.rglob("*.ftl")):
        try:
            source = file.read_text("utf-8-sig")
        except UnicodeError:
            problems.append(f"{file.name}: save it as UTF-8")
            continue
        for entry in parse(source).body:
            if isinstance(entry, ast.Junk):
                line = source.count("\n", 0, entry.span.start if entry.span else 0) + 1
                problems.append(f"{file.name}, line {line}: {entry.annotations[0].message}")
            elif isinstance(entry, ast.Message) and (
                messages.setdefault(entry.id.name, entry) is not entry
            ):
                problems.append(f"{entry.id.name}: written twice")
    return messages, problems


def _compare(
    message: ast.Message, english: ast.Message | None, offered: set[str], forms: set[str]
) -> Iterator[str]:
    used, own = Uses.of(message).arguments, _attributes(message)
    is_spoken = message.id.name.startswith(("say-", "retry-", "hint-"))
    if english:
        needed = READ_BY_CODE & _attributes(english)
        yield from (f"missing .{name}" for name in sorted(needed - own))
        if english.value and not message.value:
            yield "missing value"
        wanted = Uses.of(english).arguments
        if is_spoken:  # only what every English wording needs
            wanted = wanted.intersection(*(Uses.of(x).arguments for x in english.attributes))
            wanted &= Uses.of(english.value).arguments
        yield from (f"missing argument ${name}" for name in sorted(wanted - used))
    yield from (f"unknown argument ${name}" for name in sorted(used - offered))
    if not is_spoken:
        yield from (f"unused .{name}" for name in sorted(own - forms - READ_BY_CODE - _GRAMMAR))


def _offered(name: str, english: Mapping[str, ast.Message]) -> set[str]:
    """Every way to speak of one event, or to ask one question, gets the same facts."""
    if name == "person":
        return {"name", "ending"}
    if not _SPOKEN.fullmatch(name):
        return Uses.of(english.get(name)).arguments
    family = [message for other, message in english.items() if _subject(other) == _subject(name)]
    is_of_a_seat = _subject(name) in english
    return (Uses.of(family).arguments - _ONLY_WRITTEN) | (_OF_A_SEAT if is_of_a_seat else set())


def _subject(name: str) -> str:
    spoken = _SPOKEN.fullmatch(name)
    return spoken[1] if spoken else name


def _is_optional(name: str, english: Mapping[str, ast.Message]) -> bool:
    """A language may speak an event in more persons than English, and name more numbers.

    It may also name an option in a way of its own for one question.
    """
    is_spoken = _SPOKEN.fullmatch(name) and f"say-{_subject(name)}" in english
    splits = ((name[:at], name[at + 1 :]) for at, letter in enumerate(name) if letter == "-")
    is_option = any(x.startswith("say-") and {x, y} <= english.keys() for x, y in splits)
    return bool(is_spoken or is_option or re.fullmatch(r"number-\d+", name))


def _attributes(message: ast.Message) -> set[str]:
    return {attribute.id.name for attribute in message.attributes}
