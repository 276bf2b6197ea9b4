"""Games by touch, in real Chromium, with the microphone refused."""

import pytest

from rollalong.engine.tables.log import Played
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.tables.table import Status
from rollalong.voice.settings import load_settings
from tests.voice.pulse import wait_until
from tests.voice.screen.browser import (
    NO_HOLDS,
    ON_LOOPBACK,
    PATIENT,
    PHONE,
    TABLET,
    TARGETS,
    Finger,
    started,
    stored_table,
)
from tests.voice.screen.tappers import HABITS, SHORT_GAMES, WATCH, Tapper

pytestmark = pytest.mark.slow

TWO_CHILDREN = ("--game", "jumbolino", "--children", "2", "--rules", "printed", "--seed", "1")
MISFITS = """(targets) => [...document.querySelectorAll(`${targets}, button, #host, .board`)]
    .filter((x) => x.offsetWidth)
    .map((x) => [x, x.getBoundingClientRect()])
    .filter(([x, box]) => Math.min(box.width, box.height) < (x.matches(targets) ? 64 : 44)
        || Math.min(box.left, box.top, innerWidth - box.right, innerHeight - box.bottom) < -1)
    .map(([x, box]) => [x.dataset.key ?? x.id, box.width])"""

NOT_MOVES = ("number-", "ending-", "circus-", "go-on", *ANIMALS)
"""How the keys of the answers to the conversation's own questions begin."""


def extra_rolls():
    """The table throws again for the child's double, and they touch the dice to see it."""
    log = stored_table().log
    return sum(x.kind is Played.BY_TABLE and x.seat == 0 and "roll" in x.detail for x in log)


def answers():
    return sum(entry.kind is Played.BY_HAND for entry in stored_table().log)


@pytest.mark.parametrize("size", [TABLET, PHONE], ids=["1024x768", "390x844"])
@pytest.mark.parametrize("game", SHORT_GAMES)
def test_children_who_touch_on_and_on_each_finish_a_game_by_themselves(browser, game, size):
    rules, sums = SHORT_GAMES[game], []

    def check_page():
        finger.settle()
        if finger.count("#options [src*=number-]"):
            sums.append(finger.count("#overlay [data-key^=thing-]"))
            assert finger.page.locator("#board").is_visible(), "what is counted stays in view"
        assert finger.page.evaluate(MISFITS, TARGETS) == []
        assert finger.page.inner_text("body").strip() == "", "a child cannot read"

    with started(*ON_LOOPBACK, "--mute", "--game", game, "--seed", "3", *rules.split()) as program:
        finger = Finger(browser, size)
        finger.context.add_init_script(WATCH)
        finger.open(program.link)
        for seed, (name, habit) in enumerate(HABITS.items()):
            sent = Tapper(finger, habit, seed).play(check_page if seed == 0 else lambda: None)
            assert stored_table().status is Status.FINISHED, name
            moves = [x for x in sent if x["key"] != "cup" and not x["key"].startswith(NOT_MOVES)]
            assert len(moves) == answers() + extra_rolls(), name
            for answer in (x for x in sent if not x["key"].startswith("piece")):
                assert answer["shown_for"] >= 499 and 0 <= answer["asked_for"] <= 2001, name
        assert all(sums) and bool(sums) == ("--level" in rules)
    assert all(program.host in url for url in finger.fetched)
    assert finger.faults == []


def test_a_whole_visit_is_played_on_this_computers_screen_with_captions(browser):
    flags = ("--screen", "--mute", "--captions", "--seed", "3", "--set", "pieces=3")
    with started(*flags) as program:
        finger = Finger(browser, PHONE).open(program.link)
        assert program.link.startswith("http://127.0.0.1:")
        finger.choose("answer-children-1")
        finger.settle()
        assert (len(finger.options()), finger.page.evaluate(MISFITS, TARGETS)) == (6, [])
        assert "animal" in finger.page.inner_text("#caption")
        for key in ("elephant", "practice"):
            finger.choose(key)
        while "answer-goodbye" not in finger.options():
            finger.choose()
        assert finger.count("[data-key=crown-0]") == 1
        finger.choose("intent-album")
        lines = len(program.lines)
        finger.choose("page-football")
        finger.choose()
        assert len(program.lines) > lines + 4, "its story is told again"
        finger.choose("answer-resume")
        assert finger.choose("answer-goodbye") == ""
        finger.await_cover("over")
        assert program.process.wait(20) == 0
    assert (stored_table().animals, stored_table().status) == (["elephant"], Status.FINISHED)
    assert load_settings().captions
    assert finger.faults == []


def test_in_real_time_steady_touching_waits_for_each_question_and_outlasts_a_stop(browser):
    with started(*ON_LOOPBACK, "--speed", "2", *TWO_CHILDREN, setup=PATIENT) as program:
        finger = Finger(browser)
        finger.context.add_init_script(WATCH)
        finger.open(program.link).start().question()
        dice = finger.centre("[data-key=mat]")
        finger.page.wait_for_selector("body.live")
        finger.tap("[data-key=answer-stop]")
        while len(sent := finger.page.evaluate("seen.answers")) < 4:
            finger.page.wait_for_timeout(950)
            finger.page.touchscreen.tap(*dice)
    assert [answer["key"] for answer in sent] == ["answer-stop", "answer-resume", "roll", "roll"]
    assert all(answer["shown_for"] >= 499 and answer["asked_for"] >= 0 for answer in sent)
    assert "touch" in program.text.lower() and "Say: roll" not in program.text


def test_a_piece_in_the_wrong_place_comes_back_and_then_its_place_glows(browser):
    with started(*ON_LOOPBACK, "--mute", "--game", "jigsaw", "--set", "pieces=4") as program:
        finger = Finger(browser).open(program.link).start()
        finger.question()
        question = finger.choose()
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
        finger = Finger(browser, reduced_motion="reduce")
        finger.context.add_init_script(count)
        finger.open(program.link).start()
        for wish in ("reduce", "no-preference"):
            finger.page.emulate_media(reduced_motion=wish)
            for _ in range(2):
                finger.choose()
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
