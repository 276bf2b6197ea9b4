"""Five people in three time zones, who each look at the chat four times a day.

`python -m tests.bot.family` prints how long their games take. On each look a person answers for
as long as they are asked, and then rolls ahead. A mention does not make anyone look sooner.
"""

import tempfile
from collections import Counter
from itertools import count
from random import Random
from statistics import median
from typing import NamedTuple

from rollalong.engine.events import Tone
from rollalong.engine.tables.log import Notice
from rollalong.engine.tables.timers import DAY, HOUR
from tests.bot.rig import Clock, Worker, answers, asked, board, start_game, take_turn
from tests.standin import Telegram

ZONES = (1, 1, -5, -5, 9)
LOCAL_HOURS = (8, 13, 18, 21)


class Pace(NamedTuple):
    median_days: float
    mentions_a_day: float
    """For each person, over all the days played."""
    most_mentions: int
    """That anyone had on any one day."""
    asked_for: float
    """The share of rolls that no timer had to throw."""


def measure(preset, games, seed=0):
    whim, days, mentions, rolls, unasked = Random(seed), [], Counter(), 0, 0
    with tempfile.TemporaryDirectory() as folder, Telegram(Clock(), keep_media=False) as telegram:
        bot = Worker(telegram, f"{folder}/games.db", seed)
        for _ in range(games):
            people = {telegram.user("P"): zone for zone in whim.sample(ZONES, len(ZONES))}
            chat = telegram.group(members=people)
            chat.forbid("photo")  # drawing would only slow the simulation
            days.append(_play(bot, chat, people, preset, whim))
            for message in chat.sent:
                for account in message.versions[0].mentions:
                    mentions[account, message.sent_at // DAY] += 1
            table = bot.table(chat)
            rolls += sum(event.tone is Tone.DICE for event in table.story())
            unasked += sum(entry.kind is Notice.ROLLED_FOR for entry in table.log)
        bot.close()
    each = mentions.total() / sum(days) / len(ZONES)
    return Pace(median(days), each, max(mentions.values()), 1 - unasked / rolls)


def _play(bot, chat, people, preset, whim):
    began = None
    for at, person in _looks(people, bot.clock.now + whim.uniform(0, DAY), whim):
        bot.wait(at - bot.clock.now)
        if began is None:
            began = at
            start_game(bot, chat, [person, *(x for x in people if x != person)], preset=preset)
        while answers(board(chat)) and asked(chat) == person:
            take_turn(bot, chat, choose=whim.choice)
        if not answers(board(chat)):
            return (board(chat).sent_at - began) / DAY
        bot.tap(chat, person, "Roll ahead")
    raise AssertionError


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
    for name in ("short", "printed"):
        print(name, measure(name, games=31))
