"""How smooth the page is on a slow tablet. It needs Chromium."""

from statistics import median

from tests.benchmarks.figure import Figure, p95
from tests.benchmarks.voice import room
from tests.voice.screen.browser import ON_LOOPBACK, PHONE, TABLET, Finger, chromium, started
from tests.voice.screen.tappers import HABITS, SHORT_GAMES, WATCH, Tapper

SLOWDOWN = 4
# A touch's response has been drawn when the second frame after it begins.
MEASURE = """() => {
    window.times = { frames: [], touches: [] };
    const frame = (last) => requestAnimationFrame((now) => {
        if (last) times.frames.push(now - last);
        frame(now);
    });
    frame();
    addEventListener("pointerdown", ({ timeStamp }) => requestAnimationFrame(() =>
        requestAnimationFrame(() => times.touches.push(clock.real() - timeStamp))));
}"""


def page():
    """Each game, spoken and played by a child who touches every 0.9 s, on a slowed processor."""
    with room(), chromium() as browser:
        empty = _slowed(Finger(browser))
        empty.page.wait_for_timeout(3000)
        frame = median(empty.page.evaluate("times.frames"))
        empty.context.close()
        for size in (TABLET, PHONE):
            times = [_played(browser, size, game) for game in SHORT_GAMES]
            touches, frames = (
                [x for each in times for x in each[k]] for k in ("touches", "frames")
            )
            # Frames come on the screen's beat, so their times differ from its multiples by noise.
            beats = [round(each / frame) * frame for each in frames]
            within = sum(each <= 2 * frame for each in beats) / len(beats)
            at, baseline = f"At {size[0]}x{size[1]}", (frame, "a frame of an empty page")
            yield Figure(f"{at}, touch to response, p95", p95(touches), " ms", *baseline, at_most=6)
            yield Figure(f"{at}, the slowest of {len(touches)} touches", max(touches), " ms")
            yield Figure(f"{at}, a frame, p95", p95(beats), " ms", *baseline, at_most=2)
            yield Figure(f"{at}, of {len(beats)} frames, within two beats", 100 * within, "%")


def _slowed(finger):
    finger.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    finger.page.evaluate(MEASURE)
    return finger


def _played(browser, size, game):
    flags = ("--game", game, "--seed", "3", "--speed", "2", *SHORT_GAMES[game].split())
    with started(*ON_LOOPBACK, *flags, setup="") as program:
        finger = Finger(browser, size)
        finger.context.add_init_script(WATCH)
        _slowed(finger.open(program.link))
        Tapper(finger, HABITS["every 0.9 s"], 0, in_real_time=True).play()
        times = finger.page.evaluate("times")
        finger.context.close()
    return times
