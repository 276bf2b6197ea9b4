"""Short forms of `python -m tests.soak`."""

from dataclasses import replace

import pytest

from rollalong.engine.game import Preset
from tests.soak.run import REAL_LIMITS, Plan, soak

pytestmark = pytest.mark.slow

SHORT = Plan(
    chats=8,
    acts=400,
    kills=2,
    clock_steps=4,
    stopped_children=1,
    vanishing_topics=2,
    restores=1,
    erasures=1,
    limit_scale=100,
    presets=(Preset.SHORT,),
)


@pytest.mark.parametrize("postgres", [False, True], ids=["sqlite", "postgresql"])
def test_nothing_is_lost_repeated_stuck_or_untrue(request, postgres):
    if postgres:
        request.getfixturevalue("postgres_server")  # for its skip
    report = soak(replace(SHORT, postgres=postgres))
    assert report.is_clean, str(report)
    assert report.counts["moves"] > 50 and report.counts["calls that failed"] > 20
    assert report.counts["games put back"] > 0 and report.counts["erasures"] == 2


def test_telegrams_real_limits_earn_no_429():
    report = soak(replace(REAL_LIMITS, chats=80, acts=500))
    assert report.is_clean, str(report)
    assert report.counts["messages"] > 100
