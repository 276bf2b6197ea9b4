import pytest
from aiohttp import web
from telegram.error import Conflict

from tests.standin.webhook import is_loopback


def texts(updates):
    return [update.message.text for update in updates]


def test_a_poll_wakes_and_only_the_next_offset_confirms(telegram, bot, chat, anna):
    poll = bot.begin("get_updates", timeout=30)
    telegram.wait_for(lambda: telegram.calls("getUpdates"))
    play = chat.say(anna, "/play")
    [update] = poll.result()
    assert update.message.parse_entities() == {update.message.entities[0]: "/play"}
    assert update.effective_user.language_code == "de"
    chat.say(anna, "/go")
    assert texts(bot.get_updates(limit=1)) == ["/play"]
    assert not play.confirmed
    assert texts(bot.get_updates(update.update_id + 1)) == ["/go"]
    assert play.confirmed


def test_conflicts(telegram, bot):
    older = bot.begin("get_updates", timeout=30, allowed_updates=["message"])
    telegram.wait_for(lambda: telegram.updates.allowed)
    bot.get_updates()
    with pytest.raises(Conflict, match="other getUpdates"):
        older.result()
    bot.set_webhook(f"{telegram.url}/unused")
    with pytest.raises(Conflict, match="webhook is active"):
        bot.get_updates()
    bot.delete_webhook()
    assert bot.get_updates() == ()


def test_allowed_updates_persist(bot, chat, anna):
    bot.send_message(chat.id, "a")
    bot.get_updates(allowed_updates=["message"])
    bot.get_updates()
    assert chat.tap_data(anna, "x").update is None
    bot.get_updates(allowed_updates=[])
    assert chat.tap_data(anna, "x").update is not None


def test_updates_expire_and_ids_start_again(bot, chat, anna, clock):
    bot.send_message(chat.id, "a")
    chat.say(anna, "/play")
    tap = chat.tap_data(anna, "x")
    clock.now += 151
    assert texts(bot.get_updates()) == ["/play"]
    clock.now += 24 * 3600
    assert bot.get_updates() == ()
    clock.now += 6 * 24 * 3600
    chat.say(anna, "/go")
    [update] = bot.get_updates(tap.update.id + 1)
    assert update.update_id < tap.update.id


def test_privacy_mode(bot, chat, anna):
    bot.send_message(chat.id, "a")
    for text in ["chatter", "try /go", "/go@other_bot", "/only_bot"]:
        chat.say(anna, text)
    chat.other_bot_says()
    chat.say(anna, "/unheard")
    chat.say(anna, "/go@Rollalong_Bot")
    chat.say(anna, "reply", reply_to=chat.last)
    bot.send_message(chat.id, "b")
    chat.say(anna, "/last_bot")
    assert texts(bot.get_updates()) == ["/only_bot", "/go@Rollalong_Bot", "reply", "/last_bot"]


def test_threads_and_anonymous_admins(telegram, bot, anna):
    forum = telegram.group(admins=[anna], forum=True)
    topic = forum.new_topic()
    general = forum.say(anna, "/a", anonymous=True)
    forum.say(anna, "/b", reply_to=general)
    forum.say(anna, "/c", topic=topic)
    messages = [update.message for update in bot.get_updates()]
    assert (messages[0].from_user.id, messages[0].sender_chat.id) == (1087968824, forum.id)
    threads = [(message.message_thread_id, bool(message.is_topic_message)) for message in messages]
    assert threads == [(None, False), (general.id, False), (topic, True)]


def test_our_own_updates_fit_the_schema(shared, telegram, bot, chat, anna, picture):
    chat.add_bot(anna)
    bot.send_photo(chat.id, picture, f'<a href="tg://user?id={anna.id}">A</a>', parse_mode="HTML")
    table = chat.last
    chat.voice_note(anna, b"OggS", table)
    chat.tap_data(anna, "x")
    chat.delete(table)
    chat.tap_data(anna, "x", table)
    chat.leave(anna)
    chat.migrate().remove_bot()
    forum = telegram.group(admins=[anna], forum=True)
    forum.say(anna, "/go", topic=forum.new_topic(), anonymous=True)
    telegram.private(anna).say(anna, "hello")
    assert len(bot.get_updates()) == 11
    for update in telegram.updates.all:
        assert telegram.schema.problems(["Update"], update.json(), update.kind) == []


def test_repeats_and_reordering(telegram, bot, chat, anna):
    telegram.faults.repeat_updates()
    telegram.faults.reorder_updates()
    ids = [chat.say(anna, "/go").update.id for _ in range(8)]
    first = [update.update_id for update in bot.get_updates()]
    again = [update.update_id for update in bot.get_updates(ids[-1] + 1)]
    assert first != ids == sorted(first) == sorted(again)
    assert bot.get_updates(ids[-1] + 1) == ()


def test_a_webhook_is_retried_across_workers_until_200(telegram, bot, chat, anna):
    secrets = set()

    async def worker(request):
        secrets.add(request.headers["X-Telegram-Bot-Api-Secret-Token"])
        return web.Response(status=int(request.match_info["status"]))

    app = web.Application()
    app.router.add_post("/{status}", worker)
    runner = web.AppRunner(app)
    bot.schedule(runner.setup()).result()
    bot.schedule(web.TCPSite(runner, "127.0.0.1", 0).start()).result()
    address = f"http://127.0.0.1:{runner.addresses[0][1]}"
    telegram.webhook.workers = [f"{address}/503", address]
    bot.set_webhook(f"{address}/200", secret_token="123")
    play = chat.say(anna, "/play")
    telegram.wait_confirmed()
    bot.schedule(runner.cleanup()).result()
    assert [status for _, _, status in telegram.webhook.attempts] == [503, 200]
    assert (play.confirmed, secrets) == (True, {"123"})
    assert "503" in bot.get_webhook_info().last_error_message


def test_only_loopback_counts_as_a_webhook_target():
    assert is_loopback("http://127.0.0.1:8080/hook")
    assert not is_loopback("https://bot.example/hook")
    assert not is_loopback("http://127.0.0.1@bot.example/")
