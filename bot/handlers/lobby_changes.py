"""Opening a table, sitting down, and setting it up."""

from collections.abc import Callable

from rollalong.bot.buttons import Press
from rollalong.bot.handlers.arguments import game_called, one_of
from rollalong.bot.handlers.context import Exchange
from rollalong.bot.messages.lobby import PAGES, games_for
from rollalong.bot.player_names import clean_name
from rollalong.bot.store.live_messages import Post
from rollalong.bot.update_parser import Command
from rollalong.engine.computer_players import Skill
from rollalong.engine.game import Preset
from rollalong.engine.game_options import wish_question
from rollalong.engine.games import GAMES
from rollalong.engine.store import people
from rollalong.engine.tables import attendance, lobby, timers
from rollalong.engine.tables.refusals import Refusal, RefusedError
from rollalong.engine.tables.seats import Kind, Person
from rollalong.engine.tables.table import OPEN, Status, Table


def play(x: Exchange, argument: str = "") -> None:
    x.adopt_language()
    game = game_called(x.words, argument) if argument else None
    if argument and not game:
        x.reply("games")
    elif post := x.open_post(x.act.topic):
        _play_at(x, x.touch(post), game)
    elif x.may_ask("play"):
        last = x.chat.settings.last_game
        table = Table(game or (last if last in GAMES else next(iter(GAMES))), over_days=True)
        _set_game(x, table, table.game)
        if x.act.sender.account is not None:
            lobby.add_seat(table, person=_adult(x))
        _fill_up(x, table)
        x.touch(x.new_post(table, x.act.topic))


def _play_at(x: Exchange, post: Post, game: str | None) -> None:
    table, account = post.table, x.act.sender.account
    if table.status is Status.LOBBY:
        if game and game != table.game:
            _set_game(x, table, game)
            _fill_up(x, table)
        x.show(post, "play")
        if account is not None and not table.seats_of(account):
            _join(x, post, _adult(x))
    elif timers.is_abandoned(table, x.tempo, x.uptime):
        x.reply("stop", table=table.id)
    else:
        if isinstance(x.act.deed, Command):
            x.show(post)
        raise RefusedError(Refusal.BUSY)


def join_command(x: Exchange, child: str) -> None:
    post = x.current()
    _join(x, post, _child(x, post, clean_name(child)) if child else _adult(x))
    x.show(post, "join")


def go_command(x: Exchange, _: str) -> None:
    go(x, x.current())


def join(x: Exchange, press: Press) -> None:
    _join(x, x.named(press.table), _adult(x))


def add_child(x: Exchange, press: Press) -> None:
    """The value is how many children the tapper saw, so a double tap adds one."""
    post = x.named(press.table)
    children = [seat for seat in post.table.seats if seat.person and seat.person.is_child]
    if press.value != str(len(children)) and any(seat.account == x.account for seat in children):
        raise RefusedError(Refusal.STALE)
    _join(x, post, _child(x, post, ""))
    x.confirm("toast-child")


def rematch(x: Exchange, press: Press) -> None:
    old = x.named(press.table)
    if old.table.status in OPEN:
        raise RefusedError(Refusal.STALE)
    attendance.own_seats(old.table, x.account)
    if x.open_post(old.topic):
        raise RefusedError(Refusal.BUSY)
    table = lobby.rematch(old.table)
    # After so long, not everyone may still be there, so a lobby lets them be left out.
    if x.uptime - old.table.acted_at < timers.WEEK:
        lobby.start(table, x.chance, x.uptime)
    x.touch(x.new_post(table, old.topic))


def in_lobby(change: Callable[[Exchange, Post, str], None]) -> Callable[[Exchange, Press], None]:
    """A lobby's button, which is for its players and the chat's admins."""

    def tap(x: Exchange, press: Press) -> None:
        post = x.named(press.table)
        post.table.require(Status.LOBBY)
        x.require_player_or_admin(post)
        change(x, post, press.value)

    return tap


def go(x: Exchange, post: Post, _: str = "") -> None:
    table, settings = post.table, x.chat.settings
    x.require_player_or_admin(post)
    lobby.start(table, x.chance, x.uptime)
    table.acted_at = x.uptime
    settings.last_game = table.game
    settings.last_choices[table.game] = {
        "preset": table.preset,
        "changes": table.changes,
        "skill": table.skill,
        "template": table.template,
    }


def add_computer(x: Exchange, post: Post, wanted: str) -> None:
    if wanted == str(sum(seat.is_machine for seat in post.table.seats) + 1):
        lobby.add_seat(post.table, Kind.COMPUTER)


def unseat(x: Exchange, post: Post, animal: str) -> None:
    table = post.table
    lobby.remove_seat(table, table.animals.index(one_of(table.animals, animal)))


def put_first(x: Exchange, post: Post, animal: str) -> None:
    table = post.table
    lobby.put_first(table, table.animals.index(one_of(table.animals, animal)))


def wish(x: Exchange, post: Post, thing: str) -> None:
    """For the first of the tapper's seats that has not chosen, else for the last."""
    table = post.table
    question = wish_question(GAMES[table.game])
    one_of([option.key for option in question.options] if question else [], thing)
    own = attendance.own_seats(table, x.account)
    if not any(thing in lobby.granted(table, number) for number in own):
        lobby.wish(table, next((n for n in own if not table.seats[n].wishes), own[-1]), thing)


def set_game(x: Exchange, post: Post, game: str) -> None:
    if game != post.table.game:
        _set_game(x, post.table, one_of(GAMES, game))
        _fill_up(x, post.table)
    post.shown.page = ""


def set_preset(x: Exchange, post: Post, preset: str) -> None:
    post.table.preset, post.table.changes = one_of(Preset, preset), {}


def set_rule(x: Exchange, post: Post, setting: str) -> None:
    name, _, value = setting.partition("=")
    rules = {rule.name: rule for rule in GAMES[post.table.game].house_rules}
    choices = rules[one_of(rules, name)].choices(lobby.players_expected(post.table))
    post.table.changes[name] = one_of(choices, value)


def set_skill(x: Exchange, post: Post, skill: str) -> None:
    post.table.skill = one_of((Skill.GENTLE, Skill.CLEVER), skill)


def set_template(x: Exchange, post: Post, value: str) -> None:
    post.table.template = one_of((False, True), value)


def set_page(x: Exchange, post: Post, page: str) -> None:
    post.shown.page = one_of(PAGES, page)


def _join(x: Exchange, post: Post, person: Person) -> None:
    attendance.join(post.table, person)
    x.adopt_language()
    x.touch(post)


def _adult(x: Exchange) -> Person:
    return people.adult(x.db, x.account, x.act.sender.name)


def _child(x: Exchange, post: Post, name: str) -> Person:
    seated = [seat.person for seat in post.table.seats if seat.person]
    return people.child(x.db, x.account, name, seated)


def _set_game(x: Exchange, table: Table, game: str) -> None:
    """With the chat's last choices for it."""
    if game not in games_for(x.chat.is_private):
        raise RefusedError(Refusal.ALONE_ONLY)
    lobby.change_game(table, game)
    if last := x.chat.settings.last_choices.get(game):
        table.preset, table.changes = Preset(last["preset"]), dict(last["changes"])
        table.skill, table.template = Skill(last["skill"]), last["template"]


def _fill_up(x: Exchange, table: Table) -> None:
    """In a private chat, nobody else can come."""
    while x.chat.is_private and len(table.seats) < lobby.players_expected(table):
        lobby.add_seat(table, Kind.COMPUTER)
