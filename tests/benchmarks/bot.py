"""The bot's figures. It is the real one, on SQLite, with pictures, 50 ms from the stand-in."""

import sys
import tempfile
import time
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median

from rollalong.engine import Due, Match
from tests.benchmarks import usage
from tests.benchmarks.families import GAMES, PLAYERS, Family, store_games
from tests.benchmarks.figure import Figure, p95
from tests.bot import rig
from tests.bot.process import BotProcess, eventually, export, position
from tests.standin import Telegram

CHATS = 100
MANY_GAMES = 10_000
ROUND_TRIP = 0.05
TAPS_A_SECOND = 30
ROUNDS, ROUND_SECONDS = 3, 10
"""What is compared takes turns, so that a change in the machine's mood falls on both."""
START_UPS = 15
BARE = (sys.executable, "-m", "tests.benchmarks.bare_bot")
SENDING = ("sendMessage", "sendPhoto", "editMessageText", "editMessageMedia", "editMessageCaption")


class Scene:
    """A stand-in and a database with the same hundred families."""

    def __init__(self, telegram, database, games):
        self.telegram, self.database = telegram, database
        self.families = [Family(telegram, number) for number in range(CHATS)]
        self._turns, self._gaps = cycle(self.families), Random(0)
        store_games(database, self.families, games - CHATS)
        telegram.faults.latency = ROUND_TRIP

    @contextmanager
    def bot(self, limit_scale, **options):
        """Running, with every board shown. `self.start_up` is the seconds until it first polled."""
        began, polls = time.perf_counter(), len(self.telegram.calls("getUpdates"))
        flags = ("--limit-scale", str(limit_scale))
        with BotProcess(self.telegram, self.database, *flags, **options) as bot:
            self.telegram.wait_for(lambda: len(self.telegram.calls("getUpdates")) > polls, 60)
            self.start_up = time.perf_counter() - began
            eventually(lambda: all(family.chat.last for family in self.families))
            yield bot
            assert bot.stop() == 0 and "Traceback" not in bot.log, bot.log[-2000:]

    def tap_at_random(self, seconds, tap=Family.tap):
        """The seconds to each toast. Taps come as a Poisson stream, whatever the bot does."""
        taps, due = [], time.perf_counter()
        for _ in range(seconds * TAPS_A_SECOND):
            due += self._gaps.expovariate(TAPS_A_SECOND)
            time.sleep(max(0, due - time.perf_counter()))
            taps.append(eventually(lambda: tap(next(self._turns))))
        eventually(lambda: all(tap.answered for tap in taps))
        return [tap.seconds for tap in taps]


@contextmanager
def scene(games=CHATS):
    with (
        tempfile.TemporaryDirectory() as folder,
        Telegram(limit_scale=None, keep_media=False) as telegram,
    ):
        yield Scene(telegram, Path(folder, "games.db"), games)
        assert telegram.violations == []


def toast():
    """Tap to toast, start-up and memory, with few games stored and with many."""
    with scene() as few, scene(MANY_GAMES) as many:
        waits, starts, memory = ({few: [], many: []} for _ in range(3))
        bare = []
        for _ in range(ROUNDS):
            for each in (few, many):
                # Twice the limits, so that every one of the 30 taps is a turn, drawn and shown.
                with each.bot(limit_scale=2) as bot:
                    each.tap_at_random(2)
                    waits[each] += each.tap_at_random(ROUND_SECONDS)
                    memory[each].append(usage.megabytes(bot.pid))
            with few.bot(limit_scale=2, program=BARE):
                few.tap_at_random(2, _any_tap)
                bare += few.tap_at_random(ROUND_SECONDS, _any_tap)
        for each in (few, many) * START_UPS:
            with each.bot(limit_scale=2):
                starts[each].append(each.start_up)
    ours, with_many = (1000 * p95(waits[each]) for each in (few, many))
    yield Figure("Tap to toast, p95", ours, " ms", 1000 * p95(bare), "a bare bot", at_most=1.25)
    for what, unit, value, baseline in [
        ("Tap to toast, p95", " ms", with_many, ours),
        ("Start-up", " s", median(starts[many]), median(starts[few])),
        ("Memory", " MB", median(memory[many]), median(memory[few])),
    ]:
        title = f"{what}, with {MANY_GAMES:,} open games"
        yield Figure(title, value, unit, baseline, f"with {CHATS}", at_most=1.2)


def turns(seconds=20):
    """Turns shown a second, with the limits lifted."""
    with scene() as each, each.bot(limit_scale=1000) as bot:
        _play_flat_out(each.families, 5)
        rolls = _turns_in(export(each.database))
        busy, began = usage.processor_seconds(bot.pid), time.perf_counter()
        taps = _play_flat_out(each.families, seconds)
        busy, spent = usage.processor_seconds(bot.pid) - busy, time.perf_counter() - began
        rolls = _turns_in(export(each.database)) - rolls
    yield Figure("Turns shown a second", rolls / spent, "", 30, "Telegram's ceiling")
    yield Figure("Boards sent or edited a second", len(taps) / spent, "")
    yield Figure("The bot's processor time for a tap and its board", 1000 * busy / len(taps), " ms")


def messages(games=10):
    """Messages sent or edited for a turn, when everybody taps for themselves and nothing merges."""
    for game in GAMES:
        with tempfile.TemporaryDirectory() as folder, Telegram(rig.Clock()) as telegram:
            database = str(Path(folder, "games.db"))
            bot = rig.Worker(telegram, database)
            for number in range(games):
                players = [telegram.user(f"Player {seat}") for seat in range(PLAYERS)]
                chat = telegram.group(admins=players)
                rig.start_game(bot, chat, players, game, "printed")
                rig.play_to_the_end(bot, chat, choose=Random(number).choice)
            bot.close()
            played = _turns_in(export(database))
            answers = sum(position(tap)[0] == "a" for tap in telegram.taps.values())
            shown = len(telegram.calls(*SENDING, "editMessageReplyMarkup"))
        what = f"Messages sent or edited for a turn of {game}"
        yield Figure(what, shown / played, "", 1, "the floor")
        yield Figure(
            "    for each question answered", shown / answers, "", 1, "the floor", at_most=1.1
        )


def idle(seconds=60):
    """An idle bot's share of a core."""
    with (
        scene() as each,
        scene() as other,
        each.bot(limit_scale=2) as bot,
        BotProcess(other.telegram, other.database, program=BARE) as bare,
    ):
        time.sleep(5)
        before = [usage.processor_seconds(x.pid) for x in (bot, bare)]
        time.sleep(seconds)
        ours, theirs = (
            100 * (usage.processor_seconds(x.pid) - spent) / seconds
            for x, spent in zip((bot, bare), before, strict=True)
        )
    yield Figure("An idle bot", ours, "% of a core", theirs, "a bare bot")


def _any_tap(family):
    return family.chat.tap_data(family.players[0], "any")


def _play_flat_out(families, seconds):
    """Each family taps again as soon as it has been shown. Gives the taps."""
    taps, end = [], time.perf_counter() + seconds
    while time.perf_counter() < end:
        taps += filter(None, (family.tap() for family in families))
        time.sleep(0.05)
    eventually(lambda: all(family.is_shown for family in families))
    return taps


def _turns_in(records):
    """A turn begins with a roll, but not with the extra roll that a turn may earn."""
    count = 0
    for record in records:
        match = Match(record["game"], record["players"], record["options"])
        for move in record["moves"]:
            count += match.due is Due.ROLL
            match.play(move)
    return count
