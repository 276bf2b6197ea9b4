"""Reads the words of a Vosk model, which Vosk itself does not list."""

import mmap
import struct
from collections.abc import Iterator
from pathlib import Path

from rollalong.voice.speech.models.installed import vosk_files

_SYMBOL_TABLE = struct.pack("<i", 2125658996)
"""OpenFst's magic number for a table of symbols."""
_HEADER_BYTES = 1000


def vocabulary(model: Path) -> Iterator[str]:
    graph = next(vosk_files(model, "Gr.fst")).parent
    if (graph / "words.txt").is_file():
        with (graph / "words.txt").open(encoding="utf-8", errors="replace") as lines:
            yield from (line.split()[0] for line in lines if line.strip())
        return
    # Small models keep their words only in the language model, just after its header.
    with (
        (graph / "Gr.fst").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data,
    ):
        data.seek(data[:_HEADER_BYTES].index(_SYMBOL_TABLE) + len(_SYMBOL_TABLE))
        _text(data)  # the table's name
        _, count = struct.unpack("<qq", data.read(16))
        for _ in range(count):
            yield _text(data)
            data.read(8)  # the word's id


def _text(data: mmap.mmap) -> str:
    (length,) = struct.unpack("<I", data.read(4))
    return data.read(length).decode(errors="replace")
