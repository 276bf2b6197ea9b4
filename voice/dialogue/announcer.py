"""Says what happens at a table, with a sound for each kind of news, and cues the screen."""

from collections.abc import Iterable, Iterator, Sequence

from rollalong.engine import Option
from rollalong.engine.events import Event, Tone
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import Words
from rollalong.locales.narrator import Narrator
from rollalong.voice.ports.room import EventCue, Room

SOUNDS = {Tone.DICE: "dice", Tone.PIECE: "piece", Tone.PICTURE: "picture", Tone.WIN: "win"}
COMPUTER_ROLLS = 3
"""If the computer rolls more often than this in a row, only its big news is told."""
LINES_REPEATED = 3
NEEDS_TOLD = 2


class Announcer:
    """Everything that the game says, other than questions."""

    def __init__(self, words: Words, room: Room) -> None:
        self.narrator = Narrator(words)
        self.room = room
        self._table: Table | None = None
        self._children: Sequence[int] = ()
        self._latest: list[str] = []
        """What "again" repeats."""

    def say(self, id: str, /, **facts: object) -> None:
        self.say_line(self.narrator.line(id, **facts))

    def say_line(self, line: str) -> None:
        if line:
            self.room.say(line)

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
        rolls = [event for event in own if event.tone is Tone.DICE]
        is_hurrying = False
        for told, event in steps:
            if len(rolls) > COMPUTER_ROLLS and not is_hurrying and event is rolls[0]:
                is_hurrying = True
                self.say("say-hurry")
            if not is_hurrying or event not in own or event.tone.is_big_news:
                yield told, event
        if is_hurrying and table.awaited is not None and self.narrator.me is not None:
            for event in table.match.game.progress(table.match.view(), self.narrator.me).events:
                self.describe(event)

    def tell(self, event: Event, variant: str = "") -> None:
        self.begin(event)
        self.describe(event, variant)

    def begin(self, event: Event, *, is_silent: bool = False) -> None:
        """Cue the screen for an event, and play its sound."""
        self.room.show(EventCue(event))
        if event.tone in SOUNDS and not is_silent:
            self.room.play(SOUNDS[event.tone])

    def describe(self, event: Event, variant: str = "") -> None:
        if line := self.narrator.event(event, variant):
            self.room.say(line)
            self._latest = [*self._latest, line][-LINES_REPEATED:]

    def explain(self, table: Table, *, is_new: bool) -> None:
        """The rules of a game that is new. Of any other, only its goal, if that can differ."""
        if is_new:
            self._say_anew([self._rules(table)])
        elif self.narrator.words.has(f"say-{table.game}-goal"):
            self._say_anew([self._rules(table, "goal")])

    def repeat(self) -> None:
        for line in self._latest:
            self.room.say(line)

    def score(self) -> None:
        """Who is ahead, and how far each seat has come."""
        you, lines = self.narrator.you, []
        if self._table and self._table.has_started:
            self.turn_to(None)  # anyone may have asked
            lines = self._lines(self._table.match.progress())
            self.narrator.you = you
        self._say_anew(lines or [self.narrator.line("say-no-score")])

    def needs(self) -> None:
        self._say_anew(self._needs() or [self.narrator.line("say-no-needs")])

    def help(self) -> None:
        table, lines = self._table, []
        if table and (seat := table.awaited) is not None:
            progress = table.match.game.progress(table.match.view(), seat).events
            card = self._lines(table.template_card(seat))
            lines = [self._rules(table), *self._lines(progress), *(card or self._needs()[:1])]
        self._say_anew([*lines, self.narrator.line("say-help")])

    def _needs(self) -> list[str]:
        """Those of the child who is being spoken to, or else of the one whose turn it is."""
        table = self._table
        if table is None or table.awaited is None:
            return []
        seat = self._children[0] if len(self._children) == 1 else table.awaited
        needs = table.match.game.needs(table.match.view(table.template), seat)
        return self._lines(needs[:NEEDS_TOLD])

    def _rules(self, table: Table, part: str = "rules") -> str:
        id = f"say-{table.game}-{part}"
        numbers = {name: int(x) for name, x in table.match.options.items() if isinstance(x, int)}
        return self.narrator.line(id if self.narrator.words.has(id) else "say-rules", **numbers)

    def _lines(self, events: Iterable[Event]) -> list[str]:
        return [line for line in map(self.narrator.event, events) if line]

    def _say_anew(self, lines: list[str]) -> None:
        self._latest = lines
        self.repeat()
