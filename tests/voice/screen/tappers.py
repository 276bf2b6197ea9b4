"""Seeded children who touch on and on, whatever the game is doing, in real Chromium."""

from itertools import count, cycle
from random import Random
from typing import NamedTuple

from tests.voice.screen.browser import TARGETS

# Notes each answer that the page sends, with how long its question had been shown and asked.
WATCH = """{
    const offers = {}, send = fetch, Source = EventSource;
    window.seen = { answers: [], slots: {} };
    window.EventSource = class extends Source {
        constructor(address) {
            super(address);
            this.addEventListener("message", ({ data }) => {
                const { offer, board } = JSON.parse(data).scene ?? {};
                for (const { key, slot } of board?.items ?? []) seen.slots[key] = slot;
                if (offer) offers[offer.id] ??= { shown: performance.now() };
                if (offer?.isAsked) offers[offer.id].asked ??= performance.now();
            });
        }
    };
    window.fetch = (url, options) => {
        if (url.startsWith("/touch")) {
            const [id, key] = options.body.split(":"), now = performance.now();
            const { shown, asked = Infinity } = offers[id];
            seen.answers.push({ id, key, shown_for: now - shown, asked_for: now - asked });
        }
        return send(url, options);
    };
}"""
LOOK = """(targets) => {
    const board = document.getElementById("board").getBoundingClientRect();
    const { offer, cover } = document.body.dataset, unit = board.width / 800;
    const places = [...document.querySelectorAll(targets)].map((target) => {
        const { x, y, width, height } = target.getBoundingClientRect();
        const slot = seen.slots[target.dataset.key], isHeld = target.matches(".held");
        const goal = slot && [board.x + slot.x * unit, board.y + slot.y * unit];
        return { middle: [x + width / 2, y + height / 2], goal, isHeld };
    });
    return { cover, places, offer, isAnswered: seen.answers.some((x) => x.id === offer) };
}"""
SHORT_GAMES = {
    "jumbolino": "--set goal=1 --set artists=3 --level add",
    "hobby": "--set pieces=3 --level count",
    "practice": "--set pieces=3 --children 2",
    "jigsaw": "--set pieces=4",
}
FINGER, PALM = (1, 9), (2, 60)
"""The id and radius of each contact."""
MOST_TOUCHES = 3000


class Habit(NamedTuple):
    gaps: tuple[float, ...]
    """Seconds between touches, in turn. With two, the second touch is on the spot of the first."""
    rests_a_palm: bool = False


HABITS = {
    "every 0.5 s": Habit((0.5,)),
    "every 0.9 s": Habit((0.9,)),
    "every 2 s": Habit((2,)),
    "double-taps": Habit((0.7, 1.0)),
    "rests a palm": Habit((1.0,), rests_a_palm=True),
}


class Tapper:
    """They touch something that is on offer, or else where they last touched."""

    def __init__(self, finger, habit, seed, *, in_real_time=False):
        """Otherwise the page's clock stands still but for the gaps, so no machine is too slow."""
        self._finger, self._habit, self._whim = finger, habit, Random(seed)
        self._in_real_time = in_real_time
        self._spot, self._palm = finger.centre("#table"), []

    def play(self, each=lambda: None):
        """From the start picture until it is back. Gives the answers that the page sent."""
        finger, gaps = self._finger.start(), self._habit.gaps
        stopped = "null" if self._in_real_time else "clock.stopped ?? clock.real()"
        finger.page.evaluate(f"seen.answers = []; clock.stopped = {stopped}")
        last = None
        for number, gap in zip(count(), cycle(gaps)):
            assert number < MOST_TOUCHES, "the child is locked out"
            if (view := self._look())["cover"] == "start":
                break
            if view["offer"] != last and not self._in_real_time:
                each()
            last = view["offer"]
            if number % len(gaps) == 0:
                self._aim(view["places"])
            if self._habit.rests_a_palm and number % 5 == 0 and view["places"]:
                self._move_palm(self._whim.choice(view["places"])["middle"])
            finger.contact("touchStart", *self._palm, (*self._spot, *FINGER))
            finger.contact("touchEnd", (*self._spot, *FINGER))
            if self._in_real_time:
                finger.page.wait_for_timeout(gap * 1000)
            else:
                self._look()
                finger.pause(gap)
        self._move_palm(None)
        return finger.page.evaluate("seen.answers")

    def _look(self):
        """With a stopped clock, the game takes no time between two questions."""
        view = self._finger.page.evaluate(LOOK, TARGETS)
        if self._in_real_time or (view["offer"] and not view["isAnswered"]):
            return view
        self._finger.question(view["offer"])
        return self._finger.page.evaluate(LOOK, TARGETS)

    def _aim(self, places):
        if held := [place for place in places if place["isHeld"]]:
            self._spot = held[0]["goal"]
        elif places:
            self._spot = self._whim.choice(places)["middle"]

    def _move_palm(self, spot):
        if self._palm:
            self._finger.contact("touchEnd", *self._palm)
        self._palm = [(*spot, *PALM)] if spot else []
        if spot:
            self._finger.contact("touchStart", *self._palm)
