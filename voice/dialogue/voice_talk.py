"""One talk between a child and a relative: she hears their voice, and may record her own."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from rollalong.engine.children import Child
from rollalong.engine.voice_messages import Relative, VoiceKind, VoiceMessage
from rollalong.voice.dialogue import intents, questions, talk_questions
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.greetings import named
from rollalong.voice.dialogue.play_time import PlayTime
from rollalong.voice.dialogue.talk_questions import PLAY_ON, RETAKE, SEND
from rollalong.voice.ports.room import RelativeCue, Voicing
from rollalong.voice.ports.storage import Contact, FamilyVoices

MOST_ROUNDS = 5
"""Times that a child is asked what to do, so that the game does go on."""


class TalkStep(Enum):
    """What a round of the talk leads to."""

    ASKING_AGAIN = auto()
    OVER = auto()
    UNANSWERED = auto()


@dataclass
class VoiceTalk:
    """The parent's consent is read again at every step, since it may be withdrawn meanwhile."""

    child: Child
    relative: Relative
    voices: FamilyVoices
    announcer: Announcer
    asker: Asker
    play_time: PlayTime
    stay: Callable[[], None]
    """It is called between the steps, to show a live game that she is still there."""

    def play(self, message: VoiceMessage) -> bool:
        """It counts as heard only at its end, and if she has shown that she is in the room."""
        self.show(Voicing.HEARING)
        is_played = self.announcer.room.play_recording(message.sound)
        if is_played and self.asker.has_answer:
            self.voices.note_heard(message)
        self.announcer.note_turn_taken()
        self.stay()
        return is_played

    def show(self, voicing: Voicing) -> None:
        self.announcer.room.show(RelativeCue(self.relative.animal, voicing))

    def converse(self, new: VoiceMessage | None = None) -> bool:
        """She may hear the `new` message again, or else the latest. False if she stays silent."""
        for _ in range(MOST_ROUNDS):
            step = self._round(new)
            if step is not TalkStep.ASKING_AGAIN or self.play_time.reached():
                break
        return step is not TalkStep.UNANSWERED

    def _round(self, new: VoiceMessage | None) -> TalkStep:
        contact, may_talk = self._contact(), self._may_talk()
        if not (contact and (may_talk or contact.has_message)):
            return self._put_off() if new is None else TalkStep.OVER
        self.show(Voicing.WAITING)
        words = self.announcer.narrator.words
        question = talk_questions.ask_what(
            words, self.relative, contact.has_message, may_talk, is_new=new is not None
        )
        answer = self.asker.try_asking(question, if_unclear=PLAY_ON.move)
        self.stay()
        if answer is None:
            return TalkStep.UNANSWERED
        if answer in (PLAY_ON.move, intents.NO.move):
            return TalkStep.OVER
        if answer != talk_questions.LISTEN:
            return self._record() if self._may_talk() else self._put_off()
        kept = self.voices.recordings(self.child, VoiceKind.MESSAGE)
        if latest := next((x for x in kept if x.relative.id == self.relative.id), None):
            self.play(new or latest)
        return TalkStep.ASKING_AGAIN

    def _record(self) -> TalkStep:
        announcer, room = self.announcer, self.announcer.room
        facts = {"who": named(self.relative), "child": questions.called(self.child)}
        announcer.say("say-message-record", **facts)
        self.show(Voicing.RECORDING)
        sound = room.record(VoiceKind.ANSWER.seconds)
        announcer.note_turn_taken()
        self.stay()
        self.show(Voicing.WAITING)
        if sound is None:
            announcer.say("say-message-nothing")
            return TalkStep.ASKING_AGAIN
        announcer.say("say-message-listen")
        if not room.play_recording(sound):
            return TalkStep.OVER
        announcer.note_turn_taken()
        return self._offer_to_send(sound)

    def _offer_to_send(self, sound: bytes) -> TalkStep:
        """Only a plain yes sends it."""
        answer = self.asker.try_asking(talk_questions.ask_to_send(self.relative))
        if answer not in (intents.YES.move, SEND.move):
            self.announcer.say("say-message-unsent")
            is_refused = answer in (intents.NO.move, RETAKE.move)
            return TalkStep.ASKING_AGAIN if is_refused else TalkStep.UNANSWERED
        if not self.voices.send(self.child, self.relative, sound):
            return self._put_off()
        self.announcer.room.play("whoosh")
        self.announcer.say("say-message-sent", who=named(self.relative))
        return TalkStep.OVER

    def _put_off(self) -> TalkStep:
        self.announcer.say("say-message-not-now", who=named(self.relative))
        return TalkStep.OVER

    def _contact(self) -> Contact | None:
        contacts = self.voices.contacts([self.child])
        return next((x for x in contacts if x.relative.key == self.relative.key), None)

    def _may_talk(self) -> bool:
        contact = self._contact()
        return bool(contact and contact.may_answer) and self.announcer.room.can_hear()
