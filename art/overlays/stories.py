"""The stories of the hobby pictures. Each follows its text in acts.ftl, sound by sound."""

from rollalong.art.overlays.choreography import (
    Act,
    at,
    beat,
    circle,
    flash,
    hidden,
    leap,
    pop,
    sway,
    walk,
)

PLAYER, GOALIE, BALL = at(330, 470), at(625, 270), at(650, 640)
SUN, PONY, HAY = at(682, 112), at(400, 440), at(90, 700)
SWIMMER, DUCK = at(416, 480), at(670, 670)
PAINTER, PAINTING = at(230, 470), at(570, 290)
CAST = {
    "football": {"goalie": GOALIE, "player": PLAYER, "ball": BALL},
    "riding": {"sun": SUN, "pony": PONY, "hay": HAY},
    "swimming": {"swimmer": SWIMMER, "duck": DUCK},
    "drawing": {"painting": PAINTING, "painter": PAINTER},
}
"""The groups of each scene that can move, and where their centres are in the still picture."""

CHEERS = [at(400, -140), at(400, 150), at(400, 440), at(400, 730, opacity=0)]
IN_GOAL = at(550, 310, 720, 0.45)

FOOTBALL = [
    Act(
        {"boots": 110, "confetti": 800},
        [
            beat(1.4, player=sway(PLAYER, 3, 3, 20)),
            beat(
                3.6, player=[*walk(PLAYER, at(200, 470), 3), *walk(at(200, 470), at(390, 470), 4)]
            ),
            beat(
                1.6,
                player=[at(400, 450, -22), at(390, 470)],
                ball=leap(BALL, IN_GOAL, 200),
                boots=leap(hidden(540, 640), at(710, 310, 720, 0.8), 330),
                goalie=sway(GOALIE, 3, 20, 20),
            ),
            beat(2, player=sway(at(390, 470), 4, 5, 60), confetti=CHEERS),
        ],
    ),
    Act(
        {"puppy": 220, "cup": 170},
        [
            beat(3.4, puppy=walk(at(-120, 660), at(490, 650), 9, 6, 30), player=sway(PLAYER, 2)),
            beat(
                3.4,
                ball=leap(BALL, IN_GOAL, 240, rest=14),
                puppy=sway(at(520, 650), 6, 8, 40),
                cup=pop(690, 640, wait=8),
            ),
            beat(1.4, puppy=leap(at(520, 650), at(520, 650, 360), 170)),
        ],
    ),
    Act(
        {"mud": 230, "rain": 960, "confetti": 800},
        [
            beat(
                4,
                rain=[at(400 - 8 * step, 330 + 26 * step) for step in range(7)],
                player=sway(PLAYER, 6, 5, 16),
                ball=[*[BALL] * 20, *leap(BALL, at(560, 400, 360, 0.5), 120)],
                goalie=[*[GOALIE] * 8, at(600, 330, -50)],
            ),
            beat(2.4, goalie=[at(620, 410, -80)] * 5, mud=[*flash(620, 380), at(640, 430, 0, 0.5)]),
            beat(2, rain=[at(350, 490, opacity=0)], confetti=CHEERS),
        ],
    ),
]

_SMALL = at(150, 520, scale=0.62)
RIDING = [
    Act(
        {"cake": 170, "carrot": 90, "sparkle": 170},
        [
            beat(2.2, pony=walk(at(-100, 440), at(160, 440), 5, 3)),
            beat(
                4,
                pony=walk(at(160, 440), at(380, 450), 9, 3),
                cake=pop(690, 560, wait=3),
                carrot=pop(690, 500, wait=4),
            ),
            beat(1.4, pony=sway(at(380, 450, 8), 3, 4), sparkle=flash(700, 450)),
        ],
    ),
    Act(
        {"fence": 220, "confetti": 800},
        [
            beat(4, pony=sway(_SMALL, 12, 2, 0), fence=[at(420, 610)]),
            beat(1.2, pony=walk(_SMALL._replace(x=100), _SMALL._replace(x=200), 4, 3)),
            beat(1.6, pony=leap(at(200, 520, -18, 0.62), at(660, 520, 6, 0.62), 250)),
            beat(2, pony=sway(_SMALL._replace(x=660), 4, 5, 40), confetti=CHEERS),
        ],
    ),
    Act(
        {"cat": 150, "night": 800, "wake": 200},
        [
            beat(
                2.6,
                night=[at(400, 400, opacity=0), at(400, 400)],
                sun=[SUN, at(682, 260, opacity=0)],
                wake=pop(682, 112, wait=3),
                pony=[at(420, 560, scale=0.6, opacity=0)],
                hay=[at(420, 560, scale=3)],
            ),
            beat(
                4,
                hay=[*sway(at(420, 560, scale=3), 3, 4), *[at(400, 690, scale=1.9)] * 4],
                pony=[*[at(420, 560, scale=0.6, opacity=0)] * 3, *[at(420, 540, 6, 0.65)] * 2],
                cat=pop(600, 660, wait=4),
            ),
            beat(2.6, pony=sway(at(420, 540, 6, 0.65), 2, 2, 6), wake=sway(at(682, 112), 2)),
        ],
    ),
]

