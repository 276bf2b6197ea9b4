"""Handlers for a person's own settings: their time, language and alerts."""

from rollalong.bot.buttons import Press
from rollalong.bot.handlers import seating
from rollalong.bot.handlers.arguments import one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.timers import DAY, HOUR
from rollalong.locales import languages

PAGES = ("my-time", "my-language", "my-animal", "family")


def me_command(context: HandlerContext, _: str) -> None:
    context.reply("me", account=context.account, name=context.update.sender.name)


def open_page(context: HandlerContext, press: Press) -> None:
    page = one_of(PAGES, press.value)
    if page == "my-time":  # the lobby or the invitation must stay for the others
        context.reply(page)
        return
    if page == "family":
        seating.adult(context)
    context.turn_to(page)


def set_hour(context: HandlerContext, press: Press) -> None:
    """The value is the hour that the tapper's own clock shows now."""
    hours = one_of(range(24), press.value) - int(context.now // HOUR)
    context.set_preference(utc_offset=hours % 24 * HOUR)
    _apply(context)


def shift_half_an_hour(context: HandlerContext, press: Press) -> None:
    """For zones such as India's, which the hour alone does not tell."""
    [own] = context.preferences_of([context.account])
    if own.utc_offset is None:
        raise RefusedError(Refusal.STALE)
    shifted = own.utc_offset + one_of((-1, 1), press.value) * HOUR // 2
    context.set_preference(utc_offset=shifted % DAY)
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
