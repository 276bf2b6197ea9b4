"""A table before its start: seating the players, choosing the rules, and starting."""

import json
from collections.abc import Mapping

from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle
from rollalong.engine.games import find_game
from rollalong.engine.tables.log import Entry, Notice
from rollalong.engine.tables.refusals import Reason, RefusedError
from rollalong.engine.tables.seats import ANIMALS, Kind, Person, Seat
from rollalong.engine.tables.table import Chance, Status, Table


def seats_left(table: Table) -> int:
    return find_game(table.game).seats[-1] - len(table.seats)


def players_expected(table: Table) -> int:
    """Those seated, but no fewer than the game needs."""
    return max(len(table.seats), find_game(table.game).seats[0])


def usual_preset(table: Table) -> Preset:
    """The short game, since by the printed rules a player may sit out, or play for weeks."""
    return Preset.SHORT if find_game(table.game).seats[-1] > 1 else Preset.PRINTED


def give_animals(table: Table, kept: Mapping[int, str]) -> None:
    """Give people the animals that they keep, by person id. Others get one that nobody keeps."""
    table.require(Status.LOBBY)
    given: set[str] = set()
    others = []
    for seat in table.seats:
        animal = kept.get(seat.person.id) if seat.person else None
        if animal and animal not in given:
            seat.animal = animal
            given.add(animal)
        else:
            others.append(seat)
    for seat in others:
        free = [animal for animal in (seat.animal, *ANIMALS) if animal not in given]
        seat.animal = next((animal for animal in free if animal not in kept.values()), free[0])
        given.add(seat.animal)


def add_seat(table: Table, kind: Kind = Kind.PERSON, person: Person | None = None) -> None:
    table.require(Status.LOBBY)
    if person and any(seat.person == person for seat in table.seats):
        raise RefusedError(Reason.ALREADY_SEATED)
    if not seats_left(table):
        raise RefusedError(Reason.FULL)
    animal = next(animal for animal in ANIMALS if animal not in table.animals)
    table.seats.append(Seat(animal, kind, person))
    table.append(Entry(Notice.JOINED, len(table.seats) - 1))
    _start_with_a_person(table)


def remove_seat(table: Table, number: int) -> None:
    table.require(Status.LOBBY)
    del table.seats[number]
    table.append(Entry(Notice.LEFT, number))
    _start_with_a_person(table)


def put_first(table: Table, number: int) -> None:
    """Rotate the order of play so that it begins at this seat, or at the next person's after it."""
    table.require(Status.LOBBY)
    table.seats = table.seats[number:] + table.seats[:number]
    _start_with_a_person(table)


def change_game(table: Table, game: str) -> None:
    """Computer seats are removed if the new game has fewer seats."""
    table.require(Status.LOBBY)
    most = find_game(game).seats[-1]
    if sum(not seat.is_machine for seat in table.seats) > most:
        raise RefusedError(Reason.TOO_MANY)
    while len(table.seats) > most:
        remove_seat(table, max(n for n, seat in enumerate(table.seats) if seat.is_machine))
    if game != table.game:
        table.game, table.changes = game, {}
        for seat in table.seats:
            seat.wishes = ()


def wish(table: Table, number: int, thing: str) -> None:
    """Reserve one of the things that the game shares out. A seat's latest wishes count."""
    table.require(Status.LOBBY)
    seat = table.seats[number]
    if any(thing in granted(table, n) for n in range(len(table.seats)) if n != number):
        raise RefusedError(Reason.TAKEN)
    for other in table.seats:
        other.wishes = tuple(old for old in other.wishes if old != thing)
    seat.wishes = (*seat.wishes, thing)


def granted(table: Table, number: int) -> list[str]:
    """Those of a seat's wishes that it would get if the game began now."""
    shares = (value[number] for value in _options(table).values() if isinstance(value, list))
    return [thing for share in shares for thing in share if thing in table.seats[number].wishes]


def start(table: Table, chance: Chance, now: float = 0) -> None:
    table.require(Status.LOBBY)
    if len(table.seats) < players_expected(table) or table.seats[0].is_machine:
        raise RefusedError(Reason.TOO_FEW)
    setup = {"game": table.game, "players": len(table.seats), "options": _options(table)}
    table.append(Entry(Notice.STARTED, detail=json.dumps(setup)))
    table.status = Status.PLAYING
    table.waiting_since, table.reminded = now, False
    table.play_on(chance, now)


def rematch(old: Table) -> Table:
    """A lobby with the same seats and rules, in which the next person starts."""
    table = Table(
        old.game,
        [Seat(seat.animal, _kind_next_time(seat), seat.person, seat.wishes) for seat in old.seats],
        preset=old.preset,
        changes=dict(old.changes),
        skill=old.skill,
        template=old.template,
        over_days=old.over_days,
    )
    put_first(table, 1)
    return table


def _kind_next_time(seat: Seat) -> Kind:
    """A person who asked the computer to play for them plays again in the next game."""
    return Kind.PERSON if seat.kind is Kind.COMPUTER and seat.person else seat.kind


def _options(table: Table) -> dict[str, object]:
    wishes = [seat.wishes for seat in table.seats]
    game = find_game(table.game)
    return settle(game, players_expected(table), table.preset, table.changes, wishes)


def _start_with_a_person(table: Table) -> None:
    first = next((n for n, seat in enumerate(table.seats) if not seat.is_machine), 0)
    table.seats = table.seats[first:] + table.seats[:first]
