"""The stories of the drawing picture."""

from rollalong.art.acts.moves import at, circle, flash, hidden, leap, pop, sway, walk
from rollalong.art.acts.script import Act, Ending, Repertoire, beat

PAINTER, PAINTING = at(230, 470), at(570, 290)
BLANK = [PAINTING._replace(opacity=0)]
AT_WORK = sway(PAINTER, 8, 3)
PAPER = at(570, 275)
DRAWN = [PAPER._replace(opacity=0), *[PAPER] * 3]

MAGIC_BRUSH = Act(
    {
        "bird": 220,
        "fish": 220,
        "splash": 200,
        "bubble": 80,
        "bubble.2": 60,
        "snowman": 310,
        "carrot": 80,
        "snowflake": 110,
        "snowflake.2": 90,
        "snowflake.3": 120,
        "snowflake.4": 80,
        "sparkle": 170,
    },
    [
        beat(
            4.1,
            sound="magic",
            line="enter",
            painting=BLANK,
            painter=sway(PAINTER, 4, 3),
            sparkle=flash(420, 340),
        )
    ],
    [
        Ending(
            "bird",
            [
                beat(
                    4.5,
                    sound="scribble",
                    line="bird",
                    painter=AT_WORK,
                    bird=[*DRAWN, *sway(PAPER, 4, 12, 14)],
                ),
                beat(
                    3.4,
                    sound="slide-up",
                    line="bird-2",
                    bird=[*walk(PAPER, at(400, 90), 2, 14), *circle(at(400, 220), 270, 130, 1)],
                    sparkle=flash(570, 280),
                ),
            ],
        ),
        Ending(
            "fish",
            [
                beat(
                    4.1,
                    sound="scribble",
                    line="fish",
                    painter=AT_WORK,
                    fish=[*DRAWN, *[PAPER._replace(wide=-1)] * 2, PAPER],
                ),
                beat(
                    4.1,
                    sound="splash",
                    line="fish-2",
                    fish=leap(PAPER, at(693, 660, -70, 0.55), 160, rest=20),
                    splash=[hidden(693, 620), *flash(693, 620, rest=3)],
                    bubble=[*[hidden(710, 600)] * 8, *walk(hidden(710, 600), at(690, 370), 3)],
                    bubble__2=[*[hidden(710, 600)] * 14, *walk(hidden(710, 600), at(735, 530), 3)],
                ),
            ],
        ),
        Ending(
            "snowman",
            [
                beat(
                    4.1,
                    sound="scribble",
                    line="snowman",
                    painter=AT_WORK,
                    snowman=[*DRAWN, PAPER, at(570, 275, -10), at(570, 275, 12), PAPER],
                    carrot=[
                        hidden(602, 208),
                        *[at(602, 208, -135)] * 4,
                        at(590, 203, -145),
                        at(615, 216, -123),
                        at(602, 208, -135),
                    ],
                ),
                beat(
                    3.4,
                    sound="magic",
                    line="snowman-2",
                    painter=sway(PAINTER, 4, 4, 30),
                    snowflake=walk(at(80, -60), at(90, 330, 90), 4, 20),
                    snowflake__2=walk(at(280, -160), at(300, 140, 90), 4, 20),
                    snowflake__3=walk(at(440, -60), at(430, 600, 90), 4, 20),
                    snowflake__4=walk(at(700, -100), at(730, 540, 90), 4, 20),
                ),
            ],
        ),
    ],
)

