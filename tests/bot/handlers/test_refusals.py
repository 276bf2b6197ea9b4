"""A refusal changes nothing."""

from random import Random

import pytest

from rollalong.bot.handlers import dispatch
from rollalong.bot.messages.buttons import Verb
from rollalong.bot.store.schema import metadata
from rollalong.engine.tables.timers import DAY
from tests.bot.rig import asked, board, start_game

GAME_STATE = ("tables", "seats", "entries", "people", "members", "preferences", "chats")
SENDING_STATE = {"version", "tell_at", "timer_at", "shown", "due_at", "saved_at"}
VALUES = (
    *("", "0", "1", "2", "roll", "lion", "rabbit", "hobby", "practice", "short", "goal=1"),
    *("riding", "seats", "computer", "minutes", "de", "family", "3=frog", "3=2=1", "Mia"),
)


def stored(bot):
    """All that is stored about games and people, without the state of their messages."""
    with bot.store.reading() as db:
        return [
            {key: value for key, value in row.items() if key not in SENDING_STATE}
            for name in GAME_STATE
            for row in db.execute(metadata.tables[name].select()).mappings()
        ]


@pytest.mark.parametrize(
    "stage",
    ["full lobby", *(pytest.param(x, marks=pytest.mark.slow) for x in ("playing", "stopped"))],
)
def test_no_refused_command_or_button_changes_anything(
    bot, telegram, text_chat, anna, ben, cleo, monkeypatch, stage
):
    chat, whim, refusals = text_chat, Random(stage), []
    bot.say(chat, anna, "/play")
    for user, text in [(ben, "/join"), (ben, "/join Mia"), (anna, "/join Tom")]:
        bot.say(chat, user, text)
    bot.tap(chat, anna, "Short")
    if stage != "full lobby":
        bot.say(chat, anna, "/go")
    if stage == "stopped":
        bot.say(chat, anna, "/stop")
        bot.tap(chat, anna, "Stop the game")
    refuse = dispatch.refuse
    monkeypatch.setattr(dispatch, "refuse", lambda *x: (refusals.append(x[1]), refuse(*x)))
    # Those that would end the stage come last.
    last = ("go", "stop", "leave", "forget", "rematch", "play")
    requests = [*(f"/{name}" for name in dispatch.COMMANDS), *Verb]
    for request in sorted(requests, key=lambda request: request.lstrip("/") in last):
        for user in (cleo, ben, anna):
            before, count, value = stored(bot), len(refusals), whim.choice(VALUES)
            if request.startswith("/"):
                chat.say(user, f"{request} {value}")
            else:
                chat.tap_data(user, f"r1|{request}|1|{whim.randrange(2)}|{value}")
            bot.receive()
            assert len(refusals) == count or stored(bot) == before, (request, value, refusals[-1])
    assert len(refusals) > 50 and len(set(refusals)) > 5


def test_an_outsider_cannot_switch_the_game_of_a_lobby_that_they_cannot_join(bot, chat, anna, cleo):
    bot.say(chat, anna, "/play")
    for name in ("Mia", "Tom", "Zoe"):
        bot.say(chat, anna, f"/join {name}")
    for label in ("House rules", "Jackpot"):
        bot.tap(chat, anna, label)
    bot.say(chat, cleo, "/play hobby")
    assert "Every seat is taken" in chat.last.text
    assert (bot.table(chat).game, bot.table(chat).changes) == ("jumbolino", {"jackpot": True})


def test_a_tap_out_of_turn_still_wakes_a_sleeping_game(bot, text_chat, anna, ben):
    start_game(bot, text_chat, [anna, ben])
    bot.wait(4 * DAY)
    waiting = ben if asked(text_chat) == anna else anna
    tap = text_chat.tap_data(waiting, board(text_chat).buttons[0].data)
    bot.settle()
    assert "Welcome back" in tap.toast
    assert not bot.table(text_chat).asleep
