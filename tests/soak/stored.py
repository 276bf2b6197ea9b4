"""What the database holds, read with plain SQL and replayed by the rules alone."""

import json
from collections import defaultdict
from dataclasses import dataclass, field

from sqlalchemy import create_engine, text

from rollalong.engine import Match


@dataclass
class Step:
    """One move of a stored game."""

    move: str
    is_by_hand: bool
    answers: dict
    """The move of each option that was on offer."""
    events: list


@dataclass
class Game:
    """A stored table, replayed."""

    id: int
    address: int
    topic: int
    name: str
    status: str
    template: bool
    seats: list = field(default_factory=list)
    match: Match | None = None
    steps: list = field(default_factory=list)

    @property
    def is_open(self):
        return self.status in ("lobby", "playing")

    @property
    def moves(self):
        return [step.move for step in self.steps]

    def play(self, move, is_by_hand):
        self.steps.append(Step(move, is_by_hand, self.answers(), self.match.play(move)))

    def answers(self):
        question = self.match.question()
        return {option.key: option.move for option in question.flat()} if question else {}


class Stored:
    """Reads the bot's database from outside."""

    def __init__(self, database):
        self._engine = create_engine(database if "://" in database else f"sqlite:///{database}")

    def close(self):
        self._engine.dispose()

    def progress(self, table):
        """Its status, and how many moves it has."""
        query = """SELECT status, (SELECT count(*) FROM entries
            WHERE table_id = :table AND kind IN ('answer', 'move')) FROM tables WHERE id = :table"""
        with self._engine.connect() as db:
            return db.execute(text(query), {"table": table}).first() or ("missing", 0)

    def is_sending(self):
        with self._engine.connect() as db:
            return db.exec_driver_sql("SELECT count(due_at) FROM chats").scalar() > 0

    def games(self):
        with self._engine.connect() as db:
            games = {
                row[0]: Game(*row)
                for row in db.exec_driver_sql("""
                    SELECT tables.id, address, topic, game, status, template
                    FROM tables JOIN chats ON chats.id = chat ORDER BY tables.id""")
            }
            seats, entries = defaultdict(list), defaultdict(list)
            for row in db.exec_driver_sql("""
                    SELECT table_id, animal, account, name FROM seats
                    LEFT JOIN people ON people.id = person ORDER BY number"""):
                seats[row.table_id].append(row)
            for row in db.exec_driver_sql("SELECT * FROM entries ORDER BY number"):
                entries[row.table_id].append(row)
        for game in games.values():
            game.seats = seats[game.id]
            for entry in entries[game.id]:
                if entry.kind == "started":
                    game.match = Match(**json.loads(entry.detail))
                elif entry.kind in ("answer", "move"):
                    game.play(entry.detail, entry.kind == "answer")
        return games
