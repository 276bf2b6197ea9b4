import io
import json
import urllib.error
import urllib.request

import pytest
from telegram import BotCommandScopeAllGroupChats, InputMediaPhoto, InputProfilePhotoStatic
from telegram import InlineKeyboardButton as Button
from telegram import InlineKeyboardMarkup as Keyboard
from telegram.error import BadRequest, ChatMigrated, Forbidden, InvalidToken, RetryAfter

ROLL = Keyboard([[Button("🎲 Roll", callback_data="r")]])


def refused(reason):
    return pytest.raises(BadRequest, match=f"(?i){reason}")


def test_a_turn_reads_as_a_story(telegram, bot, chat, anna, picture):
    chat.say(anna, "/play")
    html = f'<a href="tg://user?id={anna.id}">Anna</a>, roll!'
    sent = bot.send_message(chat.id, html, parse_mode="HTML", reply_markup=ROLL)
    tap = chat.tap(anna, "Roll")
    bot.edit_message_media(InputMediaPhoto(picture, "12"), chat.id, sent.id, reply_markup=ROLL)
    bot.answer_callback_query(tap.id, "Rolled")
    bot.edit_message_reply_markup(chat.id, sent.id)
    first, *_, last = chat.last.versions
    assert (first.html, first.mentions, last.photo) == (html, (anna.id,), picture)
    bot.delete_message(chat.id, sent.id)
    assert (tap.wait(), chat.messages, telegram.violations) == ("Rolled", [], [])
    assert chat.transcript().splitlines() == [
        "Anna #2: /play",
        "bot #3, mentioning Anna:",
        "    Anna, roll!",
        "    [🎲 Roll]",
        "Anna taps [🎲 Roll] on #3  toast: Rolled",
        "bot edits #3:",
        "    (photo)",
        "    12",
        "    [🎲 Roll]",
        "bot takes the buttons off #3",
        "bot deletes #3",
    ]


def test_a_callers_bugs_are_refused_and_recorded(telegram, bot, chat, anna, picture):
    bot.send_message(chat.id, f"<b>{'🎲' * 2048}</b>", parse_mode="HTML")
    long_data = Keyboard([[Button("a", callback_data="é" * 33)]])
    blank_label = Keyboard([[Button("\u200b", callback_data="a")]])
    bugs = {
        "message is too long": lambda: bot.send_message(chat.id, "🎲" * 2048 + "!"),
        "caption is too long": lambda: bot.send_photo(chat.id, picture, "a" * 1025),
        "text is empty": lambda: bot.send_message(chat.id, " "),
        "parse entities": lambda: bot.send_message(chat.id, "<3", parse_mode="HTML"),
        "button_data": lambda: bot.send_message(chat.id, "a", reply_markup=long_data),
        "blank": lambda: bot.send_message(chat.id, "a", reply_markup=blank_label),
        "image_process": lambda: bot.send_photo(chat.id, b"no picture"),
        "ogg/opus": lambda: bot.send_voice(chat.id, b"RIFF"),
        "too_long": lambda: bot.answer_callback_query(chat.tap_data(anna, "x").id, "a" * 201),
        "command_invalid": lambda: bot.set_my_commands([("Play", "a")]),
    }
    for reason, bug in bugs.items():
        with refused(reason):
            bug()
    assert (len(telegram.violations), len(chat.messages)) == (len(bugs), 1)


def test_ordinary_refusals_are_no_violations(telegram, bot, chat, anna, clock, picture):
    photo = bot.send_photo(chat.id, picture, "a", reply_markup=ROLL)
    answered, late = chat.tap(anna, "Roll"), chat.tap(anna, "Roll")
    bot.answer_callback_query(answered.id)
    with refused("too old"):
        bot.answer_callback_query(answered.id)
    with refused("not modified"):
        bot.edit_message_caption(chat.id, photo.id, caption="a", reply_markup=ROLL)
    with refused("no text in the message"):
        bot.edit_message_text("b", chat.id, photo.id)
    clock.now += 48 * 3600
    with refused("too old"):
        bot.answer_callback_query(late.id)
    with refused("can't be deleted"):
        bot.delete_message(chat.id, photo.id)
    chat.delete(chat.last)
    with refused("message to edit not found"):
        bot.edit_message_caption(chat.id, photo.id, caption="b")
    chat.forbid("photo")
    with refused("not enough rights to send photos"):
        bot.send_photo(chat.id, photo.photo[0].file_id)
    assert telegram.violations == []


def test_a_json_body_is_checked_against_the_schema_if_there_is_one(shared, telegram, chat):
    def send(**fields):
        url = f"{telegram.url}/bot{telegram.token}/sendmessage"
        body = json.dumps({"chat_id": chat.id, "text": "a", **fields}).encode()
        request = urllib.request.Request(url, body, {"Content-Type": "application/json"})
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).close()

    with pytest.raises(urllib.error.HTTPError, match="400"):
        send(colour="red")
    telegram.schema = None
    send(colour="red")
    assert (len(telegram.violations), len(chat.messages)) == (1, 1)


