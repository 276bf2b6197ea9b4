"""The stories of the football picture."""

from rollalong.art.acts.moves import STORY_CHEERS, at, flash, hidden, leap, pop, sway, walk
from rollalong.art.acts.script import Act, Ending, Repertoire, beat

PLAYER, GOALIE, BALL = at(330, 470), at(625, 270), at(650, 640)
IN_GOAL = at(550, 330, 720, 0.45)
RUN_UP, ASIDE = at(280, 470), at(170, 400, scale=0.7)
KICK = [at(400, 450, -22), RUN_UP, RUN_UP]
NO_BALL = BALL._replace(opacity=0)

KICK_OFF = Act(
    {
        "boots": 130,
        "pillow": 190,
        "host-snores": 480,
        "melon-whole": 190,
        "melon-slice": 130,
        "melon-slice.2": 90,
        "melon-slice.3": 170,
        "confetti": 800,
    },
    [
        beat(4.8, sound="whistle", line="enter", player=walk(at(60, 470), RUN_UP), ball=[NO_BALL]),
    ],
    [
        Ending(
            "ball",
            [
                beat(
                    4.8,
                    sound="thud",
                    line="ball",
                    player=[RUN_UP, *KICK],
                    ball=[*[BALL] * 9, *leap(BALL, IN_GOAL, 200, rest=6)],
                    boots=[
                        *[hidden(540, 640)] * 10,
                        *leap(hidden(540, 640), at(710, 330, 720, 0.8), 330),
                    ],
                    goalie=sway(GOALIE, 3, 20, 20),
                ),
                beat(
                    3,
                    sound="applause",
                    line="ball-2",
                    player=sway(RUN_UP, 4, 5, 60),
                    confetti=STORY_CHEERS,
                ),
            ],
        ),
        Ending(
            "pillow",
            [
                beat(
                    3.7,
                    sound="whoosh",
                    line="pillow",
                    player=[RUN_UP, *KICK],
                    pillow=[*[BALL] * 7, *leap(BALL, at(625, 320, 360, 0.7), 260, rest=3)],
                ),
                beat(
                    4.1,
                    sound="music-box",
                    line="pillow-2",
                    goalie=[at(630, 330, -80)] * 4,
                    pillow=[at(555, 395, 360, 0.7)] * 4,
                    host_snores=pop(530, 390, wait=2),
                ),
            ],
        ),
        Ending(
            "melon",
            [
                beat(
                    4.1,
                    sound="drumroll",
                    line="melon",
                    player=walk(RUN_UP, at(360, 470, 8), 5, 3),
                    melon_whole=[
                        BALL,
                        at(630, 560, 120, 0.85),
                        at(590, 460, 240, 0.7),
                        at(550, 370, 360, 0.55),
                    ],
                ),
                beat(
                    3.7,
                    sound="pop",
                    line="melon-2",
                    player=sway(PLAYER, 4, 3, 30),
                    melon_whole=[at(550, 370, 360, 0.8), *[at(550, 370, 360, opacity=0)] * 7],
                    melon_slice=leap(hidden(550, 370), at(185, 430), 260, rest=6),
                    melon_slice__2=leap(hidden(550, 370), at(715, 215), 120, rest=6),
                    melon_slice__3=leap(hidden(550, 370), at(650, 660), 160, rest=6),
                ),
            ],
        ),
    ],
)

