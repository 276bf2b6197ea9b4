"""Takes recorded trials through the same steps as a live answer."""

import time
from collections.abc import Iterator
from pathlib import Path

from rollalong.voice.hearing.audio import read_recording
from rollalong.voice.hearing.judging import Hearing


def run_trials(path: Path, hearing: Hearing) -> Iterator[dict[str, str | float | None]]:
    """For each line of a trials file, what was heard and how long that took."""
    import json

    for trial in map(json.loads, path.read_text().splitlines()):
        clip = read_recording(path.parent / trial["clip"])
        start = time.perf_counter()
        heard = hearing.hear(clip, {word: [word] for word in trial["options"]})
        yield {"heard": heard, "seconds": round(time.perf_counter() - start, 3)}
