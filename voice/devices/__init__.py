"""Everything between the dialogue and the hardware. Importing it loads no audio library."""

from rollalong.voice.devices.input_queue import Inbox, Touch
from rollalong.voice.devices.setup import Room, open_room

__all__ = ["Inbox", "Room", "Touch", "open_room"]
