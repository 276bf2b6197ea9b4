"""Plays a table's turns: asks for each move, stores it, and then tells what came of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from operator import methodcaller
from typing import NamedTuple

from sqlalchemy import Connection

from rollalong.engine import Due, Event, Question
from rollalong.engine.children import QUIZ, Child
from rollalong.engine.events import Tone
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.voice.dialogue.album import Album
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker, Reply
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.questions import ASK_READY, called, is_roll
from rollalong.voice.dialogue.real_dice import ask_for_throw
from rollalong.voice.ports.room import TurnCue
from rollalong.voice.storage.table_keepers import Keeper

OPTIONAL_ASKED_EVERY = 3
"""Of the questions at which nothing is at stake, a child is asked one in so many."""
NEED_TOLD_EVERY = 3
"""Before one roll in so many, a child hears what they need."""


class _Answerer(NamedTuple):
    """The child whose answer has just been played."""

    child: Child
    seat: int
    is_own: bool


@dataclass
class Turns:
    """Plays one table at a time with the children in the room."""

    announcer: Announcer
    asker: Asker
    party: Party
    coach: NumberCoach
    album: Album
    chance: Chance
    is_time_up: Callable[[], bool]

    def __post_init__(self) -> None:
        self._optional: Counter[str] = Counter()
        self._rolls: Counter[str] = Counter()

    def play(self, keeper: Keeper) -> None:
        """Play a table of this room's to its end, or until each child has had their last turn."""
        table = keeper.table
        self.begin_game()
        last_turns, is_mid_turn = None, False
        while (seat := table.awaited) is not None:
            if self.is_time_up() and not is_mid_turn:
                if last_turns is None:
                    self.announcer.say("say-nearly-time")
                    last_turns = len(self.party.children)
                if last_turns == 0:
                    break
                last_turns -= 1
            was_roll = table.match.due is not Due.CHOICE
            self.play_question(keeper, seat)
            is_mid_turn = was_roll and table.match.due in (Due.CHOICE, Due.EXTRA_ROLL)
        self.end_game(keeper)

    def begin_game(self) -> None:
        self.coach.begin_game()

    def end_game(self, keeper: Keeper) -> None:
        """Note that all has been told. A finished game counts for each child who played it."""
        table = keeper.table
        is_finished, told = table.status is Status.FINISHED, len(table.log)
        if is_finished:
            self.album.end_game(table.match.game)
        self.announcer.output.finish()

        def end(db: Connection) -> None:
            keeper.note_told(db, told)
            for child in self.party.seated if is_finished else ():
                self.party.change_in(db, child, lambda child: child.note_game(table.game))

        keeper.change(end)

    def tell(
        self, table: Table, start: int, *, with_acts: bool = True, big_news_only: bool = False
    ) -> None:
        """Tell the log from this place on, with no questions."""
        for told, event in self.announcer.news(table, start):
            if event.tone.is_big_news or not big_news_only:
                self._tell_event(table, told, event, None, with_acts=with_acts)
        self.announcer.show_table(len(table.log))

    def play_question(self, keeper: Keeper, seat: int) -> None:
        """Ask, store and tell one move. Raises `RefusedError` if the chat was quicker."""
        table = keeper.table
        question, child = table.match.question(), self.party.at(table, seat)
        assert question and child
        start, moves_seen = len(table.log), len(table.match.moves)
        if table.match.due is Due.ROLL:
            self.coach.begin_turn(child)
        reply = None
        if not self._is_spared(child, question):
            self.asker.after_miss = partial(keeper.check_unanswered, moves_seen)
            try:
                reply = self._ask(table, seat, child, question)
            finally:
                self.asker.after_miss = lambda: None
        answerer = _Answerer(child, seat, is_own=bool(reply and reply.is_own))

        def move(db: Connection) -> None:
            own_entry, seats = len(table.log), self.party.seats(table)
            if reply:
                keeper.note_told(db, start)  # all that came before the question has been heard
                table.answer(
                    reply.move, self.chance, table.waiting_since, seats=seats, moves_seen=moves_seen
                )
            else:
                table.check_turn(seats, moves_seen)
                table.play_for(self.chance, table.waiting_since)
            # The star is stored with the move that earns it, so that neither is lost.
            verdicts = map(table.match.game.verdict, table.story(own_entry, own_entry + 1))
            for is_right in (x for x in verdicts if x is not None and answerer.is_own):
                self.party.change_in(db, child, methodcaller("note_answer", QUIZ, is_right))

        keeper.change(move)
        if not self.party.shares_a_seat:  # a relative may have taken the computer's seat
            self.announcer.name_seats(self.party.names(table), self.party.seats(table))
        self.announcer.turn_to(seat)
        for told, event in self.announcer.news(table, start):
            self._tell_event(table, told, event, answerer, with_acts=True)
        self.announcer.show_table(len(table.log))

    def _is_spared(self, child: Child, question: Question) -> bool:
        self._optional[child.animal] += question.optional
        return question.optional and self._optional[child.animal] % OPTIONAL_ASKED_EVERY != 1

    def _ask(self, table: Table, seat: int, child: Child, question: Question) -> Reply:
        announcer, game = self.announcer, table.match.game
        is_shared = self.party.shares_a_seat
        announcer.cue(TurnCue(child.animal if is_shared else table.animals[seat]))
        if is_shared and not question.by_touch:
            announcer.narrator.animals = [called(child)]
            announcer.say("say-call", who=called(child))
        if not is_roll(question):
            return self.asker.ask(question, table.advice(self.chance), seat)
        if table.match.due is Due.ROLL and self._tell_need(table, seat, child):
            question = ASK_READY
        if table.real_dice:
            return Reply(ask_for_throw(announcer, self.asker, game, seat))
        return self.asker.ask(question, None, seat)

    def _tell_need(self, table: Table, seat: int, child: Child) -> bool:
        """Now and then, say what to hope for. The first roll only teaches how to ask for it."""
        self._rolls[child.animal] += 1
        needs = table.match.game.needs(table.match.view(table.template), seat)
        if not needs or self._rolls[child.animal] % NEED_TOLD_EVERY != 2:
            return False
        if self.announcer.narrator.you != seat:
            self.announcer.say("say-call", who=self.announcer.narrator.animals[seat])
        self.announcer.turn_to(seat)
        self.announcer.describe(needs[0])
        return True

    def _tell_event(
        self, table: Table, told: int, event: Event, answerer: _Answerer | None, *, with_acts: bool
    ) -> None:
        if answerer and event.seat == answerer.seat:
            self._tell_own(table, told, event, answerer)
        else:
            self.announcer.show_table(told)
            self.announcer.tell(event)
        if with_acts and (subject := table.match.game.completed(event)):
            is_last = table.status is Status.FINISHED and told == len(table.log)
            self.album.celebrate(subject, self.party.at(table, event.seat), is_last=is_last)

    def _tell_own(self, table: Table, told: int, event: Event, answerer: _Answerer) -> None:
        """Tell a child's own event. They may first be asked to work out its number."""
        announcer, game = self.announcer, table.match.game
        child, seat, is_own = answerer
        numbers = game.number_questions(event) if is_own else []
        if event.tone is Tone.DICE:
            announcer.show_table(told)
            announcer.begin(event, is_silent=table.real_dice)
            is_known = table.real_dice or self.coach.ask(child, seat, numbers)
        else:
            is_known = self.coach.ask(child, seat, numbers)
            announcer.show_table(told)
            announcer.begin(event)
        verdict = game.verdict(event)
        if verdict and is_own and event.tone is Tone.PLAIN:
            announcer.output.play("star")
        is_helped = verdict is not None and not is_own
        announcer.describe(event, "known" if is_known else "helped" if is_helped else "")
