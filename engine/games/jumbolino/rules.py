"""The rules of Jumbolino. Numbers in comments are those of docs/rules.md."""

from typing import NamedTuple

from rollalong.engine.events import Event, Facts, Tone
from rollalong.engine.game import Due

ARTISTS = ("clown", "juggler", "acrobat", "magician", "strongman", "dancer")
PIECES = ("head", "belly", "right-arm", "left-arm", "right-leg", "left-leg")
HEAD, BELLY, WHOLE = 1, 2, 6
MOST_TO_STEAL = 4


class JumbolinoRules(NamedTuple):
    """The number of players and the house rules in force."""

    players: int
    jackpot: bool
    steal: bool
    artists: int
    heads: bool
    goal: int
    sums: bool
    differences: bool


class Artist(NamedTuple):
    """A circus artist, with the seat that owns it and the number of pieces that it has."""

    name: str
    owner: int | None = None
    pieces: int = 0

    @property
    def needs(self) -> int:
        return self.pieces + 1


class JumbolinoView(NamedTuple):
    """The whole state, since Jumbolino has no secret."""

    rules: JumbolinoRules
    artists: tuple[Artist, ...]
    seat: int = 0
    due: Due = Due.ROLL
    dice: tuple[int, int] | None = None
    """The last roll."""
    second: bool = False
    """The choice is the second piece of a double."""
    passed: frozenset[int] = frozenset()
    """Seats that have been told that they are passed over."""
    winners: tuple[int, ...] = ()


Step = tuple[JumbolinoView, list[Event]]


def start(rules: JumbolinoRules) -> Step:
    artists = [Artist(name) for name in ARTISTS[: rules.artists]]
    events = []
    for seat in range(rules.players if rules.heads else 0):
        artists[seat] = Artist(ARTISTS[seat], seat, HEAD)
        events.append(Event("jumbolino-begins-with", seat, {"artist": ARTISTS[seat]}))
    return JumbolinoView(rules, tuple(artists)), events


def legal(state: JumbolinoView) -> list[str]:
    assert state.dice
    a, b = state.dice
    values = {a} if state.second else _values(state.rules, a, b)
    moves = [f"take {x.name}" for x in growing(state, state.seat) if x.needs in values]
    if a == b == 6 and not state.second:
        moves += [f"jackpot {x.name}" for x in _jackpots(state, state.seat)]
    if a == b == 1 and not state.second:
        moves += [f"steal {x.name}" for x in _steals(state, state.seat)]
    return moves


def apply(state: JumbolinoView, move: str) -> Step:
    verb, *words = move.split()
    if verb == "roll":
        return _roll(state, int(words[0]), int(words[1]))
    return {"take": _take, "jackpot": _jackpot, "steal": _steal}[verb](state, find(state, words[0]))


def find(state: JumbolinoView, name: str) -> Artist:
    return state.artists[ARTISTS.index(name)]


def growing(state: JumbolinoView, seat: int) -> list[Artist]:
    """The artists that the seat may add a piece to."""
    return [x for x in state.artists if x.owner in (None, seat) and x.pieces < WHOLE]


def nearest_need(state: JumbolinoView, seat: int) -> Facts:
    """What the seat's furthest artist needs. A free one needs 1, and 0 means that none can grow."""
    artist = max(growing(state, seat), key=lambda x: x.pieces, default=None)
    return need_of(artist) if artist else {"number": 0}


def need_of(artist: Artist) -> Facts:
    return {"artist": artist.name, "piece": PIECES[artist.pieces], "number": artist.needs}


def complete(state: JumbolinoView, seat: int) -> int:
    return sum(x.owner == seat and x.pieces == WHOLE for x in state.artists)


def _values(rules: JumbolinoRules, a: int, b: int) -> set[int]:
    """Rule 2."""
    values = {a, b}
    if rules.sums:
        values.add(a + b)
    if rules.differences:
        values.add(abs(a - b))
    return values


def _jackpots(state: JumbolinoView, seat: int) -> list[Artist]:
    if not state.rules.jackpot:
        return []
    free = [x for x in state.artists if x.owner is None]
    return free or [x for x in state.artists if x.owner != seat and x.pieces == WHOLE]


def _steals(state: JumbolinoView, seat: int) -> list[Artist]:
    if not state.rules.steal or any(x.owner is None for x in state.artists):
        return []
    return [x for x in state.artists if x.owner != seat and x.pieces <= MOST_TO_STEAL]


