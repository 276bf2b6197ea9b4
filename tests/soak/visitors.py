"""People who come to a game and are then erased. Nothing of them may be left in the database."""

from itertools import count
from random import Random

from tests.backups import forms_of, stored_bytes
from tests.cli.command import rollalong

NAME = r"Gone\d+x"
_numbers = count()


class Visitor:
    """An adult who joins a group's game with a child. Nobody else has either name."""

    def __init__(self, crowd, database, settle, *, is_linked):
        """`settle` waits for the bot to handle all updates, which may otherwise swap places."""
        self._crowd, self._database, self._settle = crowd, database, settle
        self._adult, self._child = (f"Gone{next(_numbers)}x" for _ in range(2))
        # Far from all other ids, or a neighbour's first five bytes and a stray one could match.
        user_id = Random(self._adult).randrange(2**40, 2**47)
        self._user, self._is_linked = crowd.telegram.user(self._adult, user_id=user_id), is_linked
        crowd.chat.join(self._user)
        if is_linked:
            self._command("add")
            self._say(self._command("link").strip())
        for text in ("/play", "/join", f"/join {self._child}"):
            self._say(text)
        assert self.traces(), "a search that finds nothing before the erasure shows nothing"

    def erase(self):
        """The linked child by `children remove`, and then the adult by `/forget`."""
        if self._is_linked:
            self._command("remove")
        chat = self._crowd.chat
        message = chat.say(self._user, "Goodbye")
        chat.tap_data(self._user, f"r1|forget|0|0|{self._user.id}", message)
        self._settle()

    def traces(self):
        found = stored_bytes(self._database)
        secrets = (self._adult.encode(), self._child.encode(), *forms_of(self._user.id))
        places = {secret: found.find(secret) for secret in secrets}
        return [f"{x} is in {found[at - 40 : at + 40]}" for x, at in places.items() if at >= 0]

    def _say(self, text):
        self._crowd.chat.say(self._user, text)
        self._settle()

    def _command(self, verb):
        done = rollalong("children", verb, self._child, "--db", self._database)
        assert done.returncode == 0, done.stderr
        return done.stdout
