"""Everything between the dialogue and the hardware. Importing it loads no audio library."""

from rollalong.voice.room.inbox import Inbox, Touch
from rollalong.voice.room.opening import Room, open_room

__all__ = ["Inbox", "Room", "Touch", "open_room"]
