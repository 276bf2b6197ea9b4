"""One visit, after the greeting: who is playing, a game, perhaps another, and goodbye."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from random import Random

from rollalong.engine.counting import Level
from rollalong.engine.games import find_game
from rollalong.engine.tables import lobby
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Chance, Status, Table
from rollalong.locales import Words
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import intents, questions
from rollalong.voice.dialogue.album import Album
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.attention import StoppedError
from rollalong.voice.dialogue.family_games import FamilyGames
from rollalong.voice.dialogue.family_play import FamilyPlay
from rollalong.voice.dialogue.game_setup import GameSetup
from rollalong.voice.dialogue.kept_games import KeptGames
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.roll_call import RollCall
from rollalong.voice.dialogue.turns import Turns
from rollalong.voice.ports.room import InputEndedError, Room, TurnCue
from rollalong.voice.ports.storage import (
    Bookmark,
    ChildErasedError,
    Keeper,
    PlayedElsewhereError,
    RestoredError,
    Storage,
    StorageError,
)


@dataclass
class _UnsavedBookmark:
    """It lasts as long as the visit."""

    table: int | None = None


class Conversation:
    """Puts the parts of the dialogue together, and leads from one game to the next."""

    def __init__(
        self,
        words: Words,
        room: Room,
        storage: Storage,
        options: ConversationOptions,
        *,
        seed: int | None = None,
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
        self._storage = storage
        announcer = self._announcer = Announcer(words, room)
        party = self._party = Party(storage)
        album = self._album = Album(announcer, party, order)
        asker = self._asker = Asker(announcer, album, order, ends_at_nap=options.ends_at_nap)
        self._kept = KeptGames(options, storage, announcer)
        self._roll_call = RollCall(announcer, asker, party)
        self._setup = GameSetup(options, storage, announcer, asker, party, self._roll_call)
        level = options.level or (Level.LISTEN if options.game else None)
        coach = NumberCoach(announcer, asker, party, level)
        self._turns = Turns(announcer, asker, party, coach, album, self._chance, self._is_time_up)
        family_play = FamilyPlay(options, announcer, asker, party, self._setup, self._turns, clock)
        self._family_games = FamilyGames(
            options,
            storage.family,
            self._bookmark,
            announcer,
            asker,
            party,
            self._roll_call,
            self._setup,
            family_play,
        )

    def run(self) -> None:
        """Whenever and however this ends, every answer that was given has been stored."""
        try:
            while not self._visit():
                self._announcer.say("say-restored")
        except StorageError:
            self._announcer.say("say-trouble")
            self._announcer.room.finish()
            raise
        self._bookmark.table = None
        self._announcer.say_kept()
        self._announcer.say("say-goodbye")

    def _visit(self) -> bool:
        """False if a backup has been restored, so that it must begin again from what that holds."""
        try:
            with suppress(StoppedError, InputEndedError), self._until_a_child_is_erased():
                self._family_games.play_or_invite() if self._options.family else self._play_games()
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
        except (ChildErasedError, PlayedElsewhereError) as error:
            if isinstance(error, PlayedElsewhereError) and not self._party.has_lost_a_child():
                raise
            self._announcer.sit_at(None)

    def _play_games(self) -> None:
        keeper = self._first_game()
        while keeper:
            self._turns.play(keeper)
            table = keeper.table
            self._bookmark.table = None
            if table.status is Status.FINISHED and self._options.game:
                return
            if self._is_time_up():
                self._announcer.say("say-time-up")
                return
            keeper = self._next_game(table)

    def _first_game(self) -> Keeper | None:
        """An interrupted game goes on with no question. Any other kept game is offered."""
        options, interrupted = self._options, self._bookmark.table
        self._bookmark.table = None
        may_be_kept = not options.game or options.keeps_game or interrupted is not None
        if may_be_kept and (ended := self._kept.with_untold_ending()):
            self._tell_missed_ending(ended)
        kept = self._kept.unfinished(interrupted) if may_be_kept else None
        if kept and (kept.id == interrupted or (options.game and options.keeps_game)):
            return self._resume(kept)
        if options.game:
            return self._new_game()
        is_gathered = self._family_games.play_waiting(interrupted, self._call_the_roll)
        if is_gathered and self._is_time_up():
            return None
        if kept and self._wants_to_resume(kept.table):
            return self._resume(kept)
        self._declined = kept.id if kept else None
        return self._new_game(is_gathered=is_gathered)

    def _wants_to_resume(self, table: Table) -> bool:
        self._announcer.room.show_table(table, len(table.log))
        games = [game.name for game in self._options.games(1)]
        question = self._roll_call.with_animals(questions.ask_resume(table.game, games))
        while (answer := self._asker.insist(question)) in ANIMALS:
            self._roll_call.hear_animal(answer)
        self._announcer.sit_at(None)
        return answer in (questions.RESUME.move, intents.YES.move, table.game)

    def _new_game(self, *, is_gathered: bool = False) -> Keeper | None:
        """None if the children play with the family, and then want no more."""
        if self._options.game:
            self._roll_call.assume(self._options.children or 1)
            return self._start(self._setup.new_table())
        if not is_gathered:
            self._call_the_roll()
        while self._family_games.offer() and self._family_games.invite():
            if self._is_time_up():
                self._announcer.say("say-time-up")
                return None
            if self._asker.insist(questions.ASK_AFTER_FAMILY) == questions.GOODBYE.move:
                return None
        self._announcer.sit_at(None)
        return self._start(self._setup.new_table())

    def _call_the_roll(self) -> None:
        self._announcer.sit_at(None)
        self._announcer.room.show(TurnCue(None))
        before, self._party.children = {child.id for child in self._party.children}, []
        self._roll_call.take(self._options.children)
        if {child.id for child in self._party.children} != before:
            self._roll_call.greet()
            self._album.recall()

    def _next_game(self, last: Table) -> Keeper | None:
        self._announcer.room.show(TurnCue(None))
        answer = self._asker.insist(questions.ASK_ANOTHER)
        if answer == questions.REMATCH.move:
            return self._start(self._setup.same_table(last))
        return self._new_game() if answer == questions.NEW.move else None

    def _start(self, table: Table) -> Keeper:
        is_new = self._setup.is_new_to(table.game)
        self._hand_out_dice(table)
        lobby.start(table, self._chance)
        keeper = self._storage.add_table(table, self._party.seating, instead_of=self._declined)
        self._declined, self._bookmark.table = None, keeper.id
        if self._options.game:
            self._roll_call.greet(only_by_name=True)
        self._introduce(table, with_children=bool(self._options.game))
        self._announcer.explain(table, is_new=is_new)
        self._turns.tell(table, table.told)
        return keeper

    def _resume(self, keeper: Keeper) -> Keeper:
        table, self._bookmark.table = keeper.table, keeper.id
        self._hand_out_dice(table)
        self._return_to(table)
        self._roll_call.forget_present()
        self._roll_call.greet(only_by_name=True)
        self._introduce(table, with_children=True)
        if table.story(table.told):
            self._announcer.say("say-last-time")
        self._turns.tell(table, table.told, with_acts=False)
        if table.match.progress():
            self._announcer.score()
        return keeper

    def _hand_out_dice(self, table: Table) -> None:
        table.real_dice = self._options.real_dice and bool(find_game(table.game).dice)

    def _tell_missed_ending(self, keeper: Keeper) -> None:
        """The program ended during the last turn. The telling of it is still owed."""
        table = keeper.table
        self._return_to(table)
        self._announcer.say("say-last-time")
        self._turns.tell(table, table.told)
        self._turns.end_game(keeper)
        self._party.children = []

    def _return_to(self, table: Table) -> None:
        self._party.return_to(table)
        names, seats = self._party.names(table), self._party.seats(table)
        self._announcer.sit_at(table, names, seats, table.told)
        self._album.go_on_with(table)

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
