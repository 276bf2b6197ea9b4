"""A player's night, in which nobody alerts them and their clocks stand still.

Times here are local: seconds on a clock whose days begin at the player's midnight.
"""

_HOUR, _DAY = 3600, 86400

MORNING, EVENING = 8 * _HOUR, 22 * _HOUR
"""The morning is late enough to be safe if a player's time is an hour off, as after summer time."""
WAKING_DAY = EVENING - MORNING


def is_night(time: float) -> bool:
    return not MORNING <= time % _DAY < EVENING


def first_waking(time: float) -> float:
    """This time if it is day, and otherwise the next morning."""
    return time + (MORNING - time) % _DAY if is_night(time) else time


def after_waking(start: float, seconds: float) -> float:
    """The time at which so many seconds of daytime have passed since `start`."""
    start = first_waking(start)
    since_morning = start % _DAY - MORNING
    days, rest = divmod(since_morning + seconds, WAKING_DAY)
    return start - since_morning + days * _DAY + rest
