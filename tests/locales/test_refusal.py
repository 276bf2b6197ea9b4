import pytest
from hypothesis import given
from hypothesis import strategies as st

from rollalong.locales import languages, words_in
from rollalong.locales.refusal import find_mentions, refusal_words

OPTIONS = {
    "clown": ["clown", "payaso", "клоун", "клоуна", "광대"],
    "dancer": ["dancer", "Tänzerin", "danseres", "bailarina", "балерину", "무용수"],
    "stop": ["stop", "aufhören", "stoppen", "parar", "стоп", "그만"],
    "no": ["no", "I don't want to", "nein", "nee", "нет", "아니"],
    "unsure": ["I don't know", "weiß nicht", "no sé", "не знаю"],
}
CASES = {
    "en": [
        ("Not the clown", "", "clown"),
        ("I DON’T want the clown!", "", "clown"),
        ("i dont want to stop", "", "stop"),
        ("no, don't stop", "", "stop"),
        ("no clown", "", "clown"),
        ("The clown? No!", "", "clown"),
        ("the clown I do not want", "", "clown"),
        ("anything but the clown", "", "clown"),
        ("not the clown or the dancer", "", "clown dancer"),
        ("neither the clown nor the dancer", "", "clown dancer"),
        ("not the clown the dancer", "", "clown"),
        ("The clown? I don't like him.", "", ""),
        ("not the clown, the dancer", "dancer", "clown"),
        ("not the clown but the dancer", "dancer", "clown"),
        ("the dancer not the clown", "dancer", "clown"),
        ("the clown, no, the dancer", "dancer", "clown"),
        ("no, the dancer", "dancer", ""),
        ("no I want the dancer", "dancer", ""),
        ("why not the dancer", "dancer", ""),
        ("No!", "no", ""),
        ("I don't want to", "no", ""),
        ("I don't know", "unsure", ""),
        ("a knot for the clown", "clown", ""),
    ],
    "de": [
        ("nicht den Clown", "", "clown"),
        ("Den Clown will ich nicht", "", "clown"),
        ("keinen Clown", "", "clown"),
        ("Ich will noch nicht aufhören", "", "stop"),
        ("nicht den Clown sondern die Tanzerin", "dancer", "clown"),
        ("Nein, die Tänzerin", "dancer", ""),
        ("weiß nicht", "unsure", ""),
    ],
    "nl": [
        ("niet de clown", "", "clown"),
        ("de clown wil ik niet", "", "clown"),
        ("nee, ik wil niet stoppen", "", "stop"),
        ("geen clown, de danseres", "dancer", "clown"),
        ("niet de clown maar de danseres", "dancer", "clown"),
        ("nee de danseres", "dancer", ""),
    ],
    "es": [
        ("el payaso no", "", "clown"),
        ("No quiero el payaso", "", "clown"),
        ("no quiero parar", "", "stop"),
        ("ni el payaso ni la bailarina", "", "clown dancer"),
        ("el payaso no, la bailarina", "dancer", "clown"),
        ("¡No, la bailarina!", "dancer", ""),
        ("no sé", "unsure", ""),
    ],
    "ru": [
        ("не клоун", "", "clown"),
        ("Клоуна не хочу", "", "clown"),
        ("только не клоуна", "", "clown"),
        ("не клоуна а балерину", "dancer", "clown"),
        ("нет, балерину", "dancer", ""),
        ("не знаю", "unsure", ""),
    ],
    "ko": [
        ("광대 말고", "", "clown"),
        ("광대는 싫어요", "", "clown"),
        ("광대 안 할래", "", "clown"),
        ("그만하지 마", "", "stop"),
        ("그만하고 싶지 않아", "", "stop"),
        ("광대말고 무용수", "dancer", "clown"),
        ("아니, 무용수요", "dancer", ""),
        ("아니요", "no", ""),
    ],
}


@pytest.mark.parametrize(
    ("language", "text", "named", "refused"),
    [(language, *case) for language, cases in CASES.items() for case in cases],
)
def test_what_a_text_names_and_refuses(language, text, named, refused):
    found = find_mentions(text, OPTIONS, words_in(language))
    assert found == (set(named.split()), set(refused.split()))


def test_every_language_has_words_of_refusal_and_cases():
    assert set(CASES) == set(languages())
    assert all(refusal_words(words_in(language)) for language in languages())


@given(st.lists(st.sampled_from(["not", "no", "clown", "dancer", ",", "or", "but", "*", "["])))
def test_no_option_is_both_named_and_refused(parts):
    named, refused = find_mentions(" ".join(parts), OPTIONS, words_in("en"))
    assert not named & refused
