"""Takes the children to a table, new or kept, and says all that comes before its next question."""

from dataclasses import dataclass

from rollalong.engine.games import find_game
from rollalong.engine.tables import lobby
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Table
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.turns import Turns
from rollalong.voice.ports.storage import Bookmark, Keeper, Storage


@dataclass
class GameStart:
    """The bookmark names a table from the moment that it is taken up."""

    options: ConversationOptions
    storage: Storage
    bookmark: Bookmark
    announcer: Announcer
    party: Party
    setup: GameSetup
    turns: Turns

    def begin(self, table: Table, instead_of: int | None = None) -> Keeper:
        """`instead_of` is a kept game that the children did not want. It ends now."""
        is_new = self.setup.is_new_to(table.game)
        self._hand_out_dice(table)
        lobby.start(table, self.turns.chance)
        keeper = self.storage.add_table(table, self.party.seating, instead_of)
        self.bookmark.table = keeper.id
        self.turns.performances.begin_game()
        self._introduce(table, is_greeted=not self.options.game)
        self.announcer.explain(table, is_new=is_new)
        self.turns.telling.tell(table, table.told)
        return keeper

    def resume(self, keeper: Keeper, *, is_greeted: bool) -> Keeper:
        table, self.bookmark.table = keeper.table, keeper.id
        self._hand_out_dice(table)
        self._return_to(table)
        self._introduce(table, is_greeted=is_greeted)
        if not any(entry.kind is Played.BY_HAND for entry in table.log):  # nothing has happened yet
            self.turns.telling.tell(table, table.told)
            return keeper
        if table.match.game.needs_screen:  # its board shows what has happened
            self.turns.telling.tell(table, table.told, with_acts=False, big_news_only=True)
        elif table.story(table.told):
            self.announcer.say("say-last-time")
            self.turns.telling.tell(table, table.told, with_acts=False)
        self.announcer.show_table(len(table.log))
        if table.match.progress():
            self.announcer.score()
        return keeper

    def tell_missed_ending(self, keeper: Keeper) -> None:
        """The program ended during the last turn. The telling of it is still owed."""
        self._return_to(keeper.table)
        self.announcer.say("say-last-time")
        with self.turns.ending_at_a_wish(keeper):
            self.turns.telling.tell(keeper.table, keeper.table.told)
        self.turns.end_game(keeper)
        self.announcer.sit_at(None)

    def _hand_out_dice(self, table: Table) -> None:
        table.real_dice = self.options.real_dice and bool(find_game(table.game).dice)

    def _return_to(self, table: Table) -> None:
        self.party.return_to(table)
        self.announcer.sit_at(table, self.party.names(table), self.party.seats(table), table.told)
        self.turns.performances.go_on_with(table)

    def _introduce(self, table: Table, *, is_greeted: bool) -> None:
        """Say which animal each player is, unless a greeting has. The computer says its own."""
        if len(table.seats) == 1:
            return
        is_known = all(
            child.animal == animal and (is_greeted or child.name)
            for animal, child in self.party.seating
        )
        if not is_known:
            animals = tuple(table.animals[seat] for seat in self.party.seats(table))
            id = "say-seat" if len(animals) == 1 else "say-seats"
            self.announcer.say(id, who=animals[0], all=animals)
        self.announcer.say_in_character("meet")
