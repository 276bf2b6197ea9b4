"""The jobs for voice messages: fetching a relative's note, its receipt, and a child's answer."""

import asyncio
from contextlib import suppress

from telegram import Bot
from telegram.error import InvalidToken, TelegramError

from rollalong.bot.app_context import AppContext
from rollalong.bot.media.voice_notes import UnusableNoteError, note_for_a_child
from rollalong.bot.messages import voice_messages as pages
from rollalong.bot.outbox import api_calls
from rollalong.bot.outbox.item_jobs import ItemJob
from rollalong.bot.store import home_children, outbox_items
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.bot.store.home_children import HomeChild
from rollalong.bot.store.members import Member
from rollalong.bot.store.outbox_items import OutboxItem
from rollalong.bot.telegram.errors import Outcome, TooLargeError
from rollalong.engine.store import voice_messages
from rollalong.engine.store.voice_messages import AT_ONCE, Delivery, StoredVoice
from rollalong.engine.voice_messages import VoiceKind

HEARD = "❤"


def next_step(app: AppContext, transaction: ChatTransaction, item: OutboxItem) -> ItemJob | None:
    """The job for the state that the item's recording is in. None if nothing is left to do."""
    db = transaction.db
    voice = voice_messages.lock(db, item.details["id"])
    linked = {child.id: child for child in home_children.of_chat(transaction)}
    if voice and (child := linked.get(voice.child)):
        if adult := transaction.member(voice.relative):
            return _job_for(voice)(app, transaction, item, voice, child, adult)
        voice_messages.void_receipt(db, voice)  # the relative has left the group
        voice_messages.remove(db, voice.id)
    outbox_items.remove(db, item)
    return None


def _job_for(voice: StoredVoice) -> "type[VoiceMessageJob]":
    if voice.kind == VoiceKind.ANSWER:
        return SendAnswer
    return Fetch if voice.delivery is Delivery.FETCHING else Receipt


class VoiceMessageJob(ItemJob):
    """The recording may change or go during the call, so each outcome looks at it again."""

    def __init__(
        self,
        app: AppContext,
        transaction: ChatTransaction,
        item: OutboxItem,
        voice: StoredVoice,
        child: HomeChild,
        adult: Member,
    ) -> None:
        self.voice, self.child, self.adult = voice, child, adult
        self.own_words = transaction.words_for(adult.person.account)
        super().__init__(app, transaction, item)

    def raise_live_board(self, transaction: ChatTransaction) -> None:
        """A new message would bury a board on which every second counts."""
        for live in transaction.open_tables():
            if live.shown.is_live and live.topic == self.item.topic:
                transaction.queue_update(live, afresh=True)


class Fetch(VoiceMessageJob):
    """Downloads a relative's note, and stores its sound for the child."""

    def prepare(self, transaction: ChatTransaction) -> None:
        self._sound: bytes | None = None
        self._problem = "voice-lost"

    async def run(self, bot: Bot) -> Outcome:
        seconds = VoiceKind(self.voice.kind).seconds
        try:
            note = await api_calls.download_note(bot, self.voice.file or "")
            self._sound = await asyncio.to_thread(note_for_a_child, note, seconds)
        except TooLargeError:
            self._problem = "voice-too-long"
        except UnusableNoteError as error:
            self._problem = error.says
        except InvalidToken:  # the library's name for a 404
            pass
        return Outcome()

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        super().done(transaction, outcome)
        db, voice = transaction.db, voice_messages.lock(transaction.db, self.voice.id)
        if voice and voice.delivery is Delivery.FETCHING:
            if self._sound:
                voice_messages.change(db, voice.id, file=None, sound=self._sound)
                voice_messages.prune(db, transaction.now)
            else:
                voice_messages.remove(db, voice.id)
                self._ask_again(transaction)
        voice_messages.change(db, self.voice.id, due_at=AT_ONCE)
        home_children.queue_due(transaction)

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if "too big" in outcome.problem:
            self._problem = "voice-too-long"
        self.done(transaction, outcome)

    def _ask_again(self, transaction: ChatTransaction) -> None:
        transaction.send_page(
            "voice-prompt",
            self.item.topic,
            self.voice.note,
            child=self.child.key,
            relative=self.voice.relative,
            kind=self.voice.kind,
            says=self._problem,
            language=self.own_words.language,
        )


class Receipt(VoiceMessageJob):
    """Replies to a relative's note that it is waiting, and edits that reply once it is heard."""

    def prepare(self, transaction: ChatTransaction) -> None:
        self._page = pages.receipt(self.own_words, self.child, self.voice.kind, self.voice.delivery)
        self._is_night = transaction.is_night_for([self.adult.person.account])

    async def run(self, bot: Bot) -> Outcome:
        voice = self.voice
        if voice.is_heard and voice.has_sound and voice.note and not self._is_night:
            with suppress(TelegramError):  # a group may forbid reactions
                await bot.set_message_reaction(self.place.address, voice.note, HEARD)
        if voice.receipt:
            return await api_calls.edit(bot, self.place, voice.receipt, self._page)
        return await api_calls.send(bot, self.place, self._page, reply_to=voice.note)

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        if outcome.message:
            self.raise_live_board(transaction)
        self._settle(transaction, outcome.message or self.voice.receipt, is_shown=True)

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        """A receipt that somebody has deleted is sent anew, if there is news."""
        is_news = self.voice.receipt and (self.voice.has_sound or not self.voice.is_heard)
        self._settle(transaction, None, is_shown=not is_news)

    def _settle(self, transaction: ChatTransaction, receipt: int | None, *, is_shown: bool) -> None:
        db = transaction.db
        outbox_items.remove(db, self.item)
        if (voice := voice_messages.lock(db, self.voice.id)) is None:
            return
        is_true = is_shown and voice.delivery is self.voice.delivery
        if is_true and not voice.has_sound:
            voice_messages.remove(db, voice.id)
        else:
            voice_messages.change(
                db, voice.id, receipt=receipt, due_at=None if is_true else AT_ONCE
            )
            home_children.queue_due(transaction)


class SendAnswer(VoiceMessageJob):
    """Sends the child's voice note, without a sound if it is night for anyone in the family."""

    def prepare(self, transaction: ChatTransaction) -> None:
        self._sound = voice_messages.sound_of(transaction.db, self.voice.id) or b""
        self._page = pages.answer(self.own_words, self.child, self.adult)
        self._is_night = transaction.is_night_for({x.person.account for x in transaction.family()})

    async def run(self, bot: Bot) -> Outcome:
        return await api_calls.send(
            bot, self.place, self._page, voice=self._sound, is_loud=not self._is_night
        )

    def done(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        super().done(transaction, outcome)
        self.raise_live_board(transaction)
        voice_messages.remove(transaction.db, self.voice.id)
        transaction.chat.settings.is_answer_refused = False

    def rejected(self, transaction: ChatTransaction, outcome: Outcome) -> None:
        """It stays due, and is tried again until it is a week old."""
        super().rejected(transaction, outcome)
        settings = transaction.chat.settings
        if "voice" in outcome.problem and not settings.is_answer_refused:
            settings.is_answer_refused = True
            topic, child = self.item.topic, self.child.key
            transaction.send_page("voice-refusal", topic, child=child, says="voice-forbidden")
