"""The dancer's acts: a twirl, a tap dance and a great leap."""

from rollalong.art.acts.moves import (
    BOW,
    CHEERS,
    ENTER,
    STAND,
    at,
    flash,
    hidden,
    leap,
    pop,
    sway,
    twirl,
    walk,
)
from rollalong.art.acts.script import HERO, Act, Ending, Repertoire, beat

_PARTNER = at(640, 480)

_TWIRL = Act(
    {
        HERO: 330,
        "teddy": 210,
        "sheep": 230,
        "wool": 150,
        "woolly-hat": 160,
        "octopus": 220,
        "confetti": 800,
    },
    [beat(3, sound="music-box", line="enter", hero=twirl(STAND, 3))],
    [
        Ending(
            "teddy",
            [
                beat(
                    4.5,
                    sound="music-box",
                    line="teddy",
                    hero=twirl(STAND, 3),
                    teddy=[hidden(640, 480), *twirl(_PARTNER, 3)],
                ),
                beat(
                    2.4,
                    sound="applause",
                    line="teddy-2",
                    hero=BOW,
                    teddy=[at(640, 495, -20, 0.9), _PARTNER] * 2,
                    confetti=CHEERS,
                ),
            ],
        ),
        Ending(
            "sheep",
            [
                beat(
                    4.5,
                    sound="whoosh",
                    line="sheep",
                    hero=twirl(STAND, 2),
                    sheep=[hidden(640, 480), *twirl(_PARTNER, 7)],
                    wool=[*[hidden(630, 470)] * 12, *leap(at(630, 470), at(460, 100), 80)],
                ),
                beat(
                    3.4,
                    sound="pop",
                    line="sheep-2",
                    wool=[hidden(400, 200)] * 8,
                    woolly_hat=pop(400, 225),
                    sheep=sway(_PARTNER._replace(wide=-1), 4, 6, 30),
                ),
            ],
        ),
        Ending(
            "octopus",
            [
                beat(
                    3.4,
                    sound="music-box",
                    line="octopus",
                    hero=twirl(STAND, 2),
                    octopus=[hidden(640, 480), *twirl(_PARTNER, 4)],
                ),
                beat(
                    3.4,
                    sound="slide-up",
                    line="octopus-2",
                    hero=sway(STAND, 3),
                    octopus=[
                        pose._replace(x=640 - 10 * n, y=max(125, 480 - 18 * n))
                        for n, pose in enumerate(twirl(_PARTNER, 6))
                    ],
                ),
            ],
        ),
    ],
)

_TAPPING = sway(STAND, 9, 5, 16)

_TAP = Act(
    {
        HERO: 330,
        "mouse": 130,
        "mouse.2": 130,
        "pony": 260,
        "caterpillar": 240,
        "butterfly": 190,
        "puff": 300,
    },
    [beat(3.4, sound="tap", line="enter", hero=[*ENTER, *sway(STAND, 5, 5, 16)])],
    [
        Ending(
            "mouse",
            [
                beat(
                    3.7,
                    sound="tap",
                    line="mouse",
                    hero=_TAPPING,
                    mouse=walk(at(-70, 530), at(200, 530), 8),
                    mouse__2=walk(at(870, 530), at(600, 530), 8),
                ),
                beat(
                    3.7,
                    sound="tap",
                    line="mouse-2",
                    mouse=[at(260, 200), *sway(at(362, 185, -12, 0.7), 7, 14)],
                    mouse__2=[at(540, 200), *sway(at(438, 185, 12, 0.7), 7, -14)],
                ),
            ],
        ),
        Ending(
            "pony",
            [
                beat(
                    3.4,
                    sound="clip-clop",
                    line="pony",
                    hero=_TAPPING,
                    pony=walk(at(-130, 470), at(190, 470), 8),
                ),
                beat(
                    3.7,
                    sound="clip-clop",
                    line="pony-2",
                    hero=_TAPPING,
                    pony=[
                        *walk(at(190, 470, wide=-1), at(640, 480, wide=-1), 5),
                        *sway(at(640, 480, -10, wide=-1), 8, 12),
                    ],
                ),
            ],
        ),
        Ending(
            "caterpillar",
            [
                beat(
                    3.7,
                    sound="tap",
                    line="caterpillar",
                    hero=_TAPPING,
                    caterpillar=walk(at(-120, 510), at(190, 510), 10, 3, 10),
                ),
                beat(
                    4.5,
                    sound="magic",
                    line="caterpillar-2",
                    caterpillar=[*sway(at(190, 510), 10, 6), *[hidden(190, 510)] * 21],
                    puff=[*[hidden(190, 500)] * 4, *flash(190, 500, 4)],
                    butterfly=[
                        *[hidden(190, 500)] * 13,
                        *walk(at(190, 500), at(200, 170), 5, 15, 30),
                    ],
                ),
            ],
        ),
    ],
)

