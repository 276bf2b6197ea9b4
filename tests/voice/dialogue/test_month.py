"""Thirty days with one short game a day."""

from collections import Counter

import pytest

from rollalong.engine.counting import Level
from rollalong.engine.tables.seats import ANIMALS
from rollalong.locales import languages, words_in
from tests.golden import assert_golden
from tests.voice.dialogue.children import eager, offered
from tests.voice.dialogue.month import (
    DICE_GAMES,
    levels,
    month,
    rolls_with_a_reward,
    speeches,
    words_for_an_answer,
)

pytestmark = pytest.mark.slow
dice_games = pytest.mark.parametrize("game", DICE_GAMES)


def stubborn(seed):
    """Always wants the same hobby and artist, and of two endings or attractions the same one."""
    whim = eager(seed)

    def child(choices):
        favourites = [x for x in choices if x.key in ("riding", "clown") and not x.is_aside]
        if len(options := offered(choices)) == 2 and not favourites:
            return min(options, key=lambda x: x.key)
        return favourites[0] if favourites else whim(choices)

    return child


@dice_games
@pytest.mark.parametrize("language", languages())
def test_a_month_in_each_language(game, language):
    days = list(month(game, 0, language))
    for day in (1, 20):
        assert_golden(f"month-{language}-{game}-day-{day}", days[day - 1].text)
    assert words_for_an_answer(days) <= 18
    assert max(words for day in days for words in speeches(day)) < 40


@dice_games
@pytest.mark.parametrize(("seed", "child"), [(1, eager), (2, stubborn)])
def test_every_day_has_a_new_ending_and_no_number_question_wears_out(game, seed, child):
    days = list(month(game, seed, otherwise=child))
    assert all(day.new_endings for day in days)
    assert all(len({x.key for x in day.numbers}) == len(day.numbers) for day in days)
    asked = Counter(question.key for day in days for question in day.numbers)
    assert max(asked.values()) <= 0.15 * asked.total()
    introductions = {words_in("en").line(f"say-{animal}-meet") for animal in ANIMALS}
    assert len(introductions & {line for day in days for line in day.said}) == len(ANIMALS) - 1


@pytest.mark.parametrize("accuracy", [0.9, 0.75])
def test_two_in_three_hobby_rolls_bring_a_piece_a_star_or_a_discovery(accuracy):
    days = list(month("hobby", 3, accuracy=accuracy))
    rolls = [roll for day in days for roll in rolls_with_a_reward(day)]
    assert sum(rolls) >= len(rolls) * 2 / 3


@dice_games
@pytest.mark.parametrize("seed", range(5))
def test_one_error_in_ten_reaches_subtract_and_guessing_stays_at_count(game, seed):
    assert Level.SUBTRACT in levels(game, seed, 0.9)
    assert set(levels(game, seed, None)) == {Level.COUNT}
