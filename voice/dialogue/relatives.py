"""Passes on the relatives' messages and cheers, and lets a child say something back."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

from rollalong.engine.children import Child
from rollalong.engine.voice_messages import VoiceKind, VoiceMessage
from rollalong.system.clock import Clock
from rollalong.voice.dialogue import greetings, intents, questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.greetings import PLAY_ON, RETAKE, named
from rollalong.voice.dialogue.party import Party
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.ports.room import Choice, RelativeCue, Voicing
from rollalong.voice.ports.storage import Contact, FamilyVoices

CHEER_EVERY = 8
"""In a live game, a button's cheer is passed on at most once in so many seconds."""
CHEERS_TOLD = 3
"""Of those that have waited for a visit."""
MOST_ROUNDS = 5
"""Times that a child is asked what to do with one relative, so that the game does go on."""


class Relatives:
    """A message counts as heard only once it has been played to its end."""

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
        self._is_talking = False
        self._cheered_at = -float("inf")
        self._stay: Callable[[], None] = lambda: None
        asker.on(intents.RELATIVES, self._greet)
        asker.also_listen_for(self._greetings)

    def pass_on(self) -> None:
        """All that has come for the children. Call it only when it is known who is there."""
        self._voices.prune()
        self._tell_cheers(CHEERS_TOLD)
        self._play_messages()

    def pass_on_live(self) -> None:
        """Of the cheers, the newest is told and the others are dropped."""
        if self._clock.steady() - self._cheered_at >= CHEER_EVERY:
            self._tell_cheers(1)
        self._play_messages()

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
        if not (self._room.can_play() and (own := self._voices.recordings(child, VoiceKind.CHEER))):
            return
        cheer = self._whim.choice(own)
        self._room.show(RelativeCue(cheer.relative.animal, Voicing.HEARING))
        self._announcer.say("say-message-cheer", who=named(cheer.relative))
        self._play(cheer)
        self._room.show(RelativeCue())

    def _tell_cheers(self, most: int) -> None:
        if not (cheers := self._voices.cheers(self._party.children)):
            return
        self._cheered_at = self._clock.steady()
        for cheer in cheers[-most:]:
            self._room.play("applause" if cheer.kind == "clap" else "magic")
            self._announcer.say(f"say-family-{cheer.kind}", who=named(cheer.relative))
        self._room.finish()
        self._voices.note_told(self._party.children, cheers)

    def _play_messages(self) -> None:
        for child in self._party.children if self._room.can_play() else ():
            while message := self._voices.unheard(child):
                contact = Contact(child, message.relative, has_message=True, may_answer=False)
                with self._talking(contact):
                    self._room.play("doorbell")
                    to = questions.called(child)
                    self._announcer.say("say-message", who=named(message.relative), child=to)
                    if not self._play(message):
                        return
                    self._converse(contact, message)

    def _greetings(self) -> list[Choice]:
        """What reaches a relative at any question. During a talk, only its button stays."""
        contacts = self._contacts()
        for contact in contacts:
            self._asker.on(greetings.hello(contact.relative), partial(self._greet, contact))
        words, table = self._announcer.narrator.words, self._announcer.table
        return greetings.choices(words, contacts, table, is_silent=self._is_talking)

    def _contacts(self) -> list[Contact]:
        return self._voices.contacts(self._party.children) if self._room.can_play() else []

    def _greet(self, greeted: Contact | None = None) -> None:
        if self._is_talking:
            return
        self._is_talking = True
        try:
            contact = self._find(greeted)
        finally:
            self._is_talking = False
        if contact:
            with self._talking(contact):
                self._converse(contact, None)

    def _find(self, greeted: Contact | None) -> Contact | None:
        """Asks which relative is meant, and then which sibling is speaking."""
        found = [x for x in self._contacts() if not greeted or x.relative == greeted.relative]
        adults = list(dict.fromkeys(contact.relative for contact in found))
        if len(adults) > 1:
            answer = self._asker.try_asking(greetings.ask_whom(adults))
            found = [x for x in found if greetings.option(x.relative).move == answer]
        if len(found) > 1:
            children = [contact.child for contact in found]
            asked = questions.ask_who("ask-who-speaks", children, has_room=False)
            answer = self._asker.try_asking(asked)
            found = [x for x in found if x.child.animal == answer]
        return found[0] if found else None

    @contextmanager
    def _talking(self, contact: Contact) -> Iterator[None]:
        self._is_talking = True
        self._room.show(RelativeCue(contact.relative.animal, Voicing.HEARING))
        try:
            with self._announcer.in_language_of(contact.child):
                yield
        finally:
            self._is_talking = False
            self._room.show(RelativeCue())

    def _converse(self, contact: Contact, message: VoiceMessage | None) -> None:
        """She may hear the message that has just come, or else the latest, and may answer."""
        is_new, relative = message is not None, contact.relative
        for _ in range(MOST_ROUNDS):
            now = self._voices.contacts([contact.child])  # a parent may have changed something
            if not (own := next((x for x in now if x.relative.id == relative.id), None)):
                return
            may_talk = own.may_answer and self._room.can_hear()
            if not (may_talk or own.has_message):
                self._announcer.say("say-message-not-now", who=named(relative))
                return
            self._room.show(RelativeCue(relative.animal, Voicing.WAITING))
            question = greetings.ask_what(relative, own.has_message, may_talk, is_new=is_new)
            answer = self._asker.try_asking(question)
            self._stay()
            if answer in (None, PLAY_ON.move, intents.NO.move):
                return
            if answer == greetings.LISTEN:
                self._replay(contact, message)
            elif self._record(contact):
                return
            if self._play_time.reached():
                return

    def _replay(self, contact: Contact, message: VoiceMessage | None) -> None:
        latest = self._voices.recordings(contact.child, VoiceKind.MESSAGE)
        for own in (x for x in latest if x.relative.id == contact.relative.id):
            self._room.show(RelativeCue(contact.relative.animal, Voicing.HEARING))
            self._play(message or own)

    def _record(self, contact: Contact) -> bool:
        """Only a plain yes sends it. False if she may want to try again."""
        announcer, room, relative = self._announcer, self._room, contact.relative
        who = named(relative)
        announcer.say("say-message-record", who=who)
        room.show(RelativeCue(relative.animal, Voicing.RECORDING))
        sound = room.record(VoiceKind.ANSWER.seconds)
        announcer.note_turn_taken()
        self._stay()
        room.show(RelativeCue(relative.animal, Voicing.WAITING))
        if sound is None:
            announcer.say("say-message-nothing")
            return False
        announcer.say("say-message-listen")
        if not room.play_recording(sound):
            return True
        announcer.note_turn_taken()
        answer = self._asker.try_asking(greetings.ask_to_send(relative))
        if answer in (intents.YES.move, greetings.SEND.move):
            if is_sent := self._voices.send(contact.child, relative, sound):
                room.play("whoosh")
            announcer.say("say-message-sent" if is_sent else "say-message-not-now", who=who)
            return True
        announcer.say("say-message-unsent")
        return answer not in (intents.NO.move, RETAKE.move)

    def _play(self, message: VoiceMessage) -> bool:
        if is_heard := self._room.play_recording(message.sound):
            self._voices.note_heard(message)
        self._announcer.note_turn_taken()
        self._stay()
        return is_heard
