"""The questions that belong to no game, and what is listened for at any question."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from random import Random

from rollalong.engine import Match, Option, Question
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle, wish_question
from rollalong.engine.games import GAMES, AnyGame
from rollalong.engine.questions import named
from rollalong.locales import Words
from rollalong.locales.narrator import MOST_OPTIONS
from rollalong.voice.ports import Choice

SMALL_LEVEL = 6
"""Up to this many options are all understood, even those that the question did not name."""

_SAMPLE_GAMES = 4


def _option(name: str, picture: str | None = None) -> Option:
    return Option(f"answer-{name}", f"answer-{name}", picture or name, move=name)


AGAIN, HELP, SCORE, STOP = ANYTIME = tuple(map(_option, ("again", "help", "score", "stop")))
MORE, NEW, RESUME, SAME, GOODBYE = map(_option, ("more", "new", "resume", "same", "goodbye"))
SHORT, LONG = _option("short"), _option("long")
REMATCH = _option("rematch", picture="same")
CHILDREN = tuple(_option(f"children-{count}") for count in (1, 2, 3))

ASK_RESUME = Question("ask-resume", (RESUME, NEW))
ASK_SAME = Question("ask-same", (SAME, NEW))
ASK_LENGTH = Question("ask-length", (SHORT, LONG))
ASK_STOP = Question("ask-stop", (RESUME, STOP))
ASK_ANOTHER = Question("ask-another", (REMATCH, NEW, GOODBYE))


def ask_game(games: Iterable[AnyGame]) -> Question:
    return Question("ask-game", tuple(named(game.name) for game in games))


def ask_children(most: int) -> Question:
    return Question("ask-children", CHILDREN[:most])


def pages(question: Question) -> list[tuple[Option, ...]]:
    """The options as they are offered: all at once, or in twos with "something else"."""
    options = question.options
    if len(options) <= MOST_OPTIONS:
        return [options]
    return [(options[n], options[(n + 1) % len(options)], MORE) for n in range(0, len(options), 2)]


def choices(
    words: Words, question: Question, offered: Sequence[Option], taken: Sequence[Option] = ()
) -> list[Choice]:
    """All that is understood while these options are on offer."""
    unnamed = question.options if len(question.options) <= SMALL_LEVEL else ()
    options = {option.key: option for option in (*offered, *unnamed, *taken)}
    heard = [_choice(words, option, option in offered) for option in options.values()]
    # After a game, "again" means another one.
    in_use = {word for choice in heard for word in choice.words}
    return heard + [_choice(words, x, False, in_use) for x in ANYTIME if x.key not in options]


def answer_lists(words: Words) -> list[tuple[str, dict[str, tuple[str, ...]]]]:
    """Every kind of question, by its message, with each key that is listened for and its words.

    A game's questions come from sample games, so one kind comes with many different options.
    """
    return [
        (question.message, {x.key: x.words for x in choices(words, question, offered)})
        for question in sample_questions(*GAMES.values())
        for offered in pages(question)
    ]


def _choice(words: Words, option: Option, offered: bool, without: Iterable[str] = ()) -> Choice:
    label = words.text(f"{option.message}.button", **option.facts)
    answers = tuple(x for x in words.answers(option.message, **option.facts) if x not in without)
    return Choice(
        option.key,
        label,
        answers,
        option.picture,
        offered,
        shortcut=not offered and option in ANYTIME,
    )


@cache
def sample_questions(*games: AnyGame) -> list[Question]:
    """Those of a visit, and those that come up in a few games under each preset."""
    asked = [ASK_RESUME, ASK_SAME, ask_game(games), ask_children(len(CHILDREN)), ASK_LENGTH]
    asked += [ASK_STOP, ASK_ANOTHER, *filter(None, map(wish_question, games))]
    asked += [question for game in games for question in _played(game)]
    asked += [option.further for x in asked for option in x.options if option.further]
    return list({(x.message, frozenset(y.key for y in x.options)): x for x in asked}.values())


def _played(game: AnyGame) -> Iterator[Question]:
    dice, players = Random(0), game.seats[0]
    for preset in [*Preset] * _SAMPLE_GAMES:
        match = Match(game.name, players, settle(game, players, preset, game.spoken()))
        while match.winners is None:
            legal = match.legal()
            if len(legal) != 1 and (question := match.question()):
                yield question
            match.play(dice.choice(legal) if legal else match.draw(dice))
