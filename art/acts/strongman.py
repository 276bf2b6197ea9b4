"""The strongman's acts: a great lift, a ticklish lift and a mighty stamp."""

from rollalong.art.acts.moves import CHEERS, STAND, at, hidden, leap, pop, sway, twirl, walk
from rollalong.art.acts.script import HERO, Act, Ending, Repertoire, beat

_LOW = at(400, 430, scale=0.85)
_ON_FINGER = at(490, 210)
_OVERHEAD = at(400, 210)

_LIFT = Act(
    {
        "piano": 270,
        "splash": 190,
        "whale": 400,
        "balloon": 150,
        HERO: 330,
        "rain": 500,
        "confetti": 800,
    },
    [beat(3.1, line="enter", hero=walk(_LOW._replace(x=60), _LOW))],
    [
        Ending(
            "piano",
            [
                beat(
                    3,
                    sound="drumroll",
                    line="piano",
                    hero=sway(_LOW, 9, 2),
                    piano=[*[at(630, 480)] * 5, *walk(at(600, 400, -12), _ON_FINGER, 7, 3, 4)],
                ),
                beat(3.7, sound="cymbal", line="piano-2", piano=twirl(_ON_FINGER, 3)),
                beat(2, sound="applause", piano=sway(_ON_FINGER, 3, 6, 50), confetti=CHEERS),
            ],
        ),
        Ending(
            "whale",
            [
                beat(
                    3.4,
                    sound="drumroll",
                    line="whale",
                    hero=sway(_LOW, 9, 2),
                    whale=[*[at(630, 450)] * 5, *walk(at(620, 380, 12), at(410, 190), 7, 3, 4)],
                ),
                beat(
                    4.1,
                    sound="splash",
                    line="whale-2",
                    hero=sway(_LOW, 5, 4),
                    splash=pop(350, 75),
                    rain=[at(400, 200, opacity=0), at(400, 260), at(400, 320), at(400, 380)],
                ),
            ],
        ),
        Ending(
            "balloon",
            [
                beat(2.6, sound="pop", line="balloon", balloon=pop(490, 260)),
                beat(
                    3.7,
                    sound="slide-up",
                    line="balloon-2",
                    hero=walk(_LOW, at(420, 265, 0, 0.85), 4, 4, 0),
                    balloon=walk(at(490, 260), at(510, 95), 4, 4, 0),
                ),
            ],
        ),
    ],
)

_TICKLE = Act(
    {
        "moon": 130,
        "cow": 290,
        HERO: 330,
        "feather": 110,
        "puppy": 170,
        "ice-cream": 170,
        "butterfly": 80,
    },
    [
        beat(
            3.7,
            sound="slide-up",
            line="enter",
            hero=[_LOW],
            cow=[*walk(at(60, 470), at(200, 470), 3), *leap(at(200, 470), _OVERHEAD, 40, rest=6)],
        )
    ],
    [
        Ending(
            "feather",
            [
                beat(
                    2.7,
                    line="feather",
                    hero=sway(_LOW, 7, 6),
                    cow=sway(_OVERHEAD, 7, 6),
                    feather=[at(860, 300), at(700, 400), *sway(at(460, 440), 5, 25)],
                ),
                beat(
                    4.1,
                    sound="thud",
                    line="feather-2",
                    hero=[at(380, 490, -16, 0.85, 1.2)] * 6,
                    cow=leap(_OVERHEAD, at(640, 470), 40, rest=18),
                    feather=[at(200, 120, 200), at(140, 300, 160), at(170, 540, 220)],
                ),
            ],
        ),
        Ending(
            "puppy",
            [
                beat(
                    3.4,
                    line="puppy",
                    hero=sway(_LOW, 14, 5),
                    cow=sway(_OVERHEAD, 14, 8, 24),
                    puppy=[*walk(at(-80, 530), at(300, 530), 3), *sway(at(300, 530), 6, 8)],
                ),
                beat(
                    3.7,
                    sound="pop",
                    line="puppy-2",
                    hero=sway(_LOW, 3, 3),
                    puppy=sway(at(300, 530), 5, 6, 30),
                    ice_cream=leap(hidden(380, 260), at(620, 440, 360, 1.4), 120, rest=14),
                ),
            ],
        ),
        Ending(
            "butterfly",
            [
                beat(
                    2.7,
                    line="butterfly",
                    butterfly=[*walk(at(850, 250), at(400, 362), 5, 20, 40), *[at(400, 362)] * 6],
                    hero=[*[_LOW] * 7, at(395, 425, -8, 0.85), at(405, 435, 10, 0.85)],
                ),
                beat(
                    4.5,
                    sound="whoosh",
                    line="butterfly-2",
                    butterfly=[at(140, 300), at(120, 220), at(160, 260), at(130, 200)],
                    moon=[hidden(520, 230), *[at(520, 230)] * 3, at(380, 190)],
                    cow=leap(_OVERHEAD, at(640, 210, 360), 170, rest=3),
                    hero=walk(_LOW, _LOW._replace(x=640), 6),
                ),
            ],
        ),
    ],
)

