import shutil

import pytest
from fluent.syntax import ast, parse

from rollalong.engine import RollalongError
from rollalong.engine.computer_players import Skill
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle
from rollalong.engine.games import GAMES
from rollalong.engine.simulation import simulate
from rollalong.engine.tables.log import NEWS
from rollalong.engine.tables.refusals import Reason
from rollalong.locales import Words, find_language, languages, system_language, words_in
from rollalong.locales.languages import FOLDER
from rollalong.locales.lazy_bundle import LazyBundle
from rollalong.locales.translation_check import check_answers, check_messages
from rollalong.locales.written_story import write_game
from rollalong.voice.dialogue.answers import answer_lists
from tests.cli.command import rollalong

every_language = pytest.mark.parametrize("language", languages())


def test_there_are_six_languages():
    assert set(languages()) >= {"de", "en", "es", "ko", "nl", "ru"}


@every_language
def test_a_language_is_complete_and_its_answers_distinct(language):
    assert check_messages(FOLDER / language) == []
    assert check_answers(answer_lists(words_in(language))) == []


@every_language
def test_every_event_and_house_rule_can_be_written(language, caplog):
    words = words_in(language)
    for game in GAMES.values():
        players = game.seats[-1]
        for preset in Preset:
            options = settle(game, players, preset, {})
            for match, _ in simulate(game.name, options, [Skill.RANDOM] * players, 4, seed=1):
                assert all(write_game(words, match))
        for rule in game.house_rules:
            for value in rule.choices(game.seats[0]):
                for suffix in ("", ".button"):
                    assert words.text(f"{game.name}-rule-{rule.name}{suffix}", value=value)
    assert caplog.text == ""


@every_language
def test_every_refusal_fits_in_a_toast(language):
    words = words_in(language)
    assert all(0 < len(words.line(f"refused-{refusal}")) <= 200 for refusal in Reason)
    assert all(words.has(f"notice-{notice}") for notice in NEWS)


@pytest.mark.parametrize("tag", ["de", "de-AT", "DE", "de_DE.UTF-8", " de_DE@euro "])
def test_every_spelling_of_german(tag, monkeypatch):
    monkeypatch.setenv("LANG", tag)
    assert find_language(tag) == system_language() == "de"


def test_an_unknown_language_gets_the_list_and_an_unknown_system_english(monkeypatch):
    with pytest.raises(RollalongError, match="de, en, es, ko, nl, ru"):
        find_language("../en")
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert system_language() == "en"
    monkeypatch.setenv("LANGUAGE", "fr:nl")
    assert system_language() == "nl"


def test_a_missing_or_faulty_message_falls_back_to_english(tmp_path):
    (tmp_path / "some.ftl").write_text("level = égalité.\nahead = { $nom } mène.\n", "utf-8")
    words = Words("fr", tmp_path)
    assert words.line("level") == "Égalité."
    assert words.line("won", name="Zoé") == "🏆 Zoé wins!"
    assert words.line("ahead", name="Zoé") == "Zoé is ahead."


@every_language
def test_each_message_is_parsed_alone_as_it_is_in_its_file(language):
    files = [file.read_text("utf-8") for file in (FOLDER / language).rglob("*.ftl")]
    whole = {x.id.name: x for x in parse("\n".join(files)).body if isinstance(x, ast.Message)}
    sources = LazyBundle(language, files, {}).sources
    assert sources.keys() == whole.keys()
    for id, source in sources.items():
        assert parse(source).body[0].equals(whole[id], ["span", "comment"]), id


def test_a_message_reaches_terms_and_other_files_past_a_broken_one(tmp_path):
    (tmp_path / "a.ftl").write_text("level = { -mot } { ahead }\nwon = {{", "utf-8")
    (tmp_path / "b.ftl").write_bytes("ahead=ici\r\n-mot =\r\n  égalité\r\n".encode("utf-8-sig"))
    words = Words("fr", tmp_path)
    assert words.line("level") == "Égalité ici"
    assert words.line("won", name="Zoé") == "🏆 Zoé wins!"


def test_the_check_names_each_kind_of_mistake(tmp_path):
    folder = tmp_path / "fr"
    shutil.copytree(FOLDER / "en", folder)
    for name, old, new in [
        ("common.ftl", "level =", "levle ="),
        ("common.ftl", "ahead = { $name }", "ahead = { $nom }"),
        ("common.ftl", "    .emoji = 🦁\n", "    .colour = gold\n"),
        ("common.ftl", "notice-left = {", "notice-left = {{"),
        ("jumbolino.ftl", ".hear = acrobat", ".hear = clown, acrobat"),
    ]:
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / name).write_text(text.replace(old, new), "utf-8")
    done = rollalong("check-language", folder)
    assert done.returncode == 1
    for problem in (
        "level: missing message",
        "levle: unused message",
        "ahead: missing argument $name",
        "ahead: unknown argument $nom",
        "lion: missing .emoji",
        "lion: unused .colour",
        "common.ftl, line ",
        'acrobat and clown: options of one question share "clown"',
    ):
        assert problem in done.stdout
