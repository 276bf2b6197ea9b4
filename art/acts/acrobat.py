"""The acrobat's acts: the high rope, the trampoline and the trapeze."""

from rollalong.art.acts.moves import CHEERS, at, flash, hidden, leap, pop, sway, twirl, walk
from rollalong.art.acts.script import HERO, Act, Ending, Repertoire, beat

_NEAR, _FAR = at(220, 270, scale=0.8), at(650, 270, scale=0.8)
_TAUT, _UNSEEN = at(400, 480), at(400, 480, opacity=0)
_SUNK, _COW_SUNK = at(490, 358, scale=0.8), at(300, 425)
_ROPE = Act(
    {
        "rope": 760,
        "rope-sagging": 760,
        "cow": 220,
        HERO: 330,
        "feather": 110,
        "bicycle": 230,
        "confetti": 800,
    },
    [beat(3, line="enter", rope=[_TAUT], hero=walk(_NEAR._replace(x=80), _NEAR, 5, 4, 5))],
    [
        Ending(
            "feather",
            [
                beat(
                    4.9,
                    sound="drumroll",
                    line="feather",
                    hero=walk(_NEAR, _FAR, 8, 12, 3),
                    feather=walk(at(220, 140, -45), at(650, 140, -45), 8, 28, 3),
                ),
                beat(
                    2,
                    sound="applause",
                    line="feather-2",
                    hero=sway(_FAR, 3, 0, 50),
                    feather=walk(at(650, 140, -45), at(430, 90), 3, 35),
                    confetti=CHEERS,
                ),
            ],
        ),
        Ending(
            "bicycle",
            [
                beat(
                    3.4,
                    sound="honk",
                    line="bicycle",
                    hero=walk(at(200, 225, scale=0.7), at(610, 225, scale=0.7), 5, 3, 3),
                    bicycle=walk(at(220, 335), at(630, 335), 5, 2, 3),
                ),
                beat(
                    4.1,
                    sound="boing",
                    line="bicycle-2",
                    hero=walk(at(610, 290, scale=0.7), at(240, 290, scale=0.7), 6, 4, 5),
                    bicycle=walk(at(610, 110, 360, 0.8, -1), at(240, 110, 360, 0.8, -1), 6, 9, 5),
                ),
            ],
        ),
        Ending(
            "cow",
            [
                beat(
                    4.9,
                    sound="slide-down",
                    line="cow",
                    rope=[_TAUT, *[_UNSEEN] * 4],
                    rope_sagging=[_UNSEEN, _UNSEEN, *[_TAUT] * 5],
                    hero=[at(340, 275, scale=0.8), *[_SUNK] * 2],
                    cow=[at(-100, 320), at(140, 335), *[_COW_SUNK] * 2],
                ),
                beat(
                    3.4,
                    sound="boing",
                    line="cow-2",
                    rope=[_TAUT] * 10,
                    rope_sagging=[_UNSEEN] * 10,
                    hero=leap(_SUNK, at(680, 268, 360, 0.8), 170, rest=8),
                    cow=leap(_COW_SUNK, at(490, 330, 360), 260, rest=5),
                ),
            ],
        ),
    ],
)

