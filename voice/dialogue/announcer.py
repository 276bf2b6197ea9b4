"""Says what happens at a table, with a sound for each kind of news, and cues the screen."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import dropwhile, takewhile
from typing import NamedTuple

from rollalong.engine import Option
from rollalong.engine.children import Child
from rollalong.engine.events import Event, Tone
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import Words, words_in
from rollalong.locales.narrator import Narrator
from rollalong.voice.dialogue.characters import SEMITONES, Opponent
from rollalong.voice.dialogue.questions import called
from rollalong.voice.ports.room import EventCue, Room

SOUNDS = {Tone.DICE: "dice", Tone.PIECE: "piece", Tone.PICTURE: "picture", Tone.WIN: "win"}
COMPUTER_ROLLS = 2
"""If the computer rolls more often than this in a row, only its big news is told."""
LINES_REPEATED = 3
NEEDS_TOLD = 2
LONGEST_SPEECH, CHECK_IN_WORDS = 39, 5
"""The most words up to the end of a question, and the most that the one for going on has."""
WORDS_OF_A_ROLL = 10
"""About so many tell a roll and what came of it, which a question should not part."""


class _Line(NamedTuple):
    text: str
    is_the_computers: bool = False


class Announcer:
    """Everything that the game says, other than questions."""

    def __init__(self, words: Words, room: Room) -> None:
        self.narrator = Narrator(words)
        self.room = room
        self.household = {words.language}
        """The languages that are spoken at home."""
        self.check_in: Callable[[], object] = lambda: None
        """Asks whether to go on. The `Asker` sets it, since that needs an announcer to exist."""
        self._main = words
        self._opponent = Opponent()
        self._table: Table | None = None
        self._children: Sequence[int] = ()
        self._latest: list[_Line] = []
        """What "again" repeats."""
        self._words_in_a_row = 0

    @property
    def game(self) -> str | None:
        """The one that is being played."""
        table = self._table
        return table.game if table and table.status is Status.PLAYING else None

    @property
    def table(self) -> Table | None:
        return self._table

    @property
    def other_languages(self) -> list[str]:
        return sorted(self.household - {self.narrator.words.language})

    def follow_household(self, words: Words, *, captions: bool) -> None:
        """A new language holds from the next `speak_to`."""
        self._main = words
        self.household.add(words.language)
        self.room.manner = replace(self.room.manner, captions=captions)

    def speak_to(self, children: Sequence[Child]) -> None:
        """In their language if they have the same, and else in the household's."""
        languages = {child.language or self._main.language for child in children}
        self._speak(words_in(languages.pop()) if len(languages) == 1 else self._main)

    @contextmanager
    def in_language_of(self, child: Child) -> Iterator[None]:
        before = self.narrator.words
        self.speak_to([child])
        try:
            yield
        finally:
            self._speak(before)

    def say(self, id: str, /, **facts: object) -> None:
        self.say_line(self.narrator.line(id, **facts))

    def say_to(self, child: Child, id: str, /, **facts: object) -> None:
        """A line that names a child as `$who`, in that child's language."""
        with self.in_language_of(child):
            self.say(id, who=called(child), **facts)

    def say_line(self, line: str, *, is_question: bool = False) -> None:
        self._utter(_Line(line), is_question=is_question)

    def say_in_character(self, what: str) -> None:
        """One of the lines that each character has, such as `cheer`, if the computer is playing."""
        if self.narrator.me is not None:
            self._utter(_Line(self.narrator.line(f"say-{self.narrator.character}-{what}"), True))

    def recite(self, line: str) -> None:
        """A line of an act, which is never interrupted."""
        self.room.say(line)
        self._latest = [*self._latest, _Line(line)][-LINES_REPEATED:]

    def make_room_for(self, words: int, *, is_question: bool = False) -> None:
        """Let the child have a word first, if so many more would make the speech too long."""
        if not self.has_room_for(words, is_question=is_question):
            self.note_turn_taken()
            self.check_in()

    def has_room_for(self, words: int, *, is_question: bool = False) -> bool:
        coming = words + (0 if is_question else CHECK_IN_WORDS)
        return (
            not (words and self._words_in_a_row) or self._words_in_a_row + coming <= LONGEST_SPEECH
        )

    def note_turn_taken(self) -> None:
        """The game has stopped talking, for somebody else or for an act."""
        self._words_in_a_row = 0

    def say_chosen(self, option: Option, is_roll: bool) -> None:
        """Say the answer that the game gives for a child."""
        if is_roll:
            self.say("say-rolled-for")
        else:
            self.say_line(self.narrator.options([option], "say-chosen"))

    def say_kept(self) -> None:
        if self._table and self._table.status is Status.PLAYING:
            self.say("say-kept")

    def show_table(self, told: int) -> None:
        self.room.show_table(self._table, told)

    def sit_at(
        self,
        table: Table | None,
        called: Sequence[str] = (),
        children: Sequence[int] = (),
        told: int = 0,
    ) -> None:
        """Begin to speak of a table, of whose log the room has heard `told` entries."""
        self._opponent, self._latest = Opponent(), []
        self.narrator.has_template = table is None or table.template
        self.narrator.names_owners = table is not None and table.over_days
        self.narrator.recall(table.story(0, told) if table else ())
        self.follow(table, called, children)
        self.show_table(told)

    def follow(self, table: Table | None, called: Sequence[str], children: Sequence[int]) -> None:
        """Go on with the table as it is now.

        `called` has the id that names each seat, and `children` the seats in this room.
        """
        self._table, seats = table, table.seats if table else []
        self._children = children
        self.narrator.animals = list(called)
        self.narrator.me = next((n for n, seat in enumerate(seats) if seat.is_machine), None)
        self.narrator.character = "" if self.narrator.me is None else seats[self.narrator.me].animal
        self.turn_to(None)

    def turn_to(self, seat: int | None) -> None:
        """Say "you" to this seat. A lone child is always the one spoken to."""
        self.narrator.you = self._children[0] if len(self._children) == 1 else seat

    def move_on(self) -> None:
        """A question is settled, so "again" no longer means what came before it."""
        self._latest = []

    def news(self, table: Table, start: int) -> Iterator[tuple[int, Event]]:
        """The events from a place in the log, each with the log's length just after it.

        A long run of the computer's rolls is announced first. Only its big news is told, and
        then how far the computer has come.
        """
        steps = [(n + 1, x) for n in range(start, len(table.log)) for x in table.story(n, n + 1)]
        own = [x for _, x in steps if x.seat is not None and x.seat == self.narrator.me]
        throws = [event for _, event in steps if event.tone is Tone.DICE]
        rolls = list(takewhile(own.__contains__, dropwhile(lambda x: x not in own, throws)))
        is_hurrying = False
        for told, event in steps:
            if len(rolls) > COMPUTER_ROLLS and not is_hurrying and event is rolls[0]:
                is_hurrying = True
                self._utter(_Line(self.narrator.line("say-hurry"), True))
            if not is_hurrying or event not in own or event.tone.is_big_news:
                yield told, event
        if is_hurrying and table.awaited is not None and self.narrator.me is not None:
            for event in table.match.game.progress(table.match.view(), self.narrator.me).events:
                self.describe(event)

    def lead_up_to(self, event: Event) -> None:
        """What comes before an event is shown: a question in a long speech, or "my turn"."""
        me = self.narrator.me
        lines = [] if me is None else self._opponent.before(event, me)
        told = len(self.narrator.rehearsal().event(event).split())
        roll = WORDS_OF_A_ROLL + told * self.narrator.is_theirs(event)
        self.make_room_for(roll if event.tone is Tone.DICE else told)
        for what in lines:
            self.say_in_character(what)

    def follow_up(self, event: Event) -> None:
        """The computer's character may cheer for a child."""
        if self.narrator.me is not None and event.seat in self._children:
            for what in self._opponent.after_a_childs(event):
                self.say_in_character(what)

    def begin(self, event: Event, *, is_silent: bool = False) -> None:
        """Cue the screen for an event, and play its sound."""
        self.room.show(EventCue(event))
        if event.tone in SOUNDS and not is_silent:
            self.room.play(SOUNDS[event.tone])

    def describe(self, event: Event, variant: str = "") -> None:
        for line in self._lines([event], variant):
            self._utter(line)
            self._latest = [*self._latest, line][-LINES_REPEATED:]

    def explain(self, table: Table, *, is_new: bool) -> None:
        """The rules of a game that is new. Of any other, only its goal, if that can differ."""
        if is_new:
            self._say_anew([self._rules(table)])
        elif self.narrator.words.has(f"say-{table.game}-goal"):
            self._say_anew([self._rules(table, "goal")])

    def repeat(self) -> None:
        for line in self._latest:
            self._utter(line)

    def score(self) -> None:
        """Who is ahead, and how far each seat has come."""
        you, lines = self.narrator.you, []
        if self._table and self._table.has_started:
            self.turn_to(None)  # anyone may have asked
            lines = self._lines(self._table.match.progress())
            self.narrator.you = you
        self._say_anew(lines or [_Line(self.narrator.line("say-no-score"))])

    def needs(self) -> None:
        self._say_anew(self._needs() or [_Line(self.narrator.line("say-no-needs"))])

    def help(self) -> None:
        table, lines = self._table, []
        if table and (seat := table.awaited) is not None:
            progress = table.match.game.progress(table.match.view(), seat).events
            card = self._lines(table.template_card(seat))
            lines = [self._rules(table), *self._lines(progress), *(card or self._needs()[:1])]
        self._latest = list(dict.fromkeys([*lines, _Line(self.narrator.line("say-help"))]))
        for line in self._latest:
            self.note_turn_taken()  # help is as long as it has to be
            self._utter(line)
        self.note_turn_taken()

    def _needs(self) -> list[_Line]:
        """Those of the child who is being spoken to, or else of the one whose turn it is."""
        table = self._table
        if table is None or table.awaited is None:
            return []
        seat = self._children[0] if len(self._children) == 1 else table.awaited
        needs = table.match.game.needs(table.match.view(table.template), seat)
        return self._lines(needs[:NEEDS_TOLD])

    def _rules(self, table: Table, part: str = "rules") -> _Line:
        id = f"say-{table.game}-{part}"
        numbers = {name: int(x) for name, x in table.match.options.items() if isinstance(x, int)}
        return _Line(
            self.narrator.line(id if self.narrator.words.has(id) else "say-rules", **numbers)
        )

    def _lines(self, events: Iterable[Event], variant: str = "") -> list[_Line]:
        narrator = self.narrator
        lines = (
            _Line(narrator.event(x, variant), narrator.is_said_by_me(x, variant)) for x in events
        )
        return [line for line in lines if line.text]

    def _say_anew(self, lines: list[_Line]) -> None:
        self._latest = lines
        self.repeat()

    def _speak(self, words: Words) -> None:
        self.narrator.words = words
        self.room.manner = replace(self.room.manner, language=words.language)

    def _utter(self, line: _Line, *, is_question: bool = False) -> None:
        if not line.text:
            return
        self.make_room_for(words := len(line.text.split()), is_question=is_question)
        self._words_in_a_row += words
        host = self.room.manner
        if line.is_the_computers and self.narrator.character:
            self.room.manner = replace(host, semitones=SEMITONES[self.narrator.character])
        self.room.say(line.text)
        self.room.manner = host
