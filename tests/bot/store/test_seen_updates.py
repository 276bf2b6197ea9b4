from rollalong.bot.store import seen_updates
from rollalong.engine.tables.timers import DAY


def test_updates_are_remembered_for_two_days(store):
    with store.writing() as db:
        assert seen_updates.add(db, 2**31 + 5, 0)
        seen_updates.prune(db, DAY)
        assert not seen_updates.add(db, 2**31 + 5, DAY)
        seen_updates.prune(db, 3 * DAY)
        assert seen_updates.add(db, 2**31 + 5, 3 * DAY)
