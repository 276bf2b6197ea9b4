"""`rollalong models`: lists, gets and removes recognisers and voices."""

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rollalong.cli import flags
from rollalong.home.models import install_model
from rollalong.locales import ENGLISH, Words, find_language, languages
from rollalong.system.errors import RollalongError
from rollalong.voice.settings import load_settings, remember
from rollalong.voice.speech.models import catalogue, installed

if TYPE_CHECKING:
    from rollalong.voice.speech.models.fetch import Progress

app = typer.Typer(help="List, get and remove speech models and voices.", rich_markup_mode=None)

Name = Annotated[
    str,
    typer.Argument(
        metavar="NAME",
        help="whisper, whisper-small, a Piper voice, or a language such as de for its Vosk model.",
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

    def row(text: str, name: str) -> None:
        mark = words.text("models-installed") if _folder(name).exists() else ""
        print(f"  {text:36}{mark}".rstrip())

    print(words.text("models-whisper"))
    for name, whisper in catalogue.WHISPERS.items():
        row(f"{name:16}{whisper.megabytes} MB", name)
    print(words.text("models-vosk"))
    for each in languages():
        row(f"{each:4}{catalogue.vosk_model(each) or ''}", each)
    print(words.text("models-piper"))
    suggested = filter(None, map(catalogue.piper_voice, languages()))
    for name in sorted({*installed.piper_voices(), *suggested}):
        row(name, name)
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
            help="Your own Whisper folder, Vosk folder or zip file, or Piper .onnx file. "
            "Default: the makers'.",
        ),
    ] = None,
) -> None:
    """Download a model or a voice, and install it."""
    from rollalong.voice.speech.synthesis.voice_choice import natural_voice

    if source is not None and not source.strip():
        raise RollalongError("Give --from a path or an address, or leave it out.")
    words, name = flags.game_words(), _model_name(name)
    install(words, name, source)
    if installed.PIPER_NAME.fullmatch(name):
        in_use = load_settings().voice or natural_voice(name.partition("_")[0])
        if name != in_use:
            print(words.text("models-use-voice", name=name))


@app.command()
def remove(name: Name) -> None:
    """Delete an installed model or voice."""
    settings, model = load_settings(), _model_name(name)
    if not installed.remove(_folder(model)):
        raise RollalongError(f"'{name}' is not installed: `rollalong models` shows what is.")
    if settings.voice == model:
        remember(voice=None)
    if settings.recognizer == ("vosk" if model in languages() else model):
        remember(recognizer=None)
    print(flags.game_words().text("models-removed", name=name))


def install(words: Words, name: str, source: str | None = None) -> None:
    """Get a model, with a progress bar."""
    label = name
    if name in languages():
        label = f"Vosk ({name})" if source else catalogue.vosk_model(name) or name
    with _progress_bar(label) as progress:
        install_model(name, source, progress)
    print(words.text("models-got", name=label))


def _model_name(given: str) -> str:
    """Return a size of Whisper, a Piper voice, or the language that stands for a Vosk model."""
    name = given.strip()
    if installed.PIPER_NAME.fullmatch(name):
        return name
    name = name.lower()
    if (size := name.removesuffix("-base")) in catalogue.WHISPERS:
        return size
    for language in languages():
        if name == catalogue.vosk_model(language):
            return language
    if name.count("-") < 2:  # a longer name is a misspelt voice or model, not a language tag
        with suppress(RollalongError):
            return find_language(name)
    raise RollalongError(
        f"Name a language ({', '.join(languages())}), {', '.join(catalogue.WHISPERS)}, "
        f"or a Piper voice, such as {catalogue.piper_voice(ENGLISH)}."
    )


def _folder(name: str) -> Path:
    if name in catalogue.WHISPERS:
        return installed.whisper_folder(name)
    return installed.vosk_folder(name) if name in languages() else installed.piper_folder(name)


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
