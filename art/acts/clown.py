"""The clown's acts: a tumble, a bucket and a balloon."""

from rollalong.art.acts.moves import CHEERS, STAND, at, circle, flash, hidden, leap, pop, sway, walk
from rollalong.art.acts.script import HERO, Act, Ending, Repertoire, beat

_TRIPPED = at(300, 290, 35)
_IN_BATH = at(540, 320, 360, 0.85)
_ASLEEP = at(440, 470, 72, 0.9)
_TUMBLE = Act(
    {
        "pillow": 290,
        HERO: 330,
        "cake": 280,
        "bathtub": 370,
        "duck": 130,
        "splash": 260,
        "feather": 80,
        "feather.2": 80,
        "feather.3": 80,
        "confetti": 800,
    },
    [
        beat(2.3, sound="honk", line="enter", hero=walk(at(40, 390), at(230, 390), 4)),
        beat(3, sound="boing", line="trip", hero=leap(at(230, 390), _TRIPPED, 80, rest=12)),
    ],
    [
        Ending(
            "cake",
            [
                beat(
                    3.4,
                    sound="splash",
                    line="cake",
                    hero=leap(_TRIPPED, at(570, 380, 360), 110, rest=20),
                    cake=[at(570, 490)],
                ),
                beat(
                    2.6,
                    sound="applause",
                    line="cake-2",
                    hero=sway(at(570, 380, 360)),
                    confetti=CHEERS,
                ),
            ],
        ),
        Ending(
            "bathtub",
            [
                beat(
                    3,
                    sound="splash",
                    line="bathtub",
                    hero=leap(_TRIPPED, _IN_BATH, 110, rest=20),
                    bathtub=[at(540, 440)],
                    splash=[*[hidden(540, 380)] * 2, *flash(540, 330, 3)],
                ),
                beat(
                    4.1,
                    sound="quack",
                    line="bathtub-2",
                    duck=[*leap(hidden(420, 420), at(540, 140), 130), *sway(at(540, 140), 6, 12)],
                ),
            ],
        ),
        Ending(
            "pillow",
            [
                beat(
                    3,
                    sound="thud",
                    line="pillow",
                    hero=leap(_TRIPPED, _ASLEEP, 90, rest=20),
                    pillow=[at(560, 490)],
                    feather=[hidden(560, 490), *pop(400, 150)],
                    feather__2=[hidden(560, 490), *pop(550, 100)],
                    feather__3=[hidden(560, 490), *pop(670, 210)],
                ),
                beat(
                    4.1,
                    sound="music-box",
                    line="pillow-2",
                    hero=sway(_ASLEEP, 2, 1, 8),
                    feather=walk(at(400, 150), at(380, 410), 4, 35, 0),
                    feather__2=walk(at(550, 100), at(470, 370), 4, -35, 0),
                    feather__3=walk(at(670, 210), at(690, 540), 4, 35, 0),
                ),
            ],
        ),
    ],
)

