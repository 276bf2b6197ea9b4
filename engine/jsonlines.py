"""Reads a user's file of JSON objects, however an editor has saved it."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from rollalong.system.errors import RollalongError

MAX_BYTES = 64 * 1024 * 1024
MAX_OBJECT_CHARACTERS = 2_000_000
MAX_NESTING = 16

_START = re.compile(r"[^\s\ufeff,\[\]\x1a]")
"""Skips what may stand between objects, the brackets and commas of one big array included."""
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"|\n(?=\ufeff?\{)|,\s*+(?=\{)|[{}\[\]"\\]')
"""A whole string, a bracket, or something that may show that the object is damaged."""
_NEXT_OBJECT = re.compile(r'\n(?=\ufeff?\{)|[^:\s]\s*+(?=\{\s*+")')
"""Ends at a brace that starts a line, or at one that opens an object and is no key's value."""
_CLOSING = {"{": "}", "[": "]"}


class FileError(RollalongError, ValueError):
    """A file, or one object in it, that cannot be read."""


def read_file(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return read_stream(file)
    except OSError as error:
        raise FileError(f"Cannot read {path}: {error.strerror}.") from None


def read_stream(file: BinaryIO) -> bytes:
    return file.read(MAX_BYTES + 1)


def read_objects(data: bytes) -> Iterator[tuple[int, dict[str, Any]]]:
    """Yield each object with the line on which it starts. The first fault is raised."""
    for line, found in scan_objects(data):
        if isinstance(found, FileError):
            raise found
        yield line, found


def scan_objects(data: bytes) -> Iterator[tuple[int, dict[str, Any] | FileError]]:
    """Like `read_objects`, but a damaged object is yielded as an error, and the rest are read."""
    if len(data) > MAX_BYTES:
        raise FileError(f"The file is larger than {MAX_BYTES >> 20} MB; split it.")
    text = _decode(data, errors="replace")  # a bad byte must not hide the other objects
    position, counted, line, is_after_fault = 0, 0, 1, False
    while found := _START.search(text, position):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        position = start
        try:
            position = _end_of_object(text, start, line)
            yield line, _parse(text[start:position], line)
            is_after_fault = False
        except FileError as error:
            if found[0] == "{" or not is_after_fault:  # else it is the rest of a damaged object
                yield line, error
            is_after_fault = True
            if position == start:
                following = _NEXT_OBJECT.search(text, start)
                position = following.end() if following else len(text)


def read_one_object(data: bytes) -> tuple[dict[str, Any], str]:
    """Return a file's only object, and the file's text. A blank file gives an empty object."""
    try:
        text = _decode(data, errors="strict").strip("\ufeff\x1a")
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(error.encoding).count("\n") + 1
        raise FileError(f"Line {line} is not UTF-8 or UTF-16 text.") from None
    try:
        found = _parse(text if text.strip() else "{}", 1)
    except RecursionError:
        raise FileError("Line 1 starts an object that is nested too deep.") from None
    if not isinstance(found, dict):
        raise FileError("Line 1 is not a JSON object.")
    return found, text


def _decode(data: bytes, errors: str) -> str:
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors).read()


def _end_of_object(text: str, start: int, line: int) -> int:
    """Find the end without parsing, so that the limits hold before any work is done."""
    if text[start] != "{":
        raise FileError(f"Line {line} is not a JSON object.")
    awaited: list[str] = []
    limit = start + MAX_OBJECT_CHARACTERS
    for match in _TOKEN.finditer(text, start, limit):
        token = match[0]
        if token in _CLOSING:
            awaited.append(_CLOSING[token])
            if len(awaited) > MAX_NESTING:
                raise FileError(f"Line {line} is nested more than {MAX_NESTING} deep.")
        elif token == awaited[-1]:
            awaited.pop()
            if not awaited:
                return match.end()
        elif token == '"' and text.find("\n", match.end(), limit) < 0:
            break  # a string that runs to the limit, or to the file's end
        elif not (_is_string(token) or (token[0] == "," and awaited[-1] == "]")):
            raise _cut_off(line)
    if limit < len(text):
        raise FileError(f"Line {line} is longer than {MAX_OBJECT_CHARACTERS:,} characters.")
    raise _cut_off(line)


def _is_string(token: str) -> bool:
    return token[0] == '"' and len(token) > 1


def _cut_off(line: int) -> FileError:
    return FileError(f"Line {line} is cut off before its end, or lacks a bracket or a quote.")


def _parse(text: str, line: int) -> dict[str, Any]:
    try:
        parsed: dict[str, Any] = json.loads(text, object_pairs_hook=_lower_keys)
    except json.JSONDecodeError as error:
        at, cause = error.pos, error.msg.lower().removesuffix(" at").removesuffix(" starting")
        if (before := text[:at].rstrip()).endswith(",") and text[at : at + 1] in ("}", "]"):
            at, cause = len(before), "a comma too many"
        where = line + text.count("\n", 0, at)
        raise FileError(f"Line {where} is not valid JSON ({cause}).") from None
    except KeyError as error:
        raise FileError(f"Line {line} gives the key {error.args[0][:40]!r} twice.") from None
    except ValueError:
        raise FileError(f"Line {line} holds a number with too many digits.") from None
    return parsed


def _lower_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, value in pairs:
        key = key.strip().lower()
        if key in result:
            raise KeyError(key)
        result[key] = value
    return result
