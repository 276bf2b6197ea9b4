"""Finds the messages and cheers that wait for a child, and leaves her answers for the bot."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import links, relatives, voice_messages
from rollalong.engine.voice_messages import Cheer, Relative, VoiceKind, VoiceMessage
from rollalong.system.clock import Clock
from rollalong.voice.ports.storage import Contact
from rollalong.voice.storage.transactions import Transactions


class StoredVoices:
    """The dialogue's `FamilyVoices`. It needs no running bot."""

    def __init__(self, db: Transactions, clock: Clock) -> None:
        self._db = db
        self._now = clock.wall

    def contacts(self, children: Sequence[Child]) -> list[Contact]:
        return self._db.read(lambda db: [x for each in children for x in self._contacts(db, each)])

    def unheard(self, child: Child) -> VoiceMessage | None:
        def find(db: Connection) -> VoiceMessage | None:
            stored = voice_messages.of_child(db, child.id or 0, VoiceKind.MESSAGE)
            waiting = [x for x in stored if x.has_sound and not x.is_heard]
            current = [x for x in waiting if x not in voice_messages.spent(stored, self._now())]
            return next(iter(_with_sound(db, current[:1])), None)

        return self._db.read(find)

    def recordings(self, child: Child, kind: VoiceKind) -> list[VoiceMessage]:
        def find(db: Connection) -> list[VoiceMessage]:
            stored = voice_messages.of_child(db, child.id or 0, kind)
            return _with_sound(db, {x.relative: x for x in stored if x.has_sound}.values())

        return self._db.read(find)

    def note_heard(self, message: VoiceMessage) -> None:
        def note(db: Connection) -> None:
            voice_messages.note_heard(db, message.id)
            voice_messages.prune(db, self._now())

        self._db.write(note)

    def send(self, child: Child, relative: Relative, sound: bytes) -> bool:
        def add(db: Connection) -> bool:
            id, now = child.id or 0, self._now()
            is_allowed = relatives.consent(db, id, lock=True).allows(VoiceKind.ANSWER, relative.id)
            link = next((x for x in links.load_all(db, relative.chat) if x.child == id), None)
            is_allowed &= relative.key in {adult.key for adult in relatives.adults(db, id)}
            if not (is_allowed and link and links.may_answer(db, id, now)):
                return False
            links.note_answer(db, id, now)
            own = {"topic": link.topic, "sound": sound}
            voice_messages.add(db, id, relative.id, VoiceKind.ANSWER, now, **own)
            return True

        return self._db.write(add)

    def cheers(self, children: Sequence[Child]) -> list[Cheer]:
        return self._db.read(relatives.waiting_cheers, _ids(children), self._now())

    def note_told(self, children: Sequence[Child], cheers: Collection[Cheer]) -> None:
        self._db.write(relatives.remove_cheers, _ids(children), cheers)

    def prune(self) -> None:
        if self._db.read(lambda db: voice_messages.spent(voice_messages.load(db), self._now())):
            self._db.write(lambda db: voice_messages.prune(db, self._now()))

    def _contacts(self, db: Connection, child: Child) -> list[Contact]:
        id = child.id or 0
        if not (consent := relatives.consent(db, id)).relatives:
            return []
        stored = voice_messages.of_child(db, id, VoiceKind.MESSAGE)
        has_message = {x.relative for x in stored if x.has_sound}
        may_answer = links.may_answer(db, id, self._now())
        return [
            Contact(child, adult, adult.id in has_message, consent.answers and may_answer)
            for adult in relatives.adults(db, id)
            if adult.id in has_message or consent.allows(VoiceKind.ANSWER, adult.id)
        ]


def _with_sound(
    db: Connection, stored: Collection[voice_messages.StoredVoice]
) -> list[VoiceMessage]:
    return [
        VoiceMessage(voice.id, adult, voice_messages.sound_of(db, voice.id) or b"")
        for voice in stored
        for adult in relatives.adults(db, voice.child)
        if adult.id == voice.relative
    ]


def _ids(children: Sequence[Child]) -> list[int]:
    return [child.id for child in children if child.id]
