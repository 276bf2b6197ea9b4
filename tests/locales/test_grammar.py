"""Real lines of Russian and Spanish, spelt out: case, gender, number and contractions."""

import pytest

from rollalong.engine import Match
from rollalong.locales import dutch, words_in
from rollalong.locales.narrator import read_aloud
from rollalong.locales.written_story import write_story

RUSSIAN, SPANISH = words_in("ru"), words_in("es")


@pytest.mark.parametrize(
    ("artist", "genitive", "dative", "accusative"),
    [
        ("clown", "клоуна", "клоуну", "клоуна"),
        ("juggler", "жонглёра", "жонглёру", "жонглёра"),
        ("acrobat", "акробатки", "акробатке", "акробатку"),
        ("magician", "фокусника", "фокуснику", "фокусника"),
        ("strongman", "силача", "силачу", "силача"),
        ("dancer", "балерины", "балерине", "балерину"),
    ],
)
def test_russian_declines_every_artist(artist, genitive, dative, accusative):
    facts = {"how": "difference", "high": 5, "low": 2, "number": 3, "piece": "right-arm"}
    assert RUSSIAN.wordings("say-jumbolino-took", artist=artist, **facts) == [
        f"Пять без двух будет три! {dative.capitalize()} достаётся рука!",
        f"Отнимем два, останется три! Вот рука для {genitive}!",
    ]
    written = RUSSIAN.line("jumbolino-jackpot-from", artist=artist, other="Аня")
    assert written == f"😮 Джекпот: Аня отдаёт {accusative}!"


@pytest.mark.parametrize(
    ("id", "clown", "dancer"),
    [
        (
            "say-jumbolino-built",
            "Ура, клоун готов!",
            "Ура, балерина готова!",
        ),
        (
            "say-jumbolino-last",
            "На арену выбегает последний артист. Встречаем клоуна!",
            "На арену выбегает последняя артистка. Встречаем балерину!",
        ),
        ("jumbolino-built", "🎉 Ура! Клоун готов!", "🎉 Ура! Балерина готова!"),
        (
            "jumbolino-last",
            "🎉 Аня собирает последнего артиста — клоуна!",
            "🎉 Аня собирает последнюю артистку — балерину!",
        ),
    ],
)
def test_russian_agrees_with_an_artists_gender(id, clown, dancer):
    assert RUSSIAN.line(id, artist="clown", name="Аня") == clown
    assert RUSSIAN.line(id, artist="dancer", name="Аня") == dancer


@pytest.mark.parametrize(
    ("motif", "question"),
    [
        ("ball", "Аня, для чего нужен мяч?"),
        ("carrot", "Аня, для чего нужна морковка?"),
        ("saddle", "Аня, для чего нужно седло?"),
        ("goal", "Аня, для чего нужны ворота?"),
    ],
)
def test_russian_has_three_genders_and_plural_nouns(motif, question):
    assert RUSSIAN.line("hobby-ask-quiz", name="Аня", motif=motif) == question


@pytest.mark.parametrize(
    ("pips", "spoken"),
    [
        (1, "Один прыжок!"),
        (2, "Один, два прыжка!"),
        (5, "Один, два, три, четыре, пять прыжков!"),
    ],
)
def test_russian_counts_aloud(pips, spoken):
    assert RUSSIAN.line("say-hobby-rolled-you", pips=pips) == spoken


@pytest.mark.parametrize(
    ("wins", "games", "written"),
    [
        (0, 1, "Аня: 0 побед в 1 игре"),
        (1, 2, "Аня: 1 победа в 2 играх"),
        (3, 11, "Аня: 3 победы в 11 играх"),
        (12, 21, "Аня: 12 побед в 21 игре"),
        (21, 25, "Аня: 21 победа в 25 играх"),
    ],
)
def test_russian_counts_in_writing(wins, games, written):
    assert RUSSIAN.line("stats-line", name="Аня", wins=wins, games=games) == written


def test_russian_declines_each_thing_of_a_list():
    line = RUSSIAN.line("say-hobby-template", hobby="swimming", some=("pool", "duck"))
    assert line == "Для плавания ищи, например, бассейн и резинового утёнка."


def test_russian_fits_the_preposition_to_the_animal():
    def stolen(victim, thief):
        return RUSSIAN.line("say-jumbolino-stole", artist="acrobat", others=(victim,), who=thief)

    assert stolen("panda", "lion") == "Оп! Голова акробатки переходит от панды ко льву."
    assert stolen("lion", "panda") == "Оп! Голова акробатки переходит от льва к панде."


@pytest.mark.parametrize(
    ("words", "spoken", "written"),
    [
        (
            RUSSIAN,
            ["У льва четыре и три.", "Четыре без трёх будет один! Балерине достаётся голова!"],
            "Mia бросает: 4 и 3. 4 − 3 = 1: балерина получает голову.",
        ),
        (
            SPANISH,
            [
                "El león saca cuatro y tres.",
                "¡Cuatro menos tres da uno! ¡La bailarina ya tiene cabeza!",
            ],
            "Mia saca 4 y 3. 4 − 3 = 1: la cabeza de la bailarina.",
        ),
    ],
    ids=["ru", "es"],
)
def test_a_real_turn_is_inflected_in_speech_and_in_writing(words, spoken, written):
    match = Match("jumbolino", 2, {})
    events = match.play("roll 4 3") + match.play("take dancer")
    assert read_aloud(words, events, ["lion", "frog"]) == spoken
    assert [line.text for line in write_story(words, events, ["Mia", "Ben"])] == [written]


def test_spanish_contracts_al_and_del_but_not_before_la():
    def stolen(artist, victim, thief):
        return SPANISH.line("say-jumbolino-stole", artist=artist, others=(victim,), who=thief)

    assert stolen("clown", "frog", "lion") == "¡Zas! La cabeza del payaso pasa de la rana al león."
    assert stolen("dancer", "lion", "frog") == (
        "¡Zas! La cabeza de la bailarina pasa del león a la rana."
    )
    assert SPANISH.line("say-jumbolino-has-you", artists=("magician", "acrobat")) == (
        "Tú tienes al mago y a la acróbata."
    )


def test_spanish_agrees_with_an_artists_gender_whatever_the_ending():
    assert SPANISH.line("jumbolino-built", artist="juggler") == (
        "🎉 ¡Ya está completo el malabarista!"
    )
    assert SPANISH.line("jumbolino-built", artist="acrobat") == "🎉 ¡Ya está completa la acróbata!"


@pytest.mark.parametrize(
    ("motif", "spoken"),
    [
        ("ball", ("el balón", "un balón")),
        ("towel", ("la toalla", "una toalla")),
        ("gloves", ("los guantes", "unos guantes")),
        ("flippers", ("las aletas", "unas aletas")),
    ],
)
def test_spanish_agrees_in_gender_and_number(motif, spoken):
    assert SPANISH.wordings("say-hobby-not-yours-me", groan="¡Vaya!", motif=motif) == [
        f"¡Vaya! No necesito {spoken[0]}.",
        f"¡Vaya! Solo encuentro {spoken[1]}.",
    ]


def test_dutch_begins_a_sentence_with_een_and_its_voice_gets_what_it_can_say():
    line = words_in("nl").line("say-hobby-rolled-you", pips=2)
    assert (line[:9], dutch.as_spoken(line)[:9]) == ("Eén, twee", "Één, twee")
