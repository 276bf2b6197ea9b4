"""The real bot and the real spoken game, as two processes that share only a database."""

import re
import subprocess
import time
from random import Random

import pytest

from rollalong.engine.events import Tone
from rollalong.locales import words_in
from rollalong.locales.narrator import read_aloud
from tests.bot.process import eventually, newest
from tests.family.linked_chat import linked_chat
from tests.voice.aloud import SyntheticChild, play_aloud
from tests.voice.program import labels, running

pytestmark = pytest.mark.slow

QUICKER = "Somebody in the family has just played that for you"
SHORT_RECAP = "A lot has happened"
NO_MOVE = re.compile(r"(Keep playing|Another go!\n.*\n.*Roll)\n\Z")
"""How the room's own questions end, which the chat has no button for."""
SHORTEST = {"jumbolino": ("--set", "goal=1"), "hobby": ("--set", "pieces=3")}


def omas_rolls(game):
    """What the room should hear of each, by the log."""
    names = [seat.name or "" for seat in game.seats]
    own = [x for x in game.match.events if x.tone is Tone.DICE and names[x.seat] == "Oma"]
    return read_aloud(words_in("en"), own, [x.animal for x in game.seats], names=names)


def assert_the_chat_saw_the_end(chat):
    """A kill can leave an older board behind, since a send whose answer was lost is repeated."""
    end = chat.telegram.wait_for(lambda: newest(chat.group, "rematch"), timeout=60)
    assert end.photo
    assert newest(chat.group, "a", "rematch") is end


@pytest.mark.parametrize("game", SHORTEST)
def test_kills_and_races_lose_double_and_mistell_nothing(database, game):
    whim, runs, races = Random(f"{game} {database[:8]}"), [], []
    flags = ("--family", "--typed", "--mute", "--game", game, "--db", database, *SHORTEST[game])
    with linked_chat(database) as chat, chat.oma_playing():
        for life in range(40):
            runs.append("")
            with running(*flags, seconds=180, stdin=subprocess.PIPE) as room:
                lines_left = whim.randrange(8, 25) if life < 3 else None
                for line in room.stdout:
                    runs[-1] += line
                    is_playing = chat.game and chat.game.status == "playing"
                    if lines_left is not None and is_playing and (lines_left := lines_left - 1) < 0:
                        room.kill()
                        # The room may have said more than has been read so far.
                        runs[-1] += room.stdout.read()
                        break
                    if not labels(line):
                        continue
                    moves = len(chat.game.steps) if is_playing else None
                    if (
                        is_playing
                        and not NO_MOVE.search(runs[-1])
                        and len(races) < 2 * (life + 1)
                        and (not races or whim.random() < 0.6)
                    ):
                        eventually(lambda moves=moves: chat.shows(moves))
                        races.append((moves, chat.tap(chat.mama, "a"), life, len(runs[-1])))
                        time.sleep(whim.random() * 0.03)
                    room.stdin.write("1\n")
                    room.stdin.flush()
                    if is_playing and life < 3 and whim.random() < 0.3:
                        time.sleep(whim.random() * 0.3)
                        chat.bot.kill()
                        chat.bot.start().ready()
                else:
                    assert room.wait() == 0, runs[-1]
                    if chat.game.status == "finished":
                        break
        assert_the_chat_saw_the_end(chat)
        played = chat.game
        assert len(chat.stored.games()) == 1

    # Each tap that was told as a move is in the log, and no move has two such taps.
    counted = [x for x in chat.taps if x.answered and " rolled " in (x.toast or "")]
    places = [int(tap.data.split("|")[3]) for tap in counted]
    assert len(places) == len(set(places))
    assert all(played.steps[place].is_by_hand for place in places)

    # Of two answers at one moment, exactly one counts, and the room is told if it was not its own.
    assert races
    for moves, tap, life, at in races:
        next_lines = runs[life][at:].splitlines()[:2]
        if tap in counted and len(next_lines) == 2:
            assert QUICKER in next_lines[1], runs[life]
        assert played.steps[moves].is_by_hand or len(next_lines) < 2

    # Each life of the room tells a stretch of the truth, and together they leave nothing out.
    # Only a short recap skips rolls, and only those before the next one that is told.
    truth, reached, may_skip = omas_rolls(played), 0, False
    for run in runs:
        may_skip = may_skip or SHORT_RECAP in run
        if told := re.findall(r"(?m)^Oma rolls .*", run):
            latest = len(truth) if may_skip else reached
            starts = [n for n in range(latest + 1) if truth[n : n + len(told)] == told]
            assert starts, "\n".join([*truth, *runs])
            reached, may_skip = max(reached, starts[-1] + len(told)), False
    assert reached == len(truth) or may_skip
    assert re.search(r"win(s|ner)?\b", runs[-1])


def test_a_game_is_finished_together_through_real_audio(pulse, tmp_path):
    database = str(tmp_path / "games.db")
    flags = ("--family", "--game", "hobby", "--db", database, "--speed", "2", "--level", "listen")
    flags += ("--seed", "3")  # the room's dice decide the game's length and the words to be heard
    child = SyntheticChild(sentences=("{}, please",))
    with linked_chat(database) as chat, chat.oma_playing():
        transcript = play_aloud(pulse, child, *flags, *SHORTEST["hobby"], seconds=420)
        assert chat.game.status == "finished"
        assert_the_chat_saw_the_end(chat)
        assert re.findall(r"(?m)^Oma rolls .*", transcript) == omas_rolls(chat.game)
    assert child.turns and child.mistaken == []
    assert child.missed_again <= {"yellow, please"}
