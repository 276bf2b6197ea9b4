import pytest
from telegram.error import Forbidden, NetworkError, RetryAfter, TimedOut


@pytest.mark.filterwarnings("ignore:.*retry_after")
def test_failures_strike_only_the_calls_named(telegram, bot, chat):
    errors = {429: RetryAfter, 403: Forbidden, 500: NetworkError, 502: NetworkError}
    for status, error in errors.items():
        telegram.faults.fail("send*", status, chat=chat)
        bot.send_message(telegram.group().id, "a")
        with pytest.raises(error):
            bot.send_message(chat.id, "a")
    bot.send_message(chat.id, "a")
    assert [call.status for call in telegram.calls(chat=chat)] == [*errors, 200]


def test_a_cut_call_may_have_arrived(telegram, bot, chat):
    for text, after_effect in [("lost", False), ("arrived", True)]:
        telegram.faults.drop("sendMessage", after_effect=after_effect)
        with pytest.raises(NetworkError):
            bot.send_message(chat.id, text)
    assert [message.text for message in chat.messages] == ["arrived"]


def test_a_hung_call_goes_on_after_its_caller_gave_up(telegram, bot, chat):
    hang = telegram.faults.hang("sendMessage")
    with pytest.raises(TimedOut):
        bot.send_message(chat.id, "late", read_timeout=0.05)
    hang.wait()
    assert chat.messages == []
    hang.release()
    assert chat.wait_for_message().text == "late"


def test_a_slow_upload_holds_up_no_other_chat_and_no_closing(telegram, bot, chat, picture):
    slow = telegram.faults.slow_uploads(chat, 600)
    upload = bot.begin("send_photo", chat.id, picture)
    slow.wait()
    bot.send_photo(telegram.group().id, picture)
    telegram.close()
    assert chat.messages == []
    with pytest.raises(NetworkError):
        upload.result()


def test_an_outage_cuts_the_open_poll_too(telegram, bot):
    poll = bot.begin("get_updates", timeout=30)
    telegram.wait_for(lambda: telegram.calls("getUpdates"))
    telegram.faults.start_outage()
    for call in (poll.result, bot.get_me):
        with pytest.raises(NetworkError):
            call()
    telegram.faults.end_outage()
    assert bot.get_me().is_bot


def test_random_failures_follow_their_seed(telegram, bot):
    def failures():
        telegram.faults.fail_at_random(0.5, seed=1)
        return [bool(bot.begin("get_me").exception()) for _ in range(12)]

    first = failures()
    assert first == failures()
    assert set(first) == {True, False}


def test_a_wait_that_runs_out_shows_the_chat(chat, anna):
    chat.say(anna, "/play")
    with pytest.raises(TimeoutError, match="Anna #2: /play"):
        chat.tap(anna, "Start", timeout=0)
