"""One suite for every game and every option."""

import json
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollalong.engine import Due, Match, MoveError, Skill, from_record, to_record
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.motifs import CUPS, HOBBY_OF
from tests.engine.strategies import new_matches, steps

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
seeds = st.integers(0, 2**32)


@every_game
@given(st.data(), seeds, st.sampled_from(Skill))
def test_games_end_with_winners(game, data, seed, skill):
    match = data.draw(new_matches(game))
    for _ in steps(match, seed, skill):
        assert (match.due is Due.CHOICE) == bool(match.legal())
        assert (match.seat is None) == (match.winners is not None)
    assert match.winners == sorted(set(match.winners))
    assert set(match.winners) <= set(range(match.players))


@every_game
@given(st.data(), seeds, st.integers(0, 150))
def test_a_record_replays_to_the_same_state(game, data, seed, length):
    match = data.draw(new_matches(game))
    for _ in steps(match, seed):
        if len(match.moves) == length:
            break
    again = from_record(json.loads(to_record(match)))
    assert (again.view(), again.events, again.legal()) == (
        match.view(),
        match.events,
        match.legal(),
    )


@every_game
@settings(max_examples=25)
@given(st.data(), seeds)
def test_an_illegal_move_changes_nothing(game, data, seed):
    match, other = data.draw(new_matches(game)), data.draw(new_matches(game))
    list(steps(other, seed))
    whim = Random(seed)
    for _ in steps(match, seed + 1):
        move = whim.choice([*other.moves, "", "roll", "roll 7 0", "take nobody", "pick 37"])
        is_chance = move.startswith(("roll ", "deal", "pair", "mix")) and move in other.moves
        if move in match.legal() or (is_chance and match.due not in (Due.CHOICE, Due.NOTHING)):
            continue
        before = (match.view(), list(match.moves), list(match.events))
        with pytest.raises(MoveError):
            match.play(move)
        assert (match.view(), match.moves, match.events) == before


@every_game
@settings(max_examples=40)
@given(st.data(), seeds)
def test_a_question_offers_each_legal_move_once(game, data, seed):
    match = data.draw(new_matches(game))
    for _ in steps(match, seed):
        if match.legal():
            options = list(match.question().flat())
            assert sorted(option.move for option in options) == sorted(match.legal())
            assert len({option.key for option in options}) == len(options)


@every_game
@given(st.data(), seeds)
def test_pieces_are_conserved(game, data, seed):
    match = data.draw(new_matches(game))
    for _ in steps(match, seed):
        PIECES_ADD_UP[game.name](match.view(), match.events)


def jumbolino_adds_up(view, events):
    """The artists are exactly what the events have handed out, in order."""
    built = {}
    for event in events:
        artist, kind = event.facts.get("artist"), event.kind.removeprefix("jumbolino-")
        owner, pieces = built.get(artist, (event.seat, 0))
        if kind == "took":
            assert (owner, pieces + 1) == (event.seat, event.facts["number"])
            built[artist] = (owner, pieces + 1)
        elif kind in ("begins-with", "stole"):
            built[artist] = (event.seat, 1)
        elif kind in ("jackpot", "jackpot-from", "last"):
            built[artist] = (event.seat, 6)
    assert {x.name: (x.owner, x.pieces) for x in view.artists if x.pieces} == built
    assert all(0 <= x.pieces <= 6 and (x.owner is None) == (x.pieces == 0) for x in view.artists)


def hobby_adds_up(view, events):
    if not view.fields:
        return
    assert Counter(field.face for field in view.fields) == Counter([*HOBBY_OF, *CUPS])
    collected = sorted(field for fields in view.pictures.values() for field in fields)
    assert collected == [number for number, field in enumerate(view.fields, 1) if field.taken]
    played = {hobby for own in view.rules.hobbies for hobby in own}
    assert all(not fields for hobby, fields in view.pictures.items() if hobby not in played)
    standing = [field for field in view.figures if field]
    assert len(set(standing)) == len(standing)


def practice_adds_up(view, events):
    assert len(set(view.found)) == len(view.found) < view.goal
    assert all(HOBBY_OF[motif] == view.hobby for motif in view.found)
    assert not view.pair or sum(HOBBY_OF[motif] == view.hobby for motif in view.pair) == 1


def jigsaw_adds_up(view, events):
    assert sorted(view.tray) in ([], list(range(1, view.pieces + 1)))
    assert len(set(view.placed)) == len(view.placed) and set(view.placed) <= set(view.tray)


PIECES_ADD_UP = {
    "jigsaw": jigsaw_adds_up,
    "jumbolino": jumbolino_adds_up,
    "hobby": hobby_adds_up,
    "practice": practice_adds_up,
}


@every_game
@pytest.mark.parametrize("preset", Preset)
def test_every_preset_suits_every_number_of_seats(game, preset):
    for players in game.seats:
        options = settle(game, players, preset, game.spoken(preset, players))
        assert Match(game.name, players, options).options == options
