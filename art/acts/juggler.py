"""The juggler's acts: a catch, odd things to juggle, and a spinning stick."""

from rollalong.art.acts.moves import (
    CHEERS,
    STAND,
    at,
    circle,
    flash,
    hidden,
    leap,
    pop,
    sway,
    twirl,
    walk,
)
from rollalong.art.acts.script import HERO, Act, Ending, Repertoire, beat
from rollalong.art.motions import Pose


def _juggled(laps: int, start: float) -> list[Pose]:
    return circle(at(400, 270), 140, 150, laps, start)


def _caught(high: Pose, low: Pose, wait: int) -> list[Pose]:
    """Hang in the air for so many steps, and then drop."""
    return [*[high] * wait, *[low] * (6 - wait)]


_BALLS = {"ball-red": 70, "ball-blue": 70, "ball-green": 70}
_JUGGLING = beat(
    2.6,
    line="enter",
    hero=sway(STAND, 4, 3),
    ball_red=_juggled(2, 0),
    ball_blue=_juggled(2, 1 / 3),
    ball_green=_juggled(2, 2 / 3),
)

_RED, _BLUE, _GREEN = at(400, 70), at(510, 100), at(290, 100)
_CATCH = Act(
    {
        HERO: 330,
        **_BALLS,
        "bird": 120,
        "bird.2": 120,
        "bird.3": 120,
        "hat": 210,
        "cone": 170,
        "scoops": 230,
        "sparkle": 170,
        "confetti": 800,
    },
    [
        _JUGGLING,
        beat(
            2.6,
            sound="slide-up",
            line="throw",
            ball_red=[_RED] * 2,
            ball_blue=[_BLUE] * 2,
            ball_green=[_GREEN] * 2,
        ),
    ],
    [
        Ending(
            "nose",
            [
                beat(
                    4.1,
                    sound="boing",
                    line="nose",
                    ball_red=_caught(_RED, at(400, 295), 1),
                    ball_blue=_caught(_BLUE, at(400, 230), 2),
                    ball_green=_caught(_GREEN, at(400, 165), 3),
                ),
                beat(
                    2.4,
                    sound="applause",
                    line="nose-2",
                    hero=sway(STAND, 4, 2),
                    ball_blue=[at(x, 230) for x in (412, 388, 412, 388, 400)],
                    ball_green=[at(x, 165) for x in (430, 370, 430, 370, 400)],
                    confetti=CHEERS,
                ),
            ],
        ),
        Ending(
            "hat",
            [
                beat(
                    3,
                    sound="slide-down",
                    line="hat",
                    hat=[at(570, 400, 180)],
                    ball_blue=leap(_BLUE, at(570, 400), 20, rest=24),
                    ball_red=leap(_RED, at(570, 400), 80, rest=12),
                    ball_green=leap(_GREEN, at(570, 400), 150, rest=4),
                ),
                beat(
                    3.2,
                    sound="magic",
                    line="hat-2",
                    bird=walk(hidden(570, 380), at(250, 130, wide=-1), 5, 12, 30),
                    bird__2=walk(hidden(570, 380), at(450, 100), 5, -12, 30),
                    bird__3=walk(hidden(570, 380), at(630, 170), 5, 12, 30),
                ),
            ],
        ),
        Ending(
            "cone",
            [
                beat(
                    3,
                    sound="pop",
                    line="cone",
                    cone=[at(540, 390)],
                    ball_blue=_caught(_BLUE, at(540, 305), 0),
                    ball_green=_caught(_GREEN, at(540, 242), 1),
                    ball_red=_caught(_RED, at(540, 179), 2),
                ),
                beat(
                    4.5,
                    sound="magic",
                    line="cone-2",
                    hero=[STAND, *sway(at(425, 390, 12), 3, 5)],
                    ball_blue=[hidden(540, 305)] * 5,
                    ball_green=[hidden(540, 242)] * 5,
                    ball_red=[hidden(540, 179)] * 5,
                    scoops=[*pop(540, 240), *[at(540, 240)] * 4],
                    sparkle=flash(590, 170, 4),
                ),
            ],
        ),
    ],
)

