"""How soon the bot looks again for erased people to wipe."""

import logging
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from rollalong.bot.store import wiping
from rollalong.system.outages import OutageLog

WORK_SECONDS = wiping.PAUSE_SECONDS / 4


def work():
    until = time.thread_time() + WORK_SECONDS
    while time.thread_time() < until:
        pass
    return True


def pause_after(wipe, failures=None):
    return wiping.wipe(SimpleNamespace(wipe=wipe), failures or OutageLog("Mended."))


def test_a_large_database_is_wiped_less_often():
    assert pause_after(work) >= 9 * WORK_SECONDS


def test_the_bots_other_work_does_not_put_off_the_next_wipe():
    with ThreadPoolExecutor() as pool:
        assert pause_after(lambda: pool.submit(work).result()) == wiping.PAUSE_SECONDS


def test_a_failure_is_logged_once_and_so_is_its_end(caplog):
    def fail():
        raise OSError("The disk is full.")

    caplog.set_level(logging.INFO)
    failures = OutageLog("Mended.")
    for wipe in (fail, fail, lambda: True, lambda: True):
        pause_after(wipe, failures)
    assert caplog.messages == ["The disk is full. Trying again.", "Mended."]
