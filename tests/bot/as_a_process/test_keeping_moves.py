"""No confirmed move is lost to a kill, a second worker, or a database that goes away."""

import json
import sqlite3
from contextlib import closing

import httpx
import pytest

from rollalong.bot.inbox.webhook import MAX_BODY
from rollalong.engine.record import from_record
from rollalong.locales import words_in
from rollalong.locales.written_story import write_story
from tests.bot.process import (
    QUICKLY,
    WebhookWorker,
    answer,
    begin_game,
    eventually,
    export,
    newest,
    next_turn,
    position,
)
from tests.postgres import Postgres

slow = pytest.mark.slow


@pytest.fixture
def http():
    with httpx.Client(trust_env=False, verify=False, timeout=30) as client:
        yield client


def play_on(board, turns=1000):
    """Gives the taps."""
    taps = []
    while len(taps) < turns and (tap := answer(board)):
        taps.append(tap)
        board = next_turn(board.chat, tap)
    return taps


def assert_recorded(taps, record):
    """Each tap made the move that it named, with the very dice that its toast told."""
    match = from_record({**record, "moves": [], "winners": None})
    by_move = {position(tap)[2]: tap for tap in taps}
    assert len(by_move) == len(taps), "a move was asked for twice"
    for number, move in enumerate(record["moves"]):
        question, events = match.question(), match.play(move)
        if tap := by_move.pop(number, None):
            [option] = [x for x in question.flat() if x.key == position(tap)[3]]
            assert option.move in (move, "roll")
            told = write_story(words_in("en"), events, ["|"] * match.players)[0].text
            assert not tap.toast or all(part in tap.toast for part in told.split("|"))
    assert not by_move


@slow
def test_a_game_loses_no_confirmed_move_to_sigkill(run, telegram, db_path, chat, anna, ben, cleo):
    bot = run(*QUICKLY).ready()
    board, taps = begin_game(chat, [anna, ben, cleo], "As printed"), []
    for _ in range(8):
        taps.append(answer(board))
        board = next_turn(chat, taps[-1])

    # Stored and confirmed, but not yet shown. The call that would show it never arrives.
    stuck = telegram.faults.hang(("send*", "edit*"))
    taps.append(answer(board))
    stuck.wait()
    telegram.wait_confirmed()
    taps[-1].wait()
    bot.kill()
    [midway] = export(db_path)
    assert midway["winners"] is None
    assert_recorded(taps, midway)

    bot.start()
    taps += play_on(next_turn(chat, taps[-1]))
    [record] = export(db_path)
    assert record["moves"][: len(midway["moves"])] == midway["moves"]
    assert record["players"] == 3 and record["winners"]
    assert_recorded(taps, record)
    assert "🏆" in chat.last.text


@slow
def test_a_tap_that_was_fetched_but_not_stored_comes_again(run, telegram, db_path, chat, anna, ben):
    bot = run(*QUICKLY).ready()
    board = begin_game(chat, [anna, ben])
    eventually(lambda: not newest(chat, "go"))
    with closing(sqlite3.connect(db_path, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        tap = answer(board)
        telegram.wait_for(lambda: tap.update.deliveries)
        bot.kill()
    assert not tap.confirmed and not tap.answered
    bot.start()
    next_turn(chat, tap)
    assert_recorded([tap], *export(db_path))


def test_a_webhook_admits_only_telegram(run, telegram, http, chat, anna):
    worker = run(kind=WebhookWorker).ready()
    hook = telegram.wait_for(lambda: telegram.webhook.url)
    assert http.get(f"{worker.url}/health").status_code == 200

    def post(body, secret=telegram.webhook.secret):
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        return http.post(hook, content=body, headers=headers).status_code

    said = chat.say(anna, "Not for the bot").json() | {"text": "/stats"}
    forged = json.dumps({"update_id": 1, "message": said})
    assert post(forged, None) == post(forged, "guess") == 403
    assert post(forged.ljust(MAX_BODY + 1)) == 413
    assert post(iter([forged.encode(), b" " * MAX_BODY])) == 413, "with no length announced"
    assert post(forged[:-1]) == post("[" * 100_000) == 400
    assert post("[]") == post("{}") == 200, "Telegram would send it for ever otherwise"

    chat.say(anna, "/help")
    chat.wait_for_message("/play")
    assert len(chat.messages) == 1
    assert worker.stop() == 0


@slow
def test_a_webhook_confirms_only_after_the_commit(run, telegram, db_path, chat, anna, ben):
    run(*QUICKLY, kind=WebhookWorker)
    board = begin_game(chat, [anna, ben])
    with closing(sqlite3.connect(db_path, isolation_level=None, timeout=30)) as other:
        other.execute("BEGIN IMMEDIATE")
        tap = answer(board)

        def statuses():
            return [x for update, _, x in telegram.webhook.attempts if update == tap.update.id]

        assert telegram.wait_for(statuses, timeout=40) == [503]
        assert not tap.answered
    telegram.wait_confirmed()
    assert_recorded([tap], *export(db_path))


@slow
def test_a_killed_workers_chat_is_taken_over(run, telegram, postgres_url, chat, anna, ben):
    first = run(*QUICKLY, kind=WebhookWorker, database=postgres_url)
    board = begin_game(chat, [anna, ben])
    stuck = telegram.faults.hang(("send*", "edit*"))
    tap = answer(board)
    stuck.wait()
    second = run(*QUICKLY, kind=WebhookWorker, database=postgres_url).ready()
    calls = len(telegram.calls("sendPhoto", "editMessageMedia"))
    first.kill()
    board = next_turn(chat, tap)
    assert len(telegram.calls("sendPhoto", "editMessageMedia")) == calls + 1
    assert_recorded([tap, *play_on(board, turns=3)], *export(postgres_url))
    assert second.stop() == 0


@slow
def test_two_workers_share_the_overall_limit(run, telegram, postgres_url):
    telegram.limit_scale = 1
    workers = [run(kind=WebhookWorker, database=postgres_url) for _ in range(2)]
    for worker in workers:
        worker.ready()
    people = [telegram.user(f"Person {number}") for number in range(90)]
    for person in people:
        telegram.private(person).say(person, "/help")
    telegram.wait_for(lambda: len(telegram.calls("sendMessage", status=200)) == len(people), 60)
    assert telegram.calls(status=429) == []
    served = {url for _, url, status in telegram.webhook.attempts if status == 200}
    assert len(served) == 2


@slow
@pytest.mark.usefixtures("postgres_server")  # for its skip
def test_it_outlives_a_restart_of_postgresql(run, telegram, http, chat, anna, ben):
    with Postgres() as server:
        database = server.new_database()
        worker = run(*QUICKLY, kind=WebhookWorker, database=database)
        board = begin_game(chat, [anna, ben])
        server.stop()
        tap = answer(board)
        telegram.wait_for(lambda: tap.update.deliveries > 1)
        assert not tap.confirmed and not tap.answered
        assert http.get(f"{worker.url}/health").status_code == 503
        server.start()
        assert_recorded([tap, *play_on(next_turn(chat, tap), turns=3)], *export(database))
        assert "Cannot use the database" in worker.log
        assert "The database works again." in worker.log
        assert worker.stop() == 0