_ON_MAT = at(400, 405)
_ON_RAINBOW = at(400, 130, scale=0.7)
_TRAMPOLINE = Act(
    {"moon": 190, "rainbow": 680, "trampoline": 330, "giraffe": 540, HERO: 250, "sparkle": 150},
    [
        beat(
            3, sound="boing", line="enter", trampoline=[at(400, 550)], hero=sway(_ON_MAT, 4, 0, 50)
        ),
        beat(2.6, sound="boing", line="higher", hero=leap(_ON_MAT, _ON_MAT, 160) * 2),
    ],
    [
        Ending(
            "moon",
            [
                beat(
                    4.1,
                    sound="slide-up",
                    line="moon",
                    hero=[at(400, 300), at(410, 220), *sway(at(430, 170), 3, 8)],
                    moon=pop(590, 130),
                ),
                beat(
                    3,
                    sound="magic",
                    line="moon-2",
                    moon=sway(at(590, 130), 7, 16),
                    sparkle=[*flash(650, 90), *flash(520, 200), *pop(660, 100)],
                    hero=[at(430, 170), at(400, 405, 360)],
                ),
            ],
        ),
        Ending(
            "rainbow",
            [
                beat(
                    3.7,
                    sound="magic",
                    line="rainbow",
                    rainbow=pop(400, 400),
                    hero=leap(_ON_MAT, _ON_RAINBOW, 120, rest=8),
                ),
                beat(
                    4.5,
                    sound="slide-down",
                    line="rainbow-2",
                    hero=[
                        at(510, 145, 15, 0.7),
                        at(610, 205, 35, 0.7),
                        at(690, 310, 55, 0.7),
                        at(710, 450, 70, 0.7),
                        *sway(at(650, 490, scale=0.8), 2, 8, 30),
                    ],
                ),
            ],
        ),
        Ending(
            "giraffe",
            [
                beat(
                    3.4,
                    sound="pop",
                    line="giraffe",
                    giraffe=[at(900, 340), *[at(630, 340)] * 3],
                    hero=leap(_ON_MAT, at(420, 215, 14), 60, rest=12),
                ),
                beat(
                    4.1,
                    sound="boing",
                    line="giraffe-2",
                    giraffe=sway(at(460, 315, scale=0.9), 5, 5, 60),
                    hero=sway(at(300, 420, scale=0.85), 5, 8, 110),
                ),
            ],
        ),
    ],
)

_SWUNG = [
    at(400 - 7.4 * turn, 240 - abs(turn) * 1.5, turn, 0.7)
    for turn in (0, 14, 22, 14, 0, -14, -22, -14, 0, 14, 22)
]
_HOISTED = [at(400, -20), at(400, -320)]
_ON_TOE = at(520, 390, 720)
_ON_PONY = at(520, 300, 360, 0.75, -1)
_ON_WHALE = at(440, 270, 360, 0.65)
_TRAPEZE = Act(
    {"trapeze": 200, "splash": 240, HERO: 330, "pony": 330, "whale": 460, "sparkle": 170},
    [
        beat(
            4.9,
            sound="whoosh",
            line="enter",
            hero=_SWUNG,
            trapeze=[at(400 - 3.7 * x.turn, 30 - abs(x.turn), x.turn) for x in _SWUNG],
        )
    ],
    [
        Ending(
            "toe",
            [
                beat(
                    3.7,
                    sound="drumroll",
                    line="toe",
                    hero=leap(_SWUNG[-1], _ON_TOE, 110),
                    trapeze=_HOISTED,
                ),
                beat(
                    4.5,
                    sound="cymbal",
                    line="toe-2",
                    hero=twirl(_ON_TOE, 5),
                    sparkle=flash(520, 570, 3),
                ),
            ],
        ),
        Ending(
            "pony",
            [
                beat(
                    4.1,
                    sound="thud",
                    line="pony",
                    hero=leap(_SWUNG[-1], _ON_PONY, 110, rest=12),
                    pony=[at(950, 460), *[at(570, 460)] * 4],
                    trapeze=_HOISTED,
                ),
                beat(
                    3.7,
                    sound="clip-clop",
                    line="pony-2",
                    hero=walk(_ON_PONY, _ON_PONY._replace(x=200), 7),
                    pony=walk(at(570, 460), at(250, 460), 7, 3),
                ),
            ],
        ),
        Ending(
            "whale",
            [
                beat(
                    3.4,
                    sound="boing",
                    line="whale",
                    hero=leap(_SWUNG[-1], _ON_WHALE, 90, rest=10),
                    whale=[at(1050, 450), *[at(510, 450)] * 4],
                    trapeze=_HOISTED,
                ),
                beat(
                    4.1,
                    sound="splash",
                    line="whale-2",
                    hero=sway(at(440, 125, 360, 0.55), 5, 10, 14),
                    splash=[hidden(440, 400), *sway(at(440, 305), 5, 3, 10)],
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([_ROPE, _TRAMPOLINE, _TRAPEZE])
