import pytest

from tests.bot import family


@pytest.mark.slow
@pytest.mark.parametrize("game", ["jumbolino", "hobby"])
def test_a_family_in_three_time_zones_finishes_within_a_week_and_is_never_woken(game):
    pace = family.measure(game, games=9)
    assert pace.median_days <= 7
    assert pace.night_mentions == 0
    assert pace.mentions_a_day <= 2
    assert pace.childs_own_rolls >= 0.9
