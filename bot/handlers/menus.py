"""Asking for a page, and changing the chat's settings."""

from rollalong.bot.buttons import Press
from rollalong.bot.handlers.arguments import game_called, one_of
from rollalong.bot.handlers.context import Exchange
from rollalong.engine.games import GAMES
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.timers import Tempo
from rollalong.locales import languages, nearest_language, words_in


def page_command(x: Exchange, page: str, **of: object) -> None:
    """Until a chat has a language, a page comes in its asker's."""
    x.reply(page, **of, **({} if x.chat.settings.language else {"language": x.own_words.language}))


def forget_command(x: Exchange, _: str) -> None:
    page_command(x, "forget", account=x.account)


def greet(x: Exchange) -> None:
    """The bot has been added. A private chat is greeted by its /start instead."""
    sleeping = x.open_posts()
    for post in sleeping:
        x.retell(post, afresh=True)
    if not sleeping and not x.chat.is_private:
        page_command(x, "greeting")


def board_command(x: Exchange, _: str) -> None:
    x.show(x.current() if x.open_post(x.act.topic) else x.last_played())


def history_command(x: Exchange, _: str) -> None:
    x.reply("history", table=x.last_played().table.id)


def turn_history(x: Exchange, press: Press) -> None:
    table = x.named(press.table).table
    if not (press.value.isdecimal() and table.has_started):
        raise RefusedError(Refusal.STALE)
    x.turn_to("history", table=table.id, part=int(press.value[:6]))


def rules_command(x: Exchange, argument: str) -> None:
    post = x.open_post(x.act.topic)
    usual = post.table.game if post else x.chat.settings.last_game or next(iter(GAMES))
    x.reply("rules", game=game_called(x.words, argument) or usual, topic_of=x.act.topic)


def turn_rules(x: Exchange, press: Press) -> None:
    x.turn_to("rules", game=one_of(GAMES, press.value), topic_of=x.act.topic)


def set_tempo(x: Exchange, press: Press) -> None:
    tempo = one_of(Tempo, press.value)
    x.require_admin()
    if tempo is not x.tempo:
        x.chat.settings.tempo = tempo
        for post in x.open_posts():  # the new clocks start now
            post.table.acted_at = post.table.waiting_since = x.uptime
    x.turn_to("settings")


def set_aloud(x: Exchange, press: Press) -> None:
    aloud = one_of((False, True), press.value)
    x.require_admin()
    x.chat.settings.aloud = aloud
    x.turn_to("settings")


def language_command(x: Exchange, argument: str) -> None:
    names = {words_in(code).text("language").casefold(): code for code in languages() if argument}
    if language := names.get(argument.strip().casefold()) or nearest_language(argument, ""):
        _set_language(x, language)
        x.say("language-set")
    else:
        page_command(x, "language")


def set_language(x: Exchange, press: Press) -> None:
    _set_language(x, one_of(languages(), press.value))
    x.turn_to("sentence", says="language-set")


def _set_language(x: Exchange, language: str) -> None:
    """Anyone may, except in the middle of other people's game."""
    playing = x.open_posts()
    if playing and not any(post.table.seats_of(x.act.sender.account or 0) for post in playing):
        x.require_admin(Refusal.PLAYERS_ONLY)
    if language != x.chat.settings.language:
        x.chat.settings.language = language
        for post in playing:
            x.retell(post)
