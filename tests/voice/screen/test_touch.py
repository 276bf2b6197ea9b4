"""Games by touch, in real Chromium, with the microphone refused."""

import pytest

from rollalong.engine.tables.log import Played
from rollalong.engine.tables.table import Status
from tests.voice.pulse import wait_until
from tests.voice.screen.browser import (
    NO_HOLDS,
    ON_LOOPBACK,
    PATIENT,
    PHONE,
    TABLET,
    Finger,
    started,
    stored_table,
)

pytestmark = pytest.mark.slow

GAMES = {
    "jumbolino": ("--set goal=1 --set artists=3 --level add", {"board", "button"}),
    "hobby": ("--set pieces=3 --level count", {"board", "button"}),
    "practice": ("--set pieces=3", {"board"}),
    "jigsaw": ("", {"board", "button", "drag", "touch, then place"}),
}
TWO_CHILDREN = ("--game", "jumbolino", "--children", "2", "--rules", "printed", "--seed", "1")
FITS = """() => [...document.querySelectorAll("button, .board")].filter((x) => x.offsetWidth)
    .map((x) => x.getBoundingClientRect())
    .every((x) => x.width >= 44 && x.left >= -1 && x.top >= -1
        && x.right <= innerWidth + 1 && x.bottom <= innerHeight + 1)"""


def answers():
    return sum(entry.kind is Played.BY_HAND for entry in stored_table().log)


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["1024x768", "390x844"])
@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_by_touch_and_ends_at_the_start_picture(browser, game, size):
    (rules, ways), sums = GAMES[game], []

    def check_page():
        finger.settle()
        if finger.count("#options [src*=number-]"):
            sums.append(finger.count("#overlay [data-key^=pip-]"))
        assert finger.page.evaluate(FITS)
        assert finger.page.inner_text("body").strip() == "", "a child cannot read"

    with started(*ON_LOOPBACK, "--mute", "--game", game, "--seed", "3", *rules.split()) as program:
        finger = Finger(browser, size).open(program.link).start()
        assert finger.play(check_page) == ways
        assert stored_table().status is Status.FINISHED
        assert all(sums) and bool(sums) == ("--level" in rules), "a sum shows its pips"
        assert finger.start().question(), "the program keeps running"
    assert all(program.host in url for url in finger.fetched)
    assert finger.faults == []


def test_a_whole_visit_is_played_on_this_computers_screen(browser):
    wanted = ["goodbye", "children-1", "practice", "more"]
    with started("--screen", "--mute", "--seed", "3", "--set", "pieces=3") as program:
        finger = Finger(browser).open(program.link)
        assert program.link.startswith("http://127.0.0.1:")
        question = finger.question()
        while question:
            keys = {key.removeprefix("answer-"): key for key in finger.options()}
            is_animal = keys.keys() & {"lion", "rabbit", "frog", "panda", "monkey", "elephant"}
            key = next((keys[x] for x in wanted if x in keys and not is_animal), None)
            question = finger.choose(key or finger.options()[0])
        finger.await_cover("over")
        assert program.process.wait(20) == 0
    assert (stored_table().game, stored_table().status) == ("practice", Status.FINISHED)
    assert finger.faults == []


@pytest.mark.parametrize(("spot", "gap"), [("#options", 0.8), ("#board", 0.8), ("#options", 0.63)])
def test_touching_on_and_on_never_answers_a_question_that_was_not_shown(browser, spot, gap):
    """The page's clock stands still but for the gaps, so a busy machine cannot stretch them."""
    with started(*ON_LOOPBACK, "--mute", *TWO_CHILDREN) as program:
        finger = Finger(browser).open(program.link).start()
        first, place = finger.question(), finger.centre(spot)
        finger.page.evaluate("clock.stopped = performance.now()")
        finger.pause()
        finger.page.touchscreen.tap(*place)
        second = finger.question(first)
        for _ in range(15):
            finger.pause(gap)
            finger.page.touchscreen.tap(*place)
        assert (finger.question(), answers()) == (second, 1)
        finger.choose(finger.options()[0])
        assert sum("/touch?" in url for url in finger.fetched) == 2, "after a pause, a touch counts"


def test_in_real_time_steady_touching_answers_only_what_has_been_on_the_page(browser):
    watch = """() => {
        window.answered = [];
        const shown = {}, send = fetch;
        new MutationObserver(() => (shown[document.body.dataset.offer] ??= performance.now()))
            .observe(document.body, { attributes: true });
        window.fetch = (url, options) => {
            if (url.startsWith("/touch"))
                answered.push(performance.now() - (shown[options.body.split(":")[0]] ?? -1e9));
            return send(url, options);
        };
    }"""
    with started(*ON_LOOPBACK, "--speed", "2", *TWO_CHILDREN, setup=PATIENT) as program:
        finger = Finger(browser).open(program.link).start()
        finger.page.evaluate(watch)
        finger.question()
        finger.page.wait_for_selector("body.live[data-waiting=hand]")
        place = finger.centre("#options")
        for _ in range(14):
            finger.page.touchscreen.tap(*place)
            assert finger.page.locator("#shortcuts [data-key$=stop]").is_visible()
            finger.page.wait_for_timeout(800)
        shown_for = finger.page.evaluate("answered")
    assert shown_for and min(shown_for) >= 300
    assert "touch" in program.text.lower() and "Say: roll" not in program.text


def test_a_piece_in_the_wrong_place_comes_back_and_then_its_place_glows(browser):
    with started(*ON_LOOPBACK, "--mute", "--game", "jigsaw", "--set", "pieces=4") as program:
        finger = Finger(browser).open(program.link).start()
        finger.question()
        question = finger.choose(finger.options()[0])
        finger.settle()
        start, (x, y) = finger.piece()
        middle = finger.centre("[data-key$=-ground]")
        for _ in range(2):
            assert finger.count(".hint") == 0
            finger.drag(start, (2 * middle[0] - x, 2 * middle[1] - y))
            finger.settle()
            assert finger.piece()[0] == pytest.approx(start, abs=1)
        assert (finger.count(".hint"), finger.question()) == (1, question)
        finger.drag(start, (x, y))
        finger.question(question)
        assert (finger.count(".hint"), finger.count(".loose")) == (0, 3)


def test_with_reduced_motion_nothing_moves(browser):
    count = """{
        window.animated = 0;
        const animate = Element.prototype.animate;
        Element.prototype.animate = function (...x) { animated++; return animate.apply(this, x); };
    }"""
    moved = {}
    with started(*ON_LOOPBACK, "--mute", *TWO_CHILDREN) as program:
        finger = Finger(browser)
        finger.context.add_init_script(count)
        finger.open(program.link).start()
        for wish in ("reduce", "no-preference"):
            finger.page.emulate_media(reduced_motion=wish)
            for _ in range(2):
                finger.question()
                finger.choose(finger.options()[0])
            moved[wish] = finger.page.evaluate("animated + document.getAnimations().length")
    assert moved["reduce"] == 0 < moved["no-preference"]


def test_an_idle_game_naps_and_any_touch_wakes_it(browser):
    hasty = NO_HOLDS + "from rollalong.voice.devices import input; input.TOUCH_SECONDS = 0\n"
    with started("--screen", "--mute", *TWO_CHILDREN, setup=hasty) as program:
        finger = Finger(browser).open(program.link)
        finger.await_cover("nap")
        asleep = len(program.lines)
        finger.page.touchscreen.tap(5, 5)
        wait_until(lambda: any("[1]" in line for line in program.lines[asleep:]))
