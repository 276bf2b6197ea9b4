"""Performs the acts and stories of finished things, and keeps each child's album of them."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import count, takewhile
from operator import methodcaller
from random import Random

from rollalong.engine import Question
from rollalong.engine.children import Child
from rollalong.engine.game import Collection
from rollalong.engine.games import GAMES, AnyGame
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import ENGLISH, words_in
from rollalong.locales.narrator import MOST_OPTIONS, SOUND_LINE
from rollalong.voice.dialogue import questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.party import Party
from rollalong.voice.ports.room import ActCue, AlbumCue
from rollalong.voice.ports.storage import ChildChange

Act = tuple[str, int]
"""A subject and the number of one of its acts, whose text is `act-<subject>-<number>`."""


@cache
def acts_of(subject: str) -> list[Act]:
    numbers = takewhile(lambda number: words_in(ENGLISH).has(f"act-{subject}-{number}"), count(1))
    return [(subject, number) for number in numbers]


def collections() -> list[Collection]:
    return list(dict.fromkeys(game.collection for game in GAMES.values() if game.collection))


def missing(child: Child, collection: Collection) -> list[Act]:
    return [act for x in collection.subjects for act in acts_of(x) if act not in child.acts]


class Album:
    """Every child in the room who hears an act gets it for their album."""

    def __init__(self, announcer: Announcer, party: Party, whim: Random) -> None:
        self._announcer = announcer
        self._party = party
        self._whim = whim
        self._has_news: set[str] = set()
        """The animals of the children who have heard something new in this game."""
        self._earned: dict[str, Act] = {}
        """By their subject, the acts that are stored already and are still to be performed."""
        self._is_open = False

    def earn(self, table: Table, start: int) -> list[tuple[Child, ChildChange]]:
        """Choose an act for each thing that a child here has finished since this place in the log.

        Gives the changes that put them into the albums.
        """
        self._earned = {
            subject: self._choose(subject, finisher, is_new=True)
            for subject, finisher in self._own_works(table, start)
        }
        news = [(x, act) for act in self._earned.values() for x in self._party.children]
        news = [(child, act) for child, act in news if act not in child.acts]
        self._has_news.update(child.animal for child, _ in news)
        return [(child, methodcaller("note_act", *act)) for child, act in news]

    def return_to(self, table: Table, told: int) -> None:
        """An act that was stored with its move, but perhaps not heard, is not earned again."""
        own = (n for n in range(told, len(table.log)) if table.log[n].kind is Played.BY_HAND)
        works = (work for n in own for work in self._own_works(table, n, n + 1))
        self._earned = {x: act for x, child in works for act in child.acts if act[0] == x}

    def go_on_with(self, table: Table) -> None:
        """A kept game has brought its new act already, if it is over or a child finished a work."""
        self.return_to(table, table.told)
        if table.status is Status.FINISHED or any(self._own_works(table, 0)):
            self._has_news = {child.animal for child in self._party.children}

    def celebrate(self, subject: str, finisher: Child | None, *, is_last: bool) -> None:
        """A child's own work earns a new act, and so does the end of a game that brought none.

        Anyone else's work repeats a known act if there is one, so that the new ones last.
        """
        if subject in self._earned:
            self._perform(self._earned.pop(subject))
        elif acts_of(subject):
            is_new = finisher is not None or (is_last and not self._has_news)
            self._perform(self._choose(subject, finisher or self._party.children[0], is_new=is_new))

    def end_game(self, game: AnyGame) -> None:
        """Nobody leaves a game with nothing new, as long as their album has a gap."""
        remembered = [child for child in self._party.children if child.id is not None]
        for child in remembered if game.collection else ():
            ordered = sorted(collections(), key=lambda each: each != game.collection)
            gaps = next(filter(None, (missing(child, each) for each in ordered)), None)
            if gaps and child.animal not in self._has_news:
                self._announcer.say("say-surprise")
                self._perform(self._whim.choice(gaps))
        self._has_news, self._earned = set(), {}
        if remembered and game.collection:
            self._say_missing(remembered[0], game.collection, most=1)

    def recall(self) -> None:
        """At the greeting, name the newest page of the album."""
        latest = {child.acts[-1][0] if child.acts else None for child in self._party.children}
        for collection in collections() if len(latest) == 1 else ():
            for subject in latest & set(collection.subjects):
                self._announcer.say(f"say-album-{collection.name}-last", subject=subject)

    def tell(self, ask: Callable[[Question], str | None]) -> None:
        """The child has asked for the album. `ask` lets them choose a page to hear again."""
        if not self._party.children:
            self._announcer.say("say-no-album")
            return
        if self._is_open:
            return
        self._is_open = True
        try:
            self._announcer.room.show(self._open_pages())
            for child in self._party.children:
                self._tell_pages(child)
            while self._offer_encore(ask) and self._announcer.room.has_screen:
                self._announcer.room.show(self._open_pages())
        finally:
            self._is_open = False
            self._announcer.room.show(AlbumCue())

    def _own_works(
        self, table: Table, start: int, end: int | None = None
    ) -> Iterator[tuple[str, Child]]:
        for event in table.story(start, end):
            subject = table.match.game.completed(event)
            if subject and acts_of(subject) and (finisher := self._party.at(table, event.seat)):
                yield subject, finisher

    def _choose(self, subject: str, child: Child, *, is_new: bool) -> Act:
        acts = acts_of(subject)
        return self._whim.choice([x for x in acts if (x not in child.acts) == is_new] or acts)

    def _open_pages(self) -> AlbumCue:
        children = self._party.children
        have = [subject for subject, _ in {act for child in children for act in child.acts}]
        subjects = [subject for each in collections() for subject in each.subjects]
        pages = tuple((x, have.count(x), len(acts_of(x))) for x in subjects)
        return AlbumCue(tuple((child.animal, child.stars) for child in children), pages)

    def _tell_pages(self, child: Child) -> None:
        """A screen shows the pages, and the child wants to touch them, so they are not listed."""
        have = [subject for subject, _ in child.acts]
        self._announcer.say("say-album-stars", who=questions.called(child), stars=child.stars)
        for collection in () if have and self._announcer.room.has_screen else collections():
            if found := tuple(x for x in collection.subjects if x in have):
                self._announcer.say(f"say-album-{collection.name}", subjects=found)
            if found or not have:
                self._say_missing(child, collection, most=2)

    def _say_missing(self, child: Child, collection: Collection, most: int) -> None:
        """Name a few subjects with no page yet, or else one that has more to show."""
        gaps = list(dict.fromkeys(subject for subject, _ in missing(child, collection)))
        unmet = [x for x in gaps if x not in {subject for subject, _ in child.acts}]
        id = f"say-album-{collection.name}"
        if unmet:
            some = self._whim.sample(unmet, min(most, len(unmet)))
            self._announcer.say(f"{id}-missing", subjects=tuple(some))
        elif gaps:
            self._announcer.say(f"{id}-more", subject=self._whim.choice(gaps))
        elif most > 1:
            self._announcer.say(f"{id}-full")

    def _offer_encore(self, ask: Callable[[Question], str | None]) -> bool:
        """Gives whether a page was chosen."""
        acts = [act for child in self._party.children for act in reversed(child.acts)]
        subjects = list(dict.fromkeys(subject for subject, _ in acts))
        newest, older = subjects[: MOST_OPTIONS - 1], subjects[MOST_OPTIONS - 1 :]
        subject = ask(questions.ask_encore(newest, older)) if subjects else None
        if subject in subjects:
            self._perform(self._whim.choice([act for act in acts if act[0] == subject]))
        return subject in subjects

    def _perform(self, act: Act) -> None:
        subject, number = act
        self._announcer.room.show(ActCue(subject, number))
        for line in self._announcer.narrator.words.text(f"act-{subject}-{number}").splitlines():
            if sound := SOUND_LINE.fullmatch(line):
                self._announcer.room.play(sound[1])
            else:
                self._announcer.say_line(line)
        self._announcer.room.show(ActCue())
        for child in self._party.children:
            if act not in child.acts:
                self._has_news.add(child.animal)
                self._party.change(child, lambda child: child.note_act(subject, number))
