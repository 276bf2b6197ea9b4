"""The rules of practice."""

from typing import NamedTuple

from rollalong.engine.events import Event, Facts, Tone
from rollalong.engine.game import Due
from rollalong.engine.games.hobby.motifs import HOBBIES, HOBBY_OF, MOTIF_ON, MOTIFS, template_event


class PracticeState(NamedTuple):
    """The whole position."""

    goal: int
    """The pieces that finish the picture, the gift included."""
    hobby: str | None = None
    found: tuple[str, ...] = ()
    missed: str | None = None
    """The motif of the last answer, if that was wrong."""
    pair: tuple[str, ...] = ()
    """The two tiles on offer."""
    seat: int = 0
    due: Due = Due.CHOICE


Step = tuple[PracticeState, list[Event]]


def tiles_to_pair(state: PracticeState) -> tuple[list[str], list[str]]:
    """The hobby's tiles that may come next, and the others."""
    assert state.hobby
    left = [x for x in MOTIFS[state.hobby] if x not in state.found]
    # A missed motif comes round again, but not at once while there is another.
    own = [x for x in left if x != state.missed] or left
    return (
        [tile for tile, motif in MOTIF_ON.items() if motif in own],
        [tile for tile, motif in MOTIF_ON.items() if HOBBY_OF[motif] != state.hobby],
    )


def legal(state: PracticeState) -> list[str]:
    if state.hobby is None:
        return [f"build {hobby}" for hobby in HOBBIES]
    return [f"choose {tile}" for tile in state.pair]


def apply(state: PracticeState, move: str) -> Step:
    verb, *words = move.split()
    if verb == "build":
        state = state._replace(hobby=words[0], due=Due.DEAL)
        return state, [Event("practice-begun", 0, {"hobby": words[0]}), template_event(0, words[0])]
    if verb == "pair":
        return state._replace(pair=tuple(words), due=Due.CHOICE), []
    return _choose(state, MOTIF_ON[words[0]])


def _choose(state: PracticeState, chosen: str) -> Step:
    assert state.hobby
    right = next(MOTIF_ON[x] for x in state.pair if HOBBY_OF[MOTIF_ON[x]] == state.hobby)
    facts: Facts = {"hobby": state.hobby, "motif": right}
    if chosen != right:
        event = Event("practice-missed", 0, {**facts, "chosen": chosen, "its": HOBBY_OF[chosen]})
        return state._replace(missed=right, pair=(), due=Due.DEAL), [event]
    found = (*state.found, right)
    events = [Event("practice-found", 0, {**facts, "count": len(found)}, Tone.PIECE)]
    state = state._replace(found=found, missed=None, pair=(), due=Due.DEAL)
    if len(found) < state.goal - 1:
        return state, events
    events.append(Event("practice-finished", 0, facts, Tone.WIN))
    return state._replace(due=Due.NOTHING), events
