"""Jumbolino at a table: its house rules, its question, and how the computer plays it."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from rollalong.engine.counting import Countables, Things
from rollalong.engine.events import Event, Facts, Tone
from rollalong.engine.game import Collection, Due, Game, Preset, Progress
from rollalong.engine.games.jumbolino import rules
from rollalong.engine.games.jumbolino.rules import (
    ARTISTS,
    PIECES,
    WHOLE,
    JumbolinoView,
    Step,
)
from rollalong.engine.house_rules import Number, Options, Switch
from rollalong.engine.questions import Option, Question


class Jumbolino(Game[JumbolinoView, JumbolinoView]):
    """Jumbolino, for two to six seats."""

    name = "jumbolino"
    seats = range(2, 7)
    notation = re.compile(rf"roll [1-6] [1-6]|(take|jackpot|steal) ({'|'.join(ARTISTS)})")
    dice = (tuple("123456"),) * 2
    collection = Collection("artists", ARTISTS)
    shuts_out = True
    house_rules = (
        Switch("jackpot"),
        Switch("steal"),
        Number("artists", default=6, low=2, high=6, one_per_seat=True),
        Switch("heads"),
        Number("goal", default=0, low=0, high=3),
        Switch("sums", default=True),
        Switch("differences", default=True),
    )

    def preset(self, preset: Preset, players: int) -> Mapping[str, int]:
        if preset is Preset.SHORT:
            return {"heads": True, "goal": 2 if players == 2 else 1}
        return {"jackpot": True, "steal": True} if preset is Preset.EVERYTHING else {}

    def spoken(self, preset: Preset, players: int, played: int = 0) -> Mapping[str, int]:
        if preset is not Preset.SHORT:
            return {}
        # By ear, two artists take over eight minutes. A head from the start is always the same
        # artist's, so in every other game children choose theirs, unless that could leave one of a
        # large group with none.
        return {"goal": 1, "heads": played % 2 == 0 or players > 3}

    def start(self, players: int, options: Options) -> Step:
        return rules.start(rules.JumbolinoRules(players, **options))

    def draw(self, state: JumbolinoView, dice: Random) -> str:
        return f"roll {dice.randint(1, 6)} {dice.randint(1, 6)}"

    def could_draw(self, state: JumbolinoView, move: str) -> bool:
        return move.startswith("roll")

    def legal(self, state: JumbolinoView) -> Sequence[str]:
        return rules.legal(state)

    def apply(self, state: JumbolinoView, move: str) -> Step:
        return rules.apply(state, move)

    def winners(self, state: JumbolinoView) -> list[int]:
        return list(state.winners)

    def view(self, state: JumbolinoView, template: bool) -> JumbolinoView:
        return state

    def question(self, view: JumbolinoView, moves: Sequence[str]) -> Question:
        options = []
        for move in moves:
            verb, name = move.split()
            facts = {"artist": name}
            if verb == "take":
                facts["piece"] = PIECES[rules.find(view, name).pieces]
            options.append(Option(name, f"jumbolino-{verb}-option", name, move, facts=facts))
        verbs = {move.split()[0] for move in moves} - {"take"}
        if verbs:
            return Question(f"jumbolino-ask-{verbs.pop()}", tuple(options))
        only_heads = all(option.facts["piece"] == "head" for option in options)
        message = f"jumbolino-ask-{'head' if only_heads else 'piece'}"
        return Question(message, tuple(options), any_order=only_heads)

    def score(self, view: JumbolinoView, seat: int) -> int:
        own = sorted((x.pieces for x in view.artists if x.owner == seat), reverse=True)
        if view.rules.goal:
            return sum(own[: view.rules.goal])
        # Every artist gets finished in the end, so owning one outweighs any number of pieces.
        return len(own) * len(ARTISTS) * WHOLE + sum(own)

    def holdings(self, view: JumbolinoView, seat: int) -> list[Event]:
        own = [x for x in view.artists if x.owner == seat]
        if not own:
            return [Event("jumbolino-has-nothing", seat)]
        facts: Facts = {"artists": tuple(x.name for x in own), "count": sum(x.pieces for x in own)}
        return [Event("jumbolino-has", seat, facts)]

    def progress(self, view: JumbolinoView, seat: int) -> Progress:
        own = [x for x in view.artists if x.owner == seat]
        if not (view.rules.goal and own):
            return Progress((len(own),), self.holdings(view, seat))
        done = rules.complete(view, seat)
        best = max((x for x in own if x.pieces < WHOLE), key=lambda x: x.pieces, default=None)
        events = [Event("jumbolino-done", seat, {"done": done})] if done else []
        if best:
            facts: Facts = {"artist": best.name, "pieces": best.pieces}
            events.append(Event("jumbolino-best", seat, facts))
        return Progress((done, best.pieces if best else 0), events)

    def work_in_hand(self, view: JumbolinoView, seat: int) -> list[Event]:
        own = [x for x in rules.growing(view, seat) if x.owner == seat]
        best = max(own, key=lambda x: x.pieces, default=None)
        if best is None:
            return self.holdings(view, seat)
        return [Event("jumbolino-building", seat, {"artist": best.name, "pieces": best.pieces})]

    def needs(self, view: JumbolinoView, seat: int) -> list[Event]:
        growing = sorted(rules.growing(view, seat), key=lambda x: -x.pieces)
        own = [x for x in growing if x.owner == seat] or growing[:1]
        return [Event("jumbolino-needs", seat, rules.need_of(x)) for x in own]

    def countables(
        self, before: JumbolinoView, after: JumbolinoView, event: Event
    ) -> list[Countables]:
        if event.seat is None or after.dice is None:
            return []
        thrown = (Things("dots", pips, f"die-{n}") for n, pips in enumerate(after.dice))
        dice = tuple(sorted(thrown, key=lambda die: -die.number))
        if event.tone is Tone.DICE:
            # Before a choice of pieces, a question would crowd out those on the piece itself.
            is_forced = after.due is Due.CHOICE and len(rules.legal(after)) == 1
            return [Countables(untold_dice=dice)] if is_forced else []
        own = [x for x in rules.growing(after, event.seat) if x.owner == event.seat]
        best = max(own, key=lambda x: x.pieces, default=None)
        afterwards = Countables(
            is_afterwards=True,
            work=best and Things("artist", best.pieces, best.name),
            whole=WHOLE,
            players=tuple(_pieces(after, event.seat + step) for step in (0, 1)),
        )
        if event.kind == "jumbolino-nothing":
            return [afterwards._replace(dice=dice)]
        if event.tone is not Tone.PIECE:
            return []
        artist = rules.find(before, str(event.facts["artist"]))
        work = Things("artist", artist.pieces, artist.name)
        return [Countables(dice=dice, wanted=artist.needs, work=work, whole=WHOLE), afterwards]

    def completed(self, event: Event) -> str | None:
        return str(event.facts["artist"]) if event.tone is Tone.PICTURE else None

    def sitting_out(self, view: JumbolinoView) -> Sequence[int]:
        return sorted(view.passed)

    def is_long_shot(self, view: JumbolinoView) -> bool:
        return not rules.growing(view, view.seat)

    def worth(self, view: JumbolinoView, past: Sequence[Event], move: str) -> float:
        verb, name = move.split()
        artist = rules.find(view, name)
        goal = view.rules.goal
        if verb != "take":
            return 1000 + (0 if artist.owner is None else self.score(view, artist.owner))
        if artist.owner is None:
            owned = sum(x.owner == view.seat for x in view.artists)
            return 0 if goal and owned >= goal else 100
        return artist.pieces

    def is_gentle(self, view: JumbolinoView, move: str) -> bool:
        return rules.find(view, move.split()[1]).owner in (None, view.seat)


def _pieces(view: JumbolinoView, seat: int) -> Things:
    seat %= view.rules.players
    return Things("pieces", sum(x.pieces for x in view.artists if x.owner == seat), seat=seat)
