"""A storage that is only lists. It hands out copies, so that what is not stored is forgotten."""

from collections import Counter
from copy import deepcopy
from dataclasses import replace

from rollalong.engine.children import Child
from rollalong.engine.tables.table import Status


class NoFamily:
    def is_bot_there(self):
        return False

    def linked_children(self):
        return set()


class NoVoices:
    def prune(self):
        pass

    def cheers(self, children):
        return []

    def contacts(self, children):
        return []

    def unheard(self, child, but):
        return None

    def recordings(self, child, kind):
        return []


class MemoryStorage:
    family, voices = NoFamily(), NoVoices()

    def __init__(self):
        self.tables = {}
        self._children = {}
        self._seatings = {}
        self._seconds = Counter()

    def children(self):
        return deepcopy(list(self._children.values()))

    def add_child(self, animal):
        child = Child(animal, id=len(self._children) + 1)
        self._children[child.id] = deepcopy(child)
        return child

    def change_child(self, child, change):
        change(self._children[child.id])
        child.refresh(deepcopy(self._children[child.id]))

    def games_begun(self, game=None):
        return sum(game in (None, table.game) for table in self.tables.values())

    def seconds_played(self, child, day):
        return self._seconds[child.id, day]

    def add_seconds_played(self, children, day, seconds):
        self._seconds.update({(child.id, day): seconds for child in children})

    def latest_tables(self):
        newest = {child.id: id for id, seating in self._seatings.items() for _, child in seating}
        return sorted(set(newest.values()), reverse=True)

    def unfinished_tables(self):
        return [id for id in reversed(self.tables) if self.tables[id].status is Status.PLAYING]

    def open_table(self, table_id):
        return MemoryKeeper(self, copy_of(self.tables[table_id]))

    def add_table(self, table, seating, instead_of):
        if instead_of:
            self.tables[instead_of].stop()
        table.id = len(self.tables) + 1
        self.tables[table.id], self._seatings[table.id] = copy_of(table), deepcopy(seating)
        return MemoryKeeper(self, table)

    def seat(self, table_id, seating):
        own = [seat for seat in self._seatings[table_id] if seat[1].id is not None]
        self._seatings[table_id] = [*own, *deepcopy(seating)]

    def seating(self, table):
        return [(x, deepcopy(self._children.get(y.id, y))) for x, y in self._seatings[table.id]]


class MemoryKeeper:
    def __init__(self, storage, table):
        self.id, self.table, self._storage = table.id, table, storage

    def change(self, change, *, told=None):
        if told is not None:
            self.table.told = told
        for child, earned in change(self.table) or ():
            self._storage.change_child(child, earned) if child.id else earned(child)
        self._storage.tables[self.id] = copy_of(self.table)

    def refresh(self):
        pass


def copy_of(table):
    copy = replace(table, seats=deepcopy(table.seats))
    copy.restore(table.log)
    return copy
