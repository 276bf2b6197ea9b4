"""The questions that the conversation asks itself, as opposed to those of a game's rules."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import product

from rollalong.engine import Option, Question
from rollalong.engine.children import Child
from rollalong.engine.counting import LARGEST, Method, NumberQuestion
from rollalong.engine.events import Facts
from rollalong.engine.games import AnyGame
from rollalong.engine.questions import ROLL, ROLL_QUESTION, named
from rollalong.locales.words import person
from rollalong.voice.dialogue.intents import (
    ANOTHER_GAME,
    BACK,
    DONT_KNOW,
    FASTER,
    GROWN_UP,
    JOIN,
    LOUDER,
    NO,
    QUIETER,
    SLOWER,
    SOMETHING_ELSE,
    STOP,
    WITH_OTHERS,
    YES,
    YOU_CHOOSE,
)

NUMBERS = range(13)
"""Those that are understood as an answer to a number question, right or wrong."""
NUMBERS_SHOWN = 6


@dataclass(frozen=True)
class OwnQuestion(Question):
    """A question of the conversation's, which can ask for more than a game's question can."""

    in_order: bool = False
    """Its options are always named in this order."""
    is_open: bool = False
    """Its options are shown but not read out, as in "what do two and one make?"."""
    likely: tuple[Option, ...] = ()
    """Further answers, which are neither named nor shown."""
    possible: tuple[Option, ...] = ()
    """Likewise, but they are rare, so a recogniser asks for more evidence."""
    overruling: tuple[Option, ...] = ()
    """Rare answers that win when said beside another, as "rabbit" does in "me, the rabbit"."""
    yielding: tuple[Option, ...] = ()
    """Options whose words count only if no other is named, as "play" in "play something new"."""
    shown: tuple[Option, ...] = ()
    """What a screen shows, if that differs. It may have options that can only be touched."""
    on_board: Option | None = None
    """The option that goes on with the game, whose board a screen lets the child touch."""

    @classmethod
    def of(cls, question: Question) -> "OwnQuestion":
        return question if isinstance(question, cls) else cls(**vars(question))


def _option(name: str, picture: str | None = None) -> Option:
    return Option(f"answer-{name}", f"answer-{name}", picture or name, move=name)


MORE, NEW, RESUME, GOODBYE = map(_option, ("more", "new", "resume", "goodbye"))
SHORT, LONG = _option("short"), _option("long")
REMATCH = _option("rematch", picture="same")
CHILDREN = tuple(_option(f"children-{count}") for count in (1, 2, 3))
OTHERS, NEWCOMER = _option("others", "together"), _option("newcomer", "child")
SAME_PLAYERS = "same-players"
FAMILY, JUST_US = _option("family", "everyone"), _option("just-us", "child")
AHEAD, LATER = _option("ahead", "roll"), _option("later", "wake")
CIRCUS = _option("circus")
_ASK_SOUND = OwnQuestion(
    "ask-sound", (LOUDER, QUIETER, SLOWER, FASTER, RESUME), is_open=True, on_board=RESUME
)
SOUND = Option("answer-sound", "answer-sound", "sound", further=_ASK_SOUND)

ASK_LENGTH = Question("ask-length", (SHORT, LONG))
ASK_STOP = OwnQuestion(
    "ask-stop",
    (RESUME, STOP),
    likely=(YES, NO),
    shown=(RESUME, GROWN_UP, ANOTHER_GAME, JOIN, SOUND, STOP),
    on_board=RESUME,
)
"""Its pictures are how a child who only touches asks for all that is not a move."""
ASK_ANOTHER = Question("ask-another", (REMATCH, NEW, GOODBYE))
ASK_AFTER_FAMILY = OwnQuestion("ask-another", (REMATCH, GOODBYE), likely=(NEW,))
ASK_FAMILY = Question("ask-family", (FAMILY, JUST_US))
ASK_AHEAD = OwnQuestion("ask-ahead", (AHEAD, LATER), likely=(YES, NO))
ASK_READY = Question("ask-ready", ROLL_QUESTION.options)
"""The roll, straight after the child has heard what they need."""
ASK_BACK = OwnQuestion(
    "ask-back", (BACK, STOP), is_open=True, possible=ROLL_QUESTION.options, on_board=BACK
)
ASK_BETTER = replace(ASK_BACK, possible=(named(ROLL, BACK.move),))
"""The pause after a care. An "okay" only answers the kind word, so it does not end this one."""
_GO_ON = replace(RESUME, key="go-on", move=ROLL)
ASK_GO_ON = OwnQuestion("ask-go-on", (_GO_ON,), likely=ROLL_QUESTION.options, on_board=_GO_ON)
"""It breaks up a long speech, and is answered as a roll is."""
ASK_NEWS = replace(ASK_GO_ON, message="ask-news")
"""The same, before what the family has done since the last visit."""


def is_roll(question: Question) -> bool:
    return question.options[0].move == ROLL


def ask_resume(game: str, games: Iterable[str]) -> OwnQuestion:
    """A child may answer with the name of the game that they want."""
    return OwnQuestion(
        "ask-resume",
        (RESUME, NEW),
        {"game": game},
        likely=(YES, NO, SOMETHING_ELSE),
        possible=tuple(map(named, games)),
        yielding=(RESUME,),
        on_board=RESUME,
    )


def ask_is_it_you(child: Child) -> OwnQuestion:
    return OwnQuestion("ask-is-it-you", (YES, NO), {"who": called(child)}, is_open=True)


def ask_game(games: Iterable[AnyGame]) -> Question:
    return Question("ask-game", tuple(named(game.name) for game in games))


def ask_to_confirm(option: Option, others: Sequence[Option]) -> OwnQuestion:
    """The one option that the child has not refused. They may still name one of the others."""
    return OwnQuestion("ask-confirm", (option,), likely=(YES, NO), possible=tuple(others))


def ask_about_one(option: Option, others: Sequence[Option], shown: Sequence[Option]) -> OwnQuestion:
    """One option at a time, as yes or no. A screen goes on showing them all."""
    return replace(ask_to_confirm(option, others), message="ask-one", shown=tuple(shown))


def called(child: Child) -> str:
    """The id by which speech names a child: a name that a parent gave, or else their animal."""
    return person(child.name) or child.animal


def has_name(child: Child) -> bool:
    """One that can be spoken."""
    return person(child.name) is not None


def child_option(child: Child) -> Option:
    facts = {"who": called(child), "animal": child.animal}
    return Option(child.animal, "answer-child", child.animal, child.animal, facts=facts)


def alone_option(child: Child) -> Option:
    """On a screen, a child touches their own animal to play alone."""
    return replace(child_option(child), key=f"just-{child.animal}", move=f"just-{child.animal}")


def ask_same_players(players: Sequence[Child], known: Sequence[Child]) -> OwnQuestion:
    """With several children at home, "me" could be any of them, so it only says how many."""
    is_only_child = len(known) == 1
    if len(players) > 1:
        message = "answer-same-group"
        facts: Facts = {"all": tuple(map(called, players))}
    else:
        message = "answer-only-child" if is_only_child else "answer-same-child"
        facts = child_option(players[0]).facts
    picture = " ".join(child.animal for child in players)
    same = Option(SAME_PLAYERS, message, picture, SAME_PLAYERS, facts=facts)
    alone = (alone_option(child) for child in known if child.animal != picture)
    return OwnQuestion(
        "ask-players",
        (same, OTHERS),
        in_order=True,
        likely=(YES, NO, *CHILDREN[is_only_child:]),
        overruling=(WITH_OTHERS,),
        shown=(same, *alone, OTHERS),
    )


def ask_children() -> OwnQuestion:
    """Toddlers echo the last option, and most of them play alone."""
    return OwnQuestion(
        "ask-children", CHILDREN[::-1], in_order=True, overruling=(WITH_OTHERS,), shown=CHILDREN
    )


def ask_who(message: str, known: Iterable[Child], *, has_room: bool) -> OwnQuestion:
    options = (*map(child_option, known), *[NEWCOMER] * has_room)
    return OwnQuestion(message, options, in_order=True)


def ask_animal(message: str, free: Iterable[str]) -> OwnQuestion:
    return OwnQuestion(message, tuple(map(named, free)), any_order=True)


def ask_encore(newest: Iterable[str], older: Iterable[str], *, has_circus: bool) -> OwnQuestion:
    """Which page of the album to hear again. Only the newest subjects are named."""
    options, others = (*map(named, newest), *[CIRCUS] * has_circus, RESUME), map(named, older)
    return OwnQuestion("ask-encore", options, in_order=True, likely=(NO,), possible=tuple(others))


def ask_ending(subject: str, number: int, endings: Iterable[str]) -> Question:
    act = f"act-{subject}-{number}"
    options = (Option(f"ending-{x}", f"{act}-option-{x}", x, x) for x in endings)
    return Question(f"{act}-question", tuple(options))


def ask_attraction(attractions: Iterable[str]) -> Question:
    return Question("ask-attraction", tuple(map(named, attractions)))


def ask_number(
    question: NumberQuestion, names: Sequence[str] = (), animals: Sequence[str] = ()
) -> OwnQuestion:
    """An option's move is its number. `names` and `animals` have each seat's."""
    message, facts = f"ask-{question.kind}", dict(question.facts)
    seats = [things.seat for things in question.things if things.seat is not None]
    if seats:
        facts["rival"] = names[seats[-1]]
    numbers = tuple(map(_number, question.numbers))
    if question.method is Method.COMPARE and seats:
        players = (
            Option(
                animals[x], id, animals[x], n.move, facts={"who": names[x], "animal": animals[x]}
            )
            for x, id, n in zip(seats, ("answer-me", "answer-child"), numbers, strict=True)
        )
        return OwnQuestion(message, tuple(players), facts, likely=numbers, possible=(DONT_KNOW,))
    if question.method is Method.COMPARE:
        return OwnQuestion(message, numbers, facts, possible=(DONT_KNOW,))
    last = NUMBERS_SHOWN if question.answer <= NUMBERS_SHOWN else LARGEST
    shown = range(last - NUMBERS_SHOWN + 1, last + 1)
    return OwnQuestion(
        message,
        tuple(map(_number, shown)),
        facts,
        is_open=True,
        likely=tuple(_number(number) for number in NUMBERS if number not in shown),
        possible=(DONT_KNOW, YOU_CHOOSE),
    )


def _number(number: int) -> Option:
    id = f"number-{number}"
    return Option(id, id, id, str(number), facts={"number": number})


def ask_throw(game: AnyGame, said: Sequence[str] = (), *, is_repeat: bool = False) -> OwnQuestion:
    """The next die after those that were `said`. An option's move is the faces that it names."""
    faces = tuple(map(_face, game.dice[len(said)]))
    if said:
        facts = {"faces": face_ids(said)}
        return OwnQuestion("ask-other-die", faces, facts, is_open=True, likely=(*_pairs(game), NO))
    message = "ask-throw-again" if is_repeat else "ask-throw"
    return OwnQuestion(message, faces, {"dice": len(game.dice)}, is_open=True, likely=_pairs(game))


def ask_to_confirm_throw(game: AnyGame, faces: Sequence[str]) -> OwnQuestion:
    """Saying a whole throw corrects it at once."""
    throws = _pairs(game) or tuple(map(_face, game.dice[0]))
    facts = {"faces": face_ids(faces)}
    return OwnQuestion("ask-throw-right", (YES, NO), facts, is_open=True, possible=throws)


def face_ids(faces: Iterable[str]) -> tuple[str, ...]:
    """The message of each face, which is a number or a thing."""
    return tuple(f"number-{face}" if face.isdigit() else face for face in faces)


def _face(face: str) -> Option:
    [id] = face_ids([face])
    return Option(id, id, f"die-{face}", face, facts={"pips": int(face)} if face.isdigit() else {})


def _pairs(game: AnyGame) -> tuple[Option, ...]:
    return tuple(
        Option(
            f"intent-pair-{a}-{b}",
            "intent-double" if a == b else "intent-pair",
            "roll",
            f"{a} {b}",
            facts={"a": int(a), "b": int(b)},
        )
        for a, b in (product(*game.dice) if len(game.dice) == 2 else ())
    )
