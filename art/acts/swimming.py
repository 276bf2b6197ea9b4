"""The stories of the swimming picture."""

from rollalong.art.acts.moves import STORY_CHEERS, at, circle, flash, hidden, leap, pop, sway, walk
from rollalong.art.acts.script import Act, Ending, Repertoire, beat
from rollalong.art.motions import Pose

SWIMMER, DUCK = at(416, 480), at(670, 670)

ON_TOP, WATCHING = at(120, 115, scale=0.45), at(620, 490, scale=0.7)
SLIDE_FIRST = [at(190, 140, 30, 0.5), at(260, 300, 40, 0.6), *[WATCHING] * 5]


def _slides(turn: float) -> list[Pose]:
    """Wait at the top for the swimmer to be out of the way, and then go down."""
    wait = [hidden(120, 110), hidden(120, 110), hidden(120, 110), at(120, 110), at(120, 110)]
    return [*wait, at(200, 140, turn), at(270, 320, turn)]


BIG_SLIDE = Act(
    {"hippo": 230, "penguin": 160, "mouse": 100, "splash": 480, "splash.2": 170, "confetti": 800},
    [
        beat(
            4.1,
            sound="slide-up",
            line="enter",
            swimmer=walk(at(80, 330, scale=0.45), ON_TOP, 5, 8, 0),
        )
    ],
    [
        Ending(
            "hippo",
            [
                beat(
                    3.7, sound="slide-down", line="hippo", swimmer=SLIDE_FIRST, hippo=_slides(-25)
                ),
                beat(
                    3.7,
                    sound="splash",
                    line="hippo-2",
                    hippo=[at(360, 540), *sway(at(360, 500, scale=1.2), 4, 6, 20)],
                    swimmer=sway(WATCHING, 4, 8, 50),
                    splash=flash(370, 380, rest=2),
                    splash__2=leap(hidden(450, 400), at(682, 130), 90, rest=6),
                ),
            ],
        ),
        Ending(
            "penguin",
            [
                beat(
                    3.4,
                    sound="slide-down",
                    line="penguin",
                    swimmer=SLIDE_FIRST,
                    penguin=_slides(125),
                ),
                beat(
                    4.5,
                    sound="whoosh",
                    line="penguin-2",
                    penguin=[
                        at(400, 400, 90),
                        at(520, 300, 45),
                        *circle(at(670, 140, 45), 110, 110, 1, 0.6),
                        *[at(620, 560, scale=0.8)] * 5,
                    ],
                ),
            ],
        ),
        Ending(
            "mouse",
            [
                beat(4.5, sound="drumroll", line="mouse", swimmer=SLIDE_FIRST, mouse=_slides(-25)),
                beat(
                    2.6,
                    sound="pop",
                    line="mouse-2",
                    mouse=[at(340, 470)] * 4,
                    splash__2=[hidden(400, 470), *[at(400, 450, scale=0.22)] * 3],
                ),
                beat(
                    2,
                    sound="applause",
                    line="mouse-3",
                    mouse=sway(at(340, 470), 4, 10, 30),
                    splash__2=[hidden(400, 470)],
                    confetti=STORY_CHEERS,
                ),
            ],
        ),
    ],
)

