"""From no game to a table that is ready to start, in as few questions as a child will sit for."""

from random import Random

from rollalong.engine import Due, Match, Option
from rollalong.engine.game import Preset
from rollalong.engine.game_options import wish_question
from rollalong.engine.games import AnyGame, find_game
from rollalong.engine.questions import named
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import Table
from rollalong.voice.dialogue.announcer import Announcer, children
from rollalong.voice.dialogue.answers import (
    ASK_LENGTH,
    CHILDREN,
    LONG,
    SHORT,
    ask_children,
    ask_game,
)
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.options import ConversationOptions

MOST_QUESTIONS = 3
"""Before a game begins. A second try counts as one, and each further child may have one more."""


class GameSetup:
    def __init__(
        self, plan: ConversationOptions, announcer: Announcer, asker: Asker, whim: Random
    ) -> None:
        self._plan = plan
        self._announcer = announcer
        self._asker = asker
        self._whim = whim
        self._children = plan.children
        """None until it is known who is here."""

    def new_table(self) -> Table:
        """Asks what matters most first, and does without whatever no longer fits."""
        self._announcer.sit_at(None)
        game = self._game()
        table = self._seated(game, self._count_children(game))
        self._announcer.sit_at(table)
        self._announcer.introduce(table)
        if not self._plan.game:
            self._grant_wishes(game, table, may_ask=self._may_ask())
        opens_with_choice = Match(game.name, len(table.seats)).due is Due.CHOICE
        may_ask = self._plan.preset is None and self._may_ask(saving=opens_with_choice)
        if may_ask and self._asker.ask(ASK_LENGTH, SHORT.move) == LONG.move:
            table.preset = Preset.PRINTED
        return table

    def same_table(self, old: Table) -> Table:
        table = lobby.rematch(old)
        self._plan.apply(table)
        self._announcer.sit_at(table)
        return table

    def suits(self, old: Table) -> bool:
        """Whether its seats are those that the grown-up wants today."""
        count = self._plan.children or len(children(old))
        players = self._plan.players(find_game(old.game), count)
        return (count, players) == (len(children(old)), len(old.seats))

    def _may_ask(self, saving: int = 0) -> bool:
        is_answering = not self._asker.unanswered
        return not self._plan.game and is_answering and self._asker.tries + saving < MOST_QUESTIONS

    def _game(self) -> AnyGame:
        games = self._plan.games()
        return find_game(self._asker.ask(ask_game(games), None)) if len(games) > 1 else games[0]

    def _count_children(self, game: AnyGame) -> int:
        most = game.seats[-1]
        if self._children is None and most > 1 and self._may_ask():
            answer = self._asker.ask(ask_children(most), None)
            self._children = [option.move for option in CHILDREN].index(answer) + 1
        return min(self._children or 1, most)

    def _seated(self, game: AnyGame, count: int) -> Table:
        table = Table(game.name, preset=Preset.SHORT)
        for seat in range(self._plan.players(game, count)):
            lobby.add_seat(table, Kind.PERSON if seat < count else Kind.COMPUTER)
        self._plan.apply(table)
        return table

    def _grant_wishes(self, game: AnyGame, table: Table, *, may_ask: bool) -> None:
        """A child who cannot be asked gets a surprise, rather than the same thing every day."""
        gone: list[Option] = []
        if any(isinstance(value, list) for value in table.changes.values()):
            return  # the grown-up has shared them out
        for seat in children(table):
            question = wish_question(game, [option.key for option in gone])
            if question and len(question.options) > 1:
                if may_ask:
                    thing = self._asker.ask(question, None, seat, taken=gone)
                else:
                    thing = self._whim.choice(question.options).key
                lobby.wish(table, seat, thing)
                gone.append(named(thing))
