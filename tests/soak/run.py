"""One soak: random acts with faults, a pause for every chat to come right, and each game's end."""

import os
import signal
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from rollalong.engine.game import Preset
from rollalong.engine.tables.timers import DAY, HOUR
from tests.bot.process import BotProcess, WebhookWorker, export
from tests.postgres import Postgres
from tests.soak import checks
from tests.soak.crowd import Crowd, Typist
from tests.soak.stored import Stored
from tests.standin import Telegram

ACTS_A_SECOND = 40
MOST_UNCONFIRMED = 40
"""People slow down for a bot that lags, or they would see no boards to tap."""
CLOCK_ERRORS = (5 * DAY, 0, -5 * DAY, 0, 90, 0, -HOUR, 0)
"""The seconds by which the bots' clock is wrong after each step."""
PATIENCE = 45
"""Seconds with no progress, after which what is still wrong counts."""


@dataclass(frozen=True)
class Plan:
    """The size of a soak, and how many faults of each kind it has."""

    postgres: bool = False
    """PostgreSQL and two webhook workers, rather than SQLite and polling."""
    chats: int = 200
    acts: int = 8000
    kills: int = 20
    clock_steps: int = 8
    stopped_children: int = 6
    """How often a bot's child processes get SIGSTOP."""
    vanishing_topics: int = 20
    failing: float = 0.05
    limit_scale: float = 20
    seed: int = 1
    presets: tuple = tuple(Preset)
    play_out: bool = True


REAL_LIMITS = Plan(
    acts=5000,
    kills=0,
    clock_steps=0,
    stopped_children=0,
    vanishing_topics=0,
    failing=0,
    limit_scale=1,
    play_out=False,
)


@dataclass
class Report:
    """What a soak counted, and the faults that it found."""

    counts: Counter = field(default_factory=Counter)
    faults: dict = field(default_factory=dict)

    def note(self, kind, sentences):
        self.faults.setdefault(kind, []).extend(sentences)

    @property
    def is_clean(self):
        return not any(self.faults.values())

    def __str__(self):
        lines = [f"{what}: {count:,}" for what, count in self.counts.items()] + [""]
        for kind, sentences in self.faults.items():
            lines += [f"{kind}: {len(sentences)}", *(f"    {x[:900]}" for x in sentences[:5])]
        return "\n".join(lines)


def soak(plan):
    with ExitStack() as stack:
        telegram = Telegram(limit_scale=plan.limit_scale, keep_media=False, seed=plan.seed)
        stack.enter_context(telegram)
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        clock = folder / "clock"
        clock.write_text("0")
        if plan.postgres:
            database = stack.enter_context(Postgres()).new_database()
        else:
            database = str(folder / "games.db")
        kinds = [WebhookWorker] * 2 if plan.postgres else [BotProcess]
        flags = ("--limit-scale", str(plan.limit_scale))
        program = (sys.executable, "-m", "tests.soak.stepping_bot", str(clock))
        bots = [stack.enter_context(x(telegram, database, *flags, program=program)) for x in kinds]
        for bot in bots:
            bot.ready()
        stored = Stored(database)
        stack.callback(stored.close)
        running = Soak(plan, telegram, bots, stored, clock)
        stack.callback(running.resume_children)
        return running.run(database)


