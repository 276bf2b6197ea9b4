"""The `tablets` command: lists, pairs and revokes the devices that may play with `--tablet`."""

import time
from typing import Annotated

import typer

from rollalong.cli import flags
from rollalong.engine.house_rules import quote
from rollalong.system.errors import RollalongError

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def tablets(context: typer.Context) -> None:
    """List the tablets that are paired for `voice --tablet`."""
    if context.invoked_subcommand:
        return
    from rollalong.voice.screen.tablet.pairing import Pairings

    devices = Pairings().devices()
    for device in devices:
        paired = time.strftime("%Y-%m-%d %H:%M", time.localtime(device.paired_at))
        typer.echo(f"{device.id}  {device.kind}, paired {paired}")
    if not devices:
        typer.echo("No tablet is paired. Start `rollalong voice --tablet`, and scan its code.")


@app.command()
def pair(language: flags.Language = None) -> None:
    """Print a new pairing code for the game that is running."""
    from rollalong.voice.screen.tablet.invitation import print_invitation
    from rollalong.voice.screen.tablet.pairing import Pairings

    print_invitation(flags.game_words(language), Pairings())


@app.command()
def revoke(
    id: Annotated[str, typer.Argument(help="As `rollalong tablets` lists it, or `all`.")],
) -> None:
    """Shut a tablet out, at once, until it is paired again."""
    from rollalong.voice.screen.tablet.pairing import Pairings

    pairings = Pairings()
    wanted = id.strip().lower()
    chosen = [device for device in pairings.devices() if wanted in (device.id, "all")]
    if not chosen and wanted == "all":
        raise RollalongError("No tablet is paired, so there is none to revoke.")
    if not chosen:
        raise RollalongError(f"No tablet {quote(id)} is paired: `rollalong tablets` lists them.")
    for device in chosen:
        pairings.revoke(device)
        typer.echo(f"Revoked {device.id} ({device.kind}).")
