"""Trains the adapter: `python -m training RECORDINGS WORK`. See docs/training.md."""

import argparse
from pathlib import Path

from rollalong.voice.speech.models import catalogue, download, installed
from rollalong.voice.speech.models.fetch import fetch
from training.loop import train
from training.phrases import PIPER_VOICES, spoken_phrases
from training.recordings import read_recordings

STEPS = 700
PHRASES_A_LANGUAGE = 600


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("recordings", type=Path, help="the folder of corpus, rooms and wordless")
    parser.add_argument("work", type=Path, help="a folder for downloads, checkpoint and result")
    parser.add_argument("--steps", type=int, default=STEPS)
    given = parser.parse_args()
    given.work.mkdir(parents=True, exist_ok=True)
    recordings = read_recordings(given.recordings)
    _download(given.work)
    voices = [installed.piper_model(name) for name in PIPER_VOICES]
    phrases = spoken_phrases(voices, PHRASES_A_LANGUAGE, given.work / "phrases.pickle")
    for step, loss in train(recordings, phrases, given.work, given.work, given.steps):
        print(f"Step {step} of {given.steps}: loss {loss:.3f}", flush=True)
    print(f"The adapter is {given.work / 'adapter.safetensors'}.")


def _download(work: Path) -> None:
    """Whisper's own files into `work`, and the voices as `rollalong models get` does."""
    for name in catalogue.WHISPER_FILES:
        if not (work / name).exists():
            address = f"{catalogue.whisper_address('whisper')}/{name}"
            fetch(address, work / name, download.MAX_WHISPER, work, lambda *_: None)
    for name in PIPER_VOICES:
        if not installed.piper_model(name).exists():
            download.get_piper(name)


if __name__ == "__main__":
    main()
