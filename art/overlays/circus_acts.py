"""The artists' acts. Each follows its text in the locales' acts.ftl, sound by sound."""

from rollalong.art.overlays.choreography import (
    HERO,
    Act,
    at,
    beat,
    circle,
    flash,
    hidden,
    leap,
    pop,
    sway,
    twirl,
    walk,
)

STAND = at(400, 390)
ENTER = walk(at(60, 390), STAND)
NOSE = at(400, 312)
BOW = [STAND, at(400, 410, scale=0.92, turn=8), STAND, at(400, 410, scale=0.92, turn=-8), STAND]
CHEERS = [at(400, -140), at(400, 120), at(400, 380), at(400, 560, opacity=0)]

CLOWN = [
    Act(
        {HERO: 330, "cake": 230, "confetti": 800},
        [
            beat(2.5, hero=walk(at(40, 390), at(280, 390)), cake=[at(600, 500)]),
            beat(2, hero=[at(280, 400, scale=1.12), *walk(at(280, 390), at(330, 390, 22), 4, 12)]),
            beat(1.8, hero=leap(at(330, 390, 22), at(600, 390, 360), 190, rest=4)),
            beat(2, hero=sway(at(600, 390, 360)), confetti=CHEERS),
        ],
    ),
    Act(
        {HERO: 330, "bucket": 150, "splash": 330},
        [
            beat(3.5, hero=sway(STAND, 6, 9), bucket=sway(at(520, 420), 6, 24)),
            beat(0.9, bucket=leap(at(520, 420), at(400, 90, -180), 60)),
            beat(1.5, bucket=[at(400, 226, -180)] * 4, splash=flash(400, 300)),
            beat(1.2, hero=sway(STAND, 3, 3), bucket=sway(at(400, 226, -180), 3, 14, 20)),
        ],
    ),
    Act(
        {HERO: 330, "balloon": 300, "puff": 380},
        [
            beat(3.5, hero=[STAND], balloon=[hidden(410, 330), at(490, 310, 70, 0.6)]),
            beat(0.9, hero=[at(380, 390, -8)], balloon=[at(570, 270, 70, 1.25)]),
            beat(
                2.4,
                hero=sway(STAND, 3, 8),
                puff=flash(570, 270, rest=6),
                balloon=[*[hidden(570, 270)] * 4, *[hidden(400, 312)] * 4, at(400, 312, 0, 0.22)],
            ),
            beat(1, balloon=[at(400, 312, scale=size) for size in (0.4, 0.22, 0.4, 0.22)]),
        ],
    ),
]


def _juggled(laps: int, start: float) -> list[at]:
    return circle(at(400, 270), 140, 150, laps, start)


JUGGLER = [
    Act(
        {HERO: 330, "ball-red": 70, "ball-blue": 70, "ball-green": 70, "confetti": 800},
        [
            beat(
                2.6,
                hero=sway(STAND, 4, 3),
                ball_red=_juggled(2, 0),
                ball_blue=_juggled(2, 1 / 3),
                ball_green=_juggled(2, 2 / 3),
            ),
            beat(
                3,
                ball_blue=[at(480, -60), at(510, -60), *[at(510, 370)] * 4],
                ball_green=[at(320, -60), *[at(290, -60)] * 2, *[at(290, 370)] * 3],
                ball_red=[*[at(400, -60)] * 5, NOSE],
            ),
            beat(0.9, ball_red=leap(NOSE, NOSE, 130)),
            beat(2, confetti=CHEERS),
        ],
    ),
    Act(
        {HERO: 330, "egg": 70, "egg.2": 70, "duck": 150, "puff": 170},
        [
            beat(3, hero=sway(STAND, 5, 4), egg=_juggled(3, 0), egg__2=_juggled(3, 0.5)),
            beat(0.8, egg=leap(at(400, 120), at(630, 550, 360), 90), egg__2=[at(290, 370)]),
            beat(2, egg=[hidden(630, 550)] * 5, puff=flash(630, 540, 3), duck=pop(630, 520, 1)),
            beat(1.5, duck=walk(at(630, 520), at(560, 540), 4, 12, 50)),
        ],
    ),
    Act(
        {"stick": 200, HERO: 330, "plate": 190},
        [
            beat(3.5, hero=[STAND], stick=sway(at(520, 300), 9, 4), plate=twirl(at(520, 200), 6)),
            beat(
                3,
                stick=[hidden(520, 300)] * 4,
                hero=sway(STAND, 3, 7),
                plate=[*circle(at(400, 250), 300, 160, 2), at(400, 236)],
            ),
            beat(1, plate=sway(at(400, 236), 4, 14)),
        ],
    ),
]

