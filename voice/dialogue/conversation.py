"""One visit, after the greeting: who is playing, a game, perhaps another, and goodbye."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from rollalong.engine.counting import Level
from rollalong.engine.games import GAMES, find_game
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
from rollalong.voice.dialogue.game_start import GameStart
from rollalong.voice.dialogue.kept_games import KeptGames
from rollalong.voice.dialogue.number_coach import NumberCoach
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.dialogue.own_circus import OwnCircus
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.performances import Performances
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.dialogue.relatives import Relatives
from rollalong.voice.dialogue.roll_call import RollCall
from rollalong.voice.dialogue.telling import Telling
from rollalong.voice.dialogue.turns import Turns
from rollalong.voice.dialogue.wishes import WishError, Wishes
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
        latest: Callable[[], tuple[Words, ConversationOptions]] | None = None,
    ) -> None:
        """`latest` gives the words and the options again, where a parent can change them."""
        self._latest = latest or (lambda: (words, options))
        bookmark = self._bookmark = bookmark or _UnsavedBookmark()
        self._options, clock = options, clock or Clock()
        self._declined: int | None = None
        """A kept game that the party did not want. It is kept until they begin another."""
        whim = Random(None if seed is None else f"order {seed}")
        announcer = self._announcer = Announcer(words, room)
        party = self._party = Party(storage)
        play_time = self._play_time = PlayTime(storage, party, clock, lambda: self._options.minutes)
        asker = self._asker = Asker(
            announcer, whim, self._catch_up, ends_at_nap=options.ends_at_nap
        )
        self._wishes = Wishes(options, announcer, asker, party)
        relatives = self._relatives = Relatives(
            storage.voices, announcer, asker, party, play_time, clock, whim
        )
        performances = Performances(announcer, asker, party, whim, relatives.cheer_for)
        circus = OwnCircus(announcer, asker, party, whim)
        self._album = Album(announcer, asker, party, performances, circus, play_time, whim)
        self._kept = KeptGames(options, storage, announcer, party)
        self._roll_call = RollCall(announcer, asker, party, play_time)
        setup = self._setup = GameSetup(
            lambda: self._options, storage, announcer, asker, party, self._roll_call
        )
        level = options.level or (Level.LISTEN if options.game else None)
        coach = NumberCoach(announcer, asker, party, play_time, level, whim)
        telling, chance = Telling(announcer, asker, party, coach, performances), Chance.seeded(seed)
        turns = self._turns = Turns(
            announcer, asker, party, coach, performances, telling, circus, chance, play_time
        )
        self._start = GameStart(options, storage, bookmark, announcer, party, setup, turns)
        family_play = FamilyPlay(announcer, asker, party, setup, turns, relatives, clock)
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
            self._announcer.note_turn_taken()
            self._announcer.say("say-trouble")
            self._announcer.room.finish()
            raise
        self._bookmark.table = None
        self._announcer.note_turn_taken()
        if self._party.children:
            self._announcer.speak_to(self._party.children)
        self._announcer.say_kept()
        self._announcer.say("say-goodbye")

    def _visit(self) -> bool:
        """False if a backup has been restored, so that it must begin again from what that holds."""
        try:
            with self._until_a_child_is_erased():
                self._catch_up()
                with suppress(StoppedError, InputEndedError):
                    self._play_with_the_family() if self._options.family else self._play_games()
                self._play_time.store()
        except RestoredError:
            self._declined, self._party.children = None, []
            self._roll_call.forget_present()
            self._announcer.sit_at(None)
            return False
        return True

    def _catch_up(self) -> None:
        """Take in what a parent has changed. There are captions if any child there needs them."""
        self._party.refresh(known := self._party.known())
        words, self._options = self._latest()
        usual, there = self._options.captions, self._party.children or known
        captions = any(child.has_captions(usual) for child in there) if there else usual
        self._announcer.follow_household(words, captions=captions)

    @contextmanager
    def _until_a_child_is_erased(self) -> Iterator[None]:
        """Her game has gone with her, or has been kept for her sibling with a seat changed."""
        try:
            yield
        except (ChildErasedError, PlayedElsewhereError) as error:
            party = self._party
            if isinstance(error, PlayedElsewhereError) and not party.has_lost_a_child(
                party.known()
            ):
                raise
            self._announcer.sit_at(None)

    def _play_with_the_family(self) -> None:
        self._family_games.play_or_invite()
        self._end_if_time_is_up()

    def _play_games(self) -> None:
        """Each step gives the next game, or ends the visit with `StoppedError`."""
        step: Callable[[], Keeper] = self._first_game
        while True:
            try:
                keeper = step()
                self._turns.play(keeper)
            except WishError as wish:
                step = partial(self._grant, wish.game, is_joining=wish.is_joining)
                continue
            finally:
                self._declined = None
            self._bookmark.table = None
            if keeper.table.status is Status.FINISHED and self._options.game:
                return
            self._end_if_time_is_up()
            step = partial(self._next_game, keeper.table)

    def _first_game(self) -> Keeper:
        """An interrupted game goes on with no question. Otherwise, who is playing comes first."""
        interrupted, self._bookmark.table = self._bookmark.table, None
        if keeper := self._kept.interrupted(interrupted):
            self._party.become_children_of(keeper.table)
            self._roll_call.admit(only_all=True)
            if keeper.table.status is Status.PLAYING:
                self._roll_call.greet(only_by_name=True)
                return self._start.resume(keeper, is_greeted=False)
            self._start.tell_missed_ending(keeper)
        if self._options.game:
            return self._named_game(self._options.game)
        if self._family_games.interrupted(interrupted):
            self._roll_call.admit(only_all=True)
            return self._open()
        self._call_the_roll()
        return self._open()

    def _named_game(self, game: str) -> Keeper:
        self._roll_call.assume(self._options.children or 1)
        self._roll_call.greet(only_by_name=True)
        self._relatives.pass_on()
        if self._options.keeps_game:
            self._tell_missed_ending()
            if kept := self._kept.unfinished(game):
                return self._start.resume(kept, is_greeted=False)
        return self._start.begin(self._setup.new_table(find_game(game)))

    def _call_the_roll(self, *, is_joining: bool = False) -> bool:
        """Gives whether other children are playing now."""
        self._announcer.sit_at(None)
        self._announcer.room.show(TurnCue(None))
        before = {child.id for child in self._party.children}
        self._roll_call.take_one_more() if is_joining else self._roll_call.take(
            self._options.children
        )
        if is_changed := {child.id for child in self._party.children} != before:
            self._roll_call.greet()
            self._album.recall()
        self._wishes.raise_early()
        return is_changed

    def _open(self) -> Keeper:
        """What waits for children who have just come: an ending, the family, or their kept game."""
        self._relatives.pass_on()
        self._tell_missed_ending()
        self._family_games.play_waiting()
        self._end_if_time_is_up()
        if (kept := self._kept.unfinished()) and self._wants_to_resume(kept):
            return self._start.resume(kept, is_greeted=True)
        return self._new_game()

    def _tell_missed_ending(self) -> None:
        if ended := self._kept.with_untold_ending():
            self._start.tell_missed_ending(ended)

    def _wants_to_resume(self, kept: Keeper) -> bool:
        table = kept.table
        self._announcer.room.show_table(table, len(table.log))
        games = [game.name for game in self._options.games(len(self._party.children))]
        question = self._roll_call.with_animals(questions.ask_resume(table.game, games))
        while (answer := self._asker.insist(question)) in ANIMALS:
            self._roll_call.hear_animal(answer)
            self._roll_call.grant_wishes()
        self._announcer.sit_at(None)
        if answer in GAMES and answer != table.game:
            raise WishError(answer)
        is_wanted = answer in (questions.RESUME.move, intents.YES.move, table.game)
        self._declined = None if is_wanted else kept.id
        return is_wanted

    def _new_game(self) -> Keeper:
        while self._family_games.offer() and self._family_games.invite():
            self._end_if_time_is_up()
            if self._asker.insist(questions.ASK_AFTER_FAMILY) == questions.GOODBYE.move:
                raise StoppedError
            self._relatives.pass_on()
        return self._game_at_home()

    def _game_at_home(self, name: str | None = None) -> Keeper:
        """The party has at most one kept game of each kind, which is offered before a new one."""
        self._announcer.sit_at(None)
        games = self._options.games(len(self._party.children))
        game = find_game(name) if name else self._setup.choose_game(games)
        kept = self._kept.unfinished(game.name)
        if kept and kept.id != self._declined and self._wants_to_resume(kept):
            return self._start.resume(kept, is_greeted=True)
        return self._start.begin(self._setup.new_table(game), instead_of=self._declined)

    def _next_game(self, last: Table) -> Keeper:
        self._relatives.pass_on()
        self._announcer.room.show(TurnCue(None))
        answer = self._asker.insist(questions.ASK_ANOTHER)
        if answer == questions.REMATCH.move:
            return self._start.begin(self._setup.same_table(last))
        if answer != questions.NEW.move:
            raise StoppedError
        return self._open() if self._call_the_roll() else self._new_game()

    def _grant(self, game: str | None, *, is_joining: bool) -> Keeper:
        self._bookmark.table = None
        self._announcer.speak_to(self._party.children)
        self._end_if_time_is_up()
        self._announcer.say_kept()
        if not is_joining:
            self._announcer.room.show(TurnCue(None))
            self._relatives.pass_on()
            return self._game_at_home(game)
        self._call_the_roll(is_joining=True)
        return self._open()

    def _end_if_time_is_up(self) -> None:
        if limit := self._play_time.reached():
            self._announcer.say(f"say-{limit}")
            raise StoppedError
