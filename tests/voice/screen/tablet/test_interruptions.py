"""Lost Wi-Fi, a locked screen, a reload and a restart, in real Chromium over HTTPS."""

import time
from contextlib import closing
from random import Random

import pytest

from rollalong.engine.tables.log import Played
from rollalong.voice.screen.tablet.pairing import Pairings
from tests.voice.screen.browser import ON_LOOPBACK, Finger, started, stored_table
from tests.voice.screen.tablet.wifi import Wifi

pytestmark = pytest.mark.slow

TWO_CHILDREN = ("--game", "jumbolino", "--children", "2", "--rules", "printed", "--seed", "1")
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def answers():
    """The moves that a child touches for. The table throws again for a double before they do."""
    log = [entry for entry in stored_table().log if isinstance(entry.kind, Played)]
    return [x for x in log if x.kind is Played.BY_HAND or x.detail.startswith("roll")]


def come_back(finger):
    """Wait until the page plays again. If it asks for a touch first, it gets one."""
    covers = "body[data-cover=''], body[data-cover=start]"
    finger.page.wait_for_selector(covers, state="attached")
    if finger.page.get_attribute("body", "data-cover") == "start":
        finger.start()


def test_twenty_cuts_at_random_moments_lose_and_double_nothing(browser):
    whim, touched = Random(1), {}
    cuts = whim.sample(["closed"] * 8 + ["silent"] * 2 + ["lock"] * 5 + ["reload"] * 5, 20)
    with (
        started(*ON_LOOPBACK, "--speed", "2", *TWO_CHILDREN) as program,
        closing(Wifi(program.host)) as wifi,
    ):
        finger = Finger(browser, proxy=wifi.proxy).open(program.link).start()

        def touch():
            question = finger.question()
            first = finger.page.locator(".offered").first.get_attribute("data-key")
            touched[question] = "roll" if first == "mat" else first.removesuffix("-booth")
            finger.pause()
            finger.tap(".offered")
            return question

        for cut in cuts:
            # Before a touch, while it is on its way, or while its move is being told.
            if whim.random() < 0.8:
                touch()
            time.sleep(whim.choice([0, 0.01, 1.5]) * whim.random())
            if cut == "reload":
                finger.page.reload()
            elif cut == "lock":
                finger.page.evaluate(HIDE, True)
                time.sleep(whim.random() / 2)
                finger.page.evaluate(HIDE, False)
            else:
                wifi.cut(silently=cut == "silent")
                finger.await_cover("offline")
                wifi.restore()
            come_back(finger)
        finger.question(touch())
        # A touch that was lost on its way leaves its question open, and is given again.
        moves = answers()
    assert len(moves) >= len(touched) > 10
    assert all(key in move.detail for key, move in zip(touched.values(), moves, strict=False))
    assert all(move.kind is Played.BY_TABLE for move in moves[len(touched) :])
    assert finger.faults == []


def test_after_a_restart_the_same_question_comes_with_no_touch(browser):
    with started(*ON_LOOPBACK, "--mute", "--game", "jigsaw", "--set", "pieces=6") as program:
        finger = Finger(browser).open(program.link).start()
        for _ in range(3):
            question = finger.question()
            finger.answer()
            finger.question(question)
    finger.await_cover("offline")
    before = stored_table()
    with started("--tablet", "--listen", program.host, "--mute") as again:
        finger.await_cover("")
        finger.question()
        assert finger.count(".loose.offered") == 4
        assert (stored_table().id, stored_table().log) == (before.id, before.log)
        assert "Hello" not in again.text


def test_the_screen_stays_awake_only_during_a_game_and_a_revoked_tablet_pairs_again_by_code(
    browser,
):
    lock = """{
        window.locks = 0;
        const lock = () => ({ released: false, release() { this.released = true; locks--; } });
        navigator.wakeLock.request = async () => (locks++, lock());
    }"""
    with started(*ON_LOOPBACK, "--mute", *TWO_CHILDREN) as program:
        finger = Finger(browser)
        finger.context.add_init_script(lock)
        question = finger.open(program.link).start().question()
        assert finger.page.evaluate("locks") == 1
        finger.pause()
        finger.tap("#shortcuts [data-key$=stop]")
        finger.question(question)
        assert finger.choose("answer-stop") == ""
        finger.page.wait_for_function("() => locks === 0")
        Pairings().revoke(*Pairings().devices())
        finger.page.get_by_text("rollalong tablets pair").wait_for()
        finger.page.get_by_label("Short code").fill(Pairings().invite().code)
        finger.page.get_by_role("button").tap()
        finger.await_cover("start")
