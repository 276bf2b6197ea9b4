import io

import pytest
from PIL import Image, ImageOps

from rollalong.art.fonts import font_for
from rollalong.art.lettering import lettering
from rollalong.art.raster import png

SCRIPTS = [
    "Zoë",
    "Nguyễn",
    "Ёжик",
    "Ελένη",
    "민준",
    "张伟",
    "さくら",
    "فاطمة",
    "שרה",
    "प्रिया",
    "น้ำผึ้ง",
]


def ink(name, width=600):
    mask = Image.open(io.BytesIO(png(lettering(name, width)))).getchannel("A")
    left, _, right, _ = mask.getbbox()
    return mask.crop((left, 0, right, mask.height))


def begins_with(whole, part):
    return whole.crop((0, 0, *part.size)) == part


def ends_with(whole, part):
    return begins_with(ImageOps.mirror(whole), ImageOps.mirror(part))


@pytest.mark.parametrize("name", SCRIPTS)
def test_each_script_has_letters_of_its_own(name):
    assert font_for(name)
    letters = [ink(letter).tobytes() for letter in set(name) if letter.isalpha()]
    assert len(set(letters)) == len(letters)  # boxes would all be alike


@pytest.mark.parametrize("name", SCRIPTS[4:])
def test_a_script_looks_the_same_beside_another(name):
    assert ends_with(ink(f"Oma {name}"), ink(name))


def test_letters_are_joined():
    joined = ink("محمد")
    assert all(joined.crop((x, 0, x + 1, joined.height)).getbbox() for x in range(joined.width))
    assert ink("क्ष").width < 0.8 * ink("कष").width


def test_arabic_and_hebrew_begin_at_the_right():
    assert ends_with(ink("שרה Anna"), ink("שרה")) and begins_with(ink("علي Ali"), ink("Ali"))
    assert ends_with(ink("Oma שרה علي"), ink("שרה"))
    dotted = ink("שרה.")
    assert dotted.crop((0, 0, 5, dotted.height)).getbbox()[1] > dotted.height / 2


@pytest.mark.parametrize(("name", "spelt"), [("ᓄᓇ", "nona"), ("ℳ𝒾𝒶", "Mia"), ("A\0\ufffe", "A")])
def test_what_no_font_has_is_spelt_in_latin_letters(name, spelt):
    assert ink(name) == ink(spelt)


def test_a_name_is_never_markup():
    assert ink("<a>&amp;</text>").width > 3 * ink("a&").width


def test_a_long_name_is_shrunk_and_then_cut():
    assert ink("Alexandra", 140) != ink("Alexandro", 140)
    assert ink("W" * 23 + "a", 140) == ink("W" * 23 + "o", 140)
    assert 100 < ink("W" * 24, 140).width <= 140


@pytest.mark.parametrize("name", ["", " ", "\u0301", "\u200d", "\U0010ffff", "a" + "\u0301" * 99])
def test_any_text_can_be_drawn(name):
    assert png(lettering(name, 140))
