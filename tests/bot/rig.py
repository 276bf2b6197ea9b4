"""The real bot in this process, with real HTTP and a real database, stepped by a test's clock."""

import asyncio

from telegram.error import TelegramError

from rollalong.bot import home_relay
from rollalong.bot.app_context import AppContext
from rollalong.bot.inbox.polling import Poller
from rollalong.bot.inbox.update_processor import UpdateProcessor
from rollalong.bot.outbox import claims
from rollalong.bot.outbox.sender import OutboxSender
from rollalong.bot.store import chats, live_messages, uptime
from rollalong.bot.telegram.client import make_bot
from rollalong.bot.telegram.errors import interpret
from rollalong.bot.worker import start_up
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from rollalong.engine.tables.table import Chance


class Clock:
    """A clock that only the test moves."""

    def __init__(self):
        self.now = 1_800_000_000.0

    def __call__(self):
        return self.now


class Worker:
    """What `rollalong bot` runs in loops, here run a step at a time."""

    def __init__(self, telegram, database, seed=1, call_seconds=15, **app):
        self.telegram, self.clock = telegram, telegram.clock
        self.store = Store(database)
        self.app = AppContext(self.store, clock=self.clock, chance=Chance.seeded(seed), **app)
        self.bot = make_bot(telegram.token, telegram.url, call_seconds)
        self.processor = UpdateProcessor(self.app, self.bot)
        self.poller, self.sender = Poller(self.processor), OutboxSender(self.app, self.bot)
        self._runner = asyncio.Runner()
        self.run = self._runner.run
        self.run(self.bot.initialize())
        self.run(start_up(self.app))

    def close(self):
        """End it abruptly, as if it were killed."""
        if self.store:
            self.run(self.bot.shutdown())
            self._runner.close()
            self.app.notes.close()
            self.store.close()
            self.store = None

    def receive(self):
        """Store and answer what has come, but send nothing yet."""

        async def drain():
            while await self.poller.poll(0):
                pass
            await asyncio.gather(*self.processor.toasts)

        self.run(drain())

    def send(self, within=120):
        """Send all that can be sent, moving the clock over pauses of up to so long in all."""
        end = self.clock.now + within

        async def drain():
            while True:
                self.app.work_due.clear()
                while await self.sender.catch_up():
                    pass
                wait = await self.sender.start_what_is_due()
                await asyncio.gather(*self.sender.sending.values())
                if self.app.work_due.is_set():
                    continue
                if wait is None or self.clock.now + wait > end:
                    return
                self._pass(wait + 1e-4)

        self.run(drain())

    def step(self, *, is_settled):
        """Make one due call. Unless it `is_settled`, its outcome is never stored, as at a kill."""

        async def call():
            await home_relay.look(self.app)
            self._pass(5)
            for chat_id, _ in await self.app.read(lambda db: chats.queue(db, self.clock.now, 1)):
                if job := await self.app.write(claims.claim, self.app, chat_id):
                    try:
                        outcome = await job.run(self.bot)
                    except TelegramError as error:
                        outcome = interpret(error)
                    if is_settled:
                        await self.app.write(claims.settle, self.app, chat_id, job, outcome)

        self.run(call())

    def settle(self):
        self.receive()
        self.send()

    def relay(self):
        """Act on the spoken game's signals, and send what comes of them."""
        self.run(home_relay.look(self.app))
        self.send()

    def wait(self, seconds):
        """Let time pass with the bot running, firing each timer when it is due."""
        end = self.clock.now + seconds
        while (left := end - self.clock.now) > 0:
            with self.store.reading() as db:
                first = db.exec_driver_sql("SELECT min(timer_at) FROM tables").scalar()
                due = left if first is None else first - uptime.read(db, self.clock.now)
            self._pass(min(max(due, 0) + 1e-3, left))
            self.send()

    def say(self, chat, user, text, **how):
        message = chat.say(user, text, **how)
        self.settle()
        return message

    def tap(self, chat, user, label, message=None):
        """Gives the toast."""
        tap = chat.tap(user, label, message, timeout=0)
        self.settle()
        return tap.toast

    def table(self, chat, topic=0):
        """The open table as it is stored, or else the last one that was played."""
        with self.store.writing() as db:
            chat_id = chats.lock_address(db, chat.id).id
            found = live_messages.open_in_topic(db, chat_id, topic) or live_messages.last_started(
                db, chat_id, topic
            )
            return tables.load(db, found)

    def _pass(self, seconds):
        self.clock.now += seconds
        with self.store.writing() as db:
            uptime.heartbeat(db, self.clock.now, grace=seconds + uptime.HEARTBEAT_GRACE)


def answers(message):
    """The buttons that answer a table's question."""
    return [button for button in message.buttons if button.data.split("|")[1] == "a"]


def board(chat, topic=None):
    """The newest live message that asks a question or offers a rematch."""
    for message in reversed(chat.messages):
        is_table = any(b.data.split("|")[1] in ("a", "rematch") for b in message.buttons)
        if is_table and message.topic == topic:
            return message
    raise AssertionError(f"no table is shown in:\n{chat.transcript()}")


def asked(chat, topic=None):
    """The user whom the table's message mentions."""
    [account] = board(chat, topic).mentions
    return chat.telegram.users[account]


def take_turn(bot, chat, topic=None, choose=lambda buttons: buttons[0]):
    message = board(chat, topic)
    tap = chat.tap_data(asked(chat, topic), choose(answers(message)).data, message)
    bot.settle()
    return tap


def play_to_the_end(bot, chat, topic=None, **how):
    for _ in range(1000):
        if not answers(board(chat, topic)):
            return board(chat, topic)
        take_turn(bot, chat, topic, **how)
    raise AssertionError("the game does not end")


def start_game(bot, chat, players, game="", preset=None, topic=None):
    bot.say(chat, players[0], f"/play {game}", topic=topic)
    lobby = chat.last
    for player in players[1:]:
        chat.tap_data(player, lobby.buttons[0].data, lobby)
    for button in lobby.buttons:
        if button.data.split("|")[1::3] == ["preset", preset]:
            chat.tap_data(players[0], button.data, lobby)
    chat.tap_data(players[0], lobby.buttons[-1].data, lobby)
    bot.settle()
    return board(chat, topic)


def play_until_a_choice(bot, chat):
    while len(answers(board(chat))) < 2:
        take_turn(bot, chat)
    return asked(chat)


def press(bot, chat, user, verb, value=None):
    """Tap the newest button with this verb and value, in whatever language. Gives the toast."""
    for message in reversed(chat.messages):
        for button in message.buttons:
            if button.data.split("|")[1::3] == [verb, value or button.data.split("|")[4]]:
                tap = chat.tap_data(user, button.data, message)
                bot.settle()
                return tap.toast
    raise AssertionError(f"no button {verb} {value} in:\n{chat.transcript()}")


def tell_time(bot, chat, user, zone):
    """The two taps with which someone tells their time. `zone` is their hours from UTC."""
    press(bot, chat, user, "open", "my-time")
    press(bot, chat, user, "hour", str(int(bot.clock.now // 3600 + zone) % 24))
