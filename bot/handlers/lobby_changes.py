"""Handlers that open a lobby, choose its rules and start its game."""

from collections.abc import Callable

from rollalong.bot.handlers import seating
from rollalong.bot.handlers.arguments import game_called, one_of
from rollalong.bot.handlers.context import HandlerContext
from rollalong.bot.messages.buttons import Press
from rollalong.bot.messages.games import chat_games, usual_game
from rollalong.bot.messages.lobby import PAGES
from rollalong.bot.store.live_messages import LiveTable
from rollalong.engine.computer_players import Skill
from rollalong.engine.game import Preset
from rollalong.engine.game_options import wish_question
from rollalong.engine.games import GAMES
from rollalong.engine.tables import attendance, lobby, timers
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import Kind
from rollalong.engine.tables.table import OPEN, Status, Table


def play(context: HandlerContext, argument: str = "") -> None:
    context.adopt_language()
    game = game_called(context.words, argument) if argument else None
    if argument and not game:
        context.reply("games")
    elif live := context.open_table(context.update.topic):
        _play_at(context, context.touch(live), game)
    elif context.may_ask("play"):
        table = Table(game or usual_game(context.chat.settings.last_game), over_days=True)
        live = context.new_table(table, context.update.topic)
        live.shown.thread = context.update.thread
        _set_game(context, live, table.game)
        if context.update.sender.account is not None:
            seating.seat(context, live, seating.adult(context))
        _fill_up(context, context.touch(live).table)


def _play_at(context: HandlerContext, live: LiveTable, game: str | None) -> None:
    table, account = live.table, context.update.sender.account
    if table.status is Status.LOBBY:
        if game and game != table.game and not live.shown.is_live:
            _set_game(context, live, game)
            _fill_up(context, table)
        context.show(live, "play")
        if account is not None and not table.seats_of(account):
            seating.seat(context, live, seating.adult(context))
    elif timers.is_abandoned(table, context.tempo, context.uptime):
        context.reply("stop", table=table.id)
    else:
        raise RefusedError(Reason.BUSY)


def go_command(context: HandlerContext, _: str) -> None:
    go(context, context.current_table())


def rematch(context: HandlerContext, press: Press) -> None:
    old = context.button_table(press.table)
    if old.table.status in OPEN:
        raise RefusedError(Reason.STALE)
    attendance.own_seats(old.table, context.account)
    if context.open_table(old.topic):
        raise RefusedError(Reason.BUSY)
    live = context.touch(context.new_table(lobby.rematch(old.table), old.topic))
    live.shown.thread = old.shown.thread
    # After a week, not everyone may still be there, so a lobby lets them be left out.
    if context.uptime - old.table.acted_at < timers.WEEK:
        _start(context, live)


def update_lobby(context: HandlerContext, live: LiveTable) -> None:
    """After any change to a lobby, give everyone their animal and preselect the preset."""
    if live.table.status is Status.LOBBY:
        seating.give_animals(context, live.table)
        if live.shown.is_preset_open:
            live.table.preset = lobby.usual_preset(live.table)


def in_lobby(
    change: Callable[[HandlerContext, LiveTable, str], None],
) -> Callable[[HandlerContext, Press], None]:
    """Wraps the handler of a lobby's button, which only its players and admins may use."""

    def tap(context: HandlerContext, press: Press) -> None:
        live = context.button_table(press.table)
        live.table.require(Status.LOBBY)
        if live.shown.is_live:  # the child at home has chosen the game
            raise RefusedError(Reason.STALE)
        context.require_player_or_admin(live)
        change(context, live, press.value)

    return tap


def go(context: HandlerContext, live: LiveTable, _: str = "") -> None:
    table, settings = live.table, context.chat.settings
    context.require_player_or_admin(live)
    _start(context, live)
    table.acted_at = context.uptime
    settings.last_game = table.game
    settings.last_choices[table.game] = {
        "preset": table.preset,
        "changes": table.changes,
        "skill": table.skill,
        "template": table.template,
        "is_chosen": not live.shown.is_preset_open,
    }


def add_computer(context: HandlerContext, live: LiveTable, wanted: str) -> None:
    if wanted == str(sum(seat.is_machine for seat in live.table.seats) + 1):
        lobby.add_seat(live.table, Kind.COMPUTER)


def unseat(context: HandlerContext, live: LiveTable, animal: str) -> None:
    table = live.table
    lobby.remove_seat(table, table.animals.index(one_of(table.animals, animal)))


def put_first(context: HandlerContext, live: LiveTable, animal: str) -> None:
    table = live.table
    lobby.put_first(table, table.animals.index(one_of(table.animals, animal)))


def wish(context: HandlerContext, live: LiveTable, thing: str) -> None:
    """Reserve a thing for the first of the tapper's seats that has none, or else for the last."""
    table = live.table
    question = wish_question(GAMES[table.game])
    one_of([option.key for option in question.options] if question else [], thing)
    own = attendance.own_seats(table, context.account)
    if not any(thing in lobby.granted(table, number) for number in own):
        lobby.wish(table, next((n for n in own if not table.seats[n].wishes), own[-1]), thing)


def set_game(context: HandlerContext, live: LiveTable, game: str) -> None:
    if game != live.table.game:
        _set_game(context, live, one_of(chat_games(), game))
        _fill_up(context, live.table)
    live.shown.page = ""


def set_preset(context: HandlerContext, live: LiveTable, preset: str) -> None:
    live.table.preset, live.table.changes = one_of(Preset, preset), {}
    live.shown.is_preset_open = False


def set_rule(context: HandlerContext, live: LiveTable, setting: str) -> None:
    name, _, value = setting.partition("=")
    rules = {rule.name: rule for rule in GAMES[live.table.game].house_rules}
    choices = rules[one_of(rules, name)].choices(lobby.players_expected(live.table))
    live.table.changes[name] = one_of(choices, value)
    live.shown.is_preset_open = False


def set_skill(context: HandlerContext, live: LiveTable, skill: str) -> None:
    live.table.skill = one_of((Skill.GENTLE, Skill.CLEVER), skill)


def set_template(context: HandlerContext, live: LiveTable, value: str) -> None:
    live.table.template = one_of((False, True), value)


def set_page(context: HandlerContext, live: LiveTable, page: str) -> None:
    live.shown.page = one_of(PAGES, page)


def _start(context: HandlerContext, live: LiveTable) -> None:
    update_lobby(context, live)
    lobby.start(live.table, context.chance, context.uptime)
    seating.invite_to_tell_time(context, live)


def _set_game(context: HandlerContext, live: LiveTable, game: str) -> None:
    """Switch to a game, with the rules that the chat last chose for it."""
    if game not in chat_games(context.chat.is_private):
        raise RefusedError(Reason.ALONE_ONLY)
    table, live.shown.is_preset_open = live.table, True
    lobby.change_game(table, game)
    if last := context.chat.settings.last_choices.get(game):
        table.preset, table.changes = Preset(last["preset"]), dict(last["changes"])
        table.skill, table.template = Skill(last["skill"]), last["template"]
        live.shown.is_preset_open = not last["is_chosen"]


def _fill_up(context: HandlerContext, table: Table) -> None:
    """In a private chat nobody else can join, so the computer fills the empty seats."""
    while context.chat.is_private and len(table.seats) < lobby.players_expected(table):
        lobby.add_seat(table, Kind.COMPUTER)