_HIGH = at(400, 170, scale=0.75)
_LANDED = at(650, 430, scale=0.75)
_SLIDE = [at(490, 195, 25, 0.75), at(590, 265, 45, 0.75), at(660, 360, 30, 0.75)]

_LEAP = Act(
    {
        "rainbow": 640,
        "snowflake": 220,
        "snowflake.2": 90,
        "snowflake.3": 110,
        "snowflake.4": 70,
        HERO: 330,
        "rainbow-skirt": 200,
        "bed": 380,
        "night": 800,
        "moon": 140,
    },
    [
        beat(
            4.9,
            sound="slide-up",
            line="enter",
            hero=[
                *walk(at(60, 390), at(200, 390), 3),
                *leap(at(200, 390), _HIGH, 60),
                *sway(_HIGH, 2, 4),
            ],
        )
    ],
    [
        Ending(
            "snowflake",
            [
                beat(
                    4.1,
                    sound="music-box",
                    line="snowflake",
                    hero=walk(_HIGH, _HIGH._replace(y=330), 3, 8, 0),
                    snowflake=walk(at(400, 360), at(400, 520), 3, 20, 0),
                ),
                beat(
                    3.4,
                    sound="magic",
                    line="snowflake-2",
                    hero=twirl(_HIGH._replace(y=330), 2),
                    snowflake__2=walk(at(190, -50), at(190, 480, 180), 3, 30),
                    snowflake__3=walk(at(620, -120), at(620, 380, -180), 3, 30),
                    snowflake__4=walk(at(260, -260), at(260, 160, 180), 3, 30),
                ),
            ],
        ),
        Ending(
            "rainbow",
            [
                beat(
                    4.1,
                    sound="slide-down",
                    line="rainbow",
                    rainbow=[at(340, 450, opacity=0), *[at(340, 450)] * 6],
                    hero=[_HIGH, _HIGH, *_SLIDE, _LANDED],
                ),
                beat(
                    3.4,
                    sound="magic",
                    line="rainbow-2",
                    hero=twirl(_LANDED, 2),
                    rainbow_skirt=twirl(_LANDED._replace(y=468), 2),
                ),
            ],
        ),
        Ending(
            "bed",
            [
                beat(
                    3.4,
                    sound="boing",
                    line="bed",
                    bed=[at(-200, 300), *[at(400, 300)] * 4],
                    hero=[_HIGH, _HIGH, *[at(395, 250, -70, 0.7)] * 2],
                ),
                beat(
                    4.5,
                    sound="music-box",
                    line="bed-2",
                    hero=walk(at(395, 250, -70, 0.7), at(395, 420, -70, 0.7), 3, 5, 0),
                    bed=walk(at(400, 300), at(400, 470), 3, 5, 0),
                    night=[at(400, 320, opacity=0), at(400, 320)],
                    moon=pop(590, 150, 3),
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([_TWIRL, _TAP, _LEAP])
