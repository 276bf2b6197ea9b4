"""One soak: random acts with faults, a pause for every chat to come right, and each game's end."""

import os
import signal
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from random import Random

from rollalong.engine.game import Preset
from rollalong.engine.tables.timers import DAY, HOUR
from tests.backups import back_up, restore
from tests.bot.process import BotProcess, WebhookWorker, export
from tests.postgres import Postgres
from tests.soak import checks
from tests.soak.crowd import Crowd, Typist
from tests.soak.stored import Stored
from tests.soak.visitors import Visitor
from tests.standin import Telegram

ACTS_A_SECOND = 40
MOST_UNCONFIRMED = 40
"""People slow down for a bot that lags, or they would see no boards to tap."""
CLOCK_ERRORS = (5 * DAY, 0, -5 * DAY, 0, 90, 0, -HOUR, 0)
"""The seconds by which the bots' clock is wrong after each step."""
WIPE_SECONDS = 10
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
    restores: int = 3
    erasures: int = 10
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
    restores=0,
    erasures=0,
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
        backup = Path(stack.enter_context(tempfile.TemporaryDirectory()), "backup")
        running = Soak(plan, telegram, bots, stored, clock, database, backup)
        stack.callback(running.resume_children)
        return running.run()


class Soak:
    """Runs one plan against bots that are already running."""

    def __init__(self, plan, telegram, bots, stored, clock, database, backup):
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
        self._clock, self._database, self._backup = clock, database, backup
        self._start = checks.Start()
        self._backed_up = self._visitor = None

    def run(self):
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
        self._judge()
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
            self._erase: plan.erasures,
        }
        due = {
            x: self.chance.sample(range(plan.acts // 10, plan.acts), n) for x, n in faults.items()
        }
        # Backups and restores take turns, and the last restore leaves time for more play.
        turns = 2 * plan.restores
        marks = [plan.acts * number // (turns + 2) for number in range(1, turns + 1)]
        due |= {self._back_up: marks[::2], self._restore: marks[1::2]}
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

    def _erase(self):
        self._see_off(self._new_visitor(is_linked=self.report.counts["erasures"] % 2 == 0))

    def _new_visitor(self, is_linked):
        crowd = self.chance.choice([crowd for crowd in self.crowds if len(crowd.people) > 1])
        return Visitor(crowd, self._database, self._handle_all, is_linked=is_linked)

    def _see_off(self, visitor):
        visitor.erase()
        self.report.counts["erasures"] += 1
        self._look_for(visitor)

    def _look_for(self, visitor):
        deadline = time.monotonic() + WIPE_SECONDS
        while visitor.traces() and time.monotonic() < deadline:
            time.sleep(0.2)
        self.report.note("erased people found", visitor.traces())

    def _back_up(self):
        self._visitor = self._new_visitor(is_linked=False)
        self._backed_up = self.stored.games()
        self._while_people_act(back_up)

    def _restore(self):
        """All that came before is judged first, since the restore undoes some of it."""
        self._see_off(self._visitor)
        self._calm()
        undone = self._judge_moves()
        self._while_people_act(restore)
        for crowd in self.crowds:
            crowd.rightful.clear()
        self._calm(checks.open_games_untrue)
        with self.telegram.bell.lock:
            games = self.stored.games()
            for crowd in self.crowds:
                crowd.start_afresh(games)
            self._start = checks.Start.now(self.telegram, self.crowds, games)
        self.report.note("backed-up moves lost", checks.not_restored(self._backed_up, games))
        if not self.plan.postgres:  # pg_restore brings back whoever is in the dump
            self._look_for(self._visitor)
        self.report.counts["restores"] += 1
        self.report.counts["games put back"] += len([*checks.not_restored(undone, games)])

    def _while_people_act(self, command):
        with ThreadPoolExecutor() as pool:
            running = pool.submit(command, self._database, self._backup)
            for _ in range(MOST_UNCONFIRMED):
                if wait([running], 0.05).not_done:
                    with self.telegram.bell.lock:
                        self.chance.choice(self.crowds).act()
            running.result()

    def _handle_all(self):
        if not self._wait(lambda: not self.telegram.updates.waiting()):
            self.report.note("updates never confirmed", map(str, self.telegram.unconfirmed()))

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

    def _calm(self, untrue=None):
        """Nobody does anything, and calls go on failing."""
        untrue = untrue or partial(checks.untrue, start=self._start)
        for bot in self.bots:
            bot.ready()
        self._handle_all()
        doubtful = self.crowds

        def all_true():
            nonlocal doubtful
            time.sleep(1)
            games = self.stored.games()
            doubtful = [crowd for crowd in doubtful if any(untrue(crowd, games))]
            return not (doubtful or self.stored.is_sending())

        self._wait(all_true)
        games = self.stored.games()
        flaws = (flaw for crowd in doubtful for flaw in untrue(crowd, games))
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

    def _judge_moves(self):
        """Those since the last restore. Gives the games."""
        games = self.stored.games()
        evidence = self.telegram, self.crowds, games, self._start
        self.report.note("confirmed moves lost", checks.lost(*evidence))
        self.report.note("moves applied twice", checks.doubled(*evidence))
        return games

    def _judge(self):
        telegram, report, games = self.telegram, self.report, self._judge_moves()
        started = [game for game in games.values() if game.match]
        exported = [record["moves"] for record in export(self._database)]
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
