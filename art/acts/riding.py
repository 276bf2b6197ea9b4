"""The stories of the riding picture."""

from rollalong.art.acts.moves import STORY_CHEERS, at, flash, hidden, leap, pop, sway, walk
from rollalong.art.acts.script import Act, Ending, Repertoire, beat

SUN, PONY, HAY = at(682, 112), at(400, 440), at(90, 700)

SNIFFING, NEAR = at(220, 480, scale=0.85), at(370, 480, scale=0.85)
GOOD_SMELL = Act(
    {
        "tree": 400,
        "picnic-blanket": 300,
        "cake": 170,
        "carrot": 90,
        "sparkle": 170,
        "hedgehog": 150,
        "apple": 75,
        "apple.2": 75,
        "apple.3": 75,
        "flower": 190,
        "flower.2": 150,
        "butterfly": 100,
        "butterfly.2": 100,
        "butterfly.3": 100,
    },
    [
        beat(
            4.1,
            sound="clip-clop",
            line="enter",
            tree=[at(680, 360)],
            pony=walk(SNIFFING._replace(x=-100), SNIFFING, 8, 3),
        ),
    ],
    [
        Ending(
            "cake",
            [
                beat(
                    4.5,
                    sound="clip-clop",
                    line="cake",
                    pony=walk(SNIFFING, NEAR, 9, 3),
                    picnic_blanket=pop(650, 680, wait=2),
                    cake=pop(650, 620, wait=4),
                ),
                beat(
                    3,
                    sound="magic",
                    line="cake-2",
                    pony=sway(NEAR._replace(turn=8), 3, 4),
                    carrot=pop(655, 560),
                    sparkle=flash(670, 520),
                ),
            ],
        ),
        Ending(
            "apple",
            [
                beat(
                    3.7,
                    sound="thud",
                    line="apple",
                    pony=[*[NEAR._replace(x=440)] * 2, *[NEAR] * 3],
                    tree=sway(at(680, 360), 5, 4),
                    apple=[*[at(590, 300)] * 8, *leap(at(590, 300), at(570, 690), 20)],
                    apple__2=[*[at(680, 240)] * 10, *leap(at(680, 240), at(650, 660), 20)],
                    apple__3=[*[at(750, 320)] * 12, *leap(at(750, 320), at(730, 690), 20)],
                ),
                beat(
                    4.5,
                    sound="pop",
                    line="apple-2",
                    apple=leap(at(570, 690), at(595, 480), 80, rest=24),
                    apple__2=[
                        *[at(650, 660)] * 12,
                        *leap(at(650, 660), at(420, 400), 200, rest=12),
                    ],
                    apple__3=[*[at(730, 690)] * 24, *leap(at(730, 690), at(650, 670), 120)],
                    hedgehog=walk(at(900, 725, wide=-1), at(640, 725, wide=-1), 8, 4, 6),
                ),
            ],
        ),
        Ending(
            "flower",
            [
                beat(
                    3,
                    sound="whoosh",
                    line="flower",
                    pony=[NEAR, *[at(380, 490, 14, 0.85)] * 3, at(330, 460, -14, 0.85), NEAR],
                    flower=sway(at(610, 620), 4, 10),
                    flower__2=sway(at(720, 670), 4, 10),
                ),
                beat(
                    4.5,
                    sound="magic",
                    line="flower-2",
                    butterfly=walk(hidden(610, 570), at(325, 215), 7, 16),
                    butterfly__2=walk(hidden(610, 570), at(510, 110), 6, 16),
                    butterfly__3=walk(hidden(720, 630), at(710, 290), 8, 16),
                ),
            ],
        ),
    ],
)

