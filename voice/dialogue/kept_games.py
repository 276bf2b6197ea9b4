"""Finds the spoken games that wait for their children: unfinished, or with an untold ending."""

from collections.abc import Iterable, Iterator

from rollalong.engine.games import find_game
from rollalong.engine.tables.table import Status, Table
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.ports.storage import Keeper, Storage


class KeptGames:
    """Each child, or group of children, has their own. One that cannot be read is set aside."""

    def __init__(
        self, options: ConversationOptions, storage: Storage, announcer: Announcer, party: Party
    ) -> None:
        self._options = options
        self._storage = storage
        self._announcer = announcer
        self._party = party

    def interrupted(self, table_id: int | None) -> Keeper | None:
        """That table, whoever's it is, if anything of it is still to be played or told."""
        waiting = {*self._storage.unfinished_tables(), *self._storage.latest_tables()}
        found = self._opened({table_id} & waiting if table_id else ())
        return next((x for x in found if _is_untold(x.table) or self._is_playable(x.table)), None)

    def with_untold_ending(self) -> Keeper | None:
        untold = (x for x in self._opened(self._storage.latest_tables()) if _is_untold(x.table))
        return next((x for x in untold if self._party.owns(x.table)), None)

    def unfinished(self, game: str | None = None) -> Keeper | None:
        """The party's newest that this visit could play, of one game or of any."""
        for keeper in self._opened(self._storage.unfinished_tables()):
            table = keeper.table
            if game in (None, table.game) and self._is_playable(table) and self._party.owns(table):
                return keeper
        return None

    def _is_playable(self, table: Table) -> bool:
        lacks_screen = find_game(table.game).needs_screen and not self._options.has_screen
        return table.status is Status.PLAYING and not lacks_screen

    def _opened(self, table_ids: Iterable[int]) -> Iterator[Keeper]:
        for table_id in table_ids:
            if keeper := self._storage.open_table(table_id):
                yield keeper
            else:
                self._announcer.say("say-damaged")


def _is_untold(table: Table) -> bool:
    return table.status is Status.FINISHED and bool(table.story(table.told))
