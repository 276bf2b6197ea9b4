"""`rollalong replay` and `rollalong export`: read and write game records."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from rollalong.cli import flags
from rollalong.engine import Match, RecordError, read_records, to_record
from rollalong.engine.jsonlines import FileError, read_file, read_stream
from rollalong.locales.written_story import write_game


def replay(
    file: Annotated[Path, typer.Argument(help="A file of game records, or - for standard input.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print each record's last position as a line of JSON.")
    ] = False,
    language: flags.Language = None,
) -> None:
    """Tell recorded games in words."""
    words = flags.words_for(language)
    is_piped = file == Path("-")
    data = read_stream(sys.stdin.buffer) if is_piped else read_file(file)
    count, refused = 0, False
    for count, game in enumerate(read_records(data), 1):
        refused |= isinstance(game, RecordError)
        if as_json:
            print(json.dumps(_position(game)))
        elif isinstance(game, RecordError):
            move = "" if game.move is None else f", move {game.move}"
            print(f"Record {count}{move}: {game}", file=sys.stderr)
        else:
            print(*write_game(words, game), "", sep="\n")
    if not count:
        raise FileError(f"There is no game record in {'standard input' if is_piped else file}.")
    raise typer.Exit(int(refused))


def _position(game: Match | RecordError) -> dict[str, object]:
    if isinstance(game, RecordError):
        return {"ok": False, "move": game.move, "error": str(game)}
    return {"ok": True, "seat": game.seat, "legal": game.legal(), "winners": game.winners}


def export(db: flags.Database = None) -> None:
    """Print every started game as a record. It shows what is hidden from players."""
    from rollalong.engine.store import tables
    from rollalong.engine.store.database import Store

    damaged = False
    with Store.read_only(db) as store, store.reading() as connection:
        for table_id in tables.started(connection):
            try:
                print(to_record(tables.load(connection, table_id).match))
            except tables.DamagedTableError as error:
                print(error, file=sys.stderr)
                damaged = True
    raise typer.Exit(int(damaged))