def test_topics(telegram, bot, anna):
    forum = telegram.group(admins=[anna], forum=True)
    topic = forum.new_topic()
    assert bot.send_message(forum.id, "a", message_thread_id=topic).is_topic_message
    assert forum.last.topic == topic
    forum.close_topic(topic)
    for thread, reason in [(1, "thread not found"), (99, "thread not found"), (topic, "closed")]:
        with refused(reason):
            bot.send_message(forum.id, "a", message_thread_id=thread)


def test_a_chat_moves_and_removes_the_bot(telegram, bot, chat, anna):
    moved = chat.migrate()
    with pytest.raises(ChatMigrated) as error:
        bot.send_message(chat.id, "a")
    assert error.value.new_chat_id == moved.id
    bot.send_message(moved.id, "a")
    moved.remove_bot()
    for closed in (moved, telegram.private(anna)):
        with pytest.raises(Forbidden):
            bot.send_message(closed.id, "a")
    left, arrived, removed = bot.get_updates()
    assert left.message.migrate_to_chat_id == moved.id
    assert arrived.message.migrate_from_chat_id == chat.id
    assert removed.my_chat_member.new_chat_member.status == "kicked"


def test_admins_commands_and_leaving(telegram, bot, chat, anna):
    ben = telegram.user("Ben")
    chat.promote(ben)
    assert [admin.user.id for admin in bot.get_chat_administrators(chat.id)] == [anna.id, ben.id]
    chat.demote(ben)
    assert bot.get_chat_member(chat.id, ben.id).status == "member"
    bot.set_my_commands([("play", "Spielen")], BotCommandScopeAllGroupChats(), "de")
    assert telegram.commands == {("all_group_chats", "de"): {"play": "Spielen"}}
    bot.leave_chat(chat.id)
    assert not chat.has_bot


def test_voice_notes_go_both_ways(bot, chat, anna):
    soundfile = pytest.importorskip("soundfile")
    file = io.BytesIO()
    soundfile.write(file, [0.0] * 1600, 16000, format="OGG", subtype="OPUS")
    ogg = file.getvalue()
    bot.send_voice(chat.id, ogg)
    assert chat.last.voice == ogg
    chat.voice_note(anna, ogg, chat.last, duration=600)
    chat.voice_note(anna, bytes(21 * 1024 * 1024), chat.last)
    note, huge = (update.message.voice for update in bot.get_updates())
    assert bot.schedule(bot.get_file(note).download_as_bytearray()).result() == ogg
    with refused("too big"):
        bot.get_file(huge)


@pytest.mark.filterwarnings("ignore:.*retry_after")
def test_sending_limits(telegram, bot, chat, clock):
    def wait_asked(chat):
        with pytest.raises(RetryAfter):
            bot.send_message(chat.id, "too soon")
        return int(telegram.log[-1].description.split()[-1])

    telegram.limit_scale = 1
    sent = bot.send_message(chat.id, "0")
    assert wait_asked(chat) == 1
    for number in range(1, 20):
        clock.now += 1
        bot.edit_message_text(str(number), chat.id, sent.id)
    clock.now += 1
    assert wait_asked(chat) == 40
    for _ in range(30):
        bot.send_message(telegram.group().id, "a")
    assert wait_asked(telegram.group()) == 1
    telegram.limit_scale = 2
    bot.send_message(chat.id, "a")
    bot.send_message(chat.id, "b")
    assert wait_asked(chat) == 1


def test_a_bad_token_is_unauthorized(telegram, bot):
    assert bot.get_me().username == telegram.bot.username
    telegram.token = "1:revoked"
    with pytest.raises(InvalidToken):
        bot.get_me()


def test_times_styles_reactions_and_the_profile_are_checked(telegram, bot, chat, anna, picture):
    def timed(attributes):
        return bot.send_message(chat.id, f"<tg-time {attributes}>then</tg-time>", parse_mode="HTML")

    said = chat.say(anna, "Hello")
    assert timed('unix="1800000000" format="wt"').entities[0].unix_time.year == 2027
    bot.set_message_reaction(chat.id, said.id, "👍")
    bot.set_my_profile_photo(InputProfilePhotoStatic(picture))
    assert (said.reactions, bot.get_user_profile_photos(telegram.bot.id).total_count) == (["👍"], 1)
    pink = Keyboard([[Button("a", callback_data="a", style="pink")]])
    bugs = {
        "date format": lambda: timed('unix="1800000000" format="tw"'),
        "style": lambda: bot.send_message(chat.id, "a", reply_markup=pink),
        "reaction_invalid": lambda: bot.set_message_reaction(chat.id, said.id, ["👍", "🎉"]),
        "too long": lambda: bot.set_my_short_description("a" * 121),
        "language code": lambda: bot.set_my_description("a", "pt-br"),
        "jpeg": lambda: bot.set_my_profile_photo(InputProfilePhotoStatic(b"GIF89a")),
    }
    for reason, bug in bugs.items():
        with refused(reason):
            bug()
    assert len(telegram.violations) == len(bugs)
