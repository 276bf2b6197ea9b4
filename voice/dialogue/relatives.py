"""Passes on the relatives' messages and cheers, and begins a talk when a child calls one."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from random import Random

from rollalong.engine.children import Child
from rollalong.engine.voice_messages import Cheer, Relative, VoiceKind, VoiceMessage
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import greetings, intents, questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.greetings import named
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.dialogue.voice_talk import VoiceTalk
from rollalong.voice.ports.room import Choice, RelativeCue, Voicing
from rollalong.voice.ports.storage import FamilyVoices

CHEER_EVERY = 8
"""In a live game, a button's cheer is passed on at most once in so many seconds."""
CHEERS_TOLD = 3
"""At a time, of those that have waited for a visit."""


class Relatives:
    """A message that is not heard to its end comes again at the next visit."""

    def __init__(
        self,
        voices: FamilyVoices,
        announcer: Announcer,
        asker: Asker,
        party: Party,
        play_time: PlayTime,
        clock: Clock,
        whim: Random,
    ) -> None:
        self._voices = voices
        self._announcer, self._room = announcer, announcer.room
        self._asker = asker
        self._party = party
        self._play_time = play_time
        self._clock = clock
        self._whim = whim
        self._is_aside = False
        self._tried: set[int] = set()
        self._cheered_at = -float("inf")
        self._stay: Callable[[], None] = lambda: None
        asker.on(intents.RELATIVES, self._greet)
        asker.also_listen_for(self._greetings)

    def pass_on(self) -> None:
        """All that has come for the children. Call it only when it is known who is there."""
        self._voices.prune()
        cheers = self._voices.cheers(self._party.children)[:CHEERS_TOLD]
        self._tell(cheers, cheers)
        self._play_messages()

    def pass_on_live(self) -> None:
        """Of the cheers, the newest is told and the others are dropped."""
        cheers = self._live_cheers()
        self._tell(cheers[-1:], cheers)
        self._play_messages()

    def await_greeting(self, waiting: Iterator[float]) -> None:
        """While a relative has their turn. It leaves off when there is something to pass on."""
        adults = self._adults()
        words, table = self._announcer.narrator.words, self._announcer.table
        if choices := greetings.choices(words, adults, table, is_silent=False):
            key = self._room.overhear(choices, takewhile(lambda _: not self._has_news(), waiting))
            if key:
                self._greet(next((x for x in adults if greetings.hello(x).key == key), None))

    @contextmanager
    def staying(self, stay: Callable[[], None]) -> Iterator[None]:
        """`stay` is called between the steps of a talk, to show a live game that she is there."""
        before, self._stay = self._stay, stay
        try:
            yield
        finally:
            self._stay = before

    def cheer_for(self, child: Child) -> None:
        """Play one of the cheers that were recorded for her."""
        if self._room.can_play() and (own := self._voices.recordings(child, VoiceKind.CHEER)):
            cheer = self._whim.choice(own)
            with self._aside(), self._talking(child, cheer.relative) as talk:
                self._announcer.say("say-message-cheer", who=named(cheer.relative))
                talk.play(cheer)

    def _live_cheers(self) -> list[Cheer]:
        is_time = self._clock.steady() - self._cheered_at >= CHEER_EVERY
        return self._voices.cheers(self._party.children) if is_time else []

    def _has_news(self) -> bool:
        messages = (self._voices.unheard(child, self._tried) for child in self._party.children)
        return bool(self._live_cheers()) or any(messages)

    def _tell(self, cheers: Sequence[Cheer], settled: Sequence[Cheer]) -> None:
        for cheer in cheers:
            self._room.play("applause" if cheer.kind == "clap" else "magic")
            self._announcer.say(f"say-family-{cheer.kind}", who=named(cheer.relative))
        if settled:
            self._cheered_at = self._clock.steady()
            self._room.finish()
            self._voices.note_told(self._party.children, settled)

    def _play_messages(self) -> None:
        """If she falls silent she may have gone, so the rest wait."""
        for child in self._party.children if self._room.can_play() else ():
            while message := self._voices.unheard(child, self._tried):
                self._tried.add(message.id)
                with self._aside(), self._talking(child, message.relative) as talk:
                    if not self._deliver(talk, message):
                        return

    def _deliver(self, talk: VoiceTalk, message: VoiceMessage) -> bool:
        self._room.play("doorbell")
        to = questions.called(talk.child)
        self._announcer.say("say-message", who=named(message.relative), child=to)
        if not talk.play(message):
            return False
        try:
            return talk.converse(message)
        finally:
            if self._asker.has_answer:  # it may have been her first
                self._voices.note_heard(message)

    def _greetings(self) -> list[Choice]:
        """What reaches a relative at any question. During a talk, only its button stays."""
        adults = self._adults()
        for adult in adults:
            self._asker.on(greetings.hello(adult), partial(self._greet, adult))
        words, table = self._announcer.narrator.words, self._announcer.table
        return greetings.choices(words, adults, table, is_silent=self._is_aside)

    def _adults(self) -> list[Relative]:
        contacts = self._voices.contacts(self._party.children) if self._room.can_play() else []
        return list({x.relative.key: x.relative for x in contacts}.values())

    def _greet(self, adult: Relative | None = None) -> None:
        if self._is_aside:
            return
        with self._aside():
            adult = adult or self._who_is_meant()
            if adult and (child := self._who_is_speaking()):
                with self._talking(child, adult) as talk:
                    talk.converse()

    def _who_is_meant(self) -> Relative | None:
        if len(adults := self._adults()) < 2:
            return next(iter(adults), None)
        answer = self._asker.try_asking(greetings.ask_whom(adults))
        return next((x for x in adults if greetings.option(x).move == answer), None)

    def _who_is_speaking(self) -> Child | None:
        """Every child in the room is named, since one may not have her parent's consent."""
        if len(children := self._party.children) < 2:
            return next(iter(children), None)
        question = questions.ask_who("ask-who-speaks", children, has_room=False)
        answer = self._asker.try_asking(question)
        return next((child for child in children if child.animal == answer), None)

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """The game's own question is put aside, so that a move in the chat cannot end a talk."""
        self._is_aside = True
        try:
            with self._asker.checking(lambda: None):
                yield
        finally:
            self._is_aside = False

    @contextmanager
    def _talking(self, child: Child, adult: Relative) -> Iterator[VoiceTalk]:
        talk = VoiceTalk(
            child, adult, self._voices, self._announcer, self._asker, self._play_time, self._stay
        )
        talk.show(Voicing.HEARING)
        try:
            with self._announcer.in_language_of(child):
                yield talk
        finally:
            self._room.show(RelativeCue())
