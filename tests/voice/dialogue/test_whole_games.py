"""Whole games, from hello to goodbye."""

import gc
import logging
import re
from itertools import cycle, groupby, product

import pytest

from rollalong.engine import Match, Skill
from rollalong.engine.counting import Level
from rollalong.engine.events import Tone
from rollalong.engine.game import Preset
from rollalong.engine.games import GAMES
from rollalong.engine.games.jumbolino.rules import ARTISTS
from rollalong.engine.simulation import simulate
from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status, Table
from rollalong.locales import languages, words_in
from rollalong.locales.narrator import read_aloud
from rollalong.voice.dialogue import intents, questions
from rollalong.voice.dialogue.announcer import COMPUTER_ROLLS
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.turns import NEED_TOLD_EVERY
from tests.golden import assert_golden
from tests.voice.dialogue.children import Roundabout, dreamy, eager, offered, pupil, script, visitor
from tests.voice.dialogue.month import Day, on_day, speeches
from tests.voice.dialogue.text_devices import SPOKEN_GAMES, TextDevices, last_table

each_game = pytest.mark.parametrize("game", SPOKEN_GAMES)


@pytest.mark.slow
@each_game
def test_a_dreamy_child_finishes_100_games_with_no_key(store, game):
    for seed in range(100):
        room = TextDevices(dreamy(seed)).visit(store, seed=seed, game=game)
        assert last_table(store).status is Status.FINISHED
        assert room.naps == 0


@each_game
def test_the_stored_transcripts_of_the_first_and_fifth_day(store, game):
    for day in range(1, 6):
        room = TextDevices()
        room.child = visitor(game, pupil(room, 0.8, day, Roundabout(day).answer))
        room.visit(store, seed=day, clock=on_day(day))
        if day in (1, 5):
            assert_golden(f"voice-{game}-day-{day}", room.text)


@pytest.mark.slow
@each_game
def test_a_roundabout_child_finishes_100_games_and_gets_what_they_want(store, game, monkeypatch):
    replies, ask = [], Asker.ask

    def watched(self, question, *more):
        child.begin(question)
        replies.append((ask(self, question, *more), child.wish))
        return replies[-1][0]

    monkeypatch.setattr(Asker, "ask", watched)
    for seed in range(100):
        child = Roundabout(seed)
        room = TextDevices(child.answer).visit(store, seed=seed, game=game)
        assert (last_table(store).status, room.naps) == (Status.FINISHED, 0)
        assert ("child", "roll") not in room.transcript
    assert sum(not reply.is_own for reply, _ in replies) <= 0.05 * len(replies)
    assert [(reply, wish) for reply, wish in replies if reply.move != wish.move] == []


def test_every_spoken_option_names_its_piece(store):
    asked = 0
    for seed in range(4):
        room = TextDevices(eager(seed))
        room.visit(store, seed=seed, game="jumbolino", preset=Preset.EVERYTHING, children=2)
        lines = [
            room.transcript[n - 1][1] for n, x in enumerate(room.transcript) if x[0] == "child"
        ]
        for line, choices in zip(lines, room.questions, strict=True):
            for choice in (x for x in offered(choices) if x.key in ARTISTS):
                asked += 1
                piece = choice.label.split()[-1]
                brings = {"jackpot": "every piece of", "steal": "head of"}.get(
                    piece, f"{piece} for"
                )
                is_bare = piece == "head" and " for " not in line  # "Whose head?" has named it
                assert f"{'' if is_bare else brings} the {choice.key}" in f" {line.lower()}"
    assert asked > 100


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_the_computer_speaks_of_itself_only_as_i(store, game):
    variants = [{"goal": 1, "artists": 2}, {"artists": 2}, {}] if game == "jumbolino" else [{}]
    for seed, changes, preset in product(range(3, 6), variants, (Preset.SHORT, Preset.EVERYTHING)):
        room = TextDevices(eager(seed))
        room.visit(store, seed=seed, game=game, changes=changes, preset=preset)
        animal = last_table(store).animals[1]
        assert [line for line in room.said if f"the {animal}" in line.lower()] == [
            words_in("en").line(f"say-{animal}-meet")
        ]


def test_a_child_hears_what_they_need_and_why_a_roll_brought_nothing(store):
    room = TextDevices(eager(1)).visit(store, seed=1, game="jumbolino", preset=Preset.PRINTED)
    own = [event for event in last_table(store).story() if event.seat == 0]
    blanks = sum(event.kind == "jumbolino-nothing" for event in own)
    reasons = re.findall(r"game +\w+ and \w+\.\ngame +(?![^\n]*\?\n)([^\n]*)", room.text)
    assert len(reasons) == blanks > 3
    assert all(re.search(r"\b(one|two|three|four|five|six)\b", reason) for reason in reasons)
    hopes = re.findall(r"needs a \w+\.\ngame +[\w ]*(?:[Rr]eady|roll)\?", room.text)
    turns = sum(x.kind is Played.BY_HAND and "roll" in x.detail for x in last_table(store).log)
    assert len(hopes) >= turns // NEED_TOLD_EVERY


