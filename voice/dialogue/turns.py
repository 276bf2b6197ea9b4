"""Plays a table's turns: asks for each move, stores it, and then tells what came of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from rollalong.engine import Due, Event, Question
from rollalong.engine.children import QUIZ, Child
from rollalong.engine.events import Tone
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.voice.dialogue.album import Album
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker, Reply
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.questions import ASK_READY, called, is_roll
from rollalong.voice.dialogue.real_dice import ask_for_throw
from rollalong.voice.ports import TurnCue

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

    store: Store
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

    def play(self, table: Table) -> None:
        """To its end, or until the time is up and each child has had one last turn."""
        self.coach.begin_game()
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
            self._play_question(table, seat)
            is_mid_turn = was_roll and table.match.due in (Due.CHOICE, Due.EXTRA_ROLL)
        if table.status is Status.FINISHED:
            self.album.end_game(table.match.game)
        self.mark_told(table)

    def tell(self, table: Table, start: int, *, with_acts: bool = True) -> None:
        """Tell the log from this place on, with no questions."""
        self._tell(table, start, None, with_acts)

    def mark_told(self, table: Table) -> None:
        self.announcer.output.finish()
        table.told = len(table.log)
        with self.store.writing() as db:
            tables.save(db, table)

    def _play_question(self, table: Table, seat: int) -> None:
        question, child = table.match.question(), self.party.at(table, seat)
        assert question and child
        start, moves_seen = len(table.log), len(table.match.moves)
        if table.match.due is Due.ROLL:
            self.coach.begin_turn(child)
        if self._is_spared(child, question):
            table.play_for(self.chance, 0)
            is_own = False
        else:
            move, is_own = self._ask(table, seat, child, question)
            table.told = start  # all that came before the question has been heard
            table.answer(move, self.chance, seats=self.party.seats(table), moves_seen=moves_seen)
        answerer = _Answerer(child, seat, is_own)
        self._save(table, start, answerer)
        self.announcer.turn_to(seat)
        self._tell(table, start, answerer, with_acts=True)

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

    def _save(self, table: Table, start: int, answerer: _Answerer) -> None:
        """Store a move together with the star that it earns, so that neither is lost."""
        game, child = table.match.game, answerer.child
        verdicts = [game.verdict(event) for event in table.story(start, start + 1)]
        with self.store.writing() as db:
            tables.save(db, table)
            for is_right in verdicts if answerer.is_own else ():
                if is_right is not None:
                    with self.party.changing_in(db, child):
                        child.note_answer(QUIZ, is_right)
            for player in self.party.children if table.status is Status.FINISHED else ():
                with self.party.changing_in(db, player):
                    player.note_game(table.game)

    def _tell(self, table: Table, start: int, answerer: _Answerer | None, with_acts: bool) -> None:
        game = table.match.game
        for told, event in self.announcer.news(table, start):
            if answerer and event.seat == answerer.seat:
                self._tell_own(table, told, event, answerer)
            else:
                self.announcer.show_table(told)
                self.announcer.tell(event)
            if with_acts and (subject := game.completed(event)):
                is_last = table.status is Status.FINISHED and told == len(table.log)
                self.album.celebrate(subject, self.party.at(table, event.seat), is_last=is_last)
        self.announcer.show_table(len(table.log))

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
