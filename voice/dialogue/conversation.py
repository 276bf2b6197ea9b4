"""One visit, after the greeting: who is playing, a game, perhaps another, and goodbye."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

from sqlalchemy import Connection

from rollalong.engine import RollalongError
from rollalong.engine.counting import Level
from rollalong.engine.games import find_game
from rollalong.engine.store import links, tables
from rollalong.engine.store.database import Store, StoreError
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.locales import Words
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import intents, questions
from rollalong.voice.dialogue.album import Album
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker, StoppedError
from rollalong.voice.dialogue.family_play import FamilyPlay
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.kept_games import KeptGames
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import ChildErasedError, Party
from rollalong.voice.dialogue.roll_call import RollCall
from rollalong.voice.dialogue.turns import Turns
from rollalong.voice.ports.room import Bookmark, Display, Input, InputEndedError, Output, TurnCue
from rollalong.voice.storage.family_chat import Family
from rollalong.voice.storage.table_keepers import Keeper, SharedKeeper
from rollalong.voice.storage.transactions import RestoredError, Storage


@dataclass
class _UnsavedBookmark:
    """It lasts as long as the visit."""

    table: int | None = None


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
        bookmark: Bookmark | None = None,
    ) -> None:
        self._bookmark = bookmark or _UnsavedBookmark()
        self._options = options
        self._chance = Chance.seeded(seed)
        clock = self._clock = clock or Clock()
        self._began = clock.steady()
        self._declined: int | None = None
        """An unfinished game that the children did not want. It is kept until another begins."""
        order = Random(None if seed is None else f"order {seed}")
        announcer = self._announcer = Announcer(words, output, display)
        asker = self._asker = Asker(announcer, input, order, ends_at_nap=options.ends_at_nap)
        storage = self._storage = Storage(store, clock, announcer.say)
        party = self._party = Party(storage)
        self._kept = KeptGames(options, storage, announcer, party)
        self._roll_call = RollCall(announcer, asker, party)
        self._setup = GameSetup(options, storage, announcer, asker, party, self._roll_call)
        album = self._album = Album(announcer, asker, party, order)
        asker.requests[intents.ALBUM.key] = album.tell
        level = options.level or (Level.LISTEN if options.game else None)
        coach = NumberCoach(announcer, asker, party, level)
        self._turns = Turns(announcer, asker, party, coach, album, self._chance, self._is_time_up)
        self._family = Family(storage, clock)
        self._family_play = FamilyPlay(
            options, storage, announcer, asker, party, self._setup, self._turns, clock
        )

    def run(self) -> None:
        """Whenever and however this ends, every answer that was given is in the store."""
        try:
            while not self._visit():
                self._announcer.say("say-restored")
        except StoreError:
            self._announcer.say("say-trouble")
            self._announcer.output.finish()
            raise
        self._bookmark.table = None
        self._announcer.say_kept()
        self._announcer.say("say-goodbye")

    def _visit(self) -> bool:
        """False if a backup has been restored, so that it must begin again from what that holds."""
        try:
            with suppress(StoppedError, InputEndedError), self._until_a_child_is_erased():
                self._play_with_family_only() if self._options.family else self._play_games()
        except RestoredError:
            self._declined, self._party.children = None, []
            self._roll_call.forget_present()
            self._announcer.sit_at(None)
            return False
        return True

    @contextmanager
    def _until_a_child_is_erased(self) -> Iterator[None]:
        """Her game has gone with her, or has been kept for her sibling with a seat changed."""
        try:
            yield
        except (ChildErasedError, tables.TableChangedError) as error:
            if isinstance(error, StoreError) and not self._party.has_lost_a_child():
                raise
            self._announcer.sit_at(None)

    def _play_games(self) -> None:
        table: Table | None = self._first_table()
        while table:
            table.real_dice = self._options.real_dice and bool(find_game(table.game).dice)
            self._recap(table) if table.has_started else self._start(table)
            self._turns.play(Keeper(self._storage, table))
            self._bookmark.table = None
            if table.status is Status.FINISHED and self._options.game:
                return
            if self._is_time_up():
                self._announcer.say("say-time-up")
                return
            table = self._next_table(table)

    def _first_table(self) -> Table | None:
        """An interrupted game goes on with no question. Any other kept game is offered."""
        options, interrupted = self._options, self._bookmark.table
        self._bookmark.table = None
        may_be_kept = not options.game or options.keeps_game or interrupted is not None
        if may_be_kept and (ended := self._kept.with_untold_ending()):
            self._tell_missed_ending(ended)
        kept = self._kept.unfinished(interrupted) if may_be_kept else None
        if kept and (kept.id == interrupted or (options.game and options.keeps_game)):
            return kept
        if options.game:
            return self._new_table()
        is_gathered = self._open_with_family(interrupted)
        if is_gathered and self._is_time_up():
            return None
        if kept and self._wants_to_resume(kept):
            return kept
        self._declined = kept.id if kept else None
        return self._new_table(is_gathered=is_gathered)

    def _open_with_family(self, interrupted: int | None) -> bool:
        """If a linked chat's game has something for a child, ask who is here, and play it."""
        family, has_something = self._family, self._family_play.has_something
        games = family.games(self._party.known()) if family.is_reachable() else []
        if own := next((x for x in games if x.id == interrupted and has_something(x)), None):
            linked = {link.child for link in own.links}
            self._party.gather([child for child in self._party.known() if child.id in linked])
        elif any(map(has_something, games)):
            self._call_the_roll()
        else:
            return False
        for keeper in filter(has_something, family.games(self._party.children)):
            self._play_with_family(keeper)
        return True

    def _play_with_family_only(self) -> None:
        linked = {link.child for link in self._storage.read(links.load_all)}
        if not linked:
            raise RollalongError(
                "No child is linked to a chat: run `rollalong children link NAME`."
            )
        self._roll_call.take_one_of([child for child in self._party.known() if child.id in linked])
        games = self._family.games(self._party.children)
        for keeper in games:
            self._play_with_family(keeper)
        if games:
            return
        if not (self._family.is_reachable() and self._family.linked(self._party.children)):
            self._announcer.say("say-family-unreachable")
        elif not self._family.may_invite(self._party.children):
            self._announcer.say("say-family-tomorrow")
        else:
            self._invite_family()

    def _play_with_family(self, keeper: SharedKeeper, wishes: dict[int, str] | None = None) -> None:
        self._bookmark.table = keeper.id
        self._family_play.play(keeper, wishes)
        self._bookmark.table = None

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
        self._play_with_family(
            keeper, {x.id or 0: y for x, y in zip(children, wishes, strict=False)}
        )
        return True

    def _wants_to_resume(self, table: Table) -> bool:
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

        def store(db: Connection) -> None:
            table.id, table.stored = None, 0  # an earlier try may have been rolled back
            if self._declined:
                _stop(db, self._declined)
            self._party.store_seats(db, tables.save(db, table))

        self._storage.write(store)
        self._declined, self._bookmark.table = None, table.id
        if self._options.game:
            self._roll_call.greet(only_by_name=True)
        self._introduce(table, with_children=bool(self._options.game))
        self._announcer.explain(table, is_new=is_new)
        self._turns.tell(table, table.told)

    def _recap(self, table: Table) -> None:
        self._bookmark.table = table.id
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
        self._turns.end_game(Keeper(self._storage, table))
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
        is_known = all(questions.has_name(x) and x.animal in animals for x in self._party.seated)
        if with_children and not is_known:
            id = "say-seat" if len(animals) == 1 else "say-seats"
            self._announcer.say(id, who=animals[0], all=animals)
        if (me := self._announcer.narrator.me) is not None:
            self._announcer.say("say-seat-computer", computer=table.animals[me])

    def _is_time_up(self) -> bool:
        minutes = self._options.minutes
        return bool(minutes and self._clock.steady() - self._began >= minutes * 60)


def _stop(db: Connection, table_id: int) -> None:
    """Unless it has been erased or finished meanwhile."""
    if table_id in tables.unfinished_spoken(db):
        table = tables.load(db, table_id)
        table.stop()
        tables.save(db, table)