SWIMMING = [
    Act(
        {"splash": 420, "splash.2": 170},
        [
            beat(2.8, swimmer=walk(at(80, 330, scale=0.45), at(90, 60, scale=0.45), 5, 8, 0)),
            beat(
                0.9, swimmer=[at(180, 110, 30, 0.5), at(240, 290, 40, 0.65), at(400, 470, 0, 0.9)]
            ),
            beat(
                2.4,
                swimmer=sway(SWIMMER, 3, 6, 20),
                splash=flash(410, 420, rest=3),
                splash__2=[*leap(hidden(450, 400), at(682, 110), 90), at(682, 130, opacity=0)],
            ),
        ],
    ),
    Act(
        {"splash": 300, "confetti": 800},
        [
            beat(
                2, duck=[at(120, 690), *sway(at(120, 690), 3, 14)], swimmer=[at(170, 480, 0, 0.8)]
            ),
            beat(
                3.4,
                duck=walk(at(120, 690), at(650, 690), 7, 10),
                swimmer=walk(at(170, 480, 0, 0.8), at(630, 480, 0, 0.8), 9, 10),
            ),
            beat(1, splash=flash(640, 560)),
            beat(2, duck=sway(at(650, 690), 4, 10, 50), confetti=CHEERS),
        ],
    ),
    Act(
        {"key": 200, "splash": 380, "sparkle": 170},
        [
            beat(2.8, swimmer=[*sway(SWIMMER, 3), at(416, 380), at(416, 600, 0, 0.5, opacity=0)]),
            beat(
                4,
                splash=flash(416, 500, rest=8),
                sparkle=[*[hidden(400, 660)] * 4, *sway(at(400, 660), 4, 30), hidden(400, 660)],
                key=pop(400, 680, wait=4),
            ),
            beat(
                1.6,
                swimmer=[SWIMMER, *sway(SWIMMER, 2)],
                key=leap(at(400, 680), at(620, 400, -50), 90),
            ),
        ],
    ),
]

_BLANK = [PAINTING._replace(opacity=0)]
DRAWING = [
    Act(
        {"bird": 220, "sparkle": 170},
        [
            beat(1.8, painting=_BLANK, painter=sway(PAINTER, 4, 3)),
            beat(
                3.6,
                painter=sway(PAINTER, 8, 3),
                bird=[at(570, 280, opacity=0), *[at(570, 280)] * 3, *sway(at(570, 280), 4, 12, 14)],
            ),
            beat(1, bird=walk(at(570, 280), at(400, 90), 4, 14)),
            beat(2.4, bird=circle(at(400, 220), 270, 130, 1), sparkle=flash(570, 280)),
        ],
    ),
    Act(
        {"paints": 190, "splash": 240, "rainbow": 360, "cat": 210},
        [
            beat(2, paints=[*sway(at(620, 600), 3, 14), at(600, 690, -110)]),
            beat(
                4,
                splash=flash(560, 660, rest=8),
                cat=walk(at(-110, 690), at(680, 660), 9, 4),
                rainbow=[*[hidden(430, 690)] * 2, at(430, 660)],
            ),
            beat(1.6, cat=sway(at(680, 660), 6, 8, 30), painter=sway(PAINTER, 3, 4, 30)),
        ],
    ),
    Act(
        {"wake": 150, "rocket": 270},
        [
            beat(2.2, painting=_BLANK, painter=sway(PAINTER, 4, 3)),
            beat(2.6, rocket=[at(570, 270, opacity=0), at(570, 270), *sway(at(570, 270), 6, 3)]),
            beat(
                4,
                wake=pop(112, 110),
                rocket=[
                    at(520, 90, -40, 0.8),
                    at(240, 60, -90, 0.5),
                    at(40, 90, -150, 0.4),
                    at(130, 220, -270, 0.5),
                    at(400, 250, -300, 0.8),
                    at(570, 270, -360),
                ],
            ),
        ],
    ),
]

STORIES = {"football": FOOTBALL, "riding": RIDING, "swimming": SWIMMING, "drawing": DRAWING}
