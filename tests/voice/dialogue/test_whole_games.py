"""Whole games, from hello to goodbye."""

import gc
import logging
import re
from itertools import cycle

import pytest

from rollalong.engine.events import Tone
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import languages, words_in
from rollalong.locales.narrator import read_aloud
from rollalong.voice.dialogue import answers
from rollalong.voice.dialogue.announcer import COMPUTER_ROLLS
from tests.golden import assert_golden
from tests.voice.dialogue.text_devices import (
    TextDevices,
    dreamy,
    eager,
    last_table,
    offered,
    script,
)

each_game = pytest.mark.parametrize("game", list(GAMES))


@each_game
def test_a_dreamy_child_finishes_100_games_with_no_key(store, game):
    for seed in range(100):
        room = TextDevices(dreamy(seed)).visit(store, seed=seed, game=game)
        assert last_table(store).status is Status.FINISHED
        assert room.naps == 0


@each_game
def test_the_stored_transcript(store, game):
    dreaming = dreamy(4)

    def child(choices):
        keys = {choice.key for choice in offered(choices)}
        if answers.GOODBYE.key in keys:
            return "Bye bye!"
        opening = keys & {game, answers.CHILDREN[0].key, answers.SHORT.key}
        return (
            next(x.words[0] for x in choices if x.key in opening) if opening else dreaming(choices)
        )

    assert_golden(f"voice-{game}", TextDevices(child).visit(store, seed=4).text)


@each_game
@pytest.mark.parametrize("language", languages())
def test_every_language_plays_to_the_end_in_its_own_words(store, game, language, caplog):
    caplog.set_level(logging.WARNING)
    words, whim = words_in(language), dreamy(sentences=["{}"])
    asides = cycle([None] * 9 + ["answer-help", None, "answer-score", None, "answer-again"])

    def child(choices):
        return words.answers(aside)[0] if (aside := next(asides)) else whim(choices)

    said = []
    for children, preset in ((1, Preset.SHORT), (2, Preset.EVERYTHING)):
        children = min(children, GAMES[game].seats[-1])
        plan = {"game": game, "children": children, "preset": preset, "computer": True}
        said += TextDevices(child).visit(store, language, **plan).said
        table = last_table(store)
        assert table.status is Status.FINISHED
        said += read_aloud(words, table.story(), table.animals)
    assert not caplog.records
    assert [line for line in said if re.search(r"[\d{}$\n]|  ", line) or not line] == []
    if language != "en":
        english = TextDevices(dreamy()).visit(store, game=game).said
        assert not set(said) & set(english)


@each_game
@pytest.mark.parametrize("lines", [["1"], ["roll"], ["3"], ["else"], ["again"], None])
def test_any_endless_input_finishes_a_game(store, game, lines):
    every_word = sorted(words_in("en").all_answers() - set(words_in("en").answers("answer-stop")))
    endless = cycle(lines or every_word)
    TextDevices(lambda _: next(endless)).visit(store, game=game)
    assert last_table(store).status is Status.FINISHED


def test_a_game_with_written_words_only_plays_untouched(store, pond):
    room = TextDevices(eager()).visit(store, game="pond")
    assert last_table(store).status is Status.FINISHED
    assert "The rabbit rolled a" in room.text
    assert re.search(r"The lion, how will you go\? (Hop, or paddle|Paddle, or hop)\?", room.text)


def test_a_fourth_game_is_offered_with_something_else(store, pond):
    room = TextDevices(script("something else", "the pond", "just me", "short")).visit(store)
    assert "pond" in room.after("something else").lower()
    assert last_table(store).game == "pond"


def test_a_child_who_is_passed_over_does_not_sit_through_the_computers_rolls(store):
    hurried = 0
    for seed in range(12):
        room = TextDevices(eager(seed)).visit(
            store, seed=seed, game="jumbolino", preset=Preset.PRINTED
        )
        hurried += "I'll be quick" in room.text
        for told in room.text.split("\nchild"):
            own_rolls = len(re.findall(r"game +\w+ and \w+\.\n", told))
            assert told.count("(dice)") - own_rolls <= COMPUTER_ROLLS
        pictures = [event for event in last_table(store).story() if event.tone is Tone.PICTURE]
        assert room.text.count("(picture)") == len(pictures)
    assert hurried


def test_a_long_visit_keeps_no_finished_table(store):
    games, playing, kept = iter(range(10)), eager(), []

    def child(choices):
        if answers.GOODBYE.key not in {choice.key for choice in choices}:
            return playing(choices)
        if next(games, None) is not None:
            return "play again"
        gc.collect()
        kept.append(sum(isinstance(x, Table) for x in gc.get_objects()))
        return "goodbye"

    gc.collect()
    before = sum(isinstance(x, Table) for x in gc.get_objects())
    TextDevices(child).visit(store, children=1, preset=Preset.SHORT)
    assert last_table(store).id == 11
    assert kept == [before + 1]
