"""Plays the room's part in a chat's game: live, with relatives tapping, or a turn over days."""

from collections import deque
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import takewhile

from rollalong.engine import Due
from rollalong.engine.children import Child
from rollalong.engine.events import Tone
from rollalong.engine.game import Preset
from rollalong.engine.tables import live_play, lobby
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.refusals import RefusedError
from rollalong.engine.tables.table import Status, Table
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.intents import YES
from rollalong.voice.dialogue.party import Party, spoken_name
from rollalong.voice.dialogue.performances import Act
from rollalong.voice.dialogue.relatives import Relatives
from rollalong.voice.dialogue.turns import Turns
from rollalong.voice.ports.room import TurnCue
from rollalong.voice.ports.storage import RestoredError, SharedKeeper, TableGoneError

ROLLS_RECAPPED = 8
"""Of more rolls than this since last time, only the big news is told."""
MUSIC_EVERY = 4
AFTER_LAST_JOIN = 6
"""Seconds that the game still waits once somebody has joined, in case others follow."""


@dataclass
class FamilyPlay:
    """Of all that the chat holds, only moves, names and what a parent allows are ever heard."""

    announcer: Announcer
    asker: Asker
    party: Party
    setup: GameSetup
    turns: Turns
    relatives: Relatives
    clock: Clock

    def __post_init__(self) -> None:
        self._told = 0

    def has_something(self, keeper: SharedKeeper) -> bool:
        """Whether this table has news for its children, or their turn."""
        table, own = keeper.table, keeper.children
        asked = None if table.awaited is None else table.seats[table.awaited].person
        return keeper.is_live or bool(table.story(keeper.told()) or (asked and asked.id in own))

    def play(self, keeper: SharedKeeper, wishes: dict[int, str] | None = None) -> None:
        """Until the game ends or, over days, until it is somebody else's turn.

        `wishes` has what each child, by their id, has chosen for a game that is still to start.
        """
        self.turns.performances.on_choice = partial(_report_choice, keeper)
        try:
            self._told = keeper.told()
            self._sit_at(keeper)
            if keeper.table.status is Status.LOBBY:
                self._gather(keeper, wishes or {})
            else:
                self._recap(keeper)
            with self.relatives.staying(keeper.stay):
                self._take_turns(keeper)
        except TableGoneError:
            self.announcer.say("say-family-gone")
        except RestoredError:
            keeper.is_live = False  # the table that it knew is gone, and cannot be left
            raise
        finally:
            self.announcer.narrator.chapter = 0
            self.turns.performances.on_choice = None
            keeper.leave()
        if keeper.table.status is not Status.FINISHED:
            self.announcer.sit_at(None)

    def _sit_at(self, keeper: SharedKeeper) -> None:
        self._follow_seats(keeper)
        table = keeper.table
        self.announcer.sit_at(table, self.party.names(table), self.party.seats(table), self._told)
        self.turns.performances.return_to(table, self._told)

    def _follow_seats(self, keeper: SharedKeeper) -> None:
        """People join and leave in the chat, so the seats are read again before any news."""
        table = keeper.table
        self.party.sit_in_chat(table, keeper.children)
        if not (seats := self.party.seats(table)):
            raise TableGoneError
        self.announcer.follow(table, self.party.names(table), seats)

    def _gather(self, keeper: SharedKeeper, wishes: dict[int, str]) -> None:
        """Wait a little for relatives, naming each as they come, and then start."""
        self.announcer.say("say-family-calling")
        left = float(live_play.JOIN_SECONDS)
        here = set(keeper.children)
        music_at = 0.0
        for elapsed in self.clock.polling(left):
            keeper.refresh()
            table = keeper.table
            for seat in table.seats:
                if seat.person and seat.person.id not in here:
                    here.add(seat.person.id)
                    self.announcer.room.show_table(table, 0)
                    self.announcer.say("say-family-joined", who=spoken_name(seat))
                    left = min(left, elapsed + AFTER_LAST_JOIN)
            if elapsed >= left or table.status is not Status.LOBBY or not lobby.seats_left(table):
                break
            if elapsed >= music_at:
                music_at = elapsed + MUSIC_EVERY
                self.announcer.room.play("music-box")
        self.announcer.note_turn_taken()
        self._start(keeper, wishes)
        self._sit_at(keeper)
        if len(here) == len(keeper.children):
            self.announcer.say("say-family-nobody")
        if (table := keeper.table).has_started:
            self.announcer.say_in_character("meet")
            self.announcer.explain(table, is_new=self.setup.is_new_to(table.game))

    def _start(self, keeper: SharedKeeper, wishes: dict[int, str]) -> None:
        def start(table: Table) -> None:
            self._follow_seats(keeper)
            if table.status is not Status.LOBBY:
                return  # it was started or stopped in the chat
            live_play.fill_up(table)
            table.preset = Preset.SHORT
            self.setup.give_rules(table, played=0)
            for seat in self.party.seats(table):
                child = self.party.at(table, seat)
                with suppress(RefusedError, KeyError):
                    lobby.wish(table, seat, wishes[(child and child.id) or 0])
            lobby.start(table, self.turns.chance, table.waiting_since)

        keeper.change(start)

    def _recap(self, keeper: SharedKeeper) -> None:
        self.announcer.narrator.chapter = max(self.party.children[0].visit - 1, 0)
        self.announcer.say("say-family-game", game=keeper.table.game)

        def come_back(table: Table) -> None:
            self._follow_seats(keeper)
            for seat in self.party.seats(table) if table.status is Status.PLAYING else ():
                live_play.come_back(table, seat)

        keeper.change(come_back)
        table = keeper.table
        is_known = any(entry.kind is Notice.STARTED for entry in table.log[: self._told])
        if not is_known:
            self._introduce(table)
        rolls = sum(event.tone is Tone.DICE for event in table.story(self._told))
        if rolls > ROLLS_RECAPPED:
            self.announcer.say("say-family-lots")
            self.turns.telling.tell(table, self._told, with_acts=False, big_news_only=True)
            self._told = len(table.log)
            if table.status is Status.PLAYING:
                self.announcer.score()
        elif is_known:
            self._recall_works(table)
            if rolls:
                self.asker.try_asking(questions.ASK_NEWS)

    def _introduce(self, table: Table) -> None:
        """The game has begun in the chat, so the children know neither its players nor its goal."""
        own = self.party.seats(table)
        others = tuple(
            spoken_name(x) for n, x in enumerate(table.seats) if x.person and n not in own
        )
        if others:
            self.announcer.say("say-family-players", others=others)
        if table.status is Status.PLAYING:
            self.announcer.explain(table, is_new=self.setup.is_new_to(table.game))

    def _recall_works(self, table: Table) -> None:
        """What everyone was building when the children last heard of it.

        Of a large family, as many are named as fit into one speech, and they take turns.
        """
        announcer, own = self.announcer, self.party.seats(table)
        others = deque(n for n, x in enumerate(table.seats) if n not in own and x.person)
        others.rotate(-announcer.narrator.chapter)
        match = table.match_at(self._told)
        for seat in (*own, *others):
            for event in match.game.work_in_hand(match.view(), seat):
                words = len(announcer.narrator.rehearsal().event(event).split())
                if seat in own or announcer.has_room_for(words):
                    announcer.describe(event)

    def _take_turns(self, keeper: SharedKeeper) -> None:
        self.turns.begin_game(is_over_days=not keeper.is_live)
        while True:
            self._tell_news(keeper)
            table = keeper.table
            if (seat := table.awaited) is None:
                self._end(keeper)
                return
            if seat not in self.party.seats(table):
                if not keeper.is_live:
                    self._hand_back(keeper, seat)
                    return
                self._await_relative(keeper, seat)
            elif self.turns.play_time.reached() and table.match.due is Due.ROLL:
                self._mark_told(keeper)
                return
            else:
                if keeper.is_live:
                    self.relatives.pass_on_live()
                self._play_own(keeper, seat)

    def _tell_news(self, keeper: SharedKeeper) -> None:
        keeper.refresh()
        self._follow_seats(keeper)
        start, self._told = self._told, len(keeper.table.log)
        if start < self._told and keeper.table.has_started:
            self.announcer.turn_to(None)
            self.turns.telling.tell(keeper.table, start)

    def _play_own(self, keeper: SharedKeeper, seat: int) -> None:
        try:
            self.turns.play_question(keeper, seat)
        except RefusedError:
            if keeper.table.status is not Status.STOPPED:
                self.announcer.say("say-family-quicker")
        else:
            self._told = len(keeper.table.log)

    def _await_relative(self, keeper: SharedKeeper, seat: int) -> None:
        table, moves_seen = keeper.table, len(keeper.table.match.moves)
        self.announcer.room.show(TurnCue(table.animals[seat]))
        if table.match.due is Due.ROLL:
            self.announcer.say("say-family-turn", who=spoken_name(table.seats[seat]))
        self._mark_told(keeper)
        self.announcer.note_turn_taken()

        def is_still_theirs(_: float = 0) -> bool:
            keeper.refresh()
            return keeper.table.awaited == seat and len(keeper.table.match.moves) == moves_seen

        waiting = takewhile(is_still_theirs, self.clock.polling(live_play.TURN_SECONDS))
        for _ in waiting:
            self.relatives.pass_on_live()
            self.relatives.await_greeting(waiting)
        if is_still_theirs():
            with suppress(RefusedError):
                keeper.change(lambda x: live_play.step_in(x, seat, moves_seen, self.turns.chance))

    def _hand_back(self, keeper: SharedKeeper, seat: int) -> None:
        """Over days, the game now waits for somebody else. The child may leave a roll for later."""
        table = keeper.table
        self.announcer.say("say-family-later", who=spoken_name(table.seats[seat]))
        self._mark_told(keeper)
        if all(table.seats[own].ahead for own in self.party.seats(table)):
            return
        if self.asker.try_asking(questions.ASK_AHEAD) not in (questions.AHEAD.move, YES.move):
            return

        def roll_ahead(table: Table) -> None:
            self._follow_seats(keeper)
            for own in self.party.seats(table) if table.status is Status.PLAYING else ():
                live_play.roll_ahead(table, own, self.turns.chance)

        keeper.change(roll_ahead)
        self.announcer.say("say-family-ahead")

    def _end(self, keeper: SharedKeeper) -> None:
        if keeper.table.status is Status.STOPPED:
            self.announcer.say("say-family-gone")
        self.turns.end_game(keeper)
        self.relatives.pass_on()
        keeper.note_told(self._told)  # what their stars have just bought goes into the last message

    def _mark_told(self, keeper: SharedKeeper) -> None:
        self.announcer.room.finish()
        keeper.note_told(self._told)


def _report_choice(keeper: SharedKeeper, child: Child, act: Act, ending: int) -> None:
    """Only for something that was finished at this table, and so has its act in the chat."""
    table = keeper.table
    if act[0] in map(table.match.game.completed, table.story()):
        keeper.note_choice(child, *act, ending)
