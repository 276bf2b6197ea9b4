from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import pytest

from rollalong.bot.messages.time_zones import PLACES, places_at
from rollalong.engine.tables.timers import HOUR


@pytest.mark.parametrize("month", [1, 7])
def test_every_place_can_be_reached_by_one_that_keeps_its_time(month):
    now = datetime(2027, month, 15, 9, 20, tzinfo=UTC).timestamp()
    later = [now + day * 24 * HOUR for day in range(0, 360, 10)]

    def clocks(place):
        return [datetime.fromtimestamp(x, ZoneInfo(place)).time() for x in later]

    for place in (*PLACES, "Europe/Vienna", "America/Detroit", "Australia/Perth", "Asia/Hong_Kong"):
        rows = places_at(clocks(place)[0].hour, now)
        assert clocks(place) in [clocks(row[0]) for row in rows], place
