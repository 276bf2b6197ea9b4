"""The names in the board's picture, read back from the JPEG that the chat gets."""

import io
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

from rollalong.art.items import Board
from rollalong.art.name_plates import with_names
from rollalong.art.raster import jpeg
from rollalong.home.children import ChildEdit, Roster
from rollalong.locales import words_in
from tests.bot.home import Home
from tests.bot.rig import board, press, start_game


def shows(bot, chat, *names):
    plates = jpeg(with_names(Board(0, "white", []), bot.table(chat).animals, names))
    wanted, got = (
        np.asarray(Image.open(io.BytesIO(picture)).convert("L"), int)
        for picture in (plates, board(chat).photo)
    )
    return abs(got[: len(wanted)] - wanted).max() < 90


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_each_seat_has_its_name_in_its_own_script(bot, telegram, game):
    players = [telegram.user(name) for name in ("Бабушка 🌸", "민준 <b>", "فاطمة", "👩🏽‍🚀1️⃣")]
    chat = telegram.group(admins=players)
    start_game(bot, chat, players, game)
    assert shows(bot, chat, "Бабушка", "민준 <b>", "فاطمة", "Panda")
    assert not shows(bot, chat, "Бабушка", "민주 <b>", "فاطمة", "Panda")


def test_an_erased_name_leaves_the_picture_though_no_move_is_made(bot, chat, anna, ben, cleo):
    shown = start_game(bot, chat, [anna, ben, cleo])
    bot.say(chat, ben, "/forget")
    bot.tap(chat, ben, "Erase me")
    assert board(chat) is shown and shows(bot, chat, "Anna", "Computer", "Cleo")
    bot.say(chat, anna, "/language ru")
    assert shows(bot, chat, "Anna", "Компьютер", "Cleo")


def test_a_seat_that_changes_hands_is_drawn_anew(bot, chat, anna, ben, cleo):
    start_game(bot, chat, [anna, ben])
    bot.say(chat, ben, "/leave")
    press(bot, chat, ben, "leave")
    assert shows(bot, chat, "Anna", "Computer")
    bot.say(chat, cleo, "/join")
    assert shows(bot, chat, "Anna", "Cleo")


def test_a_new_name_is_drawn_and_an_unchanged_picture_is_not_sent_again(bot, chat, anna, ben):
    shown = start_game(bot, chat, [anna, ben])
    picture = shown.file
    bot.tap(chat, ben, "Roll ahead")
    assert "Rolled ahead" in shown.text and shown.file is picture
    bot.tap(chat, replace(ben, name="Opa"), "Take back")
    assert shows(bot, chat, "Anna", "Opa")


def test_a_child_who_is_renamed_at_home_is_drawn_anew(bot, chat, anna, monkeypatch):
    monkeypatch.setattr("rollalong.home.children.time", SimpleNamespace(time=bot.clock))
    home = Home(bot)
    bot.say(chat, anna, f"/link {home.code()}")
    for command in ("/play", "/join Mia", "/go"):
        bot.say(chat, anna, command)
    assert shows(bot, chat, "Anna", "Mia")
    with bot.store.writing() as db:
        roster = Roster(db, words_in("en"))
        roster.change(roster.find("Mia"), ChildEdit(name="Μυρτώ"))
    bot.send()
    assert shows(bot, chat, "Anna", "Μυρτώ")
