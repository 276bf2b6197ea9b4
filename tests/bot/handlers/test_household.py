"""A household's bot serves only the groups that were added by the page's link."""

import pytest

from rollalong.bot.store import chats, household
from rollalong.engine.children import Child
from rollalong.engine.store import children, links, people
from rollalong.engine.tables.seats import Person
from rollalong.engine.tables.timers import DAY, HOUR
from rollalong.home.children import ChildEdit, editing
from rollalong.locales import words_in
from tests.backups import back_up, restore
from tests.bot.home import Home
from tests.bot.rig import start_game


@pytest.fixture
def bot(start_bot):
    return start_bot(only_added_groups=True)


def new_link(bot):
    with bot.store.writing() as db:
        return f"https://t.me/rollalong_bot?startgroup={household.new_code(db, bot.clock())}"


def add(bot, chat, user, link=None):
    chat.open_link(user, link or new_link(bot))
    bot.settle()


def is_served(bot, chat, user):
    before = len(chat.sent)
    bot.wait(HOUR / 30)
    bot.say(chat, user, "/help@rollalong_bot")
    return len(chat.sent) > before


def remove(bot, chat):
    with bot.store.writing() as db:
        household.remove(db, chats.lock_address(db, chat.id), bot.clock())


def linked(bot):
    with bot.store.reading() as db:
        return [link.child for link in links.load_all(db)]


def test_one_tap_adds_the_bot_and_links_every_child_with_a_name(
    start_bot, database, telegram, anna
):
    bot, chat = start_bot(database, only_added_groups=True), telegram.group([anna], with_bot=False)
    with bot.store.writing() as db:
        for animal, name in ("frog", "Mia"), ("panda", ""), ("lion", "Tom"):
            children.save(db, Child(animal, name))
    add(bot, chat, anna)
    greeting, news = chat.sent
    assert greeting.button("Play") and "🐸 Mia and 🦁 Tom can now play" in news.text
    assert linked(bot) == [1, 3]
    supergroup = chat.migrate()
    bot.settle()
    assert is_served(bot, supergroup, anna)


def test_any_other_chat_gets_nothing_and_is_not_stored(bot, telegram, chat, anna):
    code = new_link(bot).partition("=")[2]
    for place, text in (
        (chat, "/play"),
        (chat, "/start guess"),
        (telegram.private(anna), f"/start {code}"),
    ):
        bot.say(place, anna, text)
        with bot.store.writing() as db:
            assert (place.sent, chats.lock_address(db, place.id)) == ([], None)


@pytest.mark.parametrize("why", ["used", "its twin is used", "old"])
def test_a_link_works_once_and_for_an_hour(bot, telegram, chat, anna, ben, why):
    link, other = new_link(bot), telegram.group([ben], with_bot=False)
    if why == "old":
        bot.wait(HOUR + 1)
    else:
        add(bot, chat, anna, link if why == "used" else None)
    add(bot, other, ben, link)
    assert "used or too old" in other.last.text
    assert not is_served(bot, other, ben)


def test_an_anonymous_admin_is_told_and_the_link_still_works(bot, chat, anna):
    Home(bot)
    link = new_link(bot)
    bot.say(chat, anna, f"/start@rollalong_bot {link.partition('=')[2]}", anonymous=True)
    assert len(chat.sent) == 1 and not is_served(bot, chat, anna)
    add(bot, chat, anna, link)
    assert linked(bot) == [1]


def test_a_removed_group_hears_no_more_and_its_game_goes_on_if_it_is_added_again(
    bot, text_chat, anna, ben
):
    Home(bot)
    add(bot, text_chat, anna)
    start_game(bot, text_chat, [anna, ben])
    remove(bot, text_chat)
    sent = len(text_chat.sent)
    bot.wait(3 * DAY)
    assert (len(text_chat.sent), linked(bot), is_served(bot, text_chat, anna)) == (sent, [], False)
    add(bot, text_chat, anna)
    assert any(message.button("Roll") for message in text_chat.sent[sent:])


def test_of_an_earlier_bots_groups_only_the_childs_own_is_served(
    start_bot, telegram, text_chat, anna, ben
):
    earlier, other = start_bot(), telegram.group([anna], [ben])
    other.forbid("photo")
    earlier.say(text_chat, anna, f"/link {Home(earlier).code()}")
    start_game(earlier, other, [anna, ben])
    earlier.close()
    bot, sent = start_bot(only_added_groups=True), len(other.sent)
    bot.wait(3 * DAY)
    assert is_served(bot, text_chat, anna) and not is_served(bot, other, anna)
    assert len(other.sent) == sent


def test_a_restore_neither_adds_nor_removes_a_group(bot, db_path, telegram, chat, anna, tmp_path):
    Home(bot)
    add(bot, chat, anna)
    link, later = new_link(bot), telegram.group([anna], with_bot=False)
    back_up(db_path, tmp_path / "backup")
    remove(bot, chat)
    add(bot, later, anna, link)
    restore(db_path, tmp_path / "backup")
    assert is_served(bot, later, anna) and not is_served(bot, chat, anna)
    assert linked(bot) == []
    add(bot, chat, anna, link)
    assert "used or too old" in chat.last.text


def test_a_removed_group_does_not_return_with_a_backup_from_before_the_household(
    start_bot, db_path, chat, anna, tmp_path
):
    earlier = start_bot()
    earlier.say(chat, anna, f"/link {Home(earlier).code()}")
    back_up(db_path, tmp_path / "backup")
    remove(earlier, chat)
    earlier.close()
    restore(db_path, tmp_path / "backup")
    bot = start_bot(only_added_groups=True)
    assert (linked(bot), is_served(bot, chat, anna)) == ([], False)


@pytest.mark.parametrize("in_the_chat", ["Mia", "Mausi"])
def test_a_new_name_from_home_reaches_the_group_unless_it_has_its_own(bot, chat, anna, in_the_chat):
    home = Home(bot)
    add(bot, chat, anna)
    with bot.store.writing() as db:
        people.save(db, Person(home.link.person, anna.id, in_the_chat, is_child=True))
    with editing(bot.store, words_in("en")) as roster:
        roster.change(roster.find("Mia"), ChildEdit(name="Maja"))
    bot.say(chat, anna, "/family")
    assert f"{'Maja' if in_the_chat == 'Mia' else in_the_chat} · child" in chat.last.text
