"""Handlers for cheers and voice messages to a child at home, and for her parent's consent."""

from dataclasses import replace

from rollalong.bot.handlers import seating
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.handlers.updates import ToChild
from rollalong.bot.media.voice_notes import MAX_NOTE_BYTES
from rollalong.bot.messages.buttons import Press
from rollalong.bot.messages.player_names import member_name
from rollalong.bot.store import home_children, quotas
from rollalong.bot.store.home_children import HomeChild
from rollalong.bot.store.quotas import Rate
from rollalong.engine.store import relatives, voice_messages
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.table import Status
from rollalong.engine.voice_messages import CHEERS, MOST_UNHEARD, VoiceKind

CHEERING = {"cheer": Rate(10, burst=1)}


def cheer(context: HandlerContext, press: Press) -> None:
    live = context.button_table(press.table)
    kind = one_of(CHEERS, press.value)
    seated = {seat.person.id for seat in live.table.seats if seat.person}
    at_home = [x for x in home_children.of_chat(context) if x.member.person.id in seated]
    if not at_home or live.table.status not in (Status.PLAYING, Status.FINISHED):
        raise RefusedError(Reason.STALE)
    if not quotas.may_ask(context.db, context.chat.id, context.account, CHEERING, context.now):
        context.confirm("toast-cheer-wait")
        return
    for child in at_home:
        relatives.add_cheer(context.db, child.id, seating.adult(context).id, kind, context.now)
    context.confirm("toast-cheer" if live.shown.is_live else "toast-cheer-later")


def ask_for_note(context: HandlerContext, press: Press) -> None:
    """The value has the child's key and the kind of recording."""
    key, _, value = press.value.partition("=")
    child, kind = _child(context, key), one_of((VoiceKind.MESSAGE, VoiceKind.CHEER), value)
    adult = seating.adult(context)  # so that the parent finds them among the adults
    if says := _obstacle(context, child, adult.id, kind):
        name = member_name(context.own_words, child.member)
        context.confirm(says, name=name, most=MOST_UNHEARD)
        context.is_alert = True
    elif not _prompt(context, child, adult.id, kind, f"voice-{kind}-ask"):
        context.confirm("toast-voice-asked")


def take_note(context: HandlerContext, reply: ToChild) -> None:
    """Fetching it takes too long for a transaction, so only its place in line is stored."""
    kind, note = reply.addressee.kind, reply.note
    if note is None and not reply.addressee.is_prompt:
        return  # it is talk about what the child has said
    if (child := home_children.by_key(context, reply.addressee.child)) is None:
        context.say("voice-no-child")
        return
    adult = seating.adult(context)
    if says := _obstacle(context, child, adult.id, kind):
        context.reply("voice-refusal", child=child.key, says=says)
    elif note is None or note.size > MAX_NOTE_BYTES:
        _prompt(context, child, adult.id, kind, "voice-too-long" if note else "voice-wrong-kind")
    else:
        place = {"topic": context.update.topic, "note": context.update.message, "file": note.file}
        voice_messages.add(context.db, child.id, adult.id, kind, context.now, **place)
        home_children.queue_due(context)


def set_consent(context: HandlerContext, press: Press) -> None:
    """The value has the child's key. A switch adds a direction or an adult's id, and its state."""
    key, _, switch = press.value.partition("=")
    child = _child(context, key)
    sender = seating.adult(context).id
    if (sender, child.parent_key) not in {
        (x.id, x.key) for x in relatives.adults(context.db, child.id)
    }:
        context.confirm("voices-parent-only")
        context.is_alert = True
        return
    if switch:
        what, _, state = switch.partition("=")
        is_on = one_of((False, True), state)
        context.open_tables()  # locked before the link, in the spoken game's order
        consent = relatives.consent(context.db, child.id, lock=True)
        if what == "hears":
            consent = replace(consent, hears=is_on)
        elif what == "answers":
            consent = replace(consent, answers=is_on)
        else:
            adult = seating.member(context, what)
            ticked = {adult.id} if is_on and not adult.is_child else set()
            consent = replace(consent, relatives=consent.relatives - {adult.id} | ticked)
        home_children.set_consent(context, child.id, consent)
    context.turn_to("voices", child=key)


def withdraw(context: HandlerContext, people: set[int]) -> None:
    """These people have left the group, so their recordings go and nobody's reaches them."""
    for child in home_children.of_chat(context):
        consent = relatives.consent(context.db, child.id, lock=True)
        if consent.relatives & people:
            consent = replace(consent, relatives=consent.relatives - people)
            home_children.set_consent(context, child.id, consent)


def _child(context: HandlerContext, key: str) -> HomeChild:
    if (child := home_children.by_key(context, key)) is None:
        raise RefusedError(Reason.NOT_AT_HOME)
    return child


def _obstacle(context: HandlerContext, child: HomeChild, adult: int, kind: VoiceKind) -> str | None:
    """The message that says why this adult cannot record now."""
    consent = relatives.consent(context.db, child.id, lock=True)
    if not consent.allows(kind, adult):
        return "voice-not-named" if consent.hears else "voice-off"
    own = (x for x in voice_messages.of_child(context.db, child.id, kind) if x.relative == adult)
    return "voice-too-many" if sum(x.is_pending for x in own) >= MOST_UNHEARD else None


def _prompt(
    context: HandlerContext, child: HomeChild, adult: int, kind: VoiceKind, says: str
) -> bool:
    return context.reply("voice-prompt", child=child.key, relative=adult, kind=kind, says=says)
