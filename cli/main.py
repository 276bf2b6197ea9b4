"""The commands, and the one place where a user's mistake becomes a sentence and an exit code."""

import io
import os
import sys

import typer

from rollalong.cli import bot, check_language, doctor, hear, models, records, simulate, voice
from rollalong.engine.errors import RollalongError

app = typer.Typer(
    help="Children's dice games, by voice and in a Telegram group.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.command()(voice.voice)
app.command()(bot.bot)
app.command()(records.replay)
app.command()(simulate.simulate)
app.command()(records.export)
app.command()(hear.hear)
app.command()(doctor.doctor)
app.command()(check_language.check_language)
app.add_typer(models.app, name="models")


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console has emoji
    try:
        app(prog_name="rollalong")
    except RollalongError as error:
        sys.exit(str(error))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
