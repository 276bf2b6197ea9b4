"""The magician's acts: a hat trick, a vanishing trick and a magic sneeze."""

from rollalong.art.acts.moves import ENTER, STAND, at, circle, flash, hidden, leap, pop, sway, walk
from rollalong.art.acts.script import HERO, Act, Ending, Repertoire, beat

_IN_HAT = hidden(400, 240)
_ON_HAT = at(400, 145)

_HAT = Act(
    {
        "flower": 130,
        "duck": 150,
        "rocket": 170,
        "moon": 200,
        HERO: 330,
        "ice-cream": 150,
        "sparkle": 170,
    },
    [beat(3.4, line="enter", hero=[*ENTER, *sway(STAND, 3, 5)], sparkle=pop(400, 130, 6))],
    [
        Ending(
            "flower",
            [
                beat(
                    4.1,
                    sound="magic",
                    line="flower",
                    sparkle=flash(400, 130, 4),
                    duck=[*[_IN_HAT] * 4, _ON_HAT, _ON_HAT],
                ),
                beat(
                    3.7,
                    sound="quack",
                    line="flower-2",
                    hero=sway(STAND, 3, 6),
                    duck=leap(_ON_HAT, at(650, 520), 70, rest=16),
                    flower=pop(580, 470, 3),
                ),
            ],
        ),
        Ending(
            "ice-cream",
            [
                beat(
                    4.1,
                    sound="slide-up",
                    line="ice-cream",
                    sparkle=flash(400, 130, 4),
                    ice_cream=[
                        _IN_HAT,
                        _ON_HAT,
                        _ON_HAT,
                        at(620, 400),
                        at(620, 380, scale=2),
                        at(620, 350, scale=3.2),
                    ],
                ),
                beat(
                    3.7,
                    sound="applause",
                    line="ice-cream-2",
                    hero=walk(STAND, at(220, 390), 3),
                    ice_cream=walk(at(620, 350, scale=3.2), at(500, 340, -8, 3.8), 3),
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
                    sparkle=flash(400, 130, 4),
                    rocket=[_IN_HAT, *[_ON_HAT] * 3, at(400, 70), at(400, -140)],
                ),
                beat(
                    4.1,
                    sound="magic",
                    line="rocket-2",
                    hero=sway(STAND, 3, 6),
                    rocket=walk(at(660, -100), at(660, 500), 3, 6, 0),
                    moon=walk(at(640, -280), at(640, 310), 3, 10, 0),
                ),
            ],
        ),
    ],
)

_HATCHED = at(400, 500, scale=0.4)
_BATHING = at(400, 300, scale=0.9)

_VANISHING = Act(
    {"box": 300, HERO: 330, "egg": 220, "bathtub": 400, "duck": 120, "puff": 480, "sparkle": 170},
    [
        beat(1.9, line="enter", hero=sway(STAND, 4, 8)),
        beat(
            1.5,
            sound="magic",
            line="gone",
            puff=flash(400, 390),
            hero=[STAND, *[hidden(400, 390)] * 2],
            sparkle=pop(400, 400, 2),
        ),
    ],
    [
        Ending(
            "box",
            [
                beat(
                    4.1,
                    sound="tap",
                    line="box",
                    sparkle=flash(400, 400, 8),
                    box=[*pop(340, 460), *sway(at(340, 460), 2, 8), *[at(300, 400, 150)] * 3],
                    hero=[hidden(400, 390), hidden(900, 390)],
                ),
                beat(
                    2.6,
                    sound="pop",
                    line="box-2",
                    box=[at(280, 450, 90)] * 4,
                    hero=[at(900, 390), *sway(at(650, 380, -24, 1.3), 3, 5)],
                ),
            ],
        ),
        Ending(
            "egg",
            [
                beat(
                    2.6,
                    sound="tap",
                    line="egg",
                    sparkle=flash(400, 400, 8),
                    egg=[*pop(400, 470), *sway(at(400, 470), 6, 16)],
                ),
                beat(
                    3.7,
                    sound="pop",
                    line="egg-2",
                    egg=[hidden(400, 470)] * 12,
                    puff=flash(400, 450, 8),
                    hero=[_HATCHED, *walk(_HATCHED, _HATCHED._replace(x=520), 6, 10, 50)],
                ),
            ],
        ),
        Ending(
            "bathtub",
            [
                beat(
                    4.9,
                    sound="splash",
                    line="bathtub",
                    sparkle=flash(400, 400, 8),
                    bathtub=[*pop(400, 440), *[at(400, 440)] * 8],
                    hero=[hidden(380, 450), *sway(_BATHING, 4, 5)],
                ),
                beat(
                    3,
                    sound="quack",
                    line="bathtub-2",
                    duck=[hidden(220, 440), *sway(at(250, 390, wide=-1), 4, 12, 24)],
                ),
            ],
        ),
    ],
)

