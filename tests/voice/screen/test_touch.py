"""A whole visit by touch, in a real browser, on a machine with no microphone or keys."""

import re
import shutil

import pytest

from rollalong.engine.store.database import Store
from rollalong.engine.tables.table import Status
from tests.voice.dialogue.text_devices import last_table
from tests.voice.program import running
from tests.voice.pulse import no_sound  # noqa: F401

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_sound")]
QUIET = ["gpu", "quic", "background-networking", "component-update", "sync"]
DOUBLE_TOUCH_MS = 600


@pytest.fixture
def page():
    playwright = pytest.importorskip("playwright.sync_api")
    chromium = shutil.which("chromium") or pytest.skip("needs chromium")
    flags = ["--no-first-run", *(f"--disable-{feature}" for feature in QUIET)]
    with playwright.sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=flags)
        yield browser.new_page(viewport={"width": 1024, "height": 768}, has_touch=True)
        browser.close()


def address_of(process):
    return next(found[0] for line in process.stdout if (found := re.search(r"http://\S+", line)))


def test_a_whole_visit_is_played_by_touch(page):
    fetched, faults = [], []
    page.on("request", lambda request: fetched.append(request.url))
    page.on("pageerror", faults.append)
    page.on("response", lambda response: response.ok or faults.append(response.url))
    page.clock.install()
    with running("--screen", "--seed", "3", "--set", "pieces=3", seconds=100) as process:
        page.goto(address := address_of(process))
        options = page.locator("#options")
        while True:
            options.locator("button").first.wait_for()
            keys = options.get_attribute("data-keys")
            wanted = options.locator("[src$=hobby], [src$=children-1], [src$=goodbye]")
            button = wanted if wanted.count() else options.locator("button").first
            assert page.inner_text("body").strip() == ""
            assert options.locator("button").first.evaluate("x => x.offsetWidth") > 150
            if "goodbye" in keys:
                page.wait_for_function("() => document.getElementById('board').naturalWidth > 0")
            page.clock.fast_forward(DOUBLE_TOUCH_MS)
            button.tap()
            page.locator(f"#options:not([data-keys='{keys}'])").wait_for()
            if "goodbye" in keys:
                break
        page.locator("#options > img[src$=goodbye]").wait_for()
        assert process.wait() == 0
    with Store() as store:
        assert (last_table(store).game, last_table(store).status) == ("hobby", Status.FINISHED)
    assert all(url.startswith(address) for url in fetched)
    assert faults == []


def test_the_second_half_of_a_double_touch_does_not_answer_the_next_question(page):
    touches = []
    page.on("request", lambda request: request.post_data and touches.append(request.post_data))
    page.clock.install(time=0)
    page.clock.pause_at(1000)
    with running("--screen", "--mute", "--game", "practice") as process:
        page.goto(address_of(process))
        for question in ("1:", "2:"):
            page.locator(f"#options[data-keys^='{question}'] button").first.tap()
        page.clock.fast_forward(DOUBLE_TOUCH_MS)
        page.locator("#anytime [src$=help]").tap()
        page.locator("#options[data-keys^='3:']").wait_for()
    assert [touch[:2] for touch in touches] == ["1:", "2:"]
    assert touches[1].endswith("help")