_ON_ROPE = at(140, 270, scale=0.8)
_SWUNG = [at(400 - 7.4 * a, 240 - abs(a) * 1.5, a, 0.7) for a in (0, 14, 22, 14, 0, -14, -22, -14)]
ACROBAT = [
    Act(
        {"rope": 760, HERO: 330, "confetti": 800},
        [
            beat(3.5, rope=[at(400, 480)], hero=walk(_ON_ROPE, _ON_ROPE._replace(x=400), 6, 4, 5)),
            beat(3.2, hero=walk(_ON_ROPE._replace(x=400), _ON_ROPE._replace(x=660), 6, 18, 3)),
            beat(2, hero=sway(_ON_ROPE._replace(x=660), 3, 0, 50), confetti=CHEERS),
        ],
    ),
    Act(
        {"wake": 150, "trampoline": 330, HERO: 250, "sparkle": 150},
        [
            beat(2.4, trampoline=[at(400, 550)], hero=sway(at(400, 405), 4, 0, 50)),
            beat(0.7, hero=leap(at(400, 405), at(400, 420), 160)),
            beat(2.8, hero=[at(400, 230), *sway(at(420, 170), 2, 8)], wake=pop(570, 110)),
            beat(
                1.8,
                wake=sway(at(570, 110), 5, 16),
                sparkle=flash(520, 130),
                hero=[at(420, 170), at(400, 405, 360)],
            ),
        ],
    ),
    Act(
        {"trapeze": 200, HERO: 330, "sparkle": 170},
        [
            beat(
                2.6,
                hero=[*_SWUNG, *_SWUNG[:3]],
                trapeze=[
                    at(400 - 3.7 * x.turn, 30 - abs(x.turn), x.turn) for x in [*_SWUNG, *_SWUNG[:3]]
                ],
            ),
            beat(
                3,
                hero=leap(_SWUNG[2], at(520, 390, 720), 110, rest=3),
                trapeze=[at(400, -20), at(400, -320)],
            ),
            beat(1.2, hero=sway(at(520, 390, 720), 2, 5), sparkle=flash(520, 570)),
        ],
    ),
]

MAGICIAN = [
    Act(
        {"duck": 150, HERO: 330, "sparkle": 200},
        [
            beat(2.8, hero=ENTER),
            beat(3, sparkle=flash(400, 190, 4), duck=[*[hidden(400, 240)] * 4, at(400, 140)]),
            beat(1.4, duck=leap(at(400, 140), at(630, 520), 70), hero=sway(STAND, 2, 8)),
        ],
    ),
    Act(
        {HERO: 330, "puff": 480},
        [
            beat(2, hero=sway(STAND, 4, 8)),
            beat(
                1.6, puff=flash(400, 390), hero=[STAND, *[hidden(400, 390)] * 2, hidden(900, 390)]
            ),
            beat(2.4, hero=[at(900, 390), *sway(at(670, 380, -24, 1.3), 3, 5)]),
        ],
    ),
    Act(
        {"sock": 100, "sock.2": 100, "sock.3": 100, HERO: 330, "puff": 260, "confetti": 800},
        [
            beat(2.4, hero=[STAND, at(390, 385, -8), at(385, 380, -14), at(415, 400, 18), STAND]),
            beat(
                3.2,
                puff=flash(400, 520, 4),
                hero=walk(STAND, at(400, 280), 4, 5, 0),
                sock=walk(hidden(300, 560), at(190, 400), 4, 25),
                sock__2=walk(hidden(500, 560), at(620, 380), 4, -25),
                sock__3=walk(hidden(400, 580), at(520, 520), 4, 25),
            ),
            beat(
                1,
                hero=[at(400, 190, scale=0.85)],
                sock=[at(190, 150, 360)],
                sock__2=[at(620, 130, -360)],
                sock__3=[at(560, 300, 360)],
            ),
            beat(2, hero=sway(at(400, 190, scale=0.85)), confetti=CHEERS),
        ],
    ),
]