_LEFT_SLEEVE = hidden(310, 380)
_RIGHT_SLEEVE = hidden(490, 380)
_ROOF = at(400, 190, scale=0.85)
_RIDE = [STAND, *circle(at(400, 290, scale=0.8), 170, 70, 1, 0.5), at(400, 240, scale=0.8)]

_SNEEZE = Act(
    {
        "sock": 100,
        "sock.2": 100,
        "sock.3": 100,
        HERO: 330,
        "bubble": 500,
        "bubble.2": 90,
        "bubble.3": 120,
        "banana": 150,
        "banana.2": 130,
        "monkey": 160,
        "puff": 300,
        "sparkle": 170,
    },
    [
        beat(
            3.4,
            sound="magic",
            line="enter",
            hero=[STAND, at(390, 385, -8), at(385, 380, -14), at(415, 400, 18), STAND],
            puff=[*[hidden(480, 330)] * 6, *flash(540, 330)],
        )
    ],
    [
        Ending(
            "sock",
            [
                beat(
                    3.4,
                    sound="whoosh",
                    line="sock",
                    sock=[_LEFT_SLEEVE, *sway(at(170, 380), 5, 25, 30)],
                    sock__2=[_RIGHT_SLEEVE, *sway(at(640, 340), 5, -25, 30)],
                    sock__3=[_RIGHT_SLEEVE, *sway(at(570, 480), 5, 25, 30)],
                ),
                beat(
                    4.1,
                    sound="slide-up",
                    line="sock-2",
                    hero=walk(STAND, _ROOF, 4, 5, 0),
                    sock=walk(at(170, 380), at(190, 150), 6, 25),
                    sock__2=walk(at(640, 340), at(620, 130), 6, -25),
                    sock__3=walk(at(570, 480), at(570, 300), 6, 25),
                ),
            ],
        ),
        Ending(
            "bubble",
            [
                beat(
                    3.7,
                    sound="slide-up",
                    line="bubble",
                    hero=_RIDE,
                    bubble=[_RIGHT_SLEEVE, *_RIDE[1:]],
                    bubble__2=walk(_LEFT_SLEEVE, at(130, 150), 3),
                    bubble__3=walk(_RIGHT_SLEEVE, at(690, 130), 3),
                ),
                beat(
                    4.1,
                    sound="pop",
                    line="bubble-2",
                    bubble=[at(400, 240, opacity=0)] * 12,
                    hero=[at(400, 330), *sway(STAND, 2, 4)],
                    sparkle=pop(480, 440, 2),
                ),
            ],
        ),
        Ending(
            "banana",
            [
                beat(
                    3.7,
                    sound="boing",
                    line="banana",
                    banana=[_LEFT_SLEEVE, *sway(at(270, 290, -60), 5, 25)],
                    banana__2=leap(_RIGHT_SLEEVE, at(630, 550, 360), 200, rest=12),
                ),
                beat(
                    3.7,
                    sound="magic",
                    line="banana-2",
                    puff=flash(515, 310, 6),
                    monkey=[hidden(515, 310), *sway(at(515, 310), 4, 10)],
                    banana=sway(at(270, 290, -60), 4, 15),
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([_HAT, _VANISHING, _SNEEZE])
