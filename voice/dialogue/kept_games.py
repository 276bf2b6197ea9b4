"""Finds the spoken games that wait for their children: unfinished, or with an untold ending."""

from sqlalchemy import Connection

from rollalong.engine.games import find_game
from rollalong.engine.store import tables
from rollalong.engine.tables.table import Status, Table
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.storage.transactions import Storage


class KeptGames:
    """A game that cannot be read is set aside, and the child is told so."""

    def __init__(
        self, options: ConversationOptions, storage: Storage, announcer: Announcer, party: Party
    ) -> None:
        self._options = options
        self._storage = storage
        self._announcer = announcer
        self._party = party

    def with_untold_ending(self) -> Table | None:
        table_id = self._storage.read(tables.last_spoken)
        table = self._load(table_id) if table_id else None
        return (
            table if table and table.status is Status.FINISHED and table.story(table.told) else None
        )

    def unfinished(self, interrupted: int | None) -> Table | None:
        """The interrupted one, or else the newest that this visit could play. The others wait."""
        options = self._options
        ids = self._storage.read(tables.unfinished_spoken)
        for table in filter(None, map(self._load, sorted(ids, key=lambda x: x != interrupted))):
            if find_game(table.game).needs_screen and not options.has_screen:
                continue
            if table.id == interrupted:
                return table
            children = options.children or (1 if options.game else None)
            is_party = children in (None, len(self._party.of(table)))
            if is_party and options.game in (None, table.game):
                return table
        return None

    def _load(self, table_id: int) -> Table | None:
        def load(db: Connection) -> Table | None:
            try:
                return tables.load(db, table_id)
            except tables.DamagedTableError:
                return None

        if (table := self._storage.read(load)) is None:
            self._storage.write(tables.set_aside, table_id)
            self._announcer.say("say-damaged")
        return table
