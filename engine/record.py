"""Writes and reads game records, the stored format from which a game can be rebuilt."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from rollalong.engine.errors import MoveError, SetupError
from rollalong.engine.house_rules import quote
from rollalong.engine.jsonlines import FileError, scan_objects
from rollalong.engine.match import Match
from rollalong.system.errors import RollalongError

FORMAT = 1
MAX_MOVES = 100_000


class RecordError(RollalongError, ValueError):
    """A record that is damaged, is in a newer format, or breaks the rules.

    `from_record` raises it, and `read_records` yields it. If the fault is in a move, `move` is that
    move's index.

    >>> moves = ["roll 1 3", "roll 1 3"]
    >>> try:
    ...     from_record({"format": 1, "game": "jumbolino", "players": 2, "moves": moves})
    ... except RecordError as error:
    ...     print(error.move)
    1
    """

    def __init__(self, sentence: str, move: int | None = None) -> None:
        super().__init__(sentence)
        self.move = move
        """The faulty move, counted from 0, if the fault is in one."""


def to_record(match: Match) -> str:
    """Return the match's record as one line of JSON, finished or not. It raises no error.

    >>> match = Match("jumbolino", 2)
    >>> _ = match.play("roll 1 3")
    >>> record = json.loads(to_record(match))
    >>> record["game"], record["moves"], record["winners"]
    ('jumbolino', ['roll 1 3'], None)
    """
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
    """Yield each game of a record file, or a RecordError for one that is refused.

    The file holds one record after another, or an array of them, in UTF-8 or UTF-16. A damaged
    record does not hide the others. Raises RollalongError only if the file is over 64 MB.

    >>> good = to_record(Match("hobby", 2)).encode()
    >>> [type(game).__name__ for game in read_records(b'{"format": 1} ' + good)]
    ['RecordError', 'Match']
    """
    for _, found in scan_objects(data):
        try:
            yield RecordError(str(found)) if isinstance(found, FileError) else from_record(found)
        except RecordError as error:
            yield error


def from_record(record: Mapping[str, Any]) -> Match:
    """Rebuild a match from a parsed record, by playing its moves.

    Raises RecordError if a field is missing or wrong, if a move cannot be played, or if the
    record's winners are not those that its moves give.

    >>> match = from_record({"format": 1, "game": "jumbolino", "players": 2, "moves": ["roll 1 3"]})
    >>> "take clown" in match.legal()
    True
    """
    if not isinstance(record, Mapping):
        raise RecordError(f"A record must be a JSON object, not {quote(record)}.")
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
    """Normalise letter case and spacing, which mean nothing in a record."""
    if isinstance(value, list):
        return [_plain(item) for item in value]
    return " ".join(value.lower().split()) if isinstance(value, str) else value


def _check_winners(match: Match, claimed: object) -> None:
    # Compared as JSON, where true is not 1.
    if json.dumps(claimed) != json.dumps(match.winners):
        truth = f"give {quote(match.winners)}" if match.winners else "do not finish the game"
        raise RecordError(f'The record\'s "winners" is {quote(claimed)}, but its moves {truth}.')
