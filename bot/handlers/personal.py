"""Handlers for a person's own settings: their time, language and alerts."""

from rollalong.bot.handlers import seating
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.messages import time_zones
from rollalong.bot.messages.buttons import Press
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.timers import DAY, HOUR
from rollalong.locales import languages

PAGES = ("me", "my-time", "my-language", "my-animal", "family")


def me_command(context: HandlerContext, _: str) -> None:
    context.reply("me", account=context.account, name=context.update.sender.name)


def open_page(context: HandlerContext, press: Press) -> None:
    page = one_of(PAGES, press.value)
    if page == "my-time":  # the lobby or the invitation must stay for the others
        context.reply(page)
        return
    if page == "family":
        seating.adult(context)
    show_me(context) if page == "me" else context.turn_to(page)


def set_hour(context: HandlerContext, press: Press) -> None:
    """The value is the hour that the tapper's own clock shows now.

    If places that share it differ in their minutes or their summer time, the hour counts until one
    of them is chosen.
    """
    hour = one_of(range(24), press.value)
    places = time_zones.places_at(hour, context.now)
    if len(places) == 1:
        _set_time(context, zone=places[0][0])
    else:
        _set_time(context, utc_offset=(hour - int(context.now // HOUR)) % 24 * HOUR)
    if len(places) > 1:
        context.turn_to("my-place", account=context.account, rows=places)


def set_zone(context: HandlerContext, press: Press) -> None:
    _set_time(context, zone=one_of(time_zones.PLACES, press.value))


def shift_half_an_hour(context: HandlerContext, press: Press) -> None:
    """For someone whose place is not offered."""
    [own] = context.preferences_of([context.account])
    if own.utc_offset is None:
        raise RefusedError(Reason.STALE)
    shifted = own.utc_offset + one_of((-1, 1), press.value) * HOUR // 2
    _set_time(context, utc_offset=shifted % DAY)


def _set_time(
    context: HandlerContext, zone: str | None = None, utc_offset: int | None = None
) -> None:
    context.set_preference(zone=zone, utc_offset=utc_offset, was_asked_time=True)
    _apply(context)


def set_language(context: HandlerContext, press: Press) -> None:
    context.set_preference(language=one_of(languages(), press.value))
    _apply(context)


def set_alerts(context: HandlerContext, press: Press) -> None:
    """A first private message shows whether the bot may write. If not, the setting is undone."""
    is_private = one_of((False, True), press.value)
    context.set_preference(private_alerts=is_private)
    if is_private and not context.chat.is_private:
        language = context.own_words.language
        if context.may_ask("alerts"):
            context.send_privately(context.account, "sentence", says="alerts-on", language=language)
        context.confirm("toast-alerts")
        context.is_alert = True
    show_me(context)


def show_me(context: HandlerContext) -> None:
    context.turn_to("me", account=context.account, name=context.update.sender.name)


def _apply(context: HandlerContext) -> None:
    """A question that the sender is being asked gets its new language and deadline at once."""
    for live in context.open_tables():
        if live.table.awaited in live.table.seats_of(context.account):
            context.queue_update(live)
    show_me(context)
