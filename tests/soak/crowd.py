"""The people of one chat. They know only what the chat shows them."""

from rollalong.bot.messages.games import chat_games
from tests.bot.process import answer, buttons, position

NAMES = ("Ann_a", "<b>Ben", "Cle&o", "Dov", "Eun-ji", "Fé")
COMMANDS = (
    *("/join", "/join Mia", "/go", "/roll", "/roll", "/ROLL@rollalong_bot", "/roll@other_bot"),
    *("/board", "/history", "/auto", "/leave", "/stop", "/settings", "/rules", "/stats", "/help"),
    *("/me", "/family", "/start", "/play", "/play chess", "/nonsense@rollalong_bot", "hello"),
)
JUNK = ("x", "r1|a|1", "r1|a|-1|0|roll", "r2|a|1|0|roll", "r1|a|99999999999|0|", "'; --", "🎲")
LOBBY_VERBS = ("go", "page")
LOBBY_CLOSED = "closed before it began"


def is_table(message):
    return bool(buttons(message, "a", "rematch", *LOBBY_VERBS)) or LOBBY_CLOSED in message.text


def table_of(message):
    """The id of the table that a message shows. A closed lobby has none."""
    return next((position(x)[1] for x in buttons(message, "a", "rematch", *LOBBY_VERBS)), None)


