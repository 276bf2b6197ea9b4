"""Rulings that the worked cases do not reach."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rollalong.engine import Due, IllegalMoveError, MalformedMoveError, Match, Skill, choose
from rollalong.engine.events import Tone
from rollalong.engine.games import GAMES
from rollalong.engine.games.hobby.motifs import HOBBY_OF
from rollalong.engine.games.hobby.rules import TILES
from tests.engine.strategies import new_matches, played, steps

IN_ORDER = "deal " + " ".join(TILES)


def kinds(events):
    return [event.kind for event in events]


def test_malformed_and_illegal_moves_are_told_apart():
    match = Match("jumbolino", 2)
    with pytest.raises(MalformedMoveError):
        match.play("roll 0 7")
    with pytest.raises(IllegalMoveError):
        match.play("take clown")


def test_a_passed_seat_is_told_once():
    moves = ["roll 1 1", "take clown", "take juggler", "roll 5 6", "roll 5 6", "roll 5 6"]
    match = played("jumbolino", 2, moves, artists=2)
    assert kinds(match.events).count("jumbolino-passed") == 1


def test_a_seat_with_nothing_left_loses_the_throw_of_its_double():
    match = played("jumbolino", 3, ["roll 5 6"], artists=3, heads=True)
    for number in range(2, 6):
        for move in (f"roll {number} 1", "take juggler", "roll 5 6", "roll 5 6"):
            match.play(move)
    match.play("roll 6 6")
    assert "jumbolino-passed" in kinds(match.play("take juggler"))
    assert (match.seat, match.due) == (2, Due.ROLL)


def test_a_roll_says_how_it_made_its_number():
    match = played("jumbolino", 2, ["roll 3 5", "take clown"], heads=True)
    assert match.events[-1].facts == {
        "artist": "clown",
        "piece": "belly",
        "number": 2,
        "how": "difference",
        "high": 5,
        "low": 3,
    }


def test_a_figure_stays_if_every_counted_field_is_occupied():
    moves = [IN_ORDER, "roll 5", "roll 1", "roll 4", "roll cup", "pick 36"]
    match = played("hobby", 2, moves, hobbies=[["swimming"], ["football"]])
    assert match.view().figures == (9, 10)
    assert kinds(match.play("roll 1")) == ["hobby-rolled", "hobby-blocked"]
    assert (match.view().figures, match.seat) == ((9, 10), 1)


def test_a_deal_must_lay_every_tile():
    with pytest.raises(IllegalMoveError):
        Match("hobby", 2).play("deal " + " ".join([TILES[1], *TILES[1:]]))


@given(st.data(), st.integers(0, 2**32))
@settings(max_examples=30)
def test_the_quiz_offers_the_true_hobby_and_exactly_one_own(data, seed):
    start = data.draw(new_matches(GAMES["hobby"]))
    match = Match("hobby", start.players, {**start.options, "quiz": True})
    for _ in steps(match, seed):
        if "claim" in match.legal():
            question = match.question()
            own = match.options["hobbies"][match.seat]
            assert HOBBY_OF[question.facts["motif"]] in [x.key for x in question.options]
            assert sorted((x.key in own, x.move) for x in question.options) == [
                (False, "leave"),
                (True, "claim"),
            ]


@given(st.data(), st.integers(0, 2**32))
@settings(max_examples=60)
def test_deals_that_differ_only_under_unturned_cups_look_the_same(data, seed):
    one = data.draw(new_matches(GAMES["hobby"]))
    other = Match("hobby", one.players, one.options)
    dice = Random(seed)
    deal = one.draw(dice)
    cups = [tile for tile in deal.split() if tile.endswith("cup")]
    a, b = dice.sample(cups, 2)
    one.play(deal)
    other.play(" ".join({a: b, b: a}.get(tile, tile) for tile in deal.split()))
    secret = {deal.split().index(a), deal.split().index(b)}

    def seen(match):
        wanted = [choose(match, skill, Random(seed)) for skill in Skill if match.legal()]
        views = match.view(True), match.view(False)
        return views, match.events, match.question(), match.standing(), wanted

    while not any(event.facts.get("field") in secret for event in one.events):
        assert seen(one) == seen(other)
        if one.winners:
            break
        move = dice.choice(one.legal()) if one.legal() else one.draw(dice)
        one.play(move)
        other.play(move)


def test_a_missed_practice_motif_comes_round_again_but_not_at_once():
    match = played("practice", 1, ["build riding", "pair riding-2 drawing-1", "choose drawing-1"])
    assert match.view().found == ()
    with pytest.raises(IllegalMoveError):
        match.play("pair riding-2 drawing-1")
    list(steps(match, 1, Skill.CLEVER))
    assert "saddle" in match.view().found
    assert len(match.view().found) == 8, "the ninth piece is a gift"
    assert match.events[-1].tone is Tone.WIN


def test_the_right_practice_answer_is_not_always_first():
    match = played("practice", 1, ["build riding"])
    firsts = {
        HOBBY_OF[match.question().options[0].key] == "riding"
        for _ in steps(match, 1)
        if match.legal()
    }
    assert firsts == {True, False}
