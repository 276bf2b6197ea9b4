"""A chat's game over days with no bot: relatives move in the database, and children visit."""

from random import Random

from rollalong.bot.store import chats
from rollalong.engine.children import Child
from rollalong.engine.game import Preset
from rollalong.engine.store import children, links, people, shared_tables, tables
from rollalong.engine.store.links import Link
from rollalong.engine.tables import lobby, turns
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.system.clock import Clock
from rollalong.voice.ports.room import InputEndedError
from tests.voice.dialogue.children import offered
from tests.voice.dialogue.text_devices import TextDevices

PARENT = 100
ANIMALS = ("panda", "frog")


class DaysAtATable:
    """The relatives sit first, and then the children, who are all linked."""

    def __init__(self, store, game, relatives=("Oma",), names=("Mia",), seed=1, **changes):
        self.store, self.chance, self.whim = store, Chance.seeded(seed), Random(seed)
        self.day, self.children = 0, len(names)
        table = Table(game, preset=Preset.SHORT, changes=changes, over_days=True)
        with store.writing() as db:
            chat = chats.lock_or_create(db, -1).id
            for account, name in enumerate(relatives, 1):
                lobby.add_seat(table, person=people.adult(db, account, name))
            for name, animal in zip(names, ANIMALS, strict=False):
                children.save(db, child := Child(animal, name))
                person = people.add_child(db, chat, PARENT, name)
                links.add(db, Link(child.id, person.id, chat, 0))
                lobby.add_seat(table, person=person)
            lobby.start(table, self.chance)
            self.id = tables.save(db, table, chat=chat, topic=0, shown={})

    @property
    def table(self):
        with self.store.reading() as db:
            return tables.load(db, self.id)

    def change(self, change):
        with self.store.writing() as db:
            change(table := tables.load(db, self.id))
            tables.save(db, table)

    def answer(self, table, key=None):
        """The awaited seat's account taps a button in the chat."""
        key = key or self.whim.choice(list(table.match.question().flat())).key
        turns.answer(
            table, table.seats[table.awaited].account, key, table.move_count, self.chance, 0
        )

    def relatives_play(self):
        def play(table):
            while table.awaited is not None and not table.seats[table.awaited].is_child:
                self.answer(table)

        self.change(play)

    def visit(self, *, ahead=False, language="en", stops_at=None):
        """The children answer all until the visit turns to other games, or to `stops_at`."""

        def child(choices):
            options = {x.key: x for x in offered(choices)}
            if options.keys() & {"answer-family", stops_at}:
                raise InputEndedError
            chosen = options.get("answer-ahead" if ahead else "answer-later")
            return (chosen or self.whim.choice(list(options.values()))).words[0]

        self.day += 1
        clock = Clock(wall=lambda: 1_800_000_000 + self.day * 86400)
        with self.store.writing() as db:
            shared_tables.note_bot(db, clock.wall())
        room = TextDevices(child)
        return room.visit(self.store, language, self.day, clock, children=self.children)

    def play_to_the_end(self, language="en"):
        """Gives each day's room. The children roll ahead on one day in three."""
        rooms = []
        while not rooms or self.table.status is Status.PLAYING:
            self.relatives_play()
            rooms.append(self.visit(ahead=self.day % 3 == 1, language=language))
        return rooms
