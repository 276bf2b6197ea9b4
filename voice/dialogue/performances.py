"""Performs the acts and stories of finished things, each with an ending that a child chooses."""

from collections.abc import Callable, Iterator, Sequence
from operator import methodcaller
from random import Random

from rollalong.art.acts import repertoire
from rollalong.art.acts.script import Beat
from rollalong.engine.children import Child
from rollalong.engine.game import Collection
from rollalong.engine.games import GAMES, AnyGame
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status, Table
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.party import Party
from rollalong.voice.ports.room import ActCue, TurnCue
from rollalong.voice.ports.storage import ChildChange

Act = tuple[str, int]
"""A subject, and the number of one of its acts."""
ENDINGS_OFFERED = 2


def acts_of(subject: str) -> list[Act]:
    return [(subject, number) for number, _ in enumerate(repertoire(subject).acts, 1)]


def collections() -> list[Collection]:
    return list(dict.fromkeys(game.collection for game in GAMES.values() if game.collection))


def unheard(child: Child, act: Act) -> list[int]:
    """The numbers of the act's endings that the child does not know."""
    endings = repertoire(act[0]).acts[act[1] - 1].endings
    return [n for n, _ in enumerate(endings, 1) if (*act, n) not in child.endings]


class Performances:
    """Every child in the room who hears an act gets it, and its ending, for their album."""

    def __init__(
        self,
        announcer: Announcer,
        asker: Asker,
        party: Party,
        whim: Random,
        cheer_for: Callable[[Child], object],
    ) -> None:
        self._cheer_for = cheer_for
        self._cheered: set[str] = set()
        """The animals of the children who have had a relative's cheer in this game."""
        self.is_under_way = False
        self.on_choice: Callable[[Child, Act, int], None] | None = None
        """Is told of each ending that a child has chosen for herself."""
        self._announcer = announcer
        self._asker = asker
        self._party = party
        self._whim = whim
        self._has_news: set[str] = set()
        """The animals of the children who have heard a new ending in this game."""
        self._earned: dict[str, Act] = {}
        """By their subject, the acts that are stored already and are still to be performed."""

    def earn(self, table: Table, start: int) -> list[tuple[Child, ChildChange]]:
        """Choose an act for each thing that a child here has finished since this place in the log.

        Gives the changes that put them into the albums.
        """
        works = self._own_works(table, start)
        self._earned = {x: self._choose(acts_of(x), child, is_new=True) for x, child in works}
        acts, children = self._earned.values(), self._party.children
        return [(child, methodcaller("note_act", *act)) for act in acts for child in children]

    def return_to(self, table: Table, told: int) -> None:
        """An act that was stored with its move is still owed, if no ending of it was heard."""
        own = (n for n in range(told, len(table.log)) if table.log[n].kind is Played.BY_HAND)
        self._earned = {
            subject: act
            for n in own
            for subject, child in self._own_works(table, n, n + 1)
            for act in child.acts
            if act[0] == subject and act not in {ending[:2] for ending in child.endings}
        }

    def go_on_with(self, table: Table) -> None:
        """A kept game has brought its new act already, if it is over or a child finished a work."""
        self.return_to(table, table.told)
        has_news = table.status is Status.FINISHED or any(self._own_works(table, 0))
        self._has_news = {child.animal for child in self._party.children if has_news}

    def begin_game(self) -> None:
        self._has_news, self._cheered, self._earned = set(), set(), {}

    def is_owed(self, subject: str) -> bool:
        return subject in self._earned

    def celebrate(self, subject: str, finisher: Child | None, *, is_last: bool) -> None:
        """A child's own work earns a new ending, and so does the end of a game that brought none.

        Anyone else's work repeats what is known, so that the new endings last.
        """
        child, earned = finisher or self._party.children[0], self._earned.pop(subject, None)
        is_new = earned is not None or (not self._has_news and (is_last or finisher is not None))
        act = earned or self._choose(acts_of(subject), child, is_new=is_new)
        if finisher:
            self._cheer(finisher)
        self.perform(act, child, is_new=is_new)

    def end_game(self, game: AnyGame) -> None:
        """Nobody leaves a game with nothing new, as long as some ending is unheard."""
        for child in [x for x in self._party.children if x.animal not in self._cheered]:
            self._cheer(child)
        for child in self._party.children if game.collection else ():
            if child.id is None or child.animal in self._has_news:
                continue
            ordered = sorted(collections(), key=lambda each: each != game.collection)
            acts = [[act for x in each.subjects for act in acts_of(x)] for each in ordered]
            best = [self._choose(each, child, is_new=True) for each in acts]
            act = max(best, key=lambda x: min(len(unheard(child, x)), ENDINGS_OFFERED))
            if unheard(child, act):
                self._announcer.say("say-surprise")
                self.perform(act, child, is_new=True)
        self.begin_game()

    def perform(self, act: Act, child: Child, *, is_new: bool) -> None:
        """The child chooses one of two endings: unheard ones if it `is_new`, or else known ones."""
        subject, number = act
        script, new = repertoire(subject).acts[number - 1], unheard(child, act)
        endings = self._whim.sample(range(1, len(script.endings) + 1), len(script.endings))
        endings.sort(key=lambda ending: (ending in new) != is_new)
        offered = {script.endings[ending - 1].name: ending for ending in endings[:ENDINGS_OFFERED]}
        self.is_under_way = True
        try:
            self._play(act, script.opening)
            self._announcer.room.show(TurnCue(child.animal))
            if len(self._party.children) > 1:
                self._announcer.say("say-you-choose", who=questions.called(child))
            reply = self._asker.ask(questions.ask_ending(subject, number, offered))
            ending = offered[reply.move]
            if self.on_choice and reply.is_own:
                self.on_choice(child, act, ending)
            for hearer in self._party.children:
                if ending in unheard(hearer, act):
                    self._has_news.add(hearer.animal)
                    self._party.change(hearer, methodcaller("note_ending", *act, ending))
            self._play(act, script.endings[ending - 1].beats, len(script.opening), ending)
        finally:
            self.is_under_way = False
            self._announcer.room.show(ActCue())

    def _cheer(self, child: Child) -> None:
        self._cheered.add(child.animal)
        self._cheer_for(child)

    def _play(self, act: Act, beats: Sequence[Beat], first: int = 0, ending: int = 0) -> None:
        announcer, (subject, number) = self._announcer, act
        announcer.note_turn_taken()
        for place, beat in enumerate(beats, first):
            announcer.room.show(ActCue(subject, number, place, ending))
            if beat.sound:
                announcer.room.play(beat.sound)
            if beat.line:
                announcer.recite(
                    announcer.narrator.words.line(f"act-{subject}-{number}-{beat.line}")
                )

    def _own_works(
        self, table: Table, start: int, end: int | None = None
    ) -> Iterator[tuple[str, Child]]:
        for event in table.story(start, end):
            subject = table.match.game.completed(event)
            if subject and (finisher := self._party.at(table, event.seat)):
                yield subject, finisher

    def _choose(self, acts: Sequence[Act], child: Child, *, is_new: bool) -> Act:
        """The one with the most unheard endings, or else the one with the fewest."""
        shuffled = self._whim.sample(acts, len(acts))
        return (max if is_new else min)(
            shuffled, key=lambda act: (len(unheard(child, act)), act not in child.acts)
        )
