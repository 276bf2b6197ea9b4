"""Plays a table's turns: asks for each move, stores it, and then tells what came of it."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from operator import methodcaller

from rollalong.engine import Due, Question
from rollalong.engine.children import QUIZ, Child
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker, SettledMove
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.own_circus import OwnCircus
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.performances import Performances
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.dialogue.questions import ASK_READY, called, is_roll
from rollalong.voice.dialogue.real_dice import ask_for_throw
from rollalong.voice.dialogue.telling import Mover, Telling
from rollalong.voice.dialogue.wishes import WishError
from rollalong.voice.ports.room import TurnCue
from rollalong.voice.ports.storage import ChildChange, Keeper

OPTIONAL_ASKED_EVERY = 3
"""Of the questions at which nothing is at stake, a child is asked one in so many."""
NEED_TOLD_EVERY = 4
"""Before one roll in so many, a child hears what they need."""
WORDS_OF_A_NEED = 12
"""About so many call a child and tell it."""


@dataclass
class Turns:
    """Plays one table at a time with the children in the room."""

    announcer: Announcer
    asker: Asker
    party: Party
    coach: NumberCoach
    performances: Performances
    telling: Telling
    circus: OwnCircus
    chance: Chance
    play_time: PlayTime

    def __post_init__(self) -> None:
        self._optional: Counter[str] = Counter()
        self._rolls: Counter[str] = Counter()
        self._was_own = False
        """The child herself answered the last question that was asked."""
        self._is_over_days = False

    def play(self, keeper: Keeper) -> None:
        """Play a table of this room's to its end, or until each child has had their last turn.

        The last turn at a puzzle lasts until its picture is whole.
        """
        self.begin_game()
        last_turns, is_mid_turn = None, False
        while (seat := keeper.table.awaited) is not None:
            if self.play_time.reached() and not is_mid_turn:
                if last_turns is None:
                    self.announcer.say("say-nearly-time")
                    last_turns = len(self.party.children)
                if (question := keeper.table.match.question()) and question.by_touch:
                    last_turns = 1
                if last_turns == 0:
                    break
                last_turns -= 1
            was_roll = keeper.table.match.due is not Due.CHOICE
            self.play_question(keeper, seat)
            is_mid_turn = was_roll and keeper.table.match.due in (Due.CHOICE, Due.EXTRA_ROLL)
        self.end_game(keeper)

    def begin_game(self, *, is_over_days: bool = False) -> None:
        self._is_over_days = is_over_days
        self.coach.begin_game()

    def end_game(self, keeper: Keeper) -> None:
        """Note that all has been told. A finished game counts for each child who played it."""
        table = keeper.table
        is_finished = table.status is Status.FINISHED
        self.announcer.speak_to(self.party.children)
        if is_finished:
            with self.ending_at_a_wish(keeper):
                self.performances.end_game(table.match.game)
        self._note_told(keeper)
        if is_finished:
            self.circus.grow()

    @contextmanager
    def ending_at_a_wish(self, keeper: Keeper) -> Iterator[None]:
        """A child who asks for something else during the last act is not told the ending again."""
        try:
            yield
        except WishError:
            if keeper.table.status is Status.FINISHED:
                self._note_told(keeper)
            raise

    def _note_told(self, keeper: Keeper) -> None:
        self.announcer.room.finish()
        table = keeper.table
        players = self.party.seated if table.status is Status.FINISHED else []
        note_game = methodcaller("note_game", table.game, self.play_time.day)
        keeper.change(lambda _: [(child, note_game) for child in players], told=len(table.log))

    def play_question(self, keeper: Keeper, seat: int) -> None:
        """Ask, store and tell one move. Raises `RefusedError` if the chat was quicker."""
        table = keeper.table
        question, child = table.match.question(), self.party.at(table, seat)
        assert question and child
        start, moves_seen = len(table.log), len(table.match.moves)
        self.announcer.speak_to([child])
        if table.match.due is Due.ROLL:
            self.coach.begin_turn(child)
        reply = None
        if not self._is_spared(child, question):
            with self.asker.checking(partial(_check_unanswered, keeper, moves_seen)):
                reply = self._ask(table, seat, child, question)
        self._was_own = reply.is_own if reply else self._was_own

        def move(table: Table) -> list[tuple[Child, ChildChange]]:
            own_entry, seats = len(table.log), self.party.seats(table)
            if reply:
                table.answer(
                    reply.move, self.chance, table.waiting_since, seats=seats, moves_seen=moves_seen
                )
            else:
                table.check_turn(seats, moves_seen)
                table.play_for(self.chance, table.waiting_since)
            # Stars and acts are stored with the move that earns them, so that none is lost.
            verdicts = map(table.match.game.verdict, table.story(own_entry, own_entry + 1))
            stars = [
                (child, methodcaller("note_answer", QUIZ, is_right, self.play_time.day))
                for is_right in verdicts
                if is_right is not None and reply and reply.is_own
            ]
            return [*stars, *self.performances.earn(table, own_entry)]

        keeper.change(move, told=start if reply else None)  # all before a question has been heard
        table = keeper.table
        # A relative may have taken the computer's seat. A shared one keeps the name last called.
        is_shared = self.party.shares_a_seat
        names = self.announcer.narrator.animals if is_shared else self.party.names(table)
        self.announcer.follow(table, names, self.party.seats(table))
        self.announcer.turn_to(seat)
        with self.ending_at_a_wish(keeper):
            self.telling.tell_move(table, start, Mover(child, seat, bool(reply), self._was_own))

    def _is_spared(self, child: Child, question: Question) -> bool:
        self._optional[child.animal] += question.optional
        return question.optional and self._optional[child.animal] % OPTIONAL_ASKED_EVERY != 1

    def _ask(self, table: Table, seat: int, child: Child, question: Question) -> SettledMove:
        announcer, game = self.announcer, table.match.game
        is_shared = self.party.shares_a_seat
        announcer.room.show(TurnCue(child.animal if is_shared else table.animals[seat]))
        if not is_shared:
            announcer.narrator.animals = self.party.names(table)  # a parent may have changed one
        elif not question.by_touch:
            announcer.narrator.animals = [called(child)]
            announcer.say("say-call", who=called(child))
        if not is_roll(question):
            return self.asker.ask(question, table.advice(self.chance), seat)
        if table.match.due is Due.ROLL and self._tell_need(table, seat, child):
            question = ASK_READY
        if table.real_dice:
            return SettledMove(ask_for_throw(announcer, self.asker, game, seat))
        return self.asker.ask(question, None, seat)

    def _tell_need(self, table: Table, seat: int, child: Child) -> bool:
        """Now and then, say what to hope for. The first roll only teaches how to ask for it.

        Over days a child has forgotten it, so it comes before every roll that has room for it.
        """
        self._rolls[child.animal] += 1
        needs = table.match.game.needs(table.match.view(table.template), seat)
        is_due = self._rolls[child.animal] % NEED_TOLD_EVERY == 2
        if self._is_over_days:
            is_due = self.announcer.has_room_for(WORDS_OF_A_NEED)
        if not (needs and is_due):
            return False
        if self._is_over_days or self.announcer.narrator.you != seat:
            self.announcer.say("say-call", who=self.announcer.narrator.animals[seat])
        self.announcer.turn_to(seat)
        self.announcer.describe(needs[0])
        return True


def _check_unanswered(keeper: Keeper, moves_seen: int) -> None:
    keeper.refresh()
    if keeper.table.awaited is None or len(keeper.table.match.moves) != moves_seen:
        raise RefusedError(Reason.STALE)
