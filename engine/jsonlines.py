"""Read a user's file of JSON objects, however an editor has saved it."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from rollalong.engine.errors import RollalongError

MAX_BYTES = 64 * 1024 * 1024
MAX_OBJECT_CHARACTERS = 2_000_000
MAX_NESTING = 16

_START = re.compile(r"[^\s\ufeff,\[\]\x1a]")
"""Skips what may stand between objects, the brackets and commas of one big array included."""
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|[{}\[\]]|\n(?=\ufeff?\{)')
_NEXT_OBJECT = re.compile(r"\n(?=\ufeff?\{)")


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
    """Each object with the line on which it starts. The first fault is raised."""
    for line, found in scan_objects(data):
        if isinstance(found, FileError):
            raise found
        yield line, found


def scan_objects(data: bytes) -> Iterator[tuple[int, dict[str, Any] | FileError]]:
    """Like `read_objects`, but a damaged object is yielded as an error, and the rest are read."""
    text = _decode(data)
    position, counted, line = 0, 0, 1
    while found := _START.search(text, position):
        start = found.start()
        line, counted = line + text.count("\n", counted, start), start
        try:
            position = _end_of_object(text, start, line)
            yield line, _parse(text[start:position], line)
        except FileError as error:
            yield line, error
            following = _NEXT_OBJECT.search(text, start)
            position = following.end() if following else len(text)


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise FileError(f"The file is larger than {MAX_BYTES >> 20} MB; split it.")
    try:
        text = data.decode(json.detect_encoding(data), errors="replace")
    except UnicodeError:
        raise FileError("The file is not UTF-8 or UTF-16 text.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _end_of_object(text: str, start: int, line: int) -> int:
    """Finds it without parsing, so that the limits hold before any work is done."""
    if text[start] != "{":
        raise FileError(f"Line {line} is not a JSON object.")
    depth, limit = 0, start + MAX_OBJECT_CHARACTERS
    for token in _TOKEN.finditer(text, start, limit):
        if token[0] == "\n":
            break  # the next object begins
        depth += (token[0] in "{[") - (token[0] in "}]")
        if depth == 0:
            return token.end()
        if depth > MAX_NESTING:
            raise FileError(f"Line {line} is nested more than {MAX_NESTING} deep.")
    else:
        if limit < len(text):
            raise FileError(f"Line {line} is longer than {MAX_OBJECT_CHARACTERS:,} characters.")
    raise FileError(f"Line {line} is cut off before its end.")


def _parse(text: str, line: int) -> dict[str, Any]:
    try:
        parsed: dict[str, Any] = json.loads(text, object_pairs_hook=_lower_keys)
    except json.JSONDecodeError as error:
        where = line + error.lineno - 1
        raise FileError(f"Line {where} is not valid JSON ({error.msg.lower()}).") from None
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
