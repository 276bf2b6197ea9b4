"""Stored transcripts, which show any change of behaviour as a diff."""

import os
from pathlib import Path

FOLDER = Path(__file__).parent / "transcripts"


def assert_golden(name, text):
    """To store what the program does now, run with ROLLALONG_REWRITE=1 and read the diff."""
    path = FOLDER / (name if Path(name).suffix else f"{name}.txt")
    text = text.rstrip("\n") + "\n"
    if os.environ.get("ROLLALONG_REWRITE"):
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
    assert text == path.read_text(encoding="utf-8")
