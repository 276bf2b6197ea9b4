"""Finds the spoken games that wait for their children: unfinished, or with an untold ending."""

from rollalong.engine.games import find_game
from rollalong.engine.tables.table import Status
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.storage import Keeper, Storage


class KeptGames:
    """A game that cannot be read is set aside, and the child is told so."""

    def __init__(
        self, options: ConversationOptions, storage: Storage, announcer: Announcer
    ) -> None:
        self._options = options
        self._storage = storage
        self._announcer = announcer

    def with_untold_ending(self) -> Keeper | None:
        table_id = self._storage.newest_table()
        if not (table_id and (keeper := self._open(table_id))):
            return None
        table = keeper.table
        return keeper if table.status is Status.FINISHED and table.story(table.told) else None

    def unfinished(self, interrupted: int | None) -> Keeper | None:
        """The interrupted one, or else the newest that this visit could play. The others wait."""
        options, ids = self._options, self._storage.unfinished_tables()
        for keeper in filter(None, map(self._open, sorted(ids, key=lambda x: x != interrupted))):
            table = keeper.table
            if find_game(table.game).needs_screen and not options.has_screen:
                continue
            if table.id == interrupted:
                return keeper
            children = options.children or (1 if options.game else None)
            is_party = children in (None, len(self._storage.seating(table)))
            if is_party and options.game in (None, table.game):
                return keeper
        return None

    def _open(self, table_id: int) -> Keeper | None:
        if (keeper := self._storage.open_table(table_id)) is None:
            self._announcer.say("say-damaged")
        return keeper
