"""The rules of the jigsaw. A piece fits only its own place, so a wrong try is not a move."""

from typing import NamedTuple

from rollalong.engine.events import Event, Tone
from rollalong.engine.game import Due
from rollalong.engine.games.hobby.motifs import HOBBIES

SIZES = (4, 6, 9)
"""The numbers of pieces that a child chooses from."""


class JigsawState(NamedTuple):
    """A position. Pieces are numbered from 1, row by row."""

    pieces: int
    """It is 0 until the child has chosen."""
    hobby: str | None = None
    tray: tuple[int, ...] = ()
    """Every piece, in the order in which they were mixed."""
    placed: tuple[int, ...] = ()
    is_second_try: bool = False
    """The picture is being built again, without the template."""
    seat: int = 0
    due: Due = Due.CHOICE

    @property
    def is_whole(self) -> bool:
        return 0 < self.pieces == len(self.placed)


Step = tuple[JigsawState, list[Event]]


def legal(state: JigsawState) -> list[str]:
    if state.hobby is None:
        return [f"build {hobby}" for hobby in HOBBIES]
    if not state.pieces:
        return [f"cut {pieces}" for pieces in SIZES]
    if state.is_whole:
        return ["again", "finish"]
    return [f"place {piece}" for piece in state.tray if piece not in state.placed]


def apply(state: JigsawState, move: str) -> Step:
    verb, *words = move.split()
    if verb == "build":
        return state._replace(hobby=words[0], due=Due.DEAL if state.pieces else Due.CHOICE), []
    if verb == "cut":
        return state._replace(pieces=int(words[0]), due=Due.DEAL), []
    if verb == "mix":
        kind = "jigsaw-mixed-again" if state.is_second_try else "jigsaw-mixed"
        return state._replace(tray=tuple(map(int, words)), due=Due.CHOICE), [Event(kind, 0)]
    if verb == "again":
        return state._replace(tray=(), placed=(), is_second_try=True, due=Due.DEAL), []
    return _finish(state, []) if verb == "finish" else _place(state, int(words[0]))


def _place(state: JigsawState, piece: int) -> Step:
    state = state._replace(placed=(*state.placed, piece))
    events = [Event("jigsaw-placed", 0, {"piece": piece, "count": len(state.placed)}, Tone.PIECE)]
    if not state.is_whole:
        return state, events
    if state.is_second_try:
        return _finish(state, events)
    assert state.hobby
    return state, [*events, Event("jigsaw-whole", 0, {"hobby": state.hobby})]


def _finish(state: JigsawState, events: list[Event]) -> Step:
    assert state.hobby
    ending = Event("jigsaw-finished", 0, {"hobby": state.hobby}, Tone.WIN)
    return state._replace(due=Due.NOTHING), [*events, ending]
