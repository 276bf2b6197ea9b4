"""What the dialogue remembers between visits: the children, their games, and the family's chat.

Each call is atomic, and has been stored when it returns. Any call may raise `StorageError` or
`RestoredError`.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple, Protocol

from rollalong.engine.children import Child
from rollalong.engine.tables.table import Table
from rollalong.engine.voice_messages import Cheer, Relative, VoiceKind, VoiceMessage
from rollalong.system.errors import RollalongError


class StorageError(RollalongError):
    """Nothing can be stored until a grown-up has helped."""


class PlayedElsewhereError(StorageError):
    """Another program has changed a table that only this room was to play."""


class RestoredError(Exception):
    """A backup has been restored, so all that was read before is out of date."""


class ChildErasedError(Exception):
    """A grown-up has erased a child who is playing."""


class TableGoneError(Exception):
    """A chat's table is no longer this room's to play: the child was unlinked, say."""


ChildChange = Callable[[Child], object]
TableChange = Callable[[Table], Iterable[tuple[Child, ChildChange]] | None]
"""Changes a table, and gives what that earns each child. It runs again if storing fails."""
Seating = Sequence[tuple[str, Child]]
"""Each child at a table, after the animal of their seat."""


class Contact(NamedTuple):
    """A relative whom a child may hear or answer."""

    relative: Relative
    has_message: bool
    may_answer: bool
    """She has not sent too many today, and the bot can write in the chat."""


class Keeper(Protocol):
    """Keeps one stored table. A call may replace `table` with a newer copy."""

    id: int
    table: Table

    def change(self, change: TableChange, *, told: int | None = None) -> None:
        """Store a change. The room has heard `told` entries of the log."""

    def refresh(self) -> None:
        """Take in whatever has been played elsewhere."""


class SharedKeeper(Keeper, Protocol):
    """Keeps a table of the family's chat. Any call may raise `TableGoneError`."""

    children: Mapping[int, int]
    """The ids of the children at home who sit at it, by their ids as people in the chat."""
    is_live: bool
    """The family is playing now, and not over days."""

    def told(self) -> int:
        """How many entries of the log all these children have heard."""

    def note_told(self, told: int) -> None: ...

    def note_choice(self, child: Child, subject: str, act: int, ending: int) -> None:
        """The chat's message will say which ending of an act the child has chosen."""

    def stay(self) -> None:
        """Show the chat that the children are still at a live game. `table` stays as it is."""

    def leave(self) -> None:
        """A live game goes on over days."""


class FamilyChat(Protocol):
    """The chats that the children are linked to."""

    def linked_children(self) -> set[int]: ...

    def is_bot_there(self) -> bool: ...

    def can_reach(self, children: Sequence[Child]) -> bool:
        """Whether the bot can write to the chat of any of them."""

    def games(self, children: Sequence[Child]) -> list[SharedKeeper]:
        """The open games with a seat for these children, and endings that they have missed."""

    def may_invite(self, children: Sequence[Child]) -> bool:
        """Only if nobody in the room would be left out, and not too often in a day."""

    def invite(self, children: Sequence[Child], game: str) -> SharedKeeper | None:
        """Ask the bot to open a lobby for these children. None if it does not."""


class FamilyVoices(Protocol):
    """What the relatives have sent to the children, and what a child sends back."""

    def contacts(self, children: Sequence[Child]) -> list[Contact]: ...

    def unheard(self, child: Child, but: Collection[int]) -> VoiceMessage | None:
        """The oldest, but for those with these ids."""

    def recordings(self, child: Child, kind: VoiceKind) -> list[VoiceMessage]:
        """Each relative's latest."""

    def note_heard(self, message: VoiceMessage) -> None: ...

    def send(self, child: Child, relative: Relative, sound: bytes) -> bool:
        """False if that is no longer allowed."""

    def cheers(self, children: Sequence[Child]) -> list[Cheer]:
        """Those from the chat's buttons, the oldest first."""

    def note_told(self, children: Sequence[Child], cheers: Collection[Cheer]) -> None: ...

    def prune(self) -> None:
        """Delete the sound that is too old. The bot does so too, but it may not be running."""


class Storage(Protocol):
    """The children at home, and the tables that only they play."""

    family: FamilyChat
    voices: FamilyVoices

    def children(self) -> list[Child]: ...

    def add_child(self, animal: str) -> Child:
        """If a parent has just added a child with this animal, it is that one."""

    def change_child(self, child: Child, change: ChildChange) -> None:
        """Bring `child` up to date with what a parent has set, change it, and store it."""

    def games_begun(self, game: str | None = None) -> int:
        """Of one kind, or of all."""

    def seconds_played(self, child: Child, day: str) -> float:
        """All guests count as one child."""

    def add_seconds_played(self, children: Sequence[Child], day: str, seconds: float) -> None: ...

    def latest_tables(self) -> list[int]:
        """The newest of all, and then each child's own newest."""

    def unfinished_tables(self) -> list[int]:
        """The newest first."""

    def open_table(self, table_id: int) -> Keeper | None:
        """None if it cannot be read. It is then set aside, and not listed again."""

    def add_table(self, table: Table, seating: Seating, instead_of: int | None) -> Keeper:
        """Store a new table, and stop the unfinished one that it replaces."""

    def seating(self, table: Table) -> Seating: ...

    def seat(self, table_id: int, seating: Seating) -> None:
        """Give these children the seats that guests had."""


class Bookmark(Protocol):
    """Remembers which table is being played, so that an interrupted visit can go straight on."""

    table: int | None