_STAMPS = [
    at(400, 330, -14),
    at(400, 400, wide=1.1),
    STAND,
    at(400, 330, 14),
    at(400, 400, wide=1.1),
    STAND,
]
_SEATS = {"lion": at(90, 570), "rabbit": at(205, 580), "frog": at(595, 580), "panda": at(710, 570)}
_ON_TRAMPOLINE = at(400, 335)

_STAMP = Act(
    {
        "rainbow": 720,
        "trampoline": 300,
        "puddle": 300,
        "sand": 240,
        "sandcastle": 300,
        "mouse": 100,
        "crown": 50,
        HERO: 330,
        "splash": 330,
        "rain": 800,
        **dict.fromkeys(_SEATS, 120),
    },
    [
        beat(
            2.6,
            sound="thud",
            line="enter",
            hero=_STAMPS,
            **{name: [seat] for name, seat in _SEATS.items()},
        ),
        beat(0.7, sound="thud", hero=_STAMPS[:3]),
    ],
    [
        Ending(
            "trampoline",
            [
                beat(
                    2.6,
                    sound="thud",
                    line="trampoline",
                    trampoline=pop(400, 540),
                    hero=[at(400, 230, -10), _ON_TRAMPOLINE, at(400, 250, 10), _ON_TRAMPOLINE],
                ),
                beat(
                    3.7,
                    sound="boing",
                    line="trampoline-2",
                    **{
                        name: leap(seat, seat._replace(turn=360), 430)
                        for name, seat in _SEATS.items()
                    },
                ),
            ],
        ),
        Ending(
            "puddle",
            [
                beat(
                    3.7,
                    sound="splash",
                    line="puddle",
                    hero=[*_STAMPS[:3], *[STAND] * 4],
                    puddle=[*[at(400, 570)] * 3, *[hidden(400, 570)] * 3],
                    splash=[
                        *[hidden(400, 560)] * 2,
                        at(400, 470),
                        at(400, 280),
                        at(400, 90),
                        at(400, -180),
                    ],
                ),
                beat(
                    4.1,
                    sound="magic",
                    line="puddle-2",
                    rain=[at(400, -400), at(400, 100), at(400, 320), at(400, 520, opacity=0)],
                    rainbow=[*[at(400, 270, opacity=0)] * 2, *[at(400, 270)] * 2],
                ),
            ],
        ),
        Ending(
            "sand",
            [
                beat(
                    4.1,
                    sound="thud",
                    line="sand",
                    hero=[*_STAMPS[:3], *[at(230, 350, scale=0.85)] * 4],
                    sand=[*[at(450, 520)] * 3, at(520, 150, 180), *[hidden(520, 400)] * 3],
                    sandcastle=pop(510, 420, 5),
                ),
                beat(
                    4.1,
                    sound="magic",
                    line="sand-2",
                    mouse=leap(at(850, 420), at(510, 280), 100, rest=10),
                    crown=pop(510, 225, 5),
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([_LIFT, _TICKLE, _STAMP])
