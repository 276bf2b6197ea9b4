"""Reads a file of recorded trials, and takes each through the same steps as a live answer."""

import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rollalong.engine.jsonlines import read_file, read_objects
from rollalong.system.errors import RollalongError
from rollalong.voice.speech.recognition.answer_finder import hear_recording
from rollalong.voice.speech.recognition.audio import read_recording
from rollalong.voice.speech.recognition.matcher import Matcher

MAX_OPTIONS = 100


def run_trials(path: Path, matcher: Matcher) -> Iterator[dict[str, str | float | None]]:
    """For each line of a trials file, what was heard and how long that took."""
    trials = [(line, *_parse(line, trial)) for line, trial in read_objects(read_file(path))]
    if not trials:
        raise RollalongError(f'{path} holds no trials: give lines with "clip" and "options".')
    for line, clip, options in trials:
        try:
            recording = read_recording(path.parent / clip)
        except RollalongError as error:
            raise RollalongError(f"Line {line}: {error}") from None
        start = time.perf_counter()
        heard = hear_recording(recording, {word: [word] for word in options}, matcher)
        yield {"heard": heard, "seconds": round(time.perf_counter() - start, 3)}


def _parse(line: int, trial: dict[str, Any]) -> tuple[str, list[str]]:
    clip, options = trial.get("clip"), trial.get("options")
    if not _is_text(clip):
        raise RollalongError(f'Line {line} needs a "clip": the path of a recording.')
    if not (
        isinstance(options, list)
        and 0 < len(options) <= MAX_OPTIONS
        and all(map(_is_text, options))
    ):
        raise RollalongError(f'Line {line} needs "options": a list of 1 to {MAX_OPTIONS} words.')
    # A file written on Windows has its paths with backslashes.
    return str(clip).replace("\\", "/"), options


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip())
