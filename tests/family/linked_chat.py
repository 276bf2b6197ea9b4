"""The real bot process with a chat that is linked to a child at home."""

import threading
from contextlib import closing, contextmanager

from tests.bot.process import BotProcess, buttons, newest, position
from tests.cli.command import rollalong
from tests.soak.stored import Stored
from tests.standin import Telegram


class Chat:
    """The bot, a linked chat, and a grandmother who joins and then takes her turns by herself."""

    def __init__(self, telegram, bot, database):
        self.telegram, self.bot = telegram, bot
        self.mama, self.oma = telegram.user("Mama"), telegram.user("Oma")
        self.group = telegram.group(admins=[self.mama], members=[self.oma])
        self.stored = Stored(database)
        self.taps = []

    def link_by_command(self, database):
        rollalong("children", "add", "Mia", "--animal", "panda", "--db", database)
        command = rollalong("children", "link", "Mia", "--db", database).stdout.strip()
        self.group.say(self.mama, command)
        self.group.wait_for_message("Mia")

    def allow_voices(self):
        self.group.say(self.oma, "/family")
        page = self.group.wait_for_message(button="Voice messages")
        for label in ("Voice messages", "hears", "may send", "⬜ Oma"):
            self.group.tap(self.mama, label, page).wait()

    @property
    def game(self):
        return next(iter(self.stored.games().values()), None)

    def tap(self, user, verb):
        with self.telegram.bell.lock:
            if message := newest(self.group, verb):
                self.taps.append(self.group.tap_data(user, buttons(message, verb)[0].data, message))
                return self.taps[-1]
        return None

    def shows(self, moves):
        board = newest(self.group, "a")
        return board and position(buttons(board, "a")[0])[2] == moves

    def omas_turn(self):
        game = self.game
        return game and game.status == "playing" and game.seats[game.match.seat].name == "Oma"

    @contextmanager
    def oma_playing(self):
        over = threading.Event()

        def play():
            while not over.wait(0.2):
                game = self.game
                if game and game.status == "lobby" and len(game.seats) == 1:
                    self.tap(self.oma, "join")
                elif self.omas_turn() and self.shows(len(game.steps)):
                    self.tap(self.oma, "a")

        thread = threading.Thread(target=play)
        thread.start()
        try:
            yield
        finally:
            over.set()
            thread.join()


@contextmanager
def linked_chat(database):
    with (
        Telegram(limit_scale=20) as telegram,
        BotProcess(telegram, database, "--limit-scale", "20").ready() as bot,
    ):
        chat = Chat(telegram, bot, database)
        with closing(chat.stored):
            chat.link_by_command(database)
            yield chat
        assert telegram.violations == []
        assert "Traceback" not in bot.log
