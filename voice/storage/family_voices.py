"""Finds the messages and cheers that wait for a child, and leaves her answers for the bot."""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection

from rollalong.engine.children import Child
from rollalong.engine.store import links, relatives, voice_messages
from rollalong.engine.store.voice_messages import StoredVoice
from rollalong.engine.voice_messages import Cheer, Relative, VoiceKind, VoiceMessage
from rollalong.locales.names import is_same_name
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

    def unheard(self, child: Child, but: Collection[int]) -> VoiceMessage | None:
        def find(db: Connection) -> VoiceMessage | None:
            kept = self._kept(db, child, VoiceKind.MESSAGE)
            return next((_with_sound(db, x) for x in kept if not (x.is_heard or x.id in but)), None)

        return self._db.read(find)

    def recordings(self, child: Child, kind: VoiceKind) -> list[VoiceMessage]:
        def find(db: Connection) -> list[VoiceMessage]:
            latest = {voice.relative: voice for voice in self._kept(db, child, kind)}
            return [_with_sound(db, voice) for voice in latest.values()]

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
        if self._db.read(voice_messages.spent, self._now()):
            self._db.write(voice_messages.prune, self._now())

    def _kept(self, db: Connection, child: Child, kind: VoiceKind) -> list[StoredVoice]:
        return voice_messages.kept(db, child.id or 0, kind, self._now())

    def _contacts(self, db: Connection, child: Child) -> list[Contact]:
        id = child.id or 0
        if not (consent := relatives.consent(db, id)).relatives:
            return []
        has_message = {voice.relative for voice in self._kept(db, child, VoiceKind.MESSAGE)}
        may_answer = consent.answers and links.may_answer(db, id, self._now())
        return [
            Contact(adult, adult.id in has_message, may_answer)
            for adult in _named(db, id).values()
            if adult.id in has_message or consent.answers
        ]


def _named(db: Connection, child_id: int) -> dict[int, Relative]:
    """The child's relatives, by id. Two of one name go by their animals."""
    allowed = relatives.consent(db, child_id).relatives
    adults = [adult for adult in relatives.adults(db, child_id) if adult.id in allowed]
    return {
        x.id: x._replace(name="") if sum(is_same_name(x.name, y.name) for y in adults) > 1 else x
        for x in adults
    }


def _with_sound(db: Connection, voice: StoredVoice) -> VoiceMessage:
    sound = voice_messages.sound_of(db, voice.id) or b""
    return VoiceMessage(voice.id, _named(db, voice.child)[voice.relative], sound)


def _ids(children: Sequence[Child]) -> list[int]:
    return [child.id for child in children if child.id]