class Soak:
    """Runs one plan against bots that are already running."""

    def __init__(self, plan, telegram, bots, stored, clock):
        self.plan, self.telegram, self.bots, self.stored = plan, telegram, bots, stored
        self.chance = Random(plan.seed)
        self.crowds = [
            Crowd(
                telegram,
                Random(self.chance.random()),
                self.chance.randint(1, 6),
                plan.presets,
                number % 5 == 1,
            )
            if number % 10
            else Typist(telegram, Random(self.chance.random()))
            for number in range(plan.chats)
        ]
        self.report = Report()
        self._floods, self._stopped = [], []
        self._clock = clock

    def run(self, database):
        began, faults, plan = time.monotonic(), self.telegram.faults, self.plan
        self.report.note("confirmed moves lost", [])
        if plan.failing:
            faults.fail_at_random(plan.failing * 4 / 5, plan.seed)  # the last fifth are 429s
            faults.repeat_updates(0.1, plan.seed)
            faults.reorder_updates(plan.seed)
        faults.latency = 0.02
        self._storm()
        self._calm()
        if plan.play_out:
            self._play_out()
            self._calm()
            self.report.note("games stuck", checks.stuck(self.stored.games()))
        self._judge(database)
        self.report.counts["seconds"] = round(time.monotonic() - began)
        return self.report

    def _storm(self):
        plan = self.plan
        # The last kill ends the storm, so that no later tap can mend what it broke.
        kills = {plan.acts * (number + 1) // plan.kills for number in range(plan.kills)}
        faults = {
            self._step_clock: plan.clock_steps,
            self._stop_children: plan.stopped_children,
            self._remove_topic: plan.vanishing_topics,
        }
        due = {
            x: self.chance.sample(range(plan.acts // 10, plan.acts), n) for x, n in faults.items()
        }
        for act in range(1, plan.acts + 1):
            time.sleep(self.chance.expovariate(ACTS_A_SECOND))
            self._wait(lambda: len(self.telegram.unconfirmed()) < MOST_UNCONFIRMED)
            with self.telegram.bell.lock:
                self.chance.choice(self.crowds).act()
            for fault in (fault for fault, acts in due.items() if act in acts):
                fault()
            if act in kills:
                self._kill(self.chance.choice(self.bots))

    def resume_children(self):
        """Those that no bot has ended yet. They then see that their parent is gone."""
        for pid in self._stopped:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGCONT)

    def _step_clock(self):
        new = self._clock.with_suffix(".new")
        new.write_text(str(CLOCK_ERRORS[self.report.counts["clock steps"] % len(CLOCK_ERRORS)]))
        new.replace(self._clock)
        self.report.counts["clock steps"] += 1

    def _stop_children(self):
        for pid in self.chance.choice(self.bots).children():
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGSTOP)
                self._stopped.append(pid)
                self.report.counts["child processes stopped"] += 1

    def _remove_topic(self):
        with self.telegram.bell.lock:
            if forums := [crowd for crowd in self.crowds if len(crowd.topics) > 1]:
                self.chance.choice(forums).lose_topic()
                self.report.counts["topics gone"] += 1

    def _kill(self, bot):
        """While it is at work, and some milliseconds after an update has reached it."""
        bot.ready()
        with self.telegram.bell.lock:
            for crowd in self.chance.sample(self.crowds, min(len(self.crowds), 10)):
                crowd.act()
        time.sleep(self.chance.uniform(0.01, 0.15))
        bot.kill()
        bot.start()
        self.report.counts["SIGKILLs"] += 1

    def _calm(self):
        """Nobody does anything, and calls go on failing."""
        for bot in self.bots:
            bot.ready()
        if not self._wait(lambda: not self.telegram.updates.waiting()):
            self.report.note("updates never confirmed", map(str, self.telegram.unconfirmed()))
        doubtful = self.crowds

        def all_true():
            nonlocal doubtful
            time.sleep(1)
            games = self.stored.games()
            doubtful = [crowd for crowd in doubtful if any(checks.untrue(crowd, games))]
            return not doubtful

        self._wait(all_true)
        games = self.stored.games()
        flaws = (flaw for crowd in doubtful for flaw in checks.untrue(crowd, games))
        self.report.note("last messages untrue", flaws)

    def _play_out(self):
        def all_over():
            time.sleep(0.2)
            return not sum(crowd.play_politely() for crowd in self.crowds)

        self._wait(all_over)

    def _wait(self, is_done):
        """For as long as the bot gets something done."""
        progress, since = None, time.monotonic()
        while time.monotonic() < since + PATIENCE:
            self._watch()
            if is_done():
                return True
            time.sleep(0.02)
            if progress != (latest := self._progress()):
                progress, since = latest, time.monotonic()
        return False

    def _progress(self):
        with self.telegram.bell.lock:
            told = (x for x in reversed(self.telegram.log) if x.chat_id and x.status == 200)
            return next(told, None)

    def _watch(self):
        for bot in self.bots:
            assert bot.is_alive, f"a bot has ended by itself:\n{bot.log[-3000:]}"
        for crowd in self.crowds:
            for tap in [tap for tap in crowd.rightful if tap.confirmed]:
                crowd.rightful.remove(tap)
                self.report.note("confirmed moves lost", checks.unstored(tap, self.stored))
        while len(self._floods) < int(len(self.telegram.log) * self.plan.failing / 5):
            self._floods.append(self.telegram.faults.fail(status=429))

    def _judge(self, database):
        telegram, report, games = self.telegram, self.report, self.stored.games()
        report.note("confirmed moves lost", checks.lost(telegram, self.crowds, games))
        report.note("moves applied twice", checks.doubled(telegram, self.crowds, games))
        started = [game for game in games.values() if game.match]
        exported = [record["moves"] for record in export(database)]
        is_same = exported == [game.match.moves for game in started]
        report.note("exports that differ", [] if is_same else ["The export has other games."])
        injected = sum(flood.hits for flood in self._floods)
        report.note("429s earned", checks.flooded(telegram, injected))
        report.note("calls against the Bot API's rules", telegram.violations)
        for bot in self.bots:
            errors = (x for x in bot.log.split(" ERROR ")[1:])
            report.note("errors logged", (x.split("\n20")[0][-900:] for x in errors))
            report.note("unclean stops", [f"Exit code {code}."] if (code := bot.stop()) else [])
        self._count(started)

    def _count(self, started):
        counts, calls = self.report.counts, self.telegram.calls()
        counts["chats"] = len(self.crowds)
        counts["updates"] = len(self.telegram.updates.all)
        counts["updates delivered again"] = sum(x.deliveries > 1 for x in self.telegram.updates.all)
        counts["calls"] = len(calls)
        counts["calls that failed"] = sum(x.status in (0, 429, 500, 502) for x in calls)
        told = [x.at for x in calls if x.method.startswith(("send", "edit"))]
        counts["messages"] = len(told)
        counts["most messages in a second"] = max(Counter(map(int, told)).values())
        counts["moves"] = sum(len(game.steps) for game in started)
        counts.update(sorted(f"games of {game.name} {game.status}" for game in started))
