"""`rollalong simulate`: lets the computer play many games, and reports their statistics."""

from collections import Counter
from contextlib import nullcontext
from pathlib import Path
from statistics import mean, median
from typing import Annotated

import typer

from rollalong.cli import flags
from rollalong.engine import RollalongError, Skill, simulation, to_record
from rollalong.engine.game import Preset
from rollalong.engine.game_options import check_changes, settle
from rollalong.engine.games import GAMES, find_game


def simulate(
    game: Annotated[str, typer.Argument(help=f"One of {', '.join(GAMES)}.")],
    players: Annotated[int | None, typer.Option(help="Default: the fewest possible.")] = None,
    games: Annotated[int, typer.Option(min=1, max=1_000_000)] = 1000,
    seed: flags.Seed = None,
    rules: Annotated[Preset, typer.Option(case_sensitive=False)] = Preset.PRINTED,
    changes: flags.Changes = None,
    player: Annotated[
        list[Skill] | None,
        typer.Option(
            case_sensitive=False,
            help="Who plays; repeat it to compare, and the last fills the other seats. "
            "They change seats every game. Default: clever.",
        ),
    ] = None,
    records: Annotated[Path | None, typer.Option(help="Write the games to this file.")] = None,
) -> None:
    """Let the computer play, to see what a house rule does."""
    chosen = find_game(game)
    skills = player or [Skill.CLEVER]
    players = max(chosen.seats[0], len(skills)) if players is None else players
    house_rules = flags.parse_changes(changes)
    check_changes(chosen, players, house_rules)
    if len(skills) > players:
        raise RollalongError(f"--player was given {len(skills)} times for {players} seats.")
    skills += skills[-1:] * (players - len(skills))
    options = settle(chosen, players, rules, house_rules)
    tally = simulation.Tally()
    try:
        with records.open("w", encoding="utf-8") if records else nullcontext() as file:
            for match, seating in simulation.simulate(chosen.name, options, skills, games, seed):
                tally.add(match, seating)
                if file:
                    print(to_record(match), file=file)
    except OSError as error:
        raise RollalongError(f"Cannot write {records}: {error.strerror}.") from None
    print(f"{chosen.name}, {players} seats, {games} games")
    print("options:", *(f"{name}={flags.spell(value)}" for name, value in options.items()))
    _report(tally, skills, games)


def _report(tally: simulation.Tally, skills: list[Skill], games: int) -> None:
    for name, counts in (("rolls", tally.rolls), ("moves", tally.moves)):
        print(f"{name}: mean {mean(counts):.1f}, median {median(counts):g}, most {max(counts)}")
    print(f"ties: {tally.ties / games:.1%}")
    for seat in range(len(skills)):
        print(f"seat {seat} wins: {tally.wins_by_seat[seat] / games:.1%}")
    if len(set(skills)) > 1:
        for skill, seats in Counter(skills).items():
            each = " for each seat" if seats > 1 else ""
            print(f"{skill} wins: {tally.wins_by_skill[skill] / games / seats:.1%}{each}")
