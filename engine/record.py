"""The game record: all that is needed to rebuild a game. This is a stored format."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from rollalong.engine.errors import MoveError, RollalongError, SetupError
from rollalong.engine.house_rules import quote
from rollalong.engine.jsonlines import FileError, scan_objects
from rollalong.engine.match import Match

FORMAT = 1
MAX_MOVES = 100_000


class RecordError(RollalongError, ValueError):
    def __init__(self, sentence: str, move: int | None = None) -> None:
        super().__init__(sentence)
        self.move = move
        """The faulty move, counted from 0, if the fault is in one."""


def to_record(match: Match) -> str:
    """One line of JSON."""
    record = {
        "format": FORMAT,
        "game": match.game.name,
        "players": match.players,
        "options": match.options,
        "moves": match.moves,
        "winners": match.winners,
    }
    return json.dumps(record, separators=(",", ":"))


def read_records(data: bytes) -> Iterator[Match | RecordError]:
    """Each game of a record file, or the reason why it was refused."""
    for _, found in scan_objects(data):
        try:
            yield RecordError(str(found)) if isinstance(found, FileError) else from_record(found)
        except RecordError as error:
            yield error


def from_record(record: Mapping[str, Any]) -> Match:
    version = _field(record, "format", int, "a whole number")
    if version > FORMAT:
        raise RecordError(f"This record has the newer format {quote(version)}; update Rollalong.")
    if version != FORMAT:
        raise RecordError(f"There is no record format {quote(version)}.")
    game = _field(record, "game", str, "a game's name")
    players = _field(record, "players", int, "a whole number")
    options = _field(record, "options", dict, "an object") if "options" in record else {}
    moves = _field(record, "moves", list, "a list")
    if len(moves) > MAX_MOVES:
        raise RecordError(f"A record may have at most {MAX_MOVES:,} moves.")
    try:
        match = Match(game, players, {name: _plain(value) for name, value in options.items()})
    except SetupError as error:
        raise RecordError(str(error)) from None
    for number, move in enumerate(moves):
        if not isinstance(move, str):
            raise RecordError(f"A move must be text, not {quote(move)}.", number)
        try:
            match.play(_plain(move))
        except MoveError as error:
            raise RecordError(str(error), number) from None
    _check_winners(match, record.get("winners"))
    return match


def _field(record: Mapping[str, Any], key: str, kind: type, described: str) -> Any:
    if key not in record:
        raise RecordError(f'The record has no "{key}".')
    if type(record[key]) is not kind:
        raise RecordError(f'The record\'s "{key}" must be {described}, not {quote(record[key])}.')
    return record[key]


def _plain(value: Any) -> Any:
    """Letter case and spacing mean nothing in a record."""
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _check_winners(match: Match, claimed: object) -> None:
    # Compared as JSON, where true is not 1.
    if json.dumps(claimed) != json.dumps(match.winners):
        truth = f"give {quote(match.winners)}" if match.winners else "do not finish the game"
        raise RecordError(f'The record\'s "winners" is {quote(claimed)}, but its moves {truth}.')