_HELD = at(520, 420)
_TIPPED = at(400, 90, -180)
_WORN = at(400, 226, -180)
_BUCKET = Act(
    {
        HERO: 330,
        "snowman": 440,
        "pail": 150,
        "splash": 330,
        "snowflake": 90,
        "snowflake.2": 110,
        "snowflake.3": 80,
        "butterfly": 120,
        "butterfly.2": 120,
        "butterfly.3": 120,
    },
    [beat(3.2, line="enter", hero=sway(STAND, 6, 9), pail=sway(_HELD, 6, 24))],
    [
        Ending(
            "splash",
            [
                beat(2.2, sound="slide-up", line="splash", pail=leap(_HELD, _TIPPED, 60)),
                beat(
                    5.3,
                    sound="splash",
                    line="splash-2",
                    hero=sway(STAND, 6, 3),
                    pail=[*[_TIPPED] * 2, *sway(_WORN, 5, 14, 20)],
                    splash=flash(400, 300, 4),
                ),
            ],
        ),
        Ending(
            "snowflake",
            [
                beat(
                    3.7,
                    sound="magic",
                    line="snowflake",
                    pail=leap(_HELD, _TIPPED, 60, rest=36),
                    snowflake=walk(hidden(400, 130), at(280, 520, 180), 3, 30),
                    snowflake__2=walk(hidden(400, 130), at(520, 440, -180), 3, 30),
                    snowflake__3=walk(hidden(400, 130), at(380, 380, 180), 3, 30),
                ),
                beat(
                    2.2,
                    sound="thud",
                    line="snowflake-2",
                    hero=[hidden(400, 390)] * 5,
                    snowman=pop(400, 380),
                    pail=[at(400, 175, -180)] * 4,
                    snowflake=[at(190, 540, 180)],
                    snowflake__2=[at(610, 530, -180)],
                    snowflake__3=[at(620, 260, 180)],
                ),
                beat(
                    2.2,
                    sound="honk",
                    line="snowflake-3",
                    hero=pop(400, 390),
                    snowman=[at(400, 480, opacity=0)] * 4,
                    pail=leap(at(400, 175, -180), at(660, 440, 180, opacity=0), 80),
                ),
            ],
        ),
        Ending(
            "butterfly",
            [
                beat(
                    2.4,
                    sound="magic",
                    line="butterfly",
                    butterfly=walk(hidden(520, 390), at(290, 330), 5, 20, 40),
                    butterfly__2=walk(hidden(520, 390), at(400, 190), 5, -20, 40),
                    butterfly__3=walk(hidden(520, 390), at(520, 320), 5, 20, 40),
                ),
                beat(
                    4.9,
                    sound="slide-up",
                    line="butterfly-2",
                    hero=walk(STAND, at(400, 270), 6, 4, 10),
                    pail=[at(600, 530)] * 5,
                    butterfly=walk(at(290, 330), at(290, 210), 12, 18),
                    butterfly__2=walk(at(400, 190), at(400, 75), 12, -18),
                    butterfly__3=walk(at(520, 320), at(520, 200), 12, 18),
                ),
            ],
        ),
    ],
)

_BURST = [hidden(570, 270)] * 8
_FLIGHT = circle(at(400, 270, scale=0.6), 220, 110, 1.75, 0.25)
_BALLOON = Act(
    {"rocket": 300, HERO: 330, "balloon": 300, "balloon.2": 80, "balloon-dog": 230, "puff": 380},
    [
        beat(2.4, line="enter", hero=[STAND], balloon=[hidden(410, 330), at(490, 310, 70, 0.6)]),
        beat(
            2.2,
            sound="slide-up",
            line="bigger",
            hero=[at(380, 390, -8)],
            balloon=[at(570, 270, 70, 1.25)],
        ),
    ],
    [
        Ending(
            "nose",
            [
                beat(
                    3,
                    sound="pop",
                    line="nose",
                    hero=sway(STAND, 3, 8),
                    balloon=_BURST,
                    puff=flash(570, 270, 6),
                ),
                beat(
                    3.7,
                    sound="honk",
                    line="nose-2",
                    balloon__2=[at(400, 320, scale=size) for size in (0.2, 1.6, 1, 1.6, 1, 1.2)],
                ),
            ],
        ),
        Ending(
            "balloon-dog",
            [
                beat(
                    3.7,
                    sound="scribble",
                    line="balloon-dog",
                    hero=sway(STAND, 6, 6),
                    balloon=[at(570, 300, 250, 0.8, 0.4), at(580, 340, 430, 0.6), *_BURST[:3]],
                    balloon_dog=[*[hidden(600, 470)] * 2, *pop(600, 470)],
                ),
                beat(
                    4.1,
                    sound="quack",
                    line="balloon-dog-2",
                    hero=sway(STAND, 4, 8),
                    balloon_dog=sway(at(620, 470, wide=-1), 6, 12, 60),
                ),
            ],
        ),
        Ending(
            "rocket",
            [
                beat(
                    3.7,
                    sound="whoosh",
                    line="rocket",
                    hero=_FLIGHT,
                    balloon=_BURST,
                    rocket=[
                        at(pose.x, pose.y + 100, 180 + 30 * step)
                        for step, pose in enumerate(_FLIGHT)
                    ],
                ),
                beat(
                    4.5,
                    sound="slide-down",
                    line="rocket-2",
                    hero=walk(_FLIGHT[-1], STAND, 3, 14, 0),
                    rocket=walk(at(400, 260, 810), at(630, 560, 810, 0.4, 0.5), 4, 30),
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([_TUMBLE, _BUCKET, _BALLOON])
