"""How soon a part that keeps failing is started again, on a clock that the test moves."""

import sys

from rollalong.home.supervisor import LONGEST_PAUSE, Part, keeps_stopping
from tests.cli.command import refusal


def test_the_pause_grows_and_new_arguments_end_it(home, caplog, monkeypatch):
    class Dead:
        pid = 0
        start = terminate = kill = join = is_alive = lambda *_: False

    def start(**_):
        starts.append(now)
        return Dead()

    home.mkdir()
    starts, arguments = [], [None]
    monkeypatch.setattr("multiprocessing.context.SpawnContext.Process", staticmethod(start))
    part = Part("bot", sys.exit, lambda: arguments[0])
    for now in range(100):
        arguments[0] = None if now < 5 else ("a token",)
        part.tend(now)
    assert starts == [5, 6, 8, 12, 20, 36, 37 + LONGEST_PAUSE, 38 + 2 * LONGEST_PAUSE]
    assert keeps_stopping("bot") and "a token" not in caplog.text
    arguments[0] = ("another",)
    part.tend(now := 100)
    assert starts[-1] == 100 and not keeps_stopping("bot")


def test_a_wrong_flag_gets_one_sentence_before_anything_starts():
    assert "HOST:PORT" in refusal("home", "--listen", "7655")
    assert "--api-url" in refusal("home", "--api-url", "telegram")
    assert "SQLite and PostgreSQL" in refusal("home", "--db", "mysql://127.0.0.1/games")
    assert "Cannot listen" in refusal("home", "--listen", "127.0.0.1:65535")
