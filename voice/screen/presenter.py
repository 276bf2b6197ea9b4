"""Decides what the page shows. It keeps pace with the speech, not with the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from secrets import token_hex

from rollalong import art
from rollalong.art import overlays
from rollalong.engine.events import Event, Tone
from rollalong.engine.tables.table import Table
from rollalong.voice.devices.input import Waiting
from rollalong.voice.devices.output import Output
from rollalong.voice.ports.room import (
    ActCue,
    AlbumCue,
    Choice,
    CircusCue,
    Cue,
    EventCue,
    FinaleCue,
    HelpCue,
    Manner,
    NumberCue,
    RelativeCue,
    Role,
    TurnCue,
    Voicing,
)
from rollalong.voice.screen.scene import Mood, Scene, ShownChoices
from rollalong.voice.screen.stage import Drawing, SentenceTimes, Stage
from rollalong.voice.screen.timeline import Timeline
from rollalong.voice.screen.told_move import ToldMove

EVENT_SECONDS, FINALE_SECONDS, EMPTY_ALBUM_SECONDS, CIRCUS_SECONDS = 1.0, 4.0, 4.0, 2.5
"""The least time for which each stays on the page."""
LETTERS_A_SECOND = 20
"""The pace of the captions when nothing is spoken."""
SIGNS = {Voicing.HEARING: "message", Voicing.RECORDING: "microphone"}
MOODS = {
    Tone.DICE: Mood.CURIOUS,
    Tone.PIECE: Mood.GLAD,
    Tone.PICTURE: Mood.CHEERING,
    Tone.STEAL: Mood.CURIOUS,
    Tone.WIN: Mood.CHEERING,
}


class Presenter:
    """Turns the dialogue's cues into changes of the `stage`."""

    def __init__(
        self,
        output: Output,
        sentence_times: SentenceTimes | None,
        publish: Callable[[Scene], object],
    ) -> None:
        self.timeline = Timeline(output, self._show_offer)
        self.stage = Stage(self.timeline, sentence_times, publish)
        self.was_touched = False
        """Since the game last began to listen, a touch has answered nothing."""
        self._is_spoken = sentence_times is not None
        # The other fields are as far as the dialogue has got, which is ahead of the scene.
        self._table: Table | None = None
        self._shown: tuple[int, list[str]] = 0, []
        self._move: ToldMove | None = None
        self._is_behind = False
        self._turn: str | None = None
        self._sum: Drawing | None = None
        self._overlay: Drawing | None = None
        """The one that comes back when a relative has been shown in its place."""
        self._finale: Drawing | None = None
        self._offer: ShownChoices | None = None

    def show_table(self, table: Table | None, told: int) -> None:
        """Show the table after so many entries, or only up to an event whose cue comes next."""
        animals = table.animals if table else []
        if table is not self._table or (told, animals) != self._shown or self._move is None:
            self.withdraw()
            has_board = table and table.has_started and art.has_board(table.game)
            self._move = ToldMove(table, told) if table and has_board else None
        if not (table and self._table and table.id == self._table.id):
            self._finale = self._turn = None
        self._table, self._shown, self._is_behind = table, (told, animals), True

    def show(self, cue: Cue) -> None:
        """Show what goes with the lines that are queued next."""
        if cue not in (TurnCue(self._turn), HelpCue()):
            self.withdraw()
        match cue:
            case EventCue(event):
                self._show_event(event)
            case FinaleCue(players, winners):
                works = _works(self._table) if self._table else []
                self._finale = partial(overlays.finale, players, winners, works)
            case TurnCue(animal):
                self._show_turn(animal)
            case HelpCue():
                self._later(lambda: self.stage.change(hints=self.stage.scene.hints + 1))
            case NumberCue(question, is_counted):
                self.catch_up()
                move = self._move
                self._sum = move.counting(question, is_counted) if move and question else None
                self._overlay_with(self._sum)
            case ActCue(subject, number, beat, ending) if subject:
                self.catch_up()
                board, beats = overlays.act(subject, number, ending)
                is_last = ending and beat == len(beats) - 1
                seconds = beats[beat][0].seconds if is_last or not self._is_spoken else 0
                self._overlay_with(lambda _: (board, beats[beat]), seconds, mood=Mood.GLAD)
            case AlbumCue(owners, pages) if owners:
                self.catch_up()
                # An album with a page stays open for its question.
                seconds = 0 if any(have for _, have, _ in pages) else EMPTY_ALBUM_SECONDS
                album = partial(overlays.album, owners, pages)
                self._overlay_with(album, seconds, mood=Mood.GLAD)
            case CircusCue(animal, attractions, starring) if animal:
                self.catch_up()
                circus = partial(overlays.circus, animal, attractions, starring)
                self._overlay_with(circus, CIRCUS_SECONDS * bool(starring), mood=Mood.GLAD)
            case ActCue() | AlbumCue() | CircusCue():
                self._overlay_with(self._sum)  # the album may have interrupted a sum
            case RelativeCue(animal, voicing) if voicing:
                self.catch_up()
                relative = partial(overlays.relative, animal, SIGNS.get(voicing))
                self.stage.queue("overlay", relative, mood=Mood.GLAD, hides_turn=True)
            case RelativeCue():
                self.stage.queue("overlay", self._overlay, hides_turn=False)

    def line_follows(self, text: str, manner: Manner) -> None:
        """This line is about to be queued, so motions and the caption can keep time with it."""

        def step() -> None:
            if manner.captions and not self._is_spoken:
                self.timeline.wait()
                self.timeline.hold(0.5 + len(text) / LETTERS_A_SECOND)
            self.stage.change(caption=text if manner.captions else None)
            self.stage.release_motions(text, manner)

        self._later(step)

    def sound_follows(self, sound: str) -> None:
        """This sound is about to be queued."""
        self.catch_up()
        if sound == "star":
            self._later(lambda: self.stage.change(mood=Mood.CHEERING))

    def catch_up(self) -> None:
        """Show the table that was last given, if no event's cue has followed it."""
        if not self._is_behind or self._finale:
            return
        self._is_behind = False
        if self._table and self._table.id is not None and not self._table.has_started:
            # A lobby is stored only if it waits for players who are elsewhere.
            self.stage.queue("board", partial(overlays.lobby, self._table.animals), turn=None)
        elif self._move:
            drawing, turn = self._move.ending(self._turn)
            self.stage.queue("board", drawing, turn=turn)
        else:
            self.stage.queue("board", None, turn=None)

    def offer(self, choices: Sequence[Choice]) -> ShownChoices:
        """Show the choices as the question begins. Before that, a child would touch past the story.

        A question that got no answer and is asked again keeps its offer.
        """
        self.catch_up()
        if self.timeline.has_caught_up:
            self.timeline.wait()
        with self.stage.changing:
            if self._offer is None or self._offer.choices != tuple(choices):
                self.withdraw()
                self._offer = ShownChoices(token_hex(4), tuple(choices))
            self.was_touched = False
            self._show_offer()
            return self._offer

    def show_waiting(self, waiting: Waiting | None) -> None:
        """Once the game has waited for its answer, a question counts as asked."""
        with self.stage.changing:
            if waiting and self._offer:
                self._offer = replace(self._offer, is_asked=True)
                self.stage.change(offer=self._offer, waiting=waiting)
            else:
                self.stage.change(waiting=None)

    def unask(self) -> None:
        """The page was away, so its child may not have heard the question."""
        with self.stage.changing:
            self._offer = self._offer and replace(self._offer, is_asked=False)
            self.stage.change(offer=None)

    def withdraw(self) -> None:
        """Take the options away. The shortcuts stay in view."""
        with self.stage.changing:
            self._offer = None
            self.stage.change(offer=None)

    def clear(self) -> None:
        """Forget a conversation that is over."""
        self.timeline.flush()
        self._table = self._move = self._turn = self._sum = self._finale = self._offer = None
        self._overlay = None
        self.stage.clear()

    def _overlay_with(self, drawing: Drawing | None, seconds: float = 0, **changes: Mood) -> None:
        self._overlay = drawing
        self.stage.queue("overlay", drawing, seconds, **changes)

    def _later(self, step: Callable[[], None]) -> None:
        self.catch_up()
        self.timeline.add(step)

    def _show_event(self, event: Event) -> None:
        mood = MOODS.get(event.tone)
        if self._finale and event.tone is Tone.WIN:
            self.stage.queue("board", self._finale, FINALE_SECONDS, turn=None, mood=mood)
        elif self._move and (told := self._move.tell(event, self._turn)):
            self._is_behind = False
            self.stage.queue("board", told[0], EVENT_SECONDS, turn=told[1], mood=mood)
        else:
            self.catch_up()

    def _show_turn(self, animal: str | None) -> None:
        # Children who share a seat each have the board in their own colour.
        self._is_behind |= bool(animal and self._move and animal != self._turn)
        self._turn = animal
        self._later(lambda: self.stage.change(turn=animal))

    def _show_offer(self) -> None:
        with self.stage.changing:
            if self.timeline.has_caught_up and (offer := self._offer):
                is_question = not all(x.is_aside for x in offer.choices)
                staying = () if is_question else self.stage.scene.shortcuts
                shown = {x.key: x for x in (*staying, *offer.choices) if x.role is Role.SHORTCUT}
                mood = Mood.GLAD if self._finale else None
                self.stage.change(offer=offer, shortcuts=tuple(shown.values()), mood=mood)


def _works(table: Table) -> list[str]:
    """The drawings of all that was finished in a game."""
    return list(filter(None, map(table.match.game.completed, table.story())))
