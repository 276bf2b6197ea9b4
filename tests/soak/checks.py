"""What people did and saw, as the stand-in recorded it, held against the stored games.

Each check yields a sentence for each fault. None reads the bot's marks of what it has done or told.
"""

import hashlib
import re
from collections import Counter
from dataclasses import dataclass, field

from rollalong.art.acts import repertoire
from rollalong.art.chat_options import board_with_options
from rollalong.bot.messages.acts import ChatAct, act_lines
from rollalong.engine.events import Tone
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import words_in
from rollalong.locales.written_story import write_event
from tests.bot.process import buttons, position
from tests.soak import visitors
from tests.soak.crowd import LOBBY_CLOSED, LOBBY_VERBS, NAMES, table_of

WORDS = words_in("en")
REFUSALS = (
    "stale",
    "closed",
    "not-started",
    "not-seated",
    "choose-first",
    "not-your-turn",
    "parent-only",
    "childs-roll",
    "enough-ahead",
)
NOT_A_MOVE = (
    *(WORDS.line(f"refused-{refusal}") for refusal in REFUSALS),
    *map(WORDS.line, ("rolled-ahead", "rolled-ahead-child", "welcome-back", "try-again")),
    "Not yet:",
)

_EMOJI = "|".join(WORDS.text(f"{animal}.emoji") for animal in ANIMALS)
_CALLED = (*NAMES, "Mia", "Computer", *(WORDS.text(f"{animal}.button") for animal in ANIMALS))
_NAMED = re.compile(f"({_EMOJI}) (?:{'|'.join([*map(re.escape, _CALLED), visitors.NAME])})")
_MOVE = re.compile(r"r1\|(a|ahead)\|\d{1,9}\|\d{1,9}\|[^|]*")


@dataclass(frozen=True)
class Start:
    """The games as the last restore left them. What was tapped or shown until then is settled."""

    games: dict = field(default_factory=dict)
    settled: frozenset = frozenset()
    """The ids of those taps and versions of messages."""

    @classmethod
    def now(cls, telegram, crowds, games):
        return cls(games, frozenset(map(id, [*telegram.taps.values(), *_versions(crowds)])))


def not_restored(before, games):
    """Each game must again have every move that it had when the backup began."""
    for old in before.values():
        if old.id not in games or games[old.id].moves[: len(old.moves)] != old.moves:
            yield f"Table {old.id} has lost moves that were in the backup."


def open_games_untrue(crowd, games):
    """Each open game's newest message must show it as it stands, and where it is."""
    latest = {table_of(x): x for topic in crowd.topics for x in crowd.tables_shown(topic)}
    for game in (x for x in games.values() if x.address in [chat.id for chat in crowd.chats]):
        message = latest.get(game.id)
        if game.is_open and (flaw := _flaw(message, game, crowd) if message else "is missing"):
            yield f"The last message of table {game.id} {flaw}: {message}"


def unstored(tap, stored):
    """Asked the moment that a rightful answer is confirmed, before a second tap can cover it up."""
    _, table, move, _ = position(tap)
    status, moves = stored.progress(table)
    if moves <= move and status != "stopped":
        yield f"Table {table} has {moves} moves, though Telegram has been confirmed this: {tap}"


def lost(telegram, crowds, games, start):
    """Whatever a toast or a board has told must be in the game for good."""
    for tap in (tap for tap in _unrefused(telegram, start) if tap.toast):
        verb, table, number, _ = position(tap)
        steps = games[table].steps if table in games else []
        # "Roll ahead" rolls at once if the turn has come since its board was drawn.
        meant = steps if verb == "ahead" else steps[number : number + 1]
        if not any(_is_told_by(tap, games[table], step) for step in meant):
            yield f"Move {number} of table {table} is not what this toast told: {tap}"
    for shown in (version for version in _versions(crowds) if id(version) not in start.settled):
        for button in buttons(shown, "a", "rematch")[:1]:
            _, table, moves, _ = position(button)
            if table not in games or not _tells(shown, games[table], moves):
                yield f"Table {table} does not have what a board showed: {shown.lines()}"


