import io

from PIL import Image

from rollalong.bot.telegram.profile import COMMAND_LIST, set_profile
from rollalong.locales import languages, words_in


def test_it_sets_its_menus_descriptions_and_picture_once(bot, telegram):
    for _ in range(2):
        bot.run(set_profile(bot.bot, bot.app.renderer, bot.app.telegram))
    members, admins = (
        telegram.commands[x, "ru"] for x in ("all_group_chats", "all_chat_administrators")
    )
    assert "settings" in admins.keys() - members.keys()
    assert "leave" not in telegram.commands["all_private_chats", ""]
    for language in languages():
        words, code = words_in(language), "" if language == "en" else language
        menu = {name: words.line(f"command-{name}") for name in COMMAND_LIST}
        assert telegram.commands["default", code] == menu
        assert telegram.descriptions["description", code] == words.line("bot-description")
        assert telegram.descriptions["short_description", code] == words.line("bot-about")
    assert len(telegram.calls("setMyShortDescription")) == len(languages())
    assert len(telegram.calls("setMyProfilePhoto")) == 1
    assert Image.open(io.BytesIO(telegram.profile_photo.data)).size == (800, 800)


def test_what_its_owner_has_set_is_left_alone(bot, telegram):
    own = {("description", ""): "Our bot", ("short_description", "de"): "Unser Bot"}
    telegram.descriptions |= own
    telegram.profile_photo = telegram.files.add("photo", b"ours", {"width": 9, "height": 9})
    bot.run(set_profile(bot.bot, bot.app.renderer, bot.app.telegram))
    assert own.items() <= telegram.descriptions.items()
    assert telegram.calls("setMyDescription", "setMyProfilePhoto") == []
