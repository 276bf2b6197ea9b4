import pytest

from rollalong.bot.store import uptime
from rollalong.engine.tables.timers import DAY


@pytest.mark.parametrize("step", [5 * DAY, -5 * DAY, -100])
def test_uptime_goes_on_at_its_own_pace_after_a_step_of_the_clock(store, step):
    now = 1e9
    with store.writing() as db:
        uptime.heartbeat(db, now)
        before = uptime.read(db, now)
        uptime.heartbeat(db, now + step)
        after = uptime.read(db, now + step)
        assert 0 <= after - before <= uptime.HEARTBEAT_GRACE
        assert uptime.read(db, now + step + 30) == after + 30
