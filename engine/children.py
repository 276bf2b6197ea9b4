"""What the spoken game knows of a child: their animal, their level, and their album."""

from dataclasses import dataclass, field, fields

from rollalong.engine.counting import Level

RIGHT_TO_RISE = {Level.COUNT: 3, Level.ADD: 3}
"""Right answers in a row. A child who guesses among six numbers does that once in 216 tries."""
WRONG_TO_FALL = {Level.COUNT: 3, Level.ADD: 2, Level.SUBTRACT: 2}
GAMES_OF_LISTENING = 2
"""A child at `listen` is asked nothing, so after this many games they try counting again."""
QUIZ = "quiz"
"""The topic of questions that are not about numbers. The other topics are the levels."""


@dataclass
class Child:
    """A child at home. No two have the same animal. One with no `id` is a guest, and not stored."""

    animal: str
    name: str = ""
    level: Level = Level.COUNT
    is_level_fixed: bool = False
    streak: int = 0
    """Right answers in a row, or wrong ones if negative. At `listen`, it counts games."""
    stars: int = 0
    games: dict[str, int] = field(default_factory=dict)
    """How many of each game they have finished."""
    answers: dict[str, list[int]] = field(default_factory=dict)
    """For each topic, how many answers were right and how many were given."""
    acts: list[tuple[str, int]] = field(default_factory=list)
    """The subject and number of each act or story in their album, the oldest first."""
    visit: int = 0
    """The number of the last visit in which they played. Those who played together share it."""
    id: int | None = None

    def refresh(self, stored: "Child") -> None:
        """Take over what is stored now. A parent may have changed it during the visit."""
        for each in fields(self):
            setattr(self, each.name, getattr(stored, each.name))

    def note_answer(self, topic: str, is_right: bool) -> None:
        """Count an answer. A right one earns a star."""
        right, given = self.answers.get(topic, (0, 0))
        self.answers[topic] = [right + is_right, given + 1]
        self.stars += is_right

    def adapt_level(self, is_right: bool) -> None:
        """Raise the level after a run of right numbers, and lower it after wrong ones."""
        if self.is_level_fixed:
            return
        self.streak = max(self.streak, 0) + 1 if is_right else min(self.streak, 0) - 1
        if self.streak == RIGHT_TO_RISE.get(self.level):
            self._move_level(+1)
        elif -self.streak == WRONG_TO_FALL.get(self.level):
            self._move_level(-1)

    def note_game(self, game: str) -> None:
        self.games[game] = self.games.get(game, 0) + 1
        if self.level is Level.LISTEN and not self.is_level_fixed:
            self.streak += 1
            if self.streak > GAMES_OF_LISTENING:
                self._move_level(+1)

    def note_act(self, subject: str, number: int) -> None:
        if (subject, number) not in self.acts:
            self.acts.append((subject, number))

    def _move_level(self, step: int) -> None:
        levels = list(Level)
        self.level, self.streak = levels[levels.index(self.level) + step], 0
