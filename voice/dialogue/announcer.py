"""Says what has happened at a table, with a sound for each sort of news."""

from collections.abc import Iterable

from rollalong.engine.events import Event, Tone
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Table
from rollalong.locales import Words
from rollalong.locales.narrator import Narrator
from rollalong.voice.ports import Display, Output

SOUNDS = {Tone.DICE: "dice", Tone.PIECE: "piece", Tone.PICTURE: "picture", Tone.WIN: "win"}
COMPUTER_ROLLS = 3
"""After so many in a row, only the computer's big news is told."""
LINES_REPEATED = 3


class Announcer:
    def __init__(self, words: Words, output: Output, display: Display | None = None) -> None:
        self.narrator = Narrator(words)
        self.output = output
        self.display = display
        self._table: Table | None = None
        self._latest: list[str] = []
        """What "again" repeats."""

    def say(self, id: str, /, **facts: object) -> None:
        self.output.say(self.narrator.line(id, **facts))

    def sit_at(self, table: Table | None) -> None:
        self._table = table
        seats = table.seats if table else []
        self.narrator.animals = [seat.animal for seat in seats]
        self.narrator.me = next((n for n, seat in enumerate(seats) if seat.is_machine), None)
        self.turn_to(None)
        self._show(table.told if table else 0)

    def turn_to(self, seat: int | None) -> None:
        """Speak to the child who has just answered. A lone child is always the one spoken to."""
        seated = children(self._table) if self._table else []
        self.narrator.you = seated[0] if len(seated) == 1 else seat

    def move_on(self) -> None:
        """A question is settled, so "again" no longer means what came before it."""
        self._latest = []

    def introduce(self, table: Table) -> None:
        if len(table.seats) == 1:
            return
        # Not in playing order: that turns with each game, and children keep their animals.
        animals = tuple(sorted((table.animals[x] for x in children(table)), key=ANIMALS.index))
        self.say("say-seat" if len(animals) == 1 else "say-seats", who=animals[0], all=animals)
        if self.narrator.me is not None:
            self.say("say-seat-computer", computer=table.animals[self.narrator.me])

    def explain(self, table: Table) -> None:
        self._say_anew([self._rules(table)])

    def catch_up(self, table: Table) -> None:
        """Tell the log from its mark to now."""
        rolls = 0
        for entry in range(table.told, len(table.log)):
            self._show(entry + 1)
            for event in table.story(entry, entry + 1):
                is_mine = event.seat is not None and event.seat == self.narrator.me
                if is_mine and event.tone is Tone.DICE:
                    rolls += 1
                    if rolls == COMPUTER_ROLLS + 1:
                        self.say("say-hurry")
                if rolls <= COMPUTER_ROLLS or not is_mine or event.tone.is_big_news:
                    self.tell([event])
        self._show(len(table.log))

    def tell(self, events: Iterable[Event]) -> None:
        for event in events:
            if event.tone in SOUNDS:
                self.output.play(SOUNDS[event.tone])
            if line := self.narrator.event(event):
                self.output.say(line)
                self._latest = [*self._latest, line][-LINES_REPEATED:]

    def repeat(self) -> None:
        for line in self._latest:
            self.output.say(line)

    def score(self) -> None:
        table = self._table
        standing = table.match.standing() if table and table.has_started else []
        if table and len(children(table)) > 1:
            self.narrator.you = None  # anyone may have asked
        self._say_anew(self._lines(standing) or [self.narrator.line("say-no-score")])

    def help(self) -> None:
        table, lines = self._table, []
        if table and table.awaited is not None:
            lines = [self._rules(table), *self._lines(table.template_card(table.awaited))]
        self._say_anew([*lines, self.narrator.line("say-help")])

    def _show(self, told: int) -> None:
        if self.display:
            self.display.show_table(self._table, told)

    def _rules(self, table: Table) -> str:
        id = f"say-{table.game}-rules"
        numbers = {name: int(x) for name, x in table.match.options.items() if isinstance(x, int)}
        return self.narrator.line(id if self.narrator.words.has(id) else "say-rules", **numbers)

    def _lines(self, events: Iterable[Event]) -> list[str]:
        return [line for line in map(self.narrator.event, events) if line]

    def _say_anew(self, lines: list[str]) -> None:
        self._latest = lines
        self.repeat()


def children(table: Table) -> list[int]:
    return [number for number, seat in enumerate(table.seats) if not seat.is_machine]
