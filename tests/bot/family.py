"""A simulated family in three time zones and two languages, with a child.

`python -m tests.bot.family` prints how its games go. Each adult looks at the chat three times a
day, and answers for as long as they or their child are asked. Nobody rolls ahead, and a mention
does not make anyone look sooner. They tell their time when they join, and change nothing else.
"""

import tempfile
from collections import Counter
from itertools import count
from random import Random
from statistics import mean, median
from typing import NamedTuple

from rollalong.engine.events import Tone
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.timers import DAY, HOUR
from tests.bot.rig import Clock, Worker, answers, asked, board, press, take_turn, tell_time
from tests.standin import Telegram

ADULTS = (("Anna", "en", 1), ("Ben", "en", -5), ("Oma", "ru", 9))
"""Each one's name, language and hours from UTC. The first is the child's parent."""
LOCAL_HOURS = (8, 13, 20)
NIGHT_FROM, NIGHT_UNTIL = 22, 7


class Pace(NamedTuple):
    """What the family met, over all its games."""

    median_days: float
    night_mentions: int
    """Mentions with a sound, in the night of whoever was mentioned."""
    mentions_a_day: float
    """For each adult on average, silent ones included."""
    parents_mentions_a_day: float
    """The parent is mentioned for the child as well."""
    childs_own_rolls: float
    """The share of the child's rolls that she or her parent threw."""
    hours_a_turn: float


def measure(game, games, preset=None, seed=0):
    whim, days, counts = Random(seed), [], Counter()
    with tempfile.TemporaryDirectory() as folder, Telegram(Clock(), keep_media=False) as telegram:
        bot = Worker(telegram, f"{folder}/games.db", seed)
        for _ in range(games):
            zones = {telegram.user(name, language=tag): zone for name, tag, zone in ADULTS}
            chat = telegram.group(members=zones)
            chat.forbid("photo")  # drawing would only slow the simulation
            days.append(play(bot, chat, zones, game, whim, preset))
            counts += _mentions(chat, zones) + _rolls(bot.table(chat))
        bot.close()
        assert telegram.violations == []
    mentions = [counts[name] / sum(days) for name, *_ in ADULTS]
    own, hours = counts["child's own"] / counts["child's"], sum(days) * 24 / counts["rolls"]
    return Pace(median(days), counts["night"], mean(mentions), mentions[0], own, hours)


def play(bot, chat, zones, game, whim, preset=None):
    """One game from its lobby on. Gives the days from its start to its end."""
    parent, waiting, began = next(iter(zones)), set(zones), None
    for at, person in _looks(zones, bot.clock.now + whim.uniform(0, DAY), whim):
        bot.wait(at - bot.clock.now)
        if person in waiting and (person == parent or parent not in waiting):
            waiting.remove(person)
            _join(bot, chat, person, zones[person], game if person == parent else None)
            if not waiting:
                if preset:
                    press(bot, chat, person, "preset", preset)
                press(bot, chat, person, "go")
                began = at
        while began and answers(board(chat)) and asked(chat) == person:
            take_turn(bot, chat, choose=whim.choice)
        if began and not answers(board(chat)):
            return (board(chat).sent_at - began) / DAY
    raise AssertionError


def _join(bot, chat, person, zone, game):
    if game:
        bot.say(chat, person, f"/play {game}")
        press(bot, chat, person, "child")
        bot.say(chat, person, "Mia", reply_to=chat.last)
    else:
        press(bot, chat, person, "join")
    tell_time(bot, chat, person, zone)


def _mentions(chat, zones):
    counts = Counter()
    for message in chat.sent:
        for person in (x for x in zones if x.id in message.versions[0].mentions):
            hour = (message.sent_at / HOUR + zones[person]) % 24
            counts[person.name] += 1
            counts["night"] += not message.silent and not NIGHT_UNTIL <= hour < NIGHT_FROM
    return counts


def _rolls(table):
    """An extra roll after a double is thrown at once, as part of the same tap."""
    counts, last_seat = Counter(), None
    for number, entry in enumerate(table.log):
        is_roll = any(event.tone is Tone.DICE for event in table.story(number, number + 1))
        if is_roll and entry.seat != last_seat:
            last_seat = entry.seat
            counts["rolls"] += 1
            if table.seats[entry.seat].is_child:
                counts["child's"] += 1
                counts["child's own"] += entry.kind is Played.BY_HAND
    return counts


def _looks(people, start, whim):
    pending = []
    for day in count(int(start // DAY) - 1):
        pending += [
            (day * DAY + (hour - zone + whim.uniform(-1, 1)) * HOUR, person)
            for person, zone in people.items()
            for hour in LOCAL_HOURS
        ]
        pending.sort(key=lambda look: look[0])
        while pending[0][0] < day * DAY:
            if (look := pending.pop(0))[0] > start:
                yield look


if __name__ == "__main__":
    for name in ("jumbolino", "hobby"):
        print(name, "from the default lobby:", measure(name, games=31), flush=True)
        print(name, "as printed:", measure(name, games=11, preset="printed"), flush=True)
