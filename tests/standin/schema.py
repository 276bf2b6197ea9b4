"""Check fields against the Bot API's machine-readable description, where it is at hand."""

import json
import re
from functools import cache
from pathlib import Path

DESCRIPTION = Path(__file__).resolve().parents[3] / "shared" / "telegram-api" / "api.min.json"
PLAIN = {
    "Boolean": (bool,),
    "Float": (int, float),
    "InputFile": (bytes,),
    "Integer": (int,),
    "String": (str,),
}


@cache
def load_schema(path=DESCRIPTION):
    return Schema(json.loads(path.read_text(encoding="utf-8"))) if path.is_file() else None


class Schema:
    """The Bot API's description of its methods and types."""

    def __init__(self, description):
        self._methods = description["methods"]
        self._types = description["types"]

    def call_problems(self, method, fields):
        return self._field_problems(self._methods[method], fields, method)

    def problems(self, types, value, where):
        """Nothing if the value is of one of the types; else what the nearest type objects to."""
        return min((self._problems(name, value, where) for name in types), key=len)

    def _problems(self, name, value, where):
        wrong_type = [f"{where} must be {name}, not {value!r:.60}"]
        if name in PLAIN:
            fits = isinstance(value, PLAIN[name]) and isinstance(value, bool) == (name == "Boolean")
            return [] if fits else wrong_type
        if name.startswith("Array of "):
            if not isinstance(value, list):
                return wrong_type
            inner = [name.removeprefix("Array of ")]
            return [
                problem
                for index, item in enumerate(value)
                for problem in self.problems(inner, item, f"{where}[{index}]")
            ]
        if subtypes := self._types[name].get("subtypes"):
            return self.problems(subtypes, value, where)
        if not isinstance(value, dict):
            return wrong_type
        return self._field_problems(self._types[name], value, where)

    def _field_problems(self, definition, given, where):
        known = {field["name"]: field for field in definition.get("fields", [])}
        problems = [f"{where} has no field {name}" for name in given if name not in known]
        for name, field in known.items():
            if name not in given:
                problems += [f"{where}.{name} is required"] if field["required"] else []
                continue
            problems += self.problems(field["types"], given[name], f"{where}.{name}")
            # The description tells the members of a union apart only in prose.
            tag = name == "type" and re.search(r"must be (\w+)$", field["description"])
            if tag and given[name] != tag[1]:
                problems.append(f"{where}.type must be {tag[1]}")
        return problems
