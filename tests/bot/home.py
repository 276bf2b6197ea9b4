"""The spoken game's side of a shared table, as far as the bot can tell it from the real one."""

from contextlib import contextmanager

from rollalong.bot.store import erasing
from rollalong.engine.children import Child
from rollalong.engine.store import children, links, relatives, shared_tables, tables
from rollalong.engine.store.shared_tables import SignalKind
from rollalong.engine.tables import live_play, lobby
from rollalong.engine.tables.table import Chance


class Home:
    """One child at home, on the bot's database and clock."""

    def __init__(self, bot, name="Mia", animal="lion"):
        self.store, self.clock, self.chance = bot.store, bot.clock, Chance.seeded(1)
        self.child = Child(animal, name, stars=7)
        with self.store.writing() as db:
            children.save(db, self.child)

    def code(self):
        with self.store.writing() as db:
            return links.new_code(db, self.child.id, self.clock())

    def erase(self):
        with self.store.writing() as db:
            erasing.erase_child(db, self.child, self.clock(), self.chance)

    @property
    def link(self):
        with self.store.reading() as db:
            return next((x for x in links.load_all(db) if x.child == self.child.id), None)

    def invite(self, game="jumbolino"):
        details = {"game": game, "children": [self.child.id]}
        link = self.link
        with self.store.writing() as db:
            shared_tables.send(db, SignalKind.INVITE, link.chat, self.clock(), **details)

    @contextmanager
    def changing(self):
        """The child's newest table."""
        link = self.link
        with self.store.writing() as db:
            table = tables.load(db, shared_tables.tables_of(db, link)[0])
            yield table
            tables.save(db, table)
            shared_tables.send(db, SignalKind.CHANGED, link.chat, self.clock(), table=table.id)

    def start(self):
        with self.changing() as table:
            live_play.fill_up(table)
            lobby.start(table, self.chance)

    def play_turn(self):
        with self.changing() as table:
            seat = table.awaited
            while table.awaited == seat:
                move, moves = table.advice(self.chance), len(table.match.moves)
                table.answer(move, self.chance, table.waiting_since, seats=[seat], moves_seen=moves)

    def leave(self):
        link = self.link
        with self.store.writing() as db:
            shared_tables.note_left(db, shared_tables.tables_of(db, link)[0])

    def cheers(self):
        with self.store.reading() as db:
            return [x.kind for x in relatives.waiting_cheers(db, [self.child.id], self.clock())]