def _roll(state: JumbolinoView, a: int, b: int) -> Step:
    state = state._replace(dice=(a, b), due=Due.CHOICE, second=False)
    events = [Event("jumbolino-rolled", state.seat, {"a": a, "b": b}, Tone.DICE)]
    if legal(state):
        return state, events
    facts = {"high": max(a, b), "low": min(a, b), **nearest_need(state, state.seat)}
    events.append(Event("jumbolino-nothing", state.seat, facts))  # rule 3
    return _next_throw(state, events, again=a == b)


def _take(state: JumbolinoView, artist: Artist) -> Step:
    assert state.dice
    high, low = max(state.dice), min(state.dice)
    number = artist.needs
    how = "face" if number in state.dice else "sum" if number == high + low else "difference"
    facts: Facts = {
        "artist": artist.name,
        "piece": PIECES[number - 1],
        "number": number,
        "how": how,
        "high": high,
        "low": low,
    }
    events = [Event("jumbolino-took", state.seat, facts, Tone.PIECE)]
    if number == WHOLE:
        events.append(Event("jumbolino-built", state.seat, {"artist": artist.name}, Tone.PICTURE))
    state = _check_end(_give(state, artist, state.seat, number), events)
    if state.winners:
        return state, events
    if number == high == low and not state.second:  # rule 4
        second = state._replace(second=True)
        if legal(second):
            return second, events
    return _next_throw(state, events, again=high == low)


def _jackpot(state: JumbolinoView, artist: Artist) -> Step:
    facts = {"artist": artist.name}
    if artist.owner is None:
        event = Event("jumbolino-jackpot", state.seat, facts, Tone.PICTURE)
    else:
        event = Event("jumbolino-jackpot-from", state.seat, facts, Tone.STEAL, (artist.owner,))
    return _end_turn(_give(state, artist, state.seat, WHOLE), [event])


def _steal(state: JumbolinoView, artist: Artist) -> Step:
    assert artist.owner is not None
    facts = {"artist": artist.name}
    event = Event("jumbolino-stole", state.seat, facts, Tone.STEAL, (artist.owner,))
    return _end_turn(_give(state, artist, state.seat, HEAD), [event])


def _give(state: JumbolinoView, artist: Artist, owner: int | None, pieces: int) -> JumbolinoView:
    changed = Artist(artist.name, owner, pieces)
    return state._replace(artists=tuple(changed if x is artist else x for x in state.artists))


def _end_turn(state: JumbolinoView, events: list[Event]) -> Step:
    state = _check_end(state, events)
    return (state, events) if state.winners else _next_throw(state, events, again=False)


def _check_end(state: JumbolinoView, events: list[Event]) -> JumbolinoView:
    """Rule 7, and the house rule `goal`."""
    unfinished = [x for x in state.artists if x.pieces < WHOLE]
    if len(unfinished) == 1 and unfinished[0].pieces >= BELLY:
        last = unfinished.pop()
        state = _give(state, last, last.owner, WHOLE)
        events.append(Event("jumbolino-last", last.owner, {"artist": last.name}, Tone.PICTURE))
    if not unfinished:
        counts = [complete(state, seat) for seat in range(state.rules.players)]
        winners = tuple(seat for seat, count in enumerate(counts) if count == max(counts))
        return state._replace(due=Due.NOTHING, winners=winners)
    if state.rules.goal and complete(state, state.seat) >= state.rules.goal:
        return state._replace(due=Due.NOTHING, winners=(state.seat,))
    return state


def _next_throw(state: JumbolinoView, events: list[Event], again: bool) -> Step:
    """Rules 5 and 6."""
    if again and _could_move(state, state.seat):
        events.append(Event("jumbolino-double", state.seat))
        return state._replace(due=Due.EXTRA_ROLL), events
    seat = state.seat if again else (state.seat + 1) % state.rules.players
    passed = state.passed
    while not _could_move(state, seat):
        if seat not in passed:
            events.append(Event("jumbolino-passed", seat))
            passed |= {seat}
        seat = (seat + 1) % state.rules.players
    return state._replace(seat=seat, due=Due.ROLL, passed=passed - {seat}), events


def _could_move(state: JumbolinoView, seat: int) -> bool:
    return bool(growing(state, seat) or _jackpots(state, seat) or _steals(state, seat))
