"""The microphone, the speaker and the keyboard. Importing it loads no audio library."""

from rollalong.voice.devices.input_queue import InputQueue, Touch
from rollalong.voice.devices.setup import Devices, open_devices

__all__ = ["Devices", "InputQueue", "Touch", "open_devices"]
