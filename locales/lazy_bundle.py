"""A Fluent bundle that parses each message when it is first needed."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Message

_ENTRY_START = re.compile(r"^(?=(-?[a-zA-Z][\w-]*) *=)", re.MULTILINE)
"""In Fluent, the further lines of a message are indented."""


class LazyBundle(FluentBundle):
    """Parsing a whole language would delay the greeting by a fifth of a second."""

    def __init__(self, language: str, files: Iterable[str], functions: dict[str, Any]) -> None:
        """`files` has the text of each."""
        super().__init__([language], functions, use_isolating=False)
        self.sources: dict[str, str] = defaultdict(str)
        """Each entry as it is written, by its id. A term's id begins with a hyphen."""
        for file in files:
            _, *parts = _ENTRY_START.split(f"{file}\n")
            for id, source in zip(parts[::2], parts[1::2], strict=True):
                self.sources[id] += source
        self._parsed: set[str] = set()

    def has_message(self, message_id: str) -> bool:
        self._parse(message_id)
        return super().has_message(message_id)

    def _lookup(self, entry_id: str, term: bool = False) -> Message:
        """The library calls this for a message, and for each one that it refers to."""
        self._parse(f"-{entry_id}" if term else entry_id)
        return super()._lookup(entry_id, term)

    def _parse(self, id: str) -> None:
        if id in self.sources and id not in self._parsed:
            self.add_resource(FluentResource(self.sources[id]))
            self._parsed.add(id)