BEFORE, BEYOND = at(160, 520, scale=0.62), at(600, 520, scale=0.62)
ALOFT, SKY = at(400, 370, scale=0.62), at(600, -330, scale=0.62)
HIGH_FENCE = Act(
    {
        "fence": 220,
        "carrot": 110,
        "balloon": 150,
        "balloon.2": 150,
        "bird": 130,
        "trampoline": 260,
        "cloud": 170,
        "confetti": 800,
    },
    [
        beat(
            4.5,
            sound="clip-clop",
            line="enter",
            pony=[*walk(BEFORE._replace(x=-100), BEFORE, 4, 3), *sway(BEFORE, 6, 2)],
            fence=[at(420, 610)],
        ),
    ],
    [
        Ending(
            "carrot",
            [
                beat(
                    5,
                    line="carrot",
                    carrot=[*pop(740, 520), *sway(at(740, 520), 4, 12)],
                    pony=sway(BEFORE, 4, 2),
                ),
                beat(
                    3,
                    sound="whoosh",
                    line="carrot-2",
                    pony=leap(BEFORE._replace(turn=-18), BEYOND, 270, rest=8),
                    carrot=[*[at(740, 520)] * 4, at(755, 520, scale=0.6)],
                    confetti=STORY_CHEERS,
                ),
            ],
        ),
        Ending(
            "balloon",
            [
                beat(
                    3.7,
                    sound="slide-up",
                    line="balloon",
                    pony=[BEFORE._replace(y=400), ALOFT],
                    balloon=[at(60, 370, -10), at(60, 250, -10), at(300, 220, -10)],
                    balloon__2=[at(190, 300, 8), at(190, 180, 8), at(430, 150, 8)],
                ),
                beat(
                    4.5,
                    sound="whistle",
                    line="balloon-2",
                    bird=[at(900, 240, wide=-1), *sway(at(660, 260, wide=-1), 3, 12)],
                    pony=[ALOFT._replace(x=440), ALOFT._replace(x=600, y=420), BEYOND],
                    balloon=[at(340, 220, -10), at(500, 270, -10), at(490, 370, -10)],
                    balloon__2=[at(470, 150, 8), at(540, 130, 8), at(560, -120, 8)],
                ),
            ],
        ),
        Ending(
            "trampoline",
            [
                beat(
                    4.5,
                    sound="boing",
                    line="trampoline",
                    trampoline=[at(160, 700)],
                    pony=[
                        *leap(BEFORE, BEFORE, 120),
                        *leap(BEFORE, BEFORE, 260),
                        *leap(BEFORE, SKY, 200),
                    ],
                ),
                beat(
                    3.4,
                    sound="slide-down",
                    line="trampoline-2",
                    pony=[BEYOND, BEYOND._replace(y=490), BEYOND, BEYOND],
                    cloud=[at(675, -465), at(675, 385), at(675, 355), at(675, 385), at(675, 385)],
                ),
            ],
        ),
    ],
)

RESTING, IN_TRAILER = at(400, 560), at(625, 555, scale=0.9, wide=-1)
BEDTIME = Act(
    {
        "night": 800,
        "moon": 200,
        "bed": 480,
        "pony.2": 300,
        "sock": 80,
        "sock.2": 80,
        "hay.2": 400,
        "cat": 150,
        "trailer": 300,
        "tractor": 340,
        "host-snores": 520,
    },
    [
        beat(
            3.4,
            sound="music-box",
            line="enter",
            night=[at(400, 400, opacity=0), at(400, 400)],
            sun=[SUN, at(682, 260, opacity=0)],
            moon=pop(682, 112, wait=3),
            pony=[PONY._replace(opacity=0)],
        ),
    ],
    [
        Ending(
            "hay",
            [
                beat(
                    4.9,
                    sound="whoosh",
                    line="hay",
                    hay__2=[*sway(RESTING, 2, 4), *[at(390, 690, scale=0.65, wide=1.5)] * 8],
                    pony__2=[*[hidden(400, 600)] * 3, *[RESTING] * 6],
                    cat=pop(620, 670, wait=5),
                ),
                beat(
                    2.6,
                    sound="music-box",
                    line="hay-2",
                    pony__2=sway(at(400, 580, 8), 2, 2, 6),
                    host_snores=pop(480, 570),
                ),
            ],
        ),
        Ending(
            "bed",
            [
                beat(
                    3, sound="boing", line="bed", bed=pop(400, 600), pony__2=pop(400, 480, wait=2)
                ),
                beat(
                    4.1,
                    sound="music-box",
                    line="bed-2",
                    sock=pop(325, 585),
                    sock__2=pop(430, 585),
                    host_snores=pop(480, 490, wait=5),
                ),
            ],
        ),
        Ending(
            "tractor",
            [
                beat(
                    4.1,
                    sound="clip-clop",
                    line="tractor",
                    tractor=[at(330, 590, wide=-1)],
                    trailer=[at(610, 630)],
                    pony__2=[
                        *[at(370, 590, 0, 0.5, -1, 0)] * 2,
                        *walk(at(400, 560, 0, 0.7, -1), IN_TRAILER, 4),
                    ],
                ),
                beat(
                    4.1,
                    sound="honk",
                    line="tractor-2",
                    tractor=walk(at(330, 590, wide=-1), at(240, 400, 0, 0.6, -1), 8, 1, 5),
                    trailer=walk(at(610, 630), at(408, 424, scale=0.6), 8, 1, 5),
                    pony__2=walk(IN_TRAILER, at(417, 379, 0, 0.54, -1), 8, 1, 5),
                    host_snores=pop(340, 440, wait=10),
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([GOOD_SMELL, HIGH_FENCE, BEDTIME], {"sun": SUN, "pony": PONY, "hay": HAY})
