from hypothesis import given
from hypothesis import strategies as st

from rollalong.engine.tables import nights
from rollalong.engine.tables.timers import DAY, HOUR


def test_eight_waking_hours_from_the_evening_end_the_next_afternoon():
    assert nights.after_waking(20 * HOUR, 8 * HOUR) == DAY + 14 * HOUR


@given(st.integers(-DAY, 9 * DAY), st.integers(0, 3))
def test_a_wait_of_whole_days_is_never_shorter_and_never_ends_at_night(start, days):
    end = nights.after_waking(start, days * nights.WAKING_DAY)
    assert not nights.is_night(end)
    assert 0 <= end - start - days * DAY <= DAY - nights.WAKING_DAY