START, FINISH = at(190, 480, scale=0.75), at(610, 480, scale=0.75)
DUCK_START, DUCK_FINISH = at(120, 690, wide=-1), at(650, 690, wide=-1)
ABOARD = at(280, 550, scale=0.45)
RACE = Act(
    {"flippers": 130, "boat": 380, "whale": 400, "splash": 260, "confetti": 800},
    [beat(4.1, sound="quack", line="enter", duck=sway(DUCK_START, 4, 14), swimmer=[START])],
    [
        Ending(
            "flippers",
            [
                beat(
                    4.5,
                    sound="splash",
                    line="flippers",
                    duck=walk(DUCK_START, DUCK_FINISH, 7, 10),
                    swimmer=walk(START, FINISH, 9, 10),
                    flippers=walk(at(80, 580, 70), at(500, 580, 70), 9, 25),
                ),
                beat(
                    2.6,
                    sound="applause",
                    line="flippers-2",
                    splash=flash(640, 560),
                    duck=sway(DUCK_FINISH, 4, 10, 50),
                    confetti=STORY_CHEERS,
                ),
            ],
        ),
        Ending(
            "boat",
            [
                beat(
                    4.5,
                    sound="quack",
                    line="boat",
                    boat=[*pop(400, 520), *sway(at(400, 520), 3, 2)],
                    swimmer=[ABOARD] * 5,
                    duck=sway(at(110, 600, wide=-1), 10, 20, 30),
                ),
                beat(
                    3.4,
                    sound="whoosh",
                    line="boat-2",
                    boat=walk(at(400, 520), at(590, 520), 4, 2, 6),
                    swimmer=walk(ABOARD, ABOARD._replace(x=460), 4, 2, 6),
                    duck=[
                        *[at(110, 600, wide=-1)] * 6,
                        *leap(at(110, 600, wide=-1), at(595, 305, 0, 0.6, -1), 200),
                    ],
                ),
            ],
        ),
        Ending(
            "whale",
            [
                beat(
                    3,
                    sound="splash",
                    line="whale",
                    whale=[
                        at(220, 800, wide=-1, opacity=0),
                        at(220, 620, wide=-1),
                        at(380, 610, wide=-1),
                        at(520, 620, wide=-1),
                    ],
                    swimmer=[
                        at(170, 480, scale=0.55),
                        at(330, 470, scale=0.55),
                        at(470, 480, scale=0.55),
                    ],
                    duck=[
                        at(310, 510, 0, 0.7, -1),
                        at(470, 500, 0, 0.7, -1),
                        at(610, 510, 0, 0.7, -1),
                    ],
                ),
                beat(
                    4.9,
                    sound="slide-up",
                    line="whale-2",
                    splash=[hidden(620, 540), *sway(at(620, 430), 5, 3, 10)],
                    duck=sway(at(620, 280, 0, 0.7, -1), 5, 20, 30),
                ),
            ],
        ),
    ],
)

PEEPING, BACK = at(416, 520, 12, 0.9), at(250, 460, scale=0.8)
DEEP = hidden(420, 720)
FEET = [(467, 395), (497, 570), (554, 595), (636, 595), (695, 570), (728, 505), (718, 395)]
OTHER_SOCKS = {f"sock.{n}": pop(x, y, wait=n) for n, (x, y) in enumerate(FEET, 2)}
FIND = Act(
    {
        "mermaid": 300,
        "octopus": 300,
        "key": 170,
        "sock": 130,
        **dict.fromkeys(OTHER_SOCKS, 65),
        "crown": 110,
        "fish": 130,
        "fish.2": 130,
        "fish.3": 130,
        "sparkle": 150,
    },
    [
        beat(
            4.5,
            sound="splash",
            line="enter",
            swimmer=[*sway(SWIMMER, 3), at(416, 430), PEEPING],
            sparkle=pop(420, 720, wait=6),
        ),
    ],
    [
        Ending(
            "key",
            [
                beat(
                    3.7,
                    sound="magic",
                    line="key",
                    swimmer=[BACK] * 4,
                    sparkle=[at(420, 380), at(420, 380, opacity=0)],
                    key=leap(DEEP, at(420, 400, -50), 90, rest=10),
                ),
                beat(
                    3.7,
                    sound="splash",
                    line="key-2",
                    mermaid=[hidden(600, 640), *sway(at(600, 450), 4, 5, 14)],
                    key=[*[at(420, 400, -50)] * 2, *[at(690, 390, -50, 0.7)] * 3],
                ),
            ],
        ),
        Ending(
            "sock",
            [
                beat(
                    3.7,
                    sound="splash",
                    line="sock",
                    swimmer=[BACK] * 4,
                    sparkle=[DEEP] * 4,
                    sock=[*leap(DEEP, at(410, 440), 90), *sway(at(410, 440), 5, 12)],
                ),
                beat(
                    4.1,
                    sound="boing",
                    line="sock-2",
                    octopus=[hidden(590, 640), *sway(at(590, 450), 5, 4, 10)],
                    sock=leap(at(410, 440), at(460, 505, scale=0.5), 90, rest=14),
                    **OTHER_SOCKS,
                ),
            ],
        ),
        Ending(
            "crown",
            [
                beat(
                    3.7,
                    sound="magic",
                    line="crown",
                    swimmer=[BACK] * 4,
                    sparkle=[at(640, 540), at(640, 540, opacity=0)],
                    crown=leap(DEEP, at(640, 560, scale=0.8), 300, rest=6),
                ),
                beat(
                    3.7,
                    sound="splash",
                    line="crown-2",
                    fish=leap(hidden(240, 740), at(330, 700, -20), 200),
                    fish__2=leap(hidden(380, 740), at(480, 650, -20), 260, rest=4),
                    fish__3=leap(hidden(460, 560), at(560, 450, 20), 160, rest=8),
                ),
            ],
        ),
    ],
)

REPERTOIRE = Repertoire([BIG_SLIDE, RACE, FIND], {"swimmer": SWIMMER, "duck": DUCK})