def test_the_score_never_contradicts_who_is_ahead():
    for match, _ in simulate("jumbolino", {"goal": 2}, [Skill.RANDOM] * 2, 5, seed=1):
        again = Match("jumbolino", 2, {"goal": 2})
        for move in match.moves[:-1]:
            again.play(move)
            lead, *told = again.progress()
            said = [[0, 0], [0, 0]]
            for event in told:
                said[event.seat][0] += event.facts.get("done", 0)
                said[event.seat][1] += event.facts.get("pieces", 0)
            assert lead.seat == (None if said[0] == said[1] else said.index(max(said)))


def test_with_a_screen_and_no_microphone_it_never_asks_the_child_to_say(store):
    room = TextDevices(dreamy(1, chatter=["help"]), hears=False)
    room.visit(store, game="jumbolino", has_screen=True)
    assert "Touch the dice!" in room.text
    assert not re.search(r"\b[Ss]ay:|can say|magic word", room.text)


@each_game
@pytest.mark.parametrize("language", languages())
def test_every_language_plays_to_the_end_in_its_own_words(store, game, language, caplog):
    caplog.set_level(logging.WARNING)
    words, whim = words_in(language), dreamy(sentences=["{}"])
    requests = ["answer-help", "answer-score", "answer-again", "intent-need", "intent-album"]
    asides = cycle([x for request in requests for x in (None, None, None, request)])

    def child(choices):
        return words.answers(aside)[0] if (aside := next(asides)) else whim(choices)

    said = []
    for children, preset in ((1, Preset.SHORT), (2, Preset.EVERYTHING)):
        children = min(children, GAMES[game].seats[-1])
        plan = {"game": game, "children": children, "preset": preset, "computer": True}
        plan["level"] = Level.COUNT if children == 1 else Level.SUBTRACT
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
@pytest.mark.parametrize("lines", [["1"], ["roll"], ["3"], ["else"], None])
def test_any_endless_input_finishes_a_game(store, game, lines):
    ids = ("answer-stop", "intent-done", *(care.message for care in intents.CARES))
    ending = {x for id in ids for x in words_in("en").answers(id)}
    every_word = sorted(words_in("en").all_answers() - ending)
    endless = cycle(lines or every_word)
    TextDevices(lambda _: next(endless)).visit(store, game=game)
    assert last_table(store).status is Status.FINISHED


def test_a_game_with_written_words_only_plays_untouched(store, pond):
    room = TextDevices(eager()).visit(store, game="pond")
    assert last_table(store).status is Status.FINISHED
    assert "The rabbit rolled a" in room.text
    assert re.search(r"The lion, how will you go\? (Hop, or paddle|Paddle, or hop)\?", room.text)


def test_a_fourth_game_is_offered_with_something_else(store, pond):
    room = TextDevices(script("just me", "frog", "something else", "the pond")).visit(store)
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
            own_rolls = len(re.findall(r"game +\w+ and \w+\.\n", told + "\n"))
            assert told.count("(dice)") - own_rolls <= COMPUTER_ROLLS
            if "I'll be quick" in told:
                assert told.count("(dice)") == own_rolls
        pictures = [event for event in last_table(store).story() if event.tone is Tone.PICTURE]
        assert room.text.count("(picture)") == len(pictures)
    assert hurried


def test_a_long_visit_keeps_no_finished_table(store):
    games, playing, kept = iter(range(10)), eager(), []

    def child(choices):
        if questions.GOODBYE.key not in {choice.key for choice in choices}:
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


@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_the_computer_says_that_it_is_its_turn_in_its_own_voice_and_cheers_for_the_child(
    store, game
):
    words, room = words_in("en"), TextDevices(eager(1)).visit(store, game=game, seed=1)
    own = [text for who, text in room.transcript if who == "rival"]
    throwers = [event.seat for event in last_table(store).story() if event.tone is Tone.DICE]
    turns = sum(seat == 1 for seat, _ in groupby(throwers))
    assert sum("my turn" in line.lower() for line in own) == turns > 3
    assert not any("my turn" in text.lower() for who, text in room.transcript if who == "game")
    for what in ("hope", "groan", "cheer"):
        assert any(x in line for x in words.wordings(f"say-rabbit-{what}") for line in own), what


@pytest.mark.parametrize(("game", "children"), [("jumbolino", 5), ("hobby", 3), ("practice", 2)])
def test_no_speech_has_forty_words_even_in_a_crowd_with_every_rule(store, game, children):
    plan = {"game": game, "children": children, "computer": True, "preset": Preset.EVERYTHING}
    asides = cycle([None] * 6 + ["who's winning", None, "again", None, "my album"])
    room, playing = Day(set()), eager()
    room.child = lambda choices: next(asides) or playing(choices)
    assert max(speeches(room.visit(store, level=Level.SUBTRACT, **plan))) < 40


def test_a_quiz_that_the_game_answers_names_its_thing_once(store):
    room = TextDevices(lambda x: "you choose" if len(offered(x)) == 2 else "1")
    room.visit(store, game="hobby")
    told = re.findall(r"child  you choose\ngame +[^\n]*\n(?: +\(\w+\)\n)?game +([^\n]*)", room.text)
    assert len(told) > 2
    assert not [line for line in told[:-1] if re.search("land on|Look,|You find", line)]
