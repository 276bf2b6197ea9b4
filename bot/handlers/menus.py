"""Handlers that send a page, or change the chat's settings."""

from rollalong.bot.handlers.arguments import game_called, one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.messages.buttons import Press
from rollalong.bot.messages.games import chat_games, usual_game
from rollalong.bot.store.live_messages import LiveTable
from rollalong.bot.store.rate_limits import RULES_OF
from rollalong.engine.store import links
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.timers import Tempo
from rollalong.locales import languages, nearest_language, words_in


def forget_command(context: HandlerContext, _: str) -> None:
    context.reply("forget", account=context.account)


def greet(context: HandlerContext) -> None:
    """The bot has been added. A private chat is greeted by its /start instead."""
    links.reconnect(context.db, context.chat.id)
    sleeping = context.open_tables()
    for live in sleeping:
        context.queue_update(live, afresh=True)
    if not sleeping and not context.chat.is_private:
        context.reply("greeting")


def board_command(context: HandlerContext, _: str) -> None:
    context.look_for_deleted_topics()
    context.show(
        context.current_table()
        if context.open_table(context.update.topic)
        else context.last_table()
    )


def history_command(context: HandlerContext, _: str) -> None:
    context.reply("history", table=context.last_table().table.id)


def turn_history(context: HandlerContext, press: Press) -> None:
    table = context.button_table(press.table).table
    if not (press.value.isdecimal() and table.has_started):
        raise RefusedError(Reason.STALE)
    context.turn_to("history", table=table.id, part=int(press.value[:6]))


def rules_command(context: HandlerContext, argument: str) -> None:
    game = game_called(context.words, argument) or _game_at_hand(context)
    context.reply("rules", game=game, topic_of=context.update.topic)


def how_to_play(context: HandlerContext, press: Press) -> None:
    explain(context, context.button_table(press.table))
    context.confirm("toast-rules-sent")


def explain(context: HandlerContext, live: LiveTable | None) -> None:
    """The rules come as a message of their own, so that the board or the lobby stays."""
    game = live.table.game if live else _game_at_hand(context)
    if context.chat.is_private or context.may_ask(RULES_OF + game):
        context.reply("rules", game=game, topic_of=context.update.topic)


def _game_at_hand(context: HandlerContext) -> str:
    live = context.open_table(context.update.topic)
    return live.table.game if live else usual_game(context.chat.settings.last_game)


def turn_rules(context: HandlerContext, press: Press) -> None:
    context.turn_to("rules", game=one_of(chat_games(), press.value), topic_of=context.update.topic)


def set_tempo(context: HandlerContext, press: Press) -> None:
    tempo = one_of(Tempo, press.value)
    context.require_admin()
    if tempo is not context.tempo:
        context.chat.settings.tempo = tempo
        for live in context.open_tables():  # the new clocks start now
            live.table.acted_at = live.table.waiting_since = context.uptime
            context.queue_update(live)
    context.turn_to("settings")


def set_aloud(context: HandlerContext, press: Press) -> None:
    aloud = one_of((False, True), press.value)
    context.require_admin()
    context.chat.settings.aloud, context.chat.settings.is_voice_refused = aloud, False
    context.turn_to("settings")


def language_command(context: HandlerContext, argument: str) -> None:
    names = {words_in(code).text("language").casefold(): code for code in languages() if argument}
    if language := names.get(argument.strip().casefold()) or nearest_language(argument, ""):
        _set_language(context, language)
        context.reply("sentence", says="language-set", language=language)
    else:
        context.reply("language")


def set_language(context: HandlerContext, press: Press) -> None:
    _set_language(context, one_of(languages(), press.value))
    context.turn_to("sentence", says="language-set", language=press.value)


def _set_language(context: HandlerContext, language: str) -> None:
    """Anyone may change it, except in the middle of other people's game."""
    playing = context.open_tables()
    if playing and not any(
        live.table.seats_of(context.update.sender.account or 0) for live in playing
    ):
        context.require_admin(Reason.PLAYERS_ONLY)
    if context.chat.is_private:
        context.set_preference(language=language)
    if language != context.chat.settings.language:
        context.chat.settings.language = language
        for live in playing:
            context.queue_update(live)