_LOW = at(400, 430, scale=0.85)
STRONGMAN = [
    Act(
        {"piano": 270, HERO: 330, "confetti": 800},
        [
            beat(2.8, hero=sway(_LOW, 5, 3), piano=[at(630, 480), at(630, 480), at(600, 400, -12)]),
            beat(2.6, hero=sway(_LOW, 9, 2), piano=walk(at(600, 400, -12), at(490, 225), 9, 3, 4)),
            beat(1, piano=twirl(at(490, 225), 1)),
            beat(2, piano=sway(at(490, 225), 3, 6, 50), confetti=CHEERS),
        ],
    ),
    Act(
        {"cow": 290, HERO: 330, "feather": 110},
        [
            beat(2.6, hero=[_LOW], cow=walk(at(60, 470), at(200, 470), 4)),
            beat(
                3.4,
                cow=[*leap(at(200, 470), at(400, 225), 40)[::3], *sway(at(400, 225), 6, 6)],
                hero=[*[_LOW] * 8, *sway(_LOW, 6, 7)],
                feather=[at(860, 300), at(700, 400), *sway(at(460, 440), 3, 25)],
            ),
            beat(
                0.7,
                hero=[at(400, 490, -16, 0.85, 1.2)],
                cow=leap(at(400, 225), at(640, 470), 40),
                feather=[at(200, 120, 200)],
            ),
        ],
    ),
    Act(
        {HERO: 330, "lion": 130, "rabbit": 130, "frog": 130, "panda": 130},
        [
            beat(
                2.2,
                hero=sway(STAND, 2, 12),
                lion=[at(90, 570)],
                rabbit=[at(220, 580)],
                frog=[at(580, 580)],
                panda=[at(710, 570)],
            ),
            beat(0.5, hero=[at(400, 330, -14), at(400, 400, wide=1.1), STAND]),
            beat(2.4, hero=[at(400, 330, 14), at(400, 400, wide=1.1), *sway(STAND, 4, 8, 30)]),
            beat(
                1.5,
                lion=leap(at(90, 570), at(90, 570, 360), 380),
                rabbit=leap(at(220, 580), at(220, 580, -360), 470),
                frog=leap(at(580, 580), at(580, 580, 360), 470),
                panda=leap(at(710, 570), at(710, 570, -360), 380),
            ),
        ],
    ),
]

DANCER = [
    Act(
        {HERO: 330, "confetti": 800},
        [
            beat(2.4, hero=twirl(STAND, 2)),
            beat(4, hero=[*twirl(STAND, 3), *(pose for pose in BOW for _ in range(2))]),
            beat(2, hero=BOW, confetti=CHEERS),
        ],
    ),
    Act(
        {HERO: 330, "mouse": 130, "mouse.2": 130},
        [
            beat(2.4, hero=ENTER),
            beat(
                2.6,
                hero=sway(STAND, 9, 5, 16),
                mouse=walk(at(-70, 530), at(200, 530), 8),
                mouse__2=walk(at(870, 530), at(600, 530), 8),
            ),
            beat(
                1.8,
                hero=sway(STAND, 7, 5, 16),
                mouse=sway(at(200, 530), 7, 14, 30),
                mouse__2=sway(at(600, 530), 7, -14, 30),
            ),
        ],
    ),
    Act(
        {"snowflake": 90, "snowflake.2": 110, HERO: 330},
        [
            beat(2.2, hero=walk(at(60, 390), at(240, 390), 4)),
            beat(2.4, hero=[at(380, 200, 20, 0.9), at(440, 170, 0, 0.9), at(400, 190, -8, 0.9)]),
            beat(
                2.6,
                hero=walk(at(400, 190, -8, 0.9), STAND, 3, 12, 0),
                snowflake=walk(at(190, -50), at(190, 520, 180), 3, 30),
                snowflake__2=walk(at(620, -120), at(620, 480, -180), 3, 30),
            ),
        ],
    ),
]

ACTS = {
    "clown": CLOWN,
    "juggler": JUGGLER,
    "acrobat": ACROBAT,
    "magician": MAGICIAN,
    "strongman": STRONGMAN,
    "dancer": DANCER,
}
