"""Tells a stretch of a table's log, with the number question and the acts that belong in it."""

from dataclasses import dataclass
from operator import methodcaller
from typing import NamedTuple

from rollalong.engine import Event
from rollalong.engine.children import Child
from rollalong.engine.events import Tone
from rollalong.engine.tables.table import Status, Table
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.number_coach import NumberCoach, PlannedQuestion
from rollalong.voice.dialogue.own_moves import OwnMoves, was_thrown_ahead
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.performances import Performances
from rollalong.voice.dialogue.questions import ASK_READY
from rollalong.voice.ports.room import FinaleCue


class Mover(NamedTuple):
    """The child whose move has just been played."""

    child: Child
    seat: int
    was_asked: bool
    """Otherwise the game spared them the question."""
    is_attending: bool
    """They themselves answered the last question that was asked."""


@dataclass
class Telling:
    """All that it tells has been stored already."""

    announcer: Announcer
    asker: Asker
    party: Party
    coach: NumberCoach
    performances: Performances

    def tell(
        self, table: Table, start: int, *, with_acts: bool = True, big_news_only: bool = False
    ) -> None:
        """Tell the log from this place on. An act that is still owed is always performed.

        The turn that a child has thrown ahead is big news to them.
        """
        own, ahead = OwnMoves(self.announcer, table, self.party.seats(table), start), None
        for told, event in self.announcer.news(table, start):
            seat = table.log[told - 1].seat
            ahead = seat if seat == ahead or was_thrown_ahead(table, told - 1) else None
            is_big = event.tone.is_big_news or table.match.game.completed(event)
            if is_big or ahead in own.seats or not big_news_only:
                own.introduce(told, event)
                self._lead_up_to(table, event)
                self._tell_plainly(told, event, own.variant(event))
                self._celebrate(table, told, event, only_owed=not with_acts)
        self.announcer.show_table(len(table.log))

    def tell_move(self, table: Table, start: int, mover: Mover) -> None:
        """Tell a child's move, which is at this place in the log, and all that followed it."""
        number = None
        if self._has_room_for_a_number(table, start, mover):
            number = self.coach.plan(mover.child, mover.seat, table, start)
        own = OwnMoves(self.announcer, table, self.party.seats(table), start, mover.seat)
        for told, event in self.announcer.news(table, start):
            own.introduce(told, event)
            is_own = event.seat == mover.seat == own.mover
            if is_own and event.tone is Tone.DICE and told > start + 1 and mover.is_attending:
                self.asker.try_asking(ASK_READY)  # the table has thrown again for a double
            self._lead_up_to(table, event)
            if is_own:
                planned = number if number and number.event is event else None
                self._tell_own(table, told, event, mover, planned)
            else:
                self._tell_plainly(told, event, own.variant(event))
            self._celebrate(table, told, event, only_owed=False)
        self.announcer.show_table(len(table.log))

    def _has_room_for_a_number(self, table: Table, start: int, mover: Mover) -> bool:
        """Not if the child seems to have gone, nor straight after a quiz."""
        verdicts = map(table.match.game.verdict, table.story(start, start + 1))
        is_quizzed = mover.was_asked and any(verdict is not None for verdict in verdicts)
        return mover.is_attending and not is_quizzed

    def _lead_up_to(self, table: Table, event: Event) -> None:
        self.announcer.lead_up_to(event)
        if event.tone is Tone.WIN:
            self.announcer.room.show(self._finale(table))

    def _tell_plainly(self, told: int, event: Event, variant: str) -> None:
        self.announcer.show_table(told)
        self.announcer.begin(event)
        self.announcer.describe(event, variant)

    def _tell_own(
        self, table: Table, told: int, event: Event, mover: Mover, number: PlannedQuestion | None
    ) -> None:
        """Dice are seen before their question, and a piece comes after it."""
        announcer, is_dice = self.announcer, event.tone is Tone.DICE
        is_led_up_to = number is not None and not number.is_afterwards
        if is_dice:
            announcer.show_table(told)
            announcer.begin(event, is_silent=table.real_dice)
        if number and is_led_up_to:
            self.coach.ask(mover.child, mover.seat, table, number.question)
        if not is_dice:
            announcer.show_table(told)
            announcer.begin(event)
        variant = self._reward(table, event, mover)
        is_known = is_led_up_to or (is_dice and table.real_dice)
        announcer.describe(event, variant or ("known" if is_known else ""))
        if number is None:
            announcer.follow_up(event)
        elif number.is_afterwards:
            self.coach.ask(mover.child, mover.seat, table, number.question)

    def _reward(self, table: Table, event: Event, mover: Mover) -> str:
        """Sound a star or a discovery, where no piece comes. Gives the variant that tells it."""
        verdict, has_no_piece = table.match.game.verdict(event), event.tone is Tone.PLAIN
        is_quizzed = verdict is not None and mover.was_asked
        if (thing := table.match.game.discovery(event)) and thing not in mover.child.discoveries:
            self.party.change(mover.child, methodcaller("note_discovery", thing))
            if has_no_piece and not is_quizzed:
                self.announcer.room.play("magic")
                return "new"
        if not is_quizzed:
            return "" if verdict is None else "unasked"
        if verdict and has_no_piece and mover.is_attending:
            self.announcer.room.play("star")
        return "" if mover.is_attending else "helped"

    def _celebrate(self, table: Table, told: int, event: Event, *, only_owed: bool) -> None:
        subject = table.match.game.completed(event)
        if subject and (self.performances.is_owed(subject) or not only_owed):
            is_last = table.status is Status.FINISHED and told == len(table.log)
            self.performances.celebrate(subject, self.party.at(table, event.seat), is_last=is_last)

    def _finale(self, table: Table) -> FinaleCue:
        if self.party.shares_a_seat:
            everyone = tuple(child.animal for child in self.party.seated)
            return FinaleCue(everyone, everyone)
        winners = tuple(table.animals[seat] for seat in table.match.winners or ())
        return FinaleCue(tuple(table.animals), winners)
