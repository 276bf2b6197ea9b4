"""The `rollalong hear` command, which tries the recogniser on one answer or on recordings."""

import json
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.ports.room import NoAnswer
from rollalong.voice.settings import Settings, load_settings

if TYPE_CHECKING:
    from rollalong.voice.speech.recognition import Matcher

MAX_OPTIONS = 50
MAX_LETTERS = 60


def hear(
    options: Annotated[
        list[str] | None, typer.Argument(metavar="WORD WORD...", show_default=False)
    ] = None,
    trials: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Hear recorded trials instead: JSON lines in and out."),
    ] = None,
    language: flags.Language = None,
    recognizer: Annotated[
        str | None,
        typer.Option(
            metavar="NAME",
            help="whisper, whisper-small, vosk, builtin, or the folder of a Vosk model.",
        ),
    ] = None,
) -> None:
    """Listen once, and say which of the words was heard."""
    from rollalong.voice.speech.recognition import Matcher, find_recognizer, run_trials

    if bool(options) == (trials is not None):
        raise RollalongError("Give either some words, as in `rollalong hear cat dog`, or --trials.")
    if options and (len(options) > MAX_OPTIONS or max(map(len, options)) > MAX_LETTERS):
        raise RollalongError(f"Give at most {MAX_OPTIONS} words of at most {MAX_LETTERS} letters.")
    # Trials are a measurement, so what a parent chose for the game must not change them.
    settings = Settings() if trials else load_settings()
    words = flags.words_for(language or settings.language)
    if not language:
        recognizer = recognizer or settings.recognizer
    model = find_recognizer(words.language, recognizer)
    if model is None:
        raise RollalongError(words.text("no-model", language=words.language))
    matcher = Matcher(model)
    if trials is None:
        print(_listen(words, matcher, options or [], settings.microphone))
        return
    for outcome in run_trials(trials, matcher):
        print(json.dumps(outcome), flush=True)


def _listen(words: Words, matcher: "Matcher", options: list[str], device: str | None) -> str:
    from rollalong.voice.devices.captions import Captions
    from rollalong.voice.devices.microphone import Microphone
    from rollalong.voice.devices.sound_check import listen_once

    if unknown := matcher.unknown(options):
        raise RollalongError(f"The recogniser does not know '{unknown[0]}': try another word.")
    expected = {word.casefold(): [word] for word in options}
    captions = Captions(sys.stderr)
    with closing(Microphone(device)) as microphone:
        if not microphone.open():
            raise RollalongError("No microphone was found: plug one in, and try again.")
        captions.show(words.text("hear-now"))
        heard = listen_once(
            microphone, lambda speech: matcher.understand(speech, expected), captions
        )
    if not isinstance(heard, str):
        return words.text("hear-silence" if heard is NoAnswer.SILENCE else "hear-unclear")
    return words.text("hear-word", word=expected[heard][0])
