"""One visit, after the greeting: who is playing, a game, perhaps another, and goodbye."""

from contextlib import suppress
from random import Random

from rollalong.engine import RollalongError
from rollalong.engine.counting import Level
from rollalong.engine.games import find_game
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store, StoreError
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.locales import Words
from rollalong.voice.dialogue import intents, questions
from rollalong.voice.dialogue.album import Album
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker, StoppedError
from rollalong.voice.dialogue.chat_games import Family
from rollalong.voice.dialogue.clock import Clock
from rollalong.voice.dialogue.family_play import FamilyPlay
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.roll_call import RollCall
from rollalong.voice.dialogue.table_keepers import Keeper
from rollalong.voice.dialogue.turns import Turns
from rollalong.voice.ports import Display, Input, InputEndedError, Output, TurnCue


class Conversation:
    """Puts the parts of the dialogue together, and leads from one game to the next."""

    def __init__(
        self,
        words: Words,
        output: Output,
        input: Input,
        store: Store,
        options: ConversationOptions,
        *,
        seed: int | None = None,
        display: Display | None = None,
        clock: Clock | None = None,
    ) -> None:
        self._store = store
        self._options = options
        self._chance = Chance.seeded(seed)
        clock = self._clock = clock or Clock()
        self._began = clock.steady()
        self._declined: Table | None = None
        """An unfinished game that the children did not want. It is kept until another begins."""
        order = Random(None if seed is None else f"order {seed}")
        announcer = self._announcer = Announcer(words, output, display)
        asker = self._asker = Asker(announcer, input, order, ends_at_nap=options.ends_at_nap)
        party = self._party = Party(store)
        self._roll_call = RollCall(announcer, asker, party)
        self._setup = GameSetup(options, store, announcer, asker, party, self._roll_call)
        album = self._album = Album(announcer, asker, party, order)
        asker.requests[intents.ALBUM.key] = album.tell
        level = options.level or (Level.LISTEN if options.game else None)
        coach = NumberCoach(announcer, asker, party, level)
        self._turns = Turns(
            store, announcer, asker, party, coach, album, self._chance, self._is_time_up
        )
        self._family = Family(store, clock)
        self._family_play = FamilyPlay(
            options, store, announcer, asker, party, self._setup, self._turns, clock
        )

    def run(self) -> None:
        """Whenever and however this ends, every answer that was given is in the store."""
        try:
            with suppress(StoppedError, InputEndedError):
                self._play_with_family_only() if self._options.family else self._play_games()
        except StoreError:
            self._announcer.say("say-trouble")
            self._announcer.output.finish()
            raise
        self._announcer.say_kept()
        self._announcer.say("say-goodbye")

    def _play_games(self) -> None:
        table: Table | None = self._first_table()
        while table:
            table.real_dice = self._options.real_dice and bool(find_game(table.game).dice)
            if table.has_started:
                self._recap(table)
            else:
                self._start(table)
            self._turns.play(table)
            if table.status is Status.FINISHED and self._options.game:
                return
            if self._is_time_up():
                self._announcer.say("say-time-up")
                return
            table = self._next_table(table)

    def _first_table(self) -> Table | None:
        options = self._options
        last = None if options.game and not options.resumes else self._last_table()
        if last and last.status is Status.FINISHED and last.story(last.told):
            self._tell_missed_ending(last)
        is_gathered = not options.game and self._open_with_family()
        if is_gathered and self._is_time_up():
            return None
        if last and last.status is Status.PLAYING:
            if self._wants_to_resume(last):
                return last
            self._declined = last
        return self._new_table(is_gathered=is_gathered)

    def _open_with_family(self) -> bool:
        """If a linked chat's game has something for a child, ask who is here, and play it."""
        family, play = self._family, self._family_play
        games = family.games(self._party.known()) if family.is_reachable() else []
        if self._options.resumes and (live := next((x for x in games if x.is_live), None)):
            linked = {link.child for link in live.links}
            self._party.gather([child for child in self._party.known() if child.id in linked])
        elif any(map(play.has_something, games)) and not self._options.resumes:
            self._call_the_roll()
        else:
            return False
        for keeper in filter(play.has_something, family.games(self._party.children)):
            play.play(keeper)
        return True

    def _play_with_family_only(self) -> None:
        known = self._party.known()
        linked = {link.child for link in self._family.linked(known)}
        if not linked:
            raise RollalongError(
                "No child is linked to a chat: run `rollalong children link NAME`."
            )
        self._roll_call.take_one_of([child for child in known if child.id in linked])
        games = self._family.games(self._party.children)
        for keeper in games:
            self._family_play.play(keeper)
        if games:
            return
        if not self._family.is_reachable():
            self._announcer.say("say-family-unreachable")
        elif not self._family.may_invite(self._party.children):
            self._announcer.say("say-family-tomorrow")
        else:
            self._invite_family()

    def _wants_family(self) -> bool:
        family = self._family
        if not (family.is_reachable() and family.may_invite(self._party.children)):
            return False
        reply = self._asker.ask(questions.ASK_FAMILY, questions.JUST_US.move)
        return reply.move == questions.FAMILY.move

    def _invite_family(self) -> bool:
        """Play a short game with whoever comes. False if the chat could not be asked."""
        children = self._party.children
        games = [x for x in self._options.games(len(children)) if x.seats[-1] > len(children)]
        game = self._setup.choose_game(games) if games else None
        wishes = self._setup.ask_wishes(game) if game else []
        if not (game and (keeper := self._family.invite(children, game))):
            self._announcer.say("say-family-unreachable")
            return False
        self._family_play.play(
            keeper, {x.id or 0: y for x, y in zip(children, wishes, strict=False)}
        )
        return True

    def _wants_to_resume(self, table: Table) -> bool:
        if find_game(table.game).needs_screen and not self._options.has_screen:
            return False
        if self._options.resumes:
            return True
        if self._options.children not in (None, len(self._party.of(table))):
            return False
        games = [game.name for game in self._options.games(1)]
        question = self._roll_call.with_animals(questions.ask_resume(table.game, games))
        while (answer := self._asker.insist(question)) in ANIMALS:
            self._roll_call.hear_animal(answer)
        return answer in (questions.RESUME.move, intents.YES.move, table.game)

    def _new_table(self, *, is_gathered: bool = False) -> Table | None:
        """None if the children play with the family, and then want no more."""
        if self._options.game:
            self._roll_call.assume(self._options.children or 1)
            return self._setup.new_table()
        if not is_gathered:
            self._call_the_roll()
        while self._wants_family() and self._invite_family():
            if self._is_time_up():
                self._announcer.say("say-time-up")
                return None
            if self._asker.insist(questions.ASK_AFTER_FAMILY) == questions.GOODBYE.move:
                return None
        self._announcer.sit_at(None)
        return self._setup.new_table()

    def _call_the_roll(self) -> None:
        self._announcer.sit_at(None)
        self._announcer.cue(TurnCue(None))
        before, self._party.children = {child.id for child in self._party.children}, []
        self._roll_call.take(self._options.children)
        if {child.id for child in self._party.children} != before:
            self._roll_call.greet()
            self._album.recall()

    def _next_table(self, last: Table) -> Table | None:
        self._announcer.cue(TurnCue(None))
        answer = self._asker.insist(questions.ASK_ANOTHER)
        if answer == questions.REMATCH.move:
            return self._setup.same_table(last)
        return self._new_table() if answer == questions.NEW.move else None

    def _start(self, table: Table) -> None:
        is_new = self._setup.is_new_to(table.game)
        lobby.start(table, self._chance)
        with self._store.writing() as db:
            if declined := self._declined:
                declined.stop()
                tables.save(db, declined)
            self._party.store_seats(db, tables.save(db, table))
        self._declined = None
        if self._options.game:
            self._roll_call.greet(only_by_name=True)
        self._introduce(table, with_children=bool(self._options.game))
        self._announcer.explain(table, is_new=is_new)
        self._turns.tell(table, table.told)

    def _recap(self, table: Table) -> None:
        self._return_to(table)
        self._roll_call.forget_present()
        self._roll_call.greet(only_by_name=True)
        self._introduce(table, with_children=True)
        if table.story(table.told):
            self._announcer.say("say-last-time")
        self._turns.tell(table, table.told, with_acts=False)
        if table.match.progress():
            self._announcer.score()

    def _tell_missed_ending(self, table: Table) -> None:
        """The program ended during the last turn. Its acts and its win are still owed."""
        self._return_to(table)
        self._announcer.say("say-last-time")
        self._turns.tell(table, table.told)
        self._turns.end_game(Keeper(self._store, table))
        self._party.children = []

    def _return_to(self, table: Table) -> None:
        self._party.return_to(table)
        names, seats = self._party.names(table), self._party.seats(table)
        self._announcer.sit_at(table, names, seats, table.told)

    def _introduce(self, table: Table, *, with_children: bool) -> None:
        """Say which animal each player is. A greeting has already done so for the children."""
        if len(table.seats) == 1:
            return
        animals = tuple(table.animals[seat] for seat in self._party.seats(table))
        if with_children and not all(x.name and x.animal in animals for x in self._party.seated):
            id = "say-seat" if len(animals) == 1 else "say-seats"
            self._announcer.say(id, who=animals[0], all=animals)
        if (me := self._announcer.narrator.me) is not None:
            self._announcer.say("say-seat-computer", computer=table.animals[me])

    def _is_time_up(self) -> bool:
        minutes = self._options.minutes
        return bool(minutes and self._clock.steady() - self._began >= minutes * 60)

    def _last_table(self) -> Table | None:
        """The newest unfinished spoken game, or else the newest of all."""
        with self._store.writing() as db:
            table_id = tables.last_spoken(db, Status.PLAYING) or tables.last_spoken(db)
            try:
                return tables.load(db, table_id) if table_id else None
            except tables.DamagedTableError as error:
                tables.set_aside(db, error.table)
        self._announcer.say("say-damaged")
        return None
