"""The rules, tables, computer players and the store.

The names listed here are the public library; docs/library.md describes them.
"""

from rollalong.engine.computer_players import Skill, choose
from rollalong.engine.errors import IllegalMoveError, MalformedMoveError, MoveError, SetupError
from rollalong.engine.events import Event
from rollalong.engine.game import Due
from rollalong.engine.match import Match
from rollalong.engine.questions import Option, Question
from rollalong.engine.record import RecordError, from_record, read_records, to_record
from rollalong.system.errors import RollalongError

__all__ = [
    "Due",
    "Event",
    "IllegalMoveError",
    "MalformedMoveError",
    "Match",
    "MoveError",
    "Option",
    "Question",
    "RecordError",
    "RollalongError",
    "SetupError",
    "Skill",
    "choose",
    "from_record",
    "read_records",
    "to_record",
]
