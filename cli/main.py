"""Registers the commands, and turns a user's mistake into one sentence and an exit code."""

import errno
import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

from rollalong.cli import (
    backups,
    bot,
    check_language,
    children,
    doctor,
    hear,
    home,
    models,
    records,
    service,
    simulate,
    tablets,
    voice,
)
from rollalong.system import data_folder
from rollalong.system.errors import RollalongError, explain_import_error

app = typer.Typer(
    help="Children's dice games, by voice and in a Telegram group.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(home.home)
app.command()(voice.voice)
app.command()(bot.bot)
app.command()(records.replay)
app.command()(simulate.simulate)
app.command()(records.export)
app.command()(backups.backup)
app.command()(backups.restore)
app.command()(hear.hear)
app.command()(doctor.doctor)
app.command()(check_language.check_language)
app.add_typer(models.app, name="models")
app.add_typer(children.app, name="children")
app.add_typer(tablets.app, name="tablets")
app.add_typer(service.app, name="service")


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        from importlib.metadata import version

        print(f"rollalong {version('rollalong')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Declare the flags that come before a command."""
    with suppress(RollalongError):  # a command that needs the folder says what is wrong with it
        data_folder.restrict(data_folder.home())


def main() -> None:
    _prepare_streams()
    try:
        try:
            app(prog_name="rollalong")
        finally:
            _flush_output()
    except RollalongError as error:
        sys.exit(str(error))
    except ImportError as error:
        sys.exit(explain_import_error(error))
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        sys.exit(1)
    except OSError as error:
        if error.errno is None:
            raise
        if error.errno == errno.ENOSPC and not error.filename:
            sys.exit(_unwritable(error))
        sys.exit(f"Cannot use {error.filename or 'the input or output'}: {error.strerror}.")


def _prepare_streams() -> None:
    """Give each closed stream a descriptor, so that no file that is opened later takes its number.

    A closed input is then empty, a closed output fails, and a closed error stream is silent.
    """
    for name, flags, mode in (
        ("stdin", os.O_RDONLY, "r"),
        ("stdout", os.O_RDONLY, "w"),
        ("stderr", os.O_WRONLY, "w"),
    ):
        if getattr(sys, name) is None:
            setattr(sys, name, os.fdopen(os.open(os.devnull, flags), mode, encoding="utf-8"))
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has emoji


def _flush_output() -> None:
    """Write what is buffered now. At exit, Python would report a failure in its own words."""
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise
        raise RollalongError(_unwritable(error)) from None


def _unwritable(error: OSError) -> str:
    return f"Cannot write the output: {error.strerror}."
