"""Groups with a game under way, put straight into a database, and the people who play in them."""

import time
from random import Random

from rollalong.bot.store import chats, uptime
from rollalong.bot.store.chat_transaction import ChatTransaction
from rollalong.engine.store import people
from rollalong.engine.store.database import Store
from rollalong.engine.tables import attendance, lobby
from rollalong.engine.tables.table import Chance, Table
from tests.bot.process import answer, buttons, data_of, newest
from tests.engine.test_tables import answer as answer_at

GAMES = ("jumbolino", "hobby")
PLAYERS = 3


class Family:
    """Each answers as soon as it is their turn, and they want a rematch for ever."""

    def __init__(self, telegram, number):
        self.players = [telegram.user(f"Player {seat}") for seat in range(PLAYERS)]
        self.chat = telegram.group(admins=self.players)
        self._choose = Random(number).choice
        self._last_tap = None

    @property
    def is_shown(self):
        board = newest(self.chat, "a", "rematch")
        return board and not (self._last_tap and self._last_tap.data in data_of(board))

    def tap(self):
        """None if their last tap has not been shown yet."""
        if not self.is_shown:
            return None
        board = newest(self.chat, "a", "rematch")
        self._last_tap = answer(board, self._choose) or self.chat.tap_data(
            self.players[0], buttons(board, "rematch")[0].data, board
        )
        return self._last_tap


def store_games(database, families, others=0):
    """A game for each family, which is yet to be shown, and more in chats where nobody looks."""
    chance, now = Chance.seeded(0), time.time()
    places = [(x.chat.id, [player.id for player in x.players]) for x in families]
    places += [(-1 - n, range(1 + n * PLAYERS, 1 + (n + 1) * PLAYERS)) for n in range(others)]
    with Store(str(database)) as store, store.writing() as db:
        uptime.heartbeat(db, now)
        for number, (address, accounts) in enumerate(places):
            with ChatTransaction(db, chats.lock_or_create(db, address), now) as transaction:
                table = Table(GAMES[number % len(GAMES)], over_days=True)
                for seat, account in enumerate(accounts):
                    lobby.add_seat(table, person=people.adult(db, account, f"Player {seat}"))
                    attendance.see(table, account, now, transaction.uptime)
                lobby.start(table, chance, transaction.uptime)
                for _ in range(chance.whim.randrange(40)):
                    if table.awaited is not None:
                        answer_at(table, table.advice(chance), chance, transaction.uptime)
                table.told = len(table.log)
                live = transaction.new_table(table, 0)
                if number >= len(families):
                    transaction.flush()
                    transaction.load_table(live.table.id).tell_at = transaction.chat.due_at = None