def doubled(telegram, crowds, games, start):
    """Every move that was made by hand must have a tap or a command of its own, in its own chat."""
    crowd_of = {chat.id: crowd for crowd in crowds for chat in crowd.chats}
    causes = {(crowd, place) for crowd in crowds for place in crowd.typed_rolls}
    spare = Counter({crowd: crowd.typed_rolls.count(None) for crowd in crowds})
    granted = set()
    for tap in _unrefused(telegram, start):
        verb, table, number, _ = position(tap)
        if verb == "ahead":
            spare[crowd_of[tap.message.chat.id]] += 1
            continue
        causes.add((crowd_of[tap.message.chat.id], (table, number)))
        if tap.toast:
            if (table, number) in granted:
                yield f"Move {number} of table {table} was granted again: {tap}"
            granted.add((table, number))
    for game in games.values():
        crowd = crowd_of[game.address]
        first = len(start.games[game.id].steps) if game.id in start.games else 0
        for number, step in enumerate(game.steps[first:], first):
            if step.is_by_hand and (crowd, (game.id, number)) not in causes:
                spare[crowd] -= 1
                if spare[crowd] < 0 or "roll" not in step.answers:
                    yield f"Nobody asked for move {number} of table {game.id}."


def stuck(games):
    """After everyone has politely answered whatever their chat showed."""
    for game in games.values():
        if game.status == "playing":
            yield f"Table {game.id} stays at move {len(game.steps)}."


def flooded(telegram, injected):
    for call in telegram.calls(status=429)[injected:]:
        told = telegram.calls("sendMessage", "sendPhoto", "editMessageText", "editMessageMedia")
        before = [x.chat_id for x in told if call.at - 1 < x.at < call.at]
        yield f"After {len(before)} in a second, {before.count(call.chat_id)} of them here: {call}"


def untrue(crowd, games, start):
    """Each topic's last table message must show its newest table, as that stands now."""
    if crowd.has_lost_topic:
        yield from open_games_untrue(crowd, games)  # two may be open in the main chat now
        return
    for topic in crowd.topics:
        place = [(chat.id, topic or 0) for chat in crowd.chats]
        own = [game for game in games.values() if (game.address, game.topic) in place]
        if len(open_ids := [game.id for game in own if game.is_open]) > 1:
            yield f"Tables {open_ids} are open in one place."
        shown = crowd.tables_shown(topic)
        if len(crowd.chats) > 1 and _has_given_way(own, shown):
            own.pop()
        if own and own[-1].id in start.games and not (start.games[own[-1].id].is_open or shown):
            continue  # it had ended before the backup, and nothing has been shown since
        if own and (flaw := _flaw(shown[-1], own[-1], crowd) if shown else "is missing"):
            yield f"The last message of table {own[-1].id} {flaw}: {shown[-1:]}"


def _has_given_way(games, shown):
    """Whether the newest is a lobby that closed for the table which a supergroup took over."""
    if len(games) < 2 or games[-1].is_open or games[-1].match or not shown:
        return False
    return games[-2].is_open or table_of(shown[-1]) == games[-2].id


def _flaw(message, game, crowd):
    if game.is_open and message.chat is not crowd.chat:
        return "is in the old group"
    if game.match is None:
        return _lobby_flaw(message, game)
    places = {position(x)[1:3] for x in buttons(message, "a", "rematch")}
    if places != {(game.id, len(game.steps))}:
        return f"is not at move {len(game.steps)}"
    is_open = game.status == "playing"
    if {position(x)[3] for x in buttons(message, "a")} != set(game.answers() if is_open else ()):
        return "has the wrong buttons"
    if game.status == "finished":
        if not {seat.account for seat in game.seats if seat.account} <= set(message.mentions):
            return "does not mention everyone"
    elif list(message.mentions) != ([game.seats[game.match.seat].account] if is_open else []):
        return "asks the wrong person"
    if (WORDS.line("game-stopped") in message.text) != (game.status == "stopped"):
        return f"does not say that it is {game.status}"
    if not _tells(message, game, len(game.steps)):
        return "tells another story"
    return None if _is_pictured(message, game) else "has the wrong picture"


