"""Asks which game the children want, and makes a table that is ready to start."""

from collections.abc import Callable
from dataclasses import replace

from rollalong.engine.game import Preset
from rollalong.engine.game_options import wish_question
from rollalong.engine.games import AnyGame, find_game
from rollalong.engine.questions import named
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import ANIMALS, Kind, Seat
from rollalong.engine.tables.table import Table
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.questions import ASK_LENGTH, LONG, SHORT, OwnQuestion
from rollalong.voice.dialogue.roll_call import RollCall
from rollalong.voice.ports.room import TurnCue
from rollalong.voice.ports.storage import Storage


class GameSetup:
    """The questions between the roll call and the first roll."""

    def __init__(
        self,
        options: Callable[[], ConversationOptions],
        storage: Storage,
        announcer: Announcer,
        asker: Asker,
        party: Party,
        roll_call: RollCall,
    ) -> None:
        """`options` gives them as they are now, since a parent may change the rules meanwhile."""
        self._options = options
        self._storage = storage
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._roll_call = roll_call

    def new_table(self, game: AnyGame) -> Table:
        table = Table(game.name, self._seats(game), preset=Preset.SHORT)
        starters = min(len(self._party.children), game.seats[-1])
        lobby.put_first(table, self._storage.games_begun() % starters)
        self._seat(table)
        if not self._options().game:
            for (animal, _), thing in zip(self._party.seating, self.ask_wishes(game), strict=False):
                lobby.wish(table, table.animals.index(animal), thing)
            has_lengths = bool(game.preset(Preset.SHORT, len(table.seats)))
            may_ask = has_lengths and not (self._options().preset or self.is_new_to(game.name))
            if may_ask and self._asker.ask(ASK_LENGTH, SHORT.move).move == LONG.move:
                table.preset = Preset.PRINTED
                self.give_rules(table, self._storage.games_begun(table.game))
        return table

    def same_table(self, old: Table) -> Table:
        """The same game and seats, with the next child to start."""
        table = lobby.rematch(old)
        own = {table.animals[seat] for seat in self._party.seats(table)}
        if not own <= {child.animal for child in self._party.children}:
            self._follow_animals(table)
        self._seat(table)
        return table

    def give_rules(self, table: Table, played: int) -> None:
        self._options().apply(table, played)

    def is_new_to(self, game: str) -> bool:
        """Whether some child has yet to finish this game. Guests go by what the family played."""
        newcomers = (x.id is not None and game not in x.games for x in self._party.children)
        return any(newcomers) or not self._storage.games_begun(game)

    def choose_game(self, games: list[AnyGame]) -> AnyGame:
        while len(games) > 1:
            question = self._roll_call.with_animals(questions.ask_game(games))
            if (answer := self._asker.ask(question).move) not in ANIMALS:
                return find_game(answer)
            self._roll_call.hear_animal(answer)
            self._roll_call.grant_wishes()
        return games[0]

    def _seats(self, game: AnyGame) -> list[Seat]:
        """The computer's characters take turns: those animals that are no child's, if any are."""
        own = [child.animal for child in self._party.children][: game.seats[-1]]
        owned = {child.animal for child in self._party.known()}
        others = [animal for animal in ANIMALS if animal not in own]
        free = [animal for animal in others if animal not in owned] or others
        turn = self._storage.games_begun() % len(free) if free else 0
        free = [*free[turn:], *free[:turn]]
        computers = free[: self._options().players(game, len(own)) - len(own)]
        return [*map(Seat, own), *(Seat(animal, Kind.COMPUTER) for animal in computers)]

    def _follow_animals(self, table: Table) -> None:
        """A parent has given a child another animal since these seats were taken."""
        wishes = {seat.animal: seat.wishes for seat in table.seats}
        kept = {child.animal: wishes[animal] for animal, child in self._party.seating}
        table.seats = self._seats(find_game(table.game))
        for seat in table.seats:
            seat.wishes = kept.get(seat.animal, seat.wishes)

    def _seat(self, table: Table) -> None:
        self.give_rules(table, self._storage.games_begun(table.game))
        self._party.sit_at(table)
        self._announcer.sit_at(table, self._party.names(table), self._party.seats(table))

    def ask_wishes(self, game: AnyGame) -> list[str]:
        """What each child chooses for their seat, if the game lets them. No two choose the same."""
        wishes: list[str] = []
        if any(isinstance(value, list) for value in self._options().changes.values()):
            return wishes  # the grown-up has shared them out
        children = self._party.children
        for child in children:
            question = wish_question(game, wishes)
            if question is None or len(question.options) < 2:
                break
            self._announcer.room.show(TurnCue(child.animal))
            self._announcer.speak_to([child])
            if len(children) > 1:
                self._announcer.say_to(child, "say-call")
            question = replace(OwnQuestion.of(question), possible=tuple(map(named, wishes)))
            while (thing := self._asker.ask(question).move) in wishes:
                self._announcer.say("say-taken")
            wishes.append(thing)
        self._announcer.speak_to(children)
        return wishes