PUPPY, COW, SNAIL = at(490, 650), at(400, 600, wide=-1), at(490, 670)
NEW_PLAYER = Act(
    {
        "cloud": 330,
        "night": 800,
        "moon": 230,
        "puppy": 220,
        "cup": 170,
        "cow": 380,
        "snail": 170,
        "confetti": 800,
    },
    [beat(3.7, sound="whistle", line="enter", player=walk(PLAYER, ASIDE, 4))],
    [
        Ending(
            "puppy",
            [
                beat(2.4, line="puppy", puppy=walk(at(-120, 660), PUPPY, 9, 6, 30)),
                beat(
                    3.4,
                    sound="boing",
                    line="puppy-2",
                    ball=leap(BALL, IN_GOAL, 240, rest=14),
                    puppy=sway(at(520, 650), 6, 8, 40),
                ),
                beat(
                    2.6,
                    sound="whistle",
                    line="puppy-3",
                    cup=pop(690, 640),
                    puppy=leap(at(520, 650), at(520, 650, 360), 170, rest=6),
                ),
            ],
        ),
        Ending(
            "cow",
            [
                beat(
                    3,
                    sound="clip-clop",
                    line="cow",
                    cow=[
                        *walk(COW._replace(x=990), COW, 4, 3),
                        *sway(COW._replace(turn=-16), 4, 4),
                    ],
                ),
                beat(
                    4.9,
                    sound="whoosh",
                    line="cow-2",
                    cow=[COW, *sway(COW._replace(x=440), 5, 9, 10)],
                    ball=[*[BALL] * 8, *leap(BALL, IN_GOAL, 260, rest=8)],
                    goalie=sway(GOALIE, 3, 20, 20),
                ),
            ],
        ),
        Ending(
            "snail",
            [
                beat(
                    3.4,
                    line="snail",
                    snail=walk(SNAIL, at(490, 580, -15, 0.9), 5, 2, 0),
                    ball=[at(615, 540, 40, 0.8)],
                ),
                beat(
                    3.4,
                    sound="music-box",
                    line="snail-2",
                    night=[at(400, 400, opacity=0), at(400, 400)],
                    cloud=[at(-170, 120), *[at(125, 120, scale=1.3, wide=0.8)] * 2],
                    moon=pop(400, 130, wait=2),
                    snail=[at(490, 450, -25, 0.7)],
                    ball=[at(575, 410, 80, 0.55)],
                    goalie=[at(660, 330, 70)],
                ),
                beat(
                    2.4,
                    sound="applause",
                    line="snail-3",
                    snail=sway(at(480, 390, -10, 0.65), 3),
                    ball=[at(550, 340, 110, 0.45)] * 3,
                    player=sway(ASIDE, 4, 5, 50),
                    confetti=STORY_CHEERS,
                ),
            ],
        ),
    ],
)

SHOT = at(600, 500, 360, 0.55)
RAIN_STOPS = [at(350, 490, opacity=0)] * 3
DIVE = at(620, 410, -80)
RAINY_DAY = Act(
    {
        "rainbow": 330,
        "cloud": 320,
        "gloves": 130,
        "mud": 230,
        "umbrella": 210,
        "duck": 140,
        "bucket": 180,
        "splash": 200,
        "rain": 960,
        "confetti": 800,
    },
    [
        beat(
            4.5,
            sound="thud",
            line="enter",
            rain=[at(400 - 8 * step, 330 + 26 * step) for step in range(7)],
            cloud=sway(at(380, 70), 2, 2),
            player=sway(PLAYER, 6, 5, 16),
            ball=[*[BALL] * 12, *leap(BALL, SHOT, 120)],
        ),
    ],
    [
        Ending(
            "gloves",
            [
                beat(
                    3,
                    sound="splash",
                    line="gloves",
                    goalie=[DIVE] * 5,
                    gloves=[at(625, 240), *[at(520, 440, -80, 0.7)] * 5],
                    ball=[at(475, 450, 360, 0.5)] * 5,
                    mud=[*flash(620, 380), at(640, 430, 0, 0.5)],
                ),
                beat(
                    4.9,
                    sound="applause",
                    line="gloves-2",
                    goalie=sway(DIVE, 4, 5, 14),
                    player=sway(at(240, 470), 4, 5, 40),
                    rain=RAIN_STOPS,
                    confetti=STORY_CHEERS,
                ),
            ],
        ),
        Ending(
            "umbrella",
            [
                beat(
                    4.9,
                    sound="boing",
                    line="umbrella",
                    umbrella=[*pop(700, 190), *sway(at(700, 190), 2)],
                    ball=[
                        at(700, 70, 540, 0.45),
                        at(500, 70, 720, 0.45),
                        at(560, 400, 900, 0.7),
                        BALL._replace(turn=1080),
                    ],
                    cloud=[at(380, 70), at(380, 70), at(60, 40), at(-220, 20)],
                ),
                beat(
                    3,
                    sound="magic",
                    line="umbrella-2",
                    rain=RAIN_STOPS,
                    rainbow=pop(400, 80),
                    player=sway(PLAYER, 3, 4, 30),
                ),
            ],
        ),
        Ending(
            "bucket",
            [
                beat(
                    3,
                    sound="splash",
                    line="bucket",
                    bucket=pop(625, 350),
                    ball=leap(SHOT, at(625, 350, 720, 0.35), 260, rest=4),
                    splash=[*[hidden(625, 250)] * 4, *flash(625, 250)],
                ),
                beat(
                    4.9,
                    sound="quack",
                    line="bucket-2",
                    duck=[
                        *leap(hidden(625, 340), at(650, 640), 330),
                        *sway(at(650, 640), 6, 12, 20),
                    ],
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire(
    [KICK_OFF, NEW_PLAYER, RAINY_DAY], {"goalie": GOALIE, "player": PLAYER, "ball": BALL}
)