def _lobby_flaw(message, game):
    if game.status != "lobby":
        return None if LOBBY_CLOSED in message.text else "does not say that it is closed"
    if {position(x)[1] for x in buttons(message, *LOBBY_VERBS)} != {game.id}:
        return "is not its lobby"
    if not message.text.startswith(WORDS.text(f"{game.name}.button")):
        return "names another game"
    return None if _NAMED.findall(message.text) == _marks(game) else "shows other seats"


def _versions(crowds):
    messages = (x for crowd in crowds for chat in crowd.chats for x in chat.sent)
    return [version for message in messages for version in message.versions]


def _unrefused(telegram, start):
    """The taps that may have made a move. Those with a toast have."""
    taps = (tap for tap in telegram.taps.values() if _MOVE.fullmatch(tap.data))
    taps = (tap for tap in taps if id(tap) not in start.settled)
    return [tap for tap in taps if not (tap.toast or "").startswith(NOT_A_MOVE)]


def _is_told_by(tap, game, step):
    verb, _, _, key = position(tap)
    chosen = step.answers.get("roll" if verb == "ahead" else key)
    told = _lines(game, step.events)[:1]
    is_same = all(line in _NAMED.sub(r"\1", tap.toast) for line in told)
    return step.is_by_hand and chosen in (step.move, "roll") and is_same


def _tells(shown, game, moves):
    """Whether a board at this move tells the last thing that had happened by then."""
    if moves > len(game.steps):
        return False
    latest = _lines(game, game.steps[moves - 1].events) if moves else []
    return not latest or latest[-1] in _NAMED.sub(r"\1", shown.text)


def _lines(game, events):
    """People come and go, so a seat goes by its animal's emoji alone."""
    return [write_event(WORDS, x, _marks(game)) for x in events if x.tone is not Tone.TEMPLATE]


def _marks(game):
    return [WORDS.text(f"{seat.animal}.emoji") for seat in game.seats]


def _is_pictured(message, game):
    """Whether it is today's board. Its sparkles depend on where the last message left off."""
    view, animals = game.match.view(game.template), [seat.animal for seat in game.seats]
    events = [x for x in game.match.events if game.template or x.tone is not Tone.TEMPLATE]
    question = game.match.question() if game.status == "playing" else None
    options = [x.picture for x in question.flat() if x.key != "roll"] if question else []
    names, act = list(_pictured_names(message, game)), _act_told(message, game)
    for start in range(len(events), -1, -1):
        picture = board_with_options(game.name, view, animals, events[start:], options, names, act)
        if message.file and message.file.id.endswith(hashlib.sha1(picture).hexdigest()):
            return True
    return False


def _pictured_names(message, game):
    """A closed game's message is not redrawn, so it may name someone who was erased since."""
    for seat, mark in zip(game.seats, _marks(game), strict=True):
        told = (x for x in _CALLED if not game.is_open and f"{mark} {x}" in message.text)
        nameless = WORDS.text(f"{seat.animal}.button" if seat.account else "computer")
        yield seat.name or next(told, nameless)


def _act_told(message, game):
    """The subject, number and ending of the act in the caption, if it has one."""
    for subject in filter(None, map(game.match.game.completed, game.match.events)):
        for number, script in enumerate(repertoire(subject).acts, 1):
            for ending in range(1, len(script.endings) + 1):
                if (
                    "\n".join(act_lines(WORDS, ChatAct(subject, number, ending), []))
                    in message.text
                ):
                    return subject, number, ending
    return None