PUDDLE = at(540, 630)
SPILL = Act(
    {
        "paints": 170,
        "spots": 170,
        "splash": 240,
        "rainbow": 360,
        "cat": 210,
        "sheep": 280,
        "egg": 150,
        "spots.2": 120,
        "spots.3": 150,
        "hen": 230,
    },
    [
        beat(
            2.8,
            sound="splash",
            line="enter",
            paints=[*sway(at(620, 540), 3, 14), *[at(650, 640, -110)] * 3],
            splash=[*[hidden(540, 660)] * 4, *flash(540, 660)],
            spots=[*[hidden(520, 730)] * 4, at(520, 730, scale=0.7, wide=2.4)],
        ),
    ],
    [
        Ending(
            "cat",
            [
                beat(3.4, sound="tap", line="cat", cat=walk(at(-110, 690), at(480, 660), 9, 4)),
                beat(
                    3.4,
                    sound="magic",
                    line="cat-2",
                    cat=[*leap(at(480, 660), at(690, 660), 120), *sway(at(690, 660), 4, 8, 30)],
                    rainbow=pop(430, 660),
                    painter=sway(PAINTER, 3, 4, 30),
                ),
            ],
        ),
        Ending(
            "sheep",
            [
                beat(
                    4.5,
                    sound="splash",
                    line="sheep",
                    sheep=[
                        *walk(at(-140, 630), PUDDLE, 4),
                        *leap(PUDDLE, at(540, 630, 360), 20, rest=6),
                    ],
                    spots__2=pop(520, 620, wait=9),
                ),
                beat(
                    3.7,
                    sound="whoosh",
                    line="sheep-2",
                    sheep=sway(at(540, 630, 360), 10, 8),
                    spots__3=leap(hidden(520, 620), at(232, 505), 160, rest=8),
                    painter=[PAINTER, PAINTER, PAINTER._replace(turn=-5), PAINTER],
                ),
            ],
        ),
        Ending(
            "hen",
            [
                beat(
                    4.1,
                    sound="tap",
                    line="hen",
                    hen=[*walk(at(-120, 630), PUDDLE, 6), *sway(at(540, 680), 4, 8)],
                ),
                beat(
                    4.1,
                    sound="pop",
                    line="hen-2",
                    hen=leap(at(540, 680), at(690, 640), 150, rest=14),
                    egg=pop(500, 660),
                    spots__2=[hidden(500, 670), *[at(500, 670, scale=0.75)] * 3],
                ),
            ],
        ),
    ],
)

FLOOR = at(560, 660, scale=1.2)
TRIP = Act(
    {
        "moon": 150,
        "rocket": 270,
        "balloon": 130,
        "balloon.2": 110,
        "balloon.3": 120,
        "train": 250,
        "whale": 270,
        "boat": 280,
        "sea": 820,
        "chalk": 130,
    },
    [beat(3.6, line="enter", painting=BLANK, painter=sway(PAINTER, 4, 3), chalk=pop(560, 560))],
    [
        Ending(
            "rocket",
            [
                beat(
                    3.6,
                    sound="scribble",
                    line="rocket",
                    painter=AT_WORK,
                    rocket=[*DRAWN, *sway(PAPER, 6, 3)],
                ),
                beat(
                    4.5,
                    sound="whoosh",
                    line="rocket-2",
                    moon=pop(112, 110),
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
        Ending(
            "train",
            [
                beat(
                    3,
                    sound="scribble",
                    line="train",
                    painter=AT_WORK,
                    train=[*DRAWN, *sway(PAPER, 3, 3)],
                ),
                beat(
                    4.1,
                    sound="whistle",
                    line="train-2",
                    train=[
                        at(680, 660),
                        at(680, 660, wide=-1),
                        at(400, 690, wide=-1),
                        at(130, 680, wide=-1),
                        at(130, 680),
                        at(380, 690),
                        FLOOR,
                    ],
                    balloon=[*[hidden(500, 590)] * 2, at(500, 400), at(470, 240), at(480, 120)],
                    balloon__2=[*[hidden(80, 600)] * 3, at(80, 450), at(70, 290)],
                    balloon__3=[*[hidden(630, 560)] * 6, at(660, 400)],
                ),
            ],
        ),
        Ending(
            "boat",
            [
                beat(
                    4.5,
                    sound="scribble",
                    line="boat",
                    painter=AT_WORK,
                    boat=DRAWN,
                    chalk=[hidden(560, 560)],
                    sea=[*[at(400, 920)] * 2, at(400, 740)],
                ),
                beat(
                    3.7,
                    sound="splash",
                    line="boat-2",
                    boat=[at(270, 540, scale=1.4), *sway(at(270, 540, scale=1.4), 4, 3, 8)],
                    painter=[at(150, 500, scale=0.55), *sway(at(150, 500, scale=0.55), 4, 3, 8)],
                    whale=[*[at(630, 800, opacity=0)] * 3, *sway(at(630, 580), 3, 12)],
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([MAGIC_BRUSH, SPILL, TRIP], {"painting": PAINTING, "painter": PAINTER})
