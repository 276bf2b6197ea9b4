"""`rollalong models`, and the offer of a model at the start of a spoken game."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.engine.errors import RollalongError
from rollalong.locales import ENGLISH, Words, find_language, languages, words_in
from rollalong.voice.settings import load_settings, remember
from rollalong.voice.speech.models import installed

if TYPE_CHECKING:
    from rollalong.voice.speech.models.download import Progress

app = typer.Typer(help="List, get and remove speech models and voices.", rich_markup_mode=None)

Name = Annotated[
    str,
    typer.Argument(
        metavar="NAME", help="A language such as de, for its Vosk model; or a Piper voice."
    ),
]


@app.callback(invoke_without_command=True)
def models(context: typer.Context, language: flags.Language = None) -> None:
    if context.invoked_subcommand is None:
        show(language)


@app.command("list")
def show(language: flags.Language = None) -> None:
    """Show what is installed, and what can be had."""
    from rollalong.voice.speech.synthesis import SpeechError
    from rollalong.voice.speech.synthesis.system_voice import SystemVoice

    words = flags.game_words(language)
    mark = {True: words.text("models-installed"), False: ""}
    print(words.text("models-vosk"))
    for each in languages():
        name = _suggested(each, "vosk-model") or ""
        print(f"  {each:4}{name:32}{mark[installed.vosk_folder(each).exists()]}".rstrip())
    print(words.text("models-piper"))
    voices = installed.piper_voices()
    suggested = filter(None, (_suggested(each, "piper-voice") for each in languages()))
    for name in sorted({*voices, *suggested}):
        print(f"  {name:36}{mark[name in voices]}".rstrip())
    print(words.text("models-system"))
    with closing(SystemVoice(words.language)) as system, suppress(SpeechError):
        for voice in system.installed():
            if voice.speaks(words.language):
                print(f"  {voice.name}")


@app.command()
def get(
    name: Name,
    source: Annotated[
        str | None,
        typer.Option(
            "--from",
            metavar="PATH|URL",
            help="Your own Vosk folder or zip file, or Piper .onnx file. Default: the makers'.",
        ),
    ] = None,
) -> None:
    """Download a model or a voice, and install it."""
    from rollalong.voice.speech.models import download

    words = flags.game_words()
    if installed.PIPER_NAME.fullmatch(name):
        with _progress_bar(name) as progress:
            download.get_piper(name, source or download.piper_address(name), progress)
        print(words.text("models-got", name=name))
        print(words.text("models-use-voice", name=name))
    else:
        _get_vosk(words, _language(name), source)


@app.command()
def remove(name: Name) -> None:
    """Delete an installed model or voice."""
    is_voice = installed.PIPER_NAME.fullmatch(name)
    if not installed.remove(
        installed.piper_folder(name) if is_voice else installed.vosk_folder(_language(name))
    ):
        raise RollalongError(f"'{name}' is not installed: `rollalong models` shows what is.")
    settings = load_settings()
    if settings.voice == name:
        remember(voice=None)
    if settings.recognizer == "vosk" and not is_voice:
        remember(recognizer=None)
    print(flags.game_words().text("models-removed", name=name))


def offer_vosk(words: Words, recognizer: str | None) -> None:
    """At a terminal, offer the model that a language lacks. Whatever happens, the game goes on."""
    from rollalong.voice.devices.keyboard import is_terminal
    from rollalong.voice.speech.recognition import find_recognizer

    name = _suggested(words.language, "vosk-model")
    if not (name and is_terminal(sys.stdin)) or find_recognizer(words.language, recognizer):
        return
    if typer.confirm(words.text("models-offer", name=name), default=True):
        try:
            _get_vosk(words, words.language, None)
        except RollalongError as error:
            print(error, file=sys.stderr)


def _get_vosk(words: Words, language: str, source: str | None) -> None:
    from rollalong.voice.speech.models import download

    if source is None:
        if not (name := _suggested(language, "vosk-model")):
            raise RollalongError(f"No Vosk model is known for '{language}': name one with --from.")
        source = download.vosk_address(name)
    name = Path(source).name.removesuffix(".zip")
    with _progress_bar(name) as progress:
        download.get_vosk(language, source, progress)
    print(words.text("models-got", name=name))


def _suggested(language: str, id: str) -> str | None:
    """A language that names no model of its own must not fall back to the English one."""
    name = words_in(language).text(id)
    return name if language == ENGLISH or name != words_in(ENGLISH).text(id) else None


def _language(name: str) -> str:
    """A Vosk model goes by its language, or by the name that the list shows."""
    if not name.startswith("vosk-"):
        with suppress(RollalongError):
            return find_language(name)
    for language in languages():
        if name == _suggested(language, "vosk-model"):
            return language
    raise RollalongError(
        f"Name a language ({', '.join(languages())}) or a Piper voice, such as "
        f"{_suggested(ENGLISH, 'piper-voice')}."
    )


@contextmanager
def _progress_bar(name: str) -> Iterator["Progress"]:
    from rich import progress
    from rich.console import Console

    columns = (
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
    )
    console = Console(stderr=True)
    with progress.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(name, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
