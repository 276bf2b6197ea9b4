"""The hobby game at a table: its house rules, its questions, and how the computer plays it."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from rollalong.engine.counting import Countables, Things
from rollalong.engine.events import Event, Tone
from rollalong.engine.game import Collection, Due, Game, Preset
from rollalong.engine.games.hobby import rules
from rollalong.engine.games.hobby.motifs import CUPS, HOBBIES, HOBBY_OF, MOTIFS, template_event
from rollalong.engine.games.hobby.rules import FACES, FIELDS, TILES, HobbyState, Step
from rollalong.engine.games.hobby.view import HobbyView, view_of
from rollalong.engine.house_rules import Number, Options, Share, Switch
from rollalong.engine.questions import Option, Question, named

PICTURES = Collection("pictures", HOBBIES)
_VERDICTS = {"hobby-quiz-won": True, "hobby-quiz-right": True, "hobby-quiz-wrong": False}


class Hobby(Game[HobbyState, HobbyView]):
    """The hobby game, for two to four seats."""

    name = "hobby"
    seats = range(2, 5)
    notation = re.compile(
        rf"deal( ({'|'.join(HOBBIES)})-([1-8]|cup)){{{FIELDS}}}"
        r"|roll ([1-5]|cup)|claim|leave|pick ([1-9]|[12][0-9]|3[0-6])"
    )
    house_rules = (
        Share("hobbies", HOBBIES),
        Switch("quiz"),
        Switch("long"),
        Number("pieces", default=9, low=3, high=9),
    )
    dice = (FACES,)
    collection = PICTURES
    has_template = True

    def preset(self, preset: Preset, players: int) -> Mapping[str, int]:
        if preset is Preset.SHORT:
            return {"pieces": 4}
        return {"hobbies": 2, "quiz": True, "long": True} if preset is Preset.EVERYTHING else {}

    def spoken(self, preset: Preset, players: int, played: int = 0) -> Mapping[str, int]:
        return {"quiz": True}

    def start(self, players: int, options: Options) -> Step:
        hobbies = tuple(tuple(own) for own in options["hobbies"])
        return rules.start(rules.HobbyRules(**{**options, "hobbies": hobbies}))

    def draw(self, state: HobbyState, dice: Random) -> str:
        if state.due is Due.DEAL:
            return "deal " + " ".join(dice.sample(TILES, FIELDS))
        return f"roll {dice.choice(FACES)}"

    def could_draw(self, state: HobbyState, move: str) -> bool:
        verb, *words = move.split()
        return set(words) == set(TILES) if state.due is Due.DEAL else verb == "roll"

    def legal(self, state: HobbyState) -> Sequence[str]:
        return rules.legal(state)

    def apply(self, state: HobbyState, move: str) -> Step:
        return rules.apply(state, move)

    def winners(self, state: HobbyState) -> list[int]:
        return [state.seat]

    def view(self, state: HobbyState, template: bool) -> HobbyView:
        return view_of(state, template)

    def question(self, view: HobbyView, moves: Sequence[str]) -> Question:
        return _pick_question(view, moves) if view.picking else _quiz_question(view)

    def score(self, view: HobbyView, seat: int) -> int:
        return max(len(view.pictures[hobby]) for hobby in view.rules.hobbies[seat])

    def holdings(self, view: HobbyView, seat: int) -> list[Event]:
        goal = view.rules.pieces
        return [
            Event("hobby-has", seat, {"hobby": own, "count": len(view.pictures[own]), "of": goal})
            for own in view.rules.hobbies[seat]
        ]

    def work_in_hand(self, view: HobbyView, seat: int) -> list[Event]:
        best = max(view.rules.hobbies[seat], key=lambda hobby: len(view.pictures[hobby]))
        return [Event("hobby-building", seat, {"hobby": best, "count": len(view.pictures[best])})]

    def needs(self, view: HobbyView, seat: int) -> list[Event]:
        missing = [
            Event("hobby-needs", seat, {"hobby": own, "count": view.rules.pieces - len(found)})
            for own, found in view.pictures.items()
            if own in view.rules.hobbies[seat]
        ]
        return [*_within_reach(view, seat)[:1], *missing]

    def countables(self, before: HobbyView, after: HobbyView, event: Event) -> list[Countables]:
        if (seat := event.seat) is None or event.kind == "hobby-rolled-cup":
            return []
        pips = int(after.die) if after.die and after.die.isdigit() else 0
        dice, whole = (Things("dots", pips, "die-0"),), after.rules.pieces
        if event.tone is Tone.DICE:
            is_own = after.due is Due.CHOICE and (after.picking or self.is_gentle(after, "claim"))
            is_good = is_own or after.pictures != before.pictures
            return [Countables(untold_dice=dice, hops=Things("hops", pips))] if is_good else []
        if event.tone is Tone.PIECE:
            return [Countables(work=_picture(before, str(event.facts["hobby"])), whole=whole)]
        best = max(after.rules.hobbies[seat], key=lambda hobby: len(after.pictures[hobby]))
        players = tuple(_pieces(after, seat + step) for step in (0, 1))
        work = _picture(after, best)
        return [Countables(is_afterwards=True, dice=dice, work=work, whole=whole, players=players)]

    def discovery(self, event: Event) -> str | None:
        is_told = "motif" in event.facts and "hobby" in event.facts
        return str(event.facts["motif"]) if is_told else None

    def verdict(self, event: Event) -> bool | None:
        return _VERDICTS.get(event.kind)

    def completed(self, event: Event) -> str | None:
        return str(event.facts["hobby"]) if event.tone is Tone.PICTURE else None

    def template(self, view: HobbyView, seat: int) -> list[Event]:
        taken = [field.face for field in view.fields if field.taken]
        return [template_event(seat, hobby, taken) for hobby in view.rules.hobbies[seat]]

    def is_quiz(self, view: HobbyView) -> bool:
        return not view.picking

    def worth(self, view: HobbyView, past: Sequence[Event], move: str) -> float:
        if not view.picking:
            return self.is_gentle(view, move)
        field = int(move.split()[1])
        face = view.fields[field - 1].face
        may_be = _may_hide(face, past) if face in CUPS else [HOBBY_OF[face]]
        own = [hobby for hobby in may_be if hobby in view.rules.hobbies[view.seat]]
        # A piece counts for more in the fuller picture. Of equals, the figure is least likely to
        # reach the furthest one by itself.
        gain = sum(FIELDS + len(view.pictures[hobby]) for hobby in own) / len(may_be)
        ahead = (field - (view.figures[view.seat] or view.starts[view.seat] - 1) - 1) % FIELDS
        return gain + ahead / FIELDS

    def is_gentle(self, view: HobbyView, move: str) -> bool:
        if view.picking:
            return True
        own = HOBBY_OF[_motif_underfoot(view)] in view.rules.hobbies[view.seat]
        return own == (move == "claim")


def _picture(view: HobbyView, hobby: str) -> Things:
    return Things("picture", len(view.pictures[hobby]), hobby)


def _pieces(view: HobbyView, seat: int) -> Things:
    seat %= len(view.figures)
    return Things("pieces", sum(len(view.pictures[x]) for x in view.rules.hobbies[seat]), seat=seat)


def _may_hide(cup: str, past: Sequence[Event]) -> list[str]:
    """The hobbies that someone who has watched every Cup being turned could expect under one."""
    seen = {event.facts["cup"]: str(event.facts["hobby"]) for event in past if "cup" in event.facts}
    return [seen[cup]] if cup in seen else [h for h in HOBBIES if h not in seen.values()]


def _within_reach(view: HobbyView, seat: int) -> list[Event]:
    """The rolls that would take the seat to one of its motifs. Only the template shows these."""
    if not view.fields:
        return []
    start = view.figures[seat] or view.starts[seat] - 1
    ring = ((start + step) % FIELDS + 1 for step in range(FIELDS))
    path = [x for x in ring if view.rules.long or not view.fields[x - 1].taken][: len(FACES) - 1]
    return [
        Event("hobby-hope", seat, {"pips": pips, "motif": field.face})
        for pips, number in enumerate(path, 1)
        if (field := view.fields[number - 1]).owner == seat
        and not (field.taken or number in view.figures)
    ]


def _motif_underfoot(view: HobbyView) -> str:
    field = view.figures[view.seat]
    assert field
    return view.fields[field - 1].face


def _quiz_question(view: HobbyView) -> Question:
    """The true hobby and a decoy, exactly one of them the seat's own. Their order gives no clue."""
    motif = _motif_underfoot(view)
    truth = HOBBY_OF[motif]
    own = view.rules.hobbies[view.seat]
    decoys = [hobby for hobby in HOBBIES if (hobby in own) != (truth in own)]
    offered = {truth, decoys[MOTIFS[truth].index(motif) % len(decoys)]}
    options = (named(h, "claim" if h in own else "leave") for h in HOBBIES if h in offered)
    return Question("hobby-ask-quiz", tuple(options), {"motif": motif}, optional=truth not in own)


def _pick_question(view: HobbyView, moves: Sequence[str]) -> Question:
    options = [named(view.fields[int(move.split()[1]) - 1].face, move) for move in moves]
    motifs = [option for option in options if option.key not in CUPS]
    cups = sorted((x for x in options if x.key in CUPS), key=lambda cup: CUPS.index(cup.key))
    which_cup = Question("hobby-ask-cup", tuple(cups))
    if not motifs:
        return which_cup
    if len(cups) > 1:
        cups = [Option("cup", "cup", "cup", further=which_cup)]
    return Question("hobby-ask-pick", (*motifs[:2], *cups, *motifs[2:]))
