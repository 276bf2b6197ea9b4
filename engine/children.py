"""What the spoken game knows of a child: their animal, limits, level, album and circus."""

from dataclasses import dataclass, field, fields

from rollalong.engine.bedtime import Bedtime
from rollalong.engine.counting import Level, NumberQuestion
from rollalong.engine.learning import ATTEMPTS_KEPT, Attempt, fitting_level
from rollalong.engine.number_kinds import KINDS
from rollalong.engine.weeks import WEEKS_SHOWN, Week, count_answer, mondays

QUIZ = "quiz"
"""The topic of questions that are not about numbers. The other topics are the levels."""
STARS_AN_ATTRACTION = 5


@dataclass
class Child:
    """A child at home. No two have the same animal. One with no `id` is a guest, and not stored."""

    animal: str
    name: str = ""
    level: Level = Level.COUNT
    is_level_fixed: bool = False
    language: str | None = None
    """None is the household's."""
    minutes: float | None = None
    """Of play in a day. None is the household's limit, and 0 is none."""
    bedtime: Bedtime | None = None
    captions: bool | None = None
    """None is the household's choice."""
    stars: int = 0
    games: dict[str, int] = field(default_factory=dict)
    """How many of each game they have finished."""
    answers: dict[str, list[int]] = field(default_factory=dict)
    """For each topic, how many answers were right and how many were given."""
    attempts: list[Attempt] = field(default_factory=list)
    """Their latest number questions, the oldest first."""
    weeks: dict[str, Week] = field(default_factory=dict)
    """The last ones in which they played, by their Mondays."""
    acts: list[tuple[str, int]] = field(default_factory=list)
    """The subject and number of each act or story in their album, the oldest first."""
    endings: list[tuple[str, int, int]] = field(default_factory=list)
    """Each ending that they have heard, as its act's subject and number, and its own number."""
    discoveries: list[str] = field(default_factory=list)
    """The things that they have come across in a game."""
    circus: list[str] = field(default_factory=list)
    """The attractions that their stars have brought, the oldest first."""
    visit: int = 0
    """The number of the last visit in which they played. Those who played together share it."""
    id: int | None = None

    @property
    def attractions_owed(self) -> int:
        """Stars are never spent, so their number only grows."""
        return self.stars // STARS_AN_ATTRACTION - len(self.circus)

    def has_captions(self, usual: bool) -> bool:
        return usual if self.captions is None else self.captions

    def refresh(self, stored: "Child") -> None:
        """Take over what is stored now. A parent may have changed it during the visit."""
        for each in fields(self):
            setattr(self, each.name, getattr(stored, each.name))

    def note_answer(self, kind: str, is_right: bool, day: str) -> None:
        """Count an answer to a kind of number question, or to the quiz. A right one is a star."""
        count_answer(self.answers, KINDS[kind].level if kind in KINDS else kind, is_right)
        count_answer(self._week(day).answers, kind, is_right)
        self.stars += is_right

    def note_attempt(self, question: NumberQuestion, is_right: bool | None, day: str) -> None:
        attempt = Attempt(day, self.level.value, question.kind, question.key, is_right)
        self.attempts = [*self.attempts, attempt][-ATTEMPTS_KEPT:]
        if is_right is not None:
            self.note_answer(question.kind, is_right, day)

    def adapt_level(self) -> None:
        if not self.is_level_fixed:
            self.level = fitting_level(self.attempts, self.level)

    def note_seconds(self, seconds: float, day: str) -> None:
        self._week(day).seconds += seconds

    def note_game(self, game: str, day: str) -> None:
        """At `listen` there are no answers to go by, so the child tries counting after a game."""
        for games in (self.games, self._week(day).games):
            games[game] = games.get(game, 0) + 1
        if self.level is Level.LISTEN and not self.is_level_fixed:
            self.level = Level.COUNT

    def note_discovery(self, thing: str) -> None:
        if thing not in self.discoveries:
            self.discoveries.append(thing)

    def note_attraction(self, attraction: str) -> None:
        if attraction not in self.circus:
            self.circus.append(attraction)

    def note_act(self, subject: str, number: int) -> None:
        if (subject, number) not in self.acts:
            self.acts.append((subject, number))

    def note_ending(self, subject: str, number: int, ending: int) -> None:
        self.note_act(subject, number)
        if (subject, number, ending) not in self.endings:
            self.endings.append((subject, number, ending))

    def _week(self, day: str) -> Week:
        """A few more are kept than are shown, so that a day with a wrong clock costs none."""
        week = self.weeks.setdefault(mondays(day)[-1], Week())
        self.weeks = dict(list(self.weeks.items())[-2 * WEEKS_SHOWN :])
        return week
