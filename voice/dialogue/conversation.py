"""One visit, after the greeting: a game, perhaps another, and goodbye."""

import time
from collections.abc import Callable
from contextlib import suppress
from random import Random

from rollalong.engine import Due
from rollalong.engine.events import Tone
from rollalong.engine.questions import ROLL
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store, StoreError
from rollalong.engine.tables import lobby
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.locales import Words
from rollalong.voice.dialogue import answers
from rollalong.voice.dialogue.announcer import Announcer, children
from rollalong.voice.dialogue.asking import TURNS_UNTIL_NAP, Asker, StoppedError
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports import Display, Input, InputEndedError, Output


class Conversation:
    def __init__(
        self,
        words: Words,
        output: Output,
        input: Input,
        store: Store,
        plan: ConversationOptions,
        *,
        seed: int | None = None,
        display: Display | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._store = store
        self._plan = plan
        self._chance = Chance.seeded(seed)
        self._announcer = Announcer(words, output, display)
        order = Random(None if seed is None else f"order {seed}")
        self._asker = Asker(self._announcer, input, order)
        self._setup = GameSetup(plan, self._announcer, self._asker, order)
        self._clock = clock
        self._began = clock()
        self._table: Table | None = None

    def run(self) -> None:
        """Whenever and however this ends, every answer that was given is in the store."""
        try:
            with suppress(StoppedError):
                self._play_games()
        except InputEndedError:
            pass
        except StoreError:
            self._announcer.say("say-trouble")
            self._announcer.output.finish()
            raise
        if self._table and self._table.status is Status.PLAYING:
            self._announcer.say("say-kept")
        self._announcer.say("say-goodbye")

    def _play_games(self) -> None:
        table: Table | None = self._first_table()
        while table:
            self._play(table)
            if table.status is Status.FINISHED and self._plan.game:
                return
            if self._is_time_up():
                self._announcer.say("say-time-up")
                return
            table = self._next_table(table)

    def _first_table(self) -> Table:
        if self._plan.game:
            return self._setup.new_table()
        with self._store.reading() as db:
            last_id = tables.last_spoken(db, Status.PLAYING) or tables.last_spoken(db)
        last = self._load(last_id) if last_id else None
        if last and last.status is Status.PLAYING:
            if self._asker.ask(answers.ASK_RESUME, None) == answers.RESUME.move:
                return last
            last.stop()
            self._mark_told(last)
        elif last and self._setup.suits(last):
            self._tell_missed_ending(last)
            if self._asker.ask(answers.ASK_SAME, None) == answers.SAME.move:
                table = self._setup.same_table(last)
                self._announcer.say("say-same", game=table.game)
                self._announcer.introduce(table)
                return table
        return self._setup.new_table()

    def _next_table(self, last: Table) -> Table | None:
        if self._asker.unanswered >= TURNS_UNTIL_NAP:
            self._asker.nap()  # there is noise in the room, but perhaps no child
        answer = self._asker.ask(answers.ASK_ANOTHER, None)
        self._asker.tries = 0
        if answer == answers.REMATCH.move:
            return self._setup.same_table(last)
        return self._setup.new_table() if answer == answers.NEW.move else None

    def _play(self, table: Table) -> None:
        """To its end, or until the time is up."""
        self._table = table
        if table.has_started:
            self._recap(table)
        else:
            self._start(table)
        last_turns, move = None, None
        while (seat := table.awaited) is not None:
            in_mid_turn = move == ROLL and table.match.due is Due.CHOICE
            if self._is_time_up() and not in_mid_turn:
                if last_turns is None:
                    self._announcer.say("say-nearly-time")
                    last_turns = len(children(table))
                if last_turns == 0:
                    break
                last_turns -= 1
            question = table.match.question()
            assert question
            moves_seen = len(table.match.moves)
            move = self._asker.ask(question, table.advice(self._chance), seat)
            table.told = len(table.log)  # all that came before the question has been heard
            table.answer(move, self._chance, seats=children(table), moves_seen=moves_seen)
            self._save(table)
            self._announcer.turn_to(seat)
            self._announcer.catch_up(table)
        self._mark_told(table)

    def _start(self, table: Table) -> None:
        with self._store.reading() as db:
            is_known = tables.has_been_spoken(db, table.game)
        lobby.start(table, self._chance)
        self._save(table)
        if not is_known:
            self._announcer.explain(table)
        self._announcer.catch_up(table)

    def _recap(self, table: Table) -> None:
        self._announcer.sit_at(table)
        self._announcer.introduce(table)
        if table.story(table.told):
            self._announcer.say("say-last-time")
        self._announcer.catch_up(table)
        if table.match.standing():
            self._announcer.score()

    def _tell_missed_ending(self, table: Table) -> None:
        if ending := [event for event in table.story(table.told) if event.tone is Tone.WIN]:
            self._announcer.sit_at(table)
            self._announcer.say("say-last-time")
            self._announcer.tell(ending)
            self._mark_told(table)

    def _is_time_up(self) -> bool:
        minutes = self._plan.minutes
        return bool(minutes and self._clock() - self._began >= minutes * 60)

    def _load(self, table_id: int) -> Table | None:
        with self._store.writing() as db:
            try:
                return tables.load(db, table_id)
            except tables.DamagedTableError:
                tables.set_aside(db, table_id)
        self._announcer.say("say-damaged")
        return None

    def _mark_told(self, table: Table) -> None:
        self._announcer.output.finish()
        table.told = len(table.log)
        self._save(table)

    def _save(self, table: Table) -> None:
        with self._store.writing() as db:
            tables.save(db, table)
