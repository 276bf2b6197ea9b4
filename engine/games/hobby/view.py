"""What everyone can see of the hobby game: all but what the Cups hide."""

from collections.abc import Mapping
from typing import NamedTuple

from rollalong.engine.game import Due
from rollalong.engine.games.hobby.motifs import CUPS, HOBBIES, HOBBY_OF
from rollalong.engine.games.hobby.rules import HobbyRules, HobbyState, first_field


class Field(NamedTuple):
    """One place in the ring, as the players see it."""

    face: str
    """The motif or Cup that was dealt here."""
    taken: bool
    owner: int | None
    """The seat whose motif it is, if the template is on."""


class HobbyView(NamedTuple):
    """The position without its secrets."""

    rules: HobbyRules
    fields: tuple[Field, ...]
    """Field F is at F - 1. Empty before the deal."""
    figures: tuple[int | None, ...]
    starts: tuple[int, ...]
    """A figure that is on no field yet waits just before this one."""
    pictures: Mapping[str, tuple[int, ...]]
    """For each hobby, the fields that its pieces came from, oldest first."""
    seat: int
    due: Due
    picking: bool
    die: str | None
    winners: tuple[int, ...]


def view_of(state: HobbyState, template: bool) -> HobbyView:
    hobbies = state.rules.hobbies
    owners = {hobby: seat for seat, own in enumerate(hobbies) for hobby in own} if template else {}
    fields = tuple(
        Field(face, field in state.taken, None if face in CUPS else owners.get(HOBBY_OF[face]))
        for field, (face, _) in enumerate(state.tiles, 1)
    )
    pictures = {
        hobby: tuple(field for field in state.taken if state.tiles[field - 1].hobby == hobby)
        for hobby in HOBBIES
    }
    return HobbyView(
        rules=state.rules,
        fields=fields,
        figures=state.figures,
        starts=tuple(first_field(seat) for seat in range(len(hobbies))),
        pictures=pictures,
        seat=state.seat,
        due=state.due,
        picking=state.picking,
        die=state.die,
        winners=(state.seat,) if state.due is Due.NOTHING else (),
    )
