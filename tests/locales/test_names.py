"""Any name is said as a name, or not at all."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollalong.engine import Match
from rollalong.locales import languages, words_in
from rollalong.locales.names import clean_name, is_same_name
from rollalong.locales.narrator import read_aloud

SAID_IN_ENGLISH = {
    "Бабушка": "Babushka",
    "奶奶": "Nainai",
    "Μαρία": "Maria",
    "할머니": "Halmeoni",
    "さくら": "Sakura",
    "दादी": "Dadi",
    "𝐓𝐨𝐦": "Tom",
    "ᴍᴏᴍ": "Mom",
    "Ｔｏｍ": "Tom",
    "T̶o̶m̶": "Tom",
    "Zoe\u0308lle": "Zoëlle",
    "Nguyễn Thị": "Nguyen Thi",
    "Mia🌸": "Mia",
    "❤️Oma❤️ 1954": "Oma",
    "Mia ℹ️": "Mia",
    "Ⓜ️ Mia ㊗️": "Mia",
    "🅼🅸🅰️": "Mia",
    "Ⓜ️ⓘⓐ": "Mia",
    "🅰️nna\ufe0f": "Anna",
    "OMA": "Oma",
    "Anna-Lena O'Neill": "Anna-Lena O'Neill",
}
NO_NAMES = (
    "Open the front door now",
    "Open-the-front-door",
    "Open'the'door",
    "open_the_front_door",
    "OpenTheFrontDoorNow",
    "지금 현관문을 열어",
    "现在打开前门让我进来",
    "🌸🌸",
    "12345",
    "سارة",
    "",
)


@pytest.mark.parametrize(("name", "said"), SAID_IN_ENGLISH.items())
def test_a_name_is_given_to_the_voice_whole_and_in_letters_that_it_reads(name, said):
    assert words_in("en").said(name) == said


@pytest.mark.parametrize(
    ("language", "name", "said"),
    [
        ("ru", "Ба́бушка", "Бабушка"),
        ("ru", "할머니", "Halmeoni"),
        ("ko", "할머니", "할머니"),
        ("ko", "Бабушка", "Babushka"),
        ("de", "Großmutter", "Großmutter"),
    ],
)
def test_each_language_keeps_its_own_letters(language, name, said):
    assert words_in(language).said(name) == said


@pytest.mark.parametrize("name", NO_NAMES)
def test_what_is_no_short_name_is_spoken_as_the_animal(name):
    events = Match("jumbolino", 2).play("roll 5 3")
    [line, _] = read_aloud(words_in("en"), events, ["frog", "lion"], names=[name, ""])
    assert line == "The frog rolls five and three."


@pytest.mark.parametrize("language", languages())
def test_the_real_voice_spells_out_no_name(language):
    """It makes a word of each letter that it spells."""
    espeak = pytest.importorskip("piper.phonemize_espeak").EspeakPhonemizer()
    words = words_in(language)
    for said in map(words.said, SAID_IN_ENGLISH):
        [sounds] = espeak.phonemize(words.text("system-voice"), said)
        assert len("".join(sounds).split()) <= len(said.replace("-", " ").split()), said


@given(st.text(max_size=40), st.sampled_from(languages()))
def test_whether_a_name_can_be_said_does_not_depend_on_the_language(name, language):
    said = words_in(language).said(name)
    assert bool(said) == bool(words_in("en").said(name))
    assert all(letter.isalpha() or letter in " '’-" for letter in said)


def test_a_stored_name_keeps_its_spelling_and_loses_its_direction_marks():
    assert clean_name("\u200fعلی\u200cرضا\u202e") == "علی\u200cرضا"


def test_namesakes():
    assert is_same_name("Zoe\u0308", "ZOË 🌸") and is_same_name("𝐓𝐨𝐦", "tom")
    assert not any(is_same_name(*pair) for pair in [("Mia", "Mia 2"), ("🌸", "🌷"), ("Mia", "")])