_PUT_AWAY = {
    "ball_red": [hidden(400, 120)] * 8,
    "ball_blue": [hidden(520, 345)] * 8,
    "ball_green": [hidden(280, 345)] * 8,
}
_ODD_THINGS = Act(
    {
        "rainbow": 620,
        HERO: 330,
        **_BALLS,
        "egg": 70,
        "egg.2": 70,
        "duck": 150,
        "sock": 110,
        "sock.2": 110,
        "sock.3": 110,
        "rain": 400,
        "cloud": 170,
        "cloud.2": 170,
        "cloud.3": 170,
        "puff": 170,
    },
    [_JUGGLING._replace(seconds=3.8)],
    [
        Ending(
            "egg",
            [
                beat(
                    3.4,
                    sound="whoosh",
                    line="egg",
                    hero=sway(STAND, 5, 4),
                    egg=_juggled(3, 0),
                    egg__2=_juggled(3, 0.5),
                    **_PUT_AWAY,
                ),
                beat(
                    2.2,
                    sound="slide-down",
                    line="egg-2",
                    egg=leap(at(400, 120), at(630, 550, 360), 90),
                    egg__2=[at(290, 350)],
                ),
                beat(
                    3,
                    sound="quack",
                    line="egg-3",
                    egg=[hidden(630, 550)] * 8,
                    puff=flash(630, 540, 6),
                    duck=[*pop(630, 520, 1), *walk(at(630, 520), at(560, 540), 4, 12, 50)],
                ),
            ],
        ),
        Ending(
            "sock",
            [
                beat(
                    3.4,
                    sound="whoosh",
                    line="sock",
                    hero=sway(STAND, 5, 4),
                    sock=_juggled(2, 0),
                    sock__2=_juggled(2, 1 / 3),
                    sock__3=_juggled(2, 2 / 3),
                    **_PUT_AWAY,
                ),
                beat(
                    2.6, sound="boing", line="sock-2", sock=leap(at(400, 120), at(390, 355), 60, 12)
                ),
                beat(
                    3,
                    sound="pop",
                    line="sock-3",
                    hero=[at(390, 380, -16), at(415, 405, 18), *[STAND] * 3],
                    puff=[hidden(450, 320), *flash(450, 320, 2)],
                    sock=[at(390, 345), at(470, 130, 200), at(540, -90, 400)],
                    sock__2=[at(520, 345), at(700, 230, 200), at(900, 120, 400)],
                    sock__3=[at(280, 345), at(100, 230, -200), at(-100, 120, -400)],
                ),
            ],
        ),
        Ending(
            "cloud",
            [
                beat(
                    2.8,
                    sound="whoosh",
                    line="cloud",
                    hero=sway(STAND, 4, 4),
                    cloud=_juggled(2, 0),
                    cloud__2=_juggled(2, 1 / 3),
                    cloud__3=_juggled(2, 2 / 3),
                    **_PUT_AWAY,
                ),
                beat(
                    2.6,
                    sound="splash",
                    line="cloud-2",
                    cloud__2=[at(510, 135)] * 4,
                    cloud__3=[at(290, 135)] * 4,
                    rain=[at(400, 320, opacity=0), *sway(at(400, 380), 3, 0, 30)],
                ),
                beat(
                    3,
                    sound="magic",
                    line="cloud-3",
                    cloud=[hidden(400, 120)] * 3,
                    cloud__2=[at(620, 360, scale=1.3)] * 2,
                    cloud__3=[at(180, 360, scale=1.3)] * 2,
                    rain=[at(400, 420, opacity=0)] * 3,
                    rainbow=pop(400, 220),
                ),
            ],
        ),
    ],
)

_STICK = at(520, 300)
_TIP = at(520, 200)
_HUGE = at(520, 150, scale=2.4)
_SPIN = Act(
    {
        "stick": 200,
        HERO: 330,
        "plate": 190,
        "umbrella": 240,
        "mouse": 130,
        "mouse.2": 130,
        "pizza": 170,
    },
    [beat(3.7, sound="drumroll", line="enter", hero=[STAND], stick=sway(_STICK, 9, 8))],
    [
        Ending(
            "plate",
            [
                beat(2, line="plate", stick=sway(_STICK, 6, 4), plate=twirl(_TIP, 4)),
                beat(
                    2.6,
                    sound="whoosh",
                    line="plate-2",
                    stick=[hidden(520, 300)] * 4,
                    hero=sway(STAND, 3, 7),
                    plate=circle(at(400, 250), 300, 160, 2),
                ),
                beat(3, sound="cymbal", line="plate-3", plate=sway(at(400, 226), 5, 14)),
            ],
        ),
        Ending(
            "umbrella",
            [
                beat(3, sound="whoosh", line="umbrella", umbrella=twirl(at(520, 180), 5)),
                beat(
                    3.7,
                    sound="slide-up",
                    line="umbrella-2",
                    hero=[at(410, 290, scale=0.85), at(420, 230, scale=0.7)],
                    stick=[at(512, 213, scale=0.85), at(504, 167, scale=0.7)],
                    umbrella=[
                        at(520 - step / 3, 180 - 2 * step, scale=1 - step / 160, wide=pose.wide)
                        for step, pose in enumerate(twirl(_TIP, 6))
                    ],
                ),
            ],
        ),
        Ending(
            "pizza",
            [
                beat(
                    3.7,
                    sound="slide-up",
                    line="pizza",
                    stick=sway(_STICK, 9, 4),
                    pizza=walk(_TIP, _HUGE, 12, 10, 0),
                ),
                beat(
                    4.5,
                    sound="tap",
                    line="pizza-2",
                    hero=[at(240, 390, -6)] * 4,
                    stick=[hidden(520, 300)] * 6,
                    mouse=[*[at(450, 540)] * 4, *walk(at(450, 540), at(560, 540), 6)],
                    mouse__2=[*[at(590, 540)] * 4, *walk(at(590, 540), at(700, 540), 6)],
                    pizza=[*[_HUGE] * 3, *walk(at(520, 385, 0, 2.2), at(630, 385, 0, 2.2), 6, 3)],
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([_CATCH, _ODD_THINGS, _SPIN])
