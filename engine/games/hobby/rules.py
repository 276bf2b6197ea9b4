"""The rules of the hobby game. Numbers in comments are those of docs/rules.md."""

from collections.abc import Sequence
from typing import NamedTuple

from rollalong.engine.events import Event, Facts, Tone
from rollalong.engine.game import Due
from rollalong.engine.games.hobby.motifs import CUPS, HOBBIES, MOTIF_ON

TILES = (*MOTIF_ON, *(f"{hobby}-cup" for hobby in HOBBIES))
FIELDS = len(TILES)
FACES = ("1", "2", "3", "4", "5", "cup")


class HobbyRules(NamedTuple):
    """The house rules in force."""

    hobbies: tuple[tuple[str, ...], ...]
    """For each seat."""
    quiz: bool
    long: bool
    pieces: int


class Tile(NamedTuple):
    """A tile of the ring. The hobby of a Cup tile is secret."""

    face: str
    """What shows: a motif, or a Cup's colour."""
    hobby: str


class HobbyState(NamedTuple):
    """The whole position, including what the Cups hide."""

    rules: HobbyRules
    figures: tuple[int | None, ...]
    """Each seat's field, from 1. None while it waits."""
    tiles: tuple[Tile, ...] = ()
    """As dealt: field F is at F - 1."""
    taken: tuple[int, ...] = ()
    """The empty fields, in the order in which their tiles were taken."""
    seat: int = 0
    due: Due = Due.DEAL
    picking: bool = False
    """The choice is a pick, not the quiz."""
    die: str | None = None


Step = tuple[HobbyState, list[Event]]


def start(rules: HobbyRules) -> Step:
    events = [
        Event("hobby-plays", seat, {"hobbies": own}) for seat, own in enumerate(rules.hobbies)
    ]
    return HobbyState(rules, (None,) * len(rules.hobbies)), events


def first_field(seat: int) -> int:
    """Rule 2: the seat waits just before it."""
    return 9 * seat + 1


def legal(state: HobbyState) -> list[str]:
    if not state.picking:
        return ["claim", "leave"]
    return [
        f"pick {field}"
        for field, tile in enumerate(state.tiles, 1)
        if (tile.face in CUPS or _is_own(state, tile)) and field not in state.taken
    ]


def apply(state: HobbyState, move: str) -> Step:
    verb, *words = move.split()
    if verb == "deal":
        return _deal(state, words), []
    if verb == "roll":
        return _roll(state._replace(die=words[0]), words[0])
    if verb == "pick":
        return _turn_over(state, int(words[0]), [])
    return _answer(state, claims=verb == "claim")


def _deal(state: HobbyState, names: Sequence[str]) -> HobbyState:
    cups = iter(CUPS)
    tiles = tuple(Tile(MOTIF_ON.get(name) or next(cups), name.split("-")[0]) for name in names)
    return state._replace(tiles=tiles, due=Due.ROLL)


def _roll(state: HobbyState, face: str) -> Step:
    seat = state.seat
    if face == "cup":  # rule 7
        event = Event("hobby-rolled-cup", seat, tone=Tone.DICE)
        return state._replace(due=Due.CHOICE, picking=True), [event]
    events = [Event("hobby-rolled", seat, {"pips": int(face)}, Tone.DICE)]
    path = _path(state, int(face))
    occupied = {field for other, field in enumerate(state.figures) if other != seat}
    free = [field for field in path if field not in occupied]
    if not free:
        events.append(Event("hobby-blocked", seat))
        return _next_seat(state), events
    if free[-1] != path[-1]:
        blocker = state.figures.index(path[-1])
        events.append(Event("hobby-stopped-short", seat, others=(blocker,)))
    figures = (*state.figures[:seat], free[-1], *state.figures[seat + 1 :])
    return _land(state._replace(figures=figures), free[-1], events)


def _path(state: HobbyState, pips: int) -> list[int]:
    """Rule 4: the fields that the figure counts."""
    field = state.figures[state.seat] or first_field(state.seat) - 1
    path: list[int] = []
    while len(path) < pips:
        field = field % FIELDS + 1
        if state.rules.long or field not in state.taken:
            path.append(field)
    return path


def _land(state: HobbyState, field: int, events: list[Event]) -> Step:
    tile = state.tiles[field - 1]
    if field in state.taken:  # only in the long version
        if tile.face in CUPS:
            events.append(Event("hobby-lucky-gap", state.seat))
            return state._replace(due=Due.CHOICE, picking=True), events
        events.append(Event("hobby-gap", state.seat))
        return _next_seat(state), events
    if state.rules.quiz and tile.face not in CUPS:  # rule 5
        events.append(Event("hobby-landed", state.seat, {"motif": tile.face, "field": field}))
        return state._replace(due=Due.CHOICE, picking=False), events
    return _turn_over(state, field, events)


def _turn_over(state: HobbyState, field: int, events: list[Event]) -> Step:
    """Rules 5 and 6: the tile is taken if it is the seat's own."""
    tile = state.tiles[field - 1]
    facts = _facts(state, field)
    own = _is_own(state, tile)
    if tile.face in CUPS:
        kind = "hobby-cup-won" if own else "hobby-cup-missed"
    else:
        kind = "hobby-took" if own else "hobby-not-yours"
    events.append(Event(kind, state.seat, facts, Tone.PIECE if own else Tone.PLAIN))
    return _take(state, field, events) if own else (_next_seat(state), events)


def _answer(state: HobbyState, claims: bool) -> Step:
    field = state.figures[state.seat]
    assert field
    own = _is_own(state, state.tiles[field - 1])
    facts = _facts(state, field)
    if own and claims:
        return _take(state, field, [Event("hobby-quiz-won", state.seat, facts, Tone.PIECE)])
    kind = "hobby-quiz-right" if own == claims else "hobby-quiz-wrong"
    return _next_seat(state), [Event(kind, state.seat, facts)]


def _take(state: HobbyState, field: int, events: list[Event]) -> Step:
    hobby = state.tiles[field - 1].hobby
    state = state._replace(taken=(*state.taken, field))
    missing = state.rules.pieces - collected(state, hobby)
    if missing == 0:  # rule 8
        events.append(Event("hobby-finished", state.seat, {"hobby": hobby}, Tone.PICTURE))
        return state._replace(due=Due.NOTHING), events
    if missing == 1:
        events.append(Event("hobby-one-to-go", state.seat))
    return _next_seat(state), events


def collected(state: HobbyState, hobby: str) -> int:
    return sum(state.tiles[field - 1].hobby == hobby for field in state.taken)


def _facts(state: HobbyState, field: int) -> Facts:
    """`count` is the number that the tile has, or would have, among its picture's pieces."""
    tile = state.tiles[field - 1]
    return {
        "cup" if tile.face in CUPS else "motif": tile.face,
        "hobby": tile.hobby,
        "field": field,
        "count": collected(state, tile.hobby) + 1,
    }


def _is_own(state: HobbyState, tile: Tile) -> bool:
    return tile.hobby in state.rules.hobbies[state.seat]


def _next_seat(state: HobbyState) -> HobbyState:
    return state._replace(seat=(state.seat + 1) % len(state.figures), due=Due.ROLL)