class Crowd:
    """Takes its turns, and in between does anything at all."""

    def __init__(self, telegram, chance, size, presets=(), is_forum=False):
        self.telegram, self.chance, self.presets = telegram, chance, presets
        self.people = [telegram.user(name) for name in NAMES[:size]]
        if size == 1:
            self.chats = [telegram.private(self.people[0])]
        else:
            self.chats = [telegram.group(self.people[:1], self.people, forum=is_forum)]
        self.topics = [None, self.chat.new_topic()] if self.chat.forum else [None]
        self.rightful = []
        """Answers by the person whom the board asked."""
        self.typed_rolls = []
        """Each `/roll`, as its table and move where these are certain, and else as None."""
        self.has_lost_topic = False
        self.undone = set()
        """The ids of the messages that a restore has left behind. Nobody goes by those."""
        self._last_tap = {}

    @property
    def chat(self):
        """A group that became a supergroup is two chats to Telegram."""
        return self.chats[-1]

    def tables_shown(self, topic):
        messages = (x for chat in self.chats for x in self._current(chat))
        return [x for x in messages if x.topic == topic and is_table(x)]

    def live(self, topic):
        return next(
            (x for x in reversed(self._current(self.chat)) if x.topic == topic and is_table(x)),
            None,
        )

    def act(self):
        topic = self.chance.choice(self.topics)
        deeds = {
            self._move_on: 100,
            self._burst: 12,
            self._tap_what_shows: 20,
            self._tap_an_old_button: 10,
            self._forge: 8,
            self._command: 14,
            self._throw_die: 3,
            self._come_or_go: 2,
            self._become_a_supergroup: 0.3,
        }
        [action] = self.chance.choices(list(deeds), deeds.values())
        action(topic)

    def play_politely(self):
        """Take whichever turns are due, once each. Says whether a game is still open."""
        latest = {table_of(x): x for x in self._current(self.chat) if buttons(x, "a", "rematch")}
        boards = {table: board for table, board in latest.items() if buttons(board, "a")}
        for table, board in boards.items():
            last = self._last_tap.get(table)
            if last is None or position(last)[:3] != position(buttons(board, "a")[0])[:3]:
                self._last_tap[table] = self._take_turn(board)
        return bool(boards)

    def start_afresh(self, games):
        """After a restore, only the newest message of each open game counts."""
        messages = [x for chat in self.chats for x in chat.messages if is_table(x)]
        own = {x.id for x in games.values() if x.is_open and x.address == self.chat.id}
        newest = {table_of(x): x for x in messages if table_of(x) in own}
        self.undone = set(map(id, messages)) - set(map(id, newest.values()))
        self.rightful, self.typed_rolls, self._last_tap = [], [], {}

    def _current(self, chat):
        return [message for message in chat.messages if id(message) not in self.undone]

    def lose_topic(self):
        """Their topic is deleted, or topics are switched off. Someone then asks for the board."""
        topic, self.has_lost_topic = self.topics.pop(), True
        if self.chance.random() < 0.5:
            self.chat.delete_topic(topic)
        else:
            self.chat.switch_off_topics()
        self.chat.say(self.people[0], "/board")

    def _move_on(self, topic):
        live = self.live(topic)
        if live and buttons(live, "a"):
            self._take_turn(live)
        elif live and buttons(live, *LOBBY_VERBS):
            self._set_up(live)
        elif live and buttons(live, "rematch") and self.chance.random() < 0.5:
            self._tap(self._anyone(), buttons(live, "rematch")[0].data, live)
        else:
            self.chat.say(self._anyone(), f"/play {self.chance.choice(chat_games())}", topic=topic)

    def _take_turn(self, board):
        self.rightful.append(answer(board, self.chance.choice))
        return self.rightful[-1]

    def _set_up(self, lobby):
        table = position(buttons(lobby, *LOBBY_VERBS)[0])[1]
        for person in self.chance.sample(self.people, self.chance.randint(1, len(self.people))):
            self._tap(person, f"r1|join|{table}|0|", lobby)
        self._tap(self.people[0], f"r1|preset|{table}|0|{self.chance.choice(self.presets)}", lobby)
        self._tap(self.people[0], f"r1|go|{table}|0|", lobby)

    def _burst(self, topic):
        if (live := self.live(topic)) and buttons(live, "a"):
            for _ in range(4):
                self._take_turn(live)

    def _tap_what_shows(self, _):
        if messages := [x for x in self.chat.messages[-3:] if x.buttons]:
            message = self.chance.choice(messages)
            self._tap(self._anyone(), self.chance.choice(message.buttons).data, message)

    def _tap_an_old_button(self, _):
        if sent := self.chance.choice(self.chats).sent:
            message = self.chance.choice(sent)
            if old := self.chance.choice(message.versions).buttons:
                self._tap(self._anyone(), self.chance.choice(old).data, message)

    def _forge(self, topic):
        if (live := self.live(topic)) is None:
            return
        data = self.chance.choice(JUNK)
        if self.chance.random() < 0.7:
            verb, table, moves, value = position(self.chance.choice(live.buttons))
            data = "r1|{}|{}|{}|{}".format(
                self.chance.choice((verb, verb, "a", "ahead", "unseat", "rule", "hand-over")),
                table + self.chance.choice((0, 0, -1, 1)),
                moves + self.chance.choice((0, 0, -1, 1)),
                self.chance.choice((value, "roll", "lion", "rounds=999", "")),
            )
        self._tap(self._anyone(), data, live)

    def _command(self, topic):
        # In a private chat, /forget erases the very games that are to be checked.
        text = self.chance.choice(COMMANDS + (("/forget",) if self.chat.id < 0 else ()))
        is_anonymous = self.chat.type == "supergroup" and self.chance.random() < 0.1
        self.chat.say(self._anyone(), text, topic=topic, anonymous=is_anonymous)
        if text.lower().startswith("/roll"):
            self.typed_rolls.append(None)

    def _throw_die(self, topic):
        if live := self.live(topic):
            self.chat.throw_die(self._anyone(), live)
            self.typed_rolls.append(None)

    def _come_or_go(self, _):
        if len(self.people) > 1:
            person = self.chance.choice(self.people[1:])
            (self.chat.join if self.chat.status(person) == "left" else self.chat.leave)(person)

    def _become_a_supergroup(self, _):
        if self.chat.type == "group":
            self.chats.append(self.chat.migrate())

    def _anyone(self):
        return self.chance.choice(self.people)

    def _tap(self, person, data, message):
        if "language|" not in data:  # the checks read English
            message.chat.tap_data(person, data, message)


class Typist(Crowd):
    """Alone with the computer, they type `/roll` exactly once for each roll.

    A command carries no count of moves, so only here would a repeated update be sure to show.
    """

    def __init__(self, telegram, chance):
        super().__init__(telegram, chance, 1)

    def act(self):
        live = self.live(None)
        if live is None:
            if not self.chat.transcript() or self.undone:
                self.chat.say(self.people[0], "/play")
        elif buttons(live, "a"):
            self.play_politely()
        else:
            self._tap(self.people[0], buttons(live, "go", "rematch")[0].data, live)

    def _take_turn(self, board):
        [button, *others] = buttons(board, "a")
        if others:
            return super()._take_turn(board)
        self.chat.say(self.people[0], "/roll")
        self.typed_rolls.append(position(button)[1:3])
        return button
