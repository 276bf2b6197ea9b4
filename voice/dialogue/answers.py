"""Turns a question into the choices that are listened for, each with its phrases."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

from rollalong.art.acts import repertoire
from rollalong.art.circus import ATTRACTIONS
from rollalong.engine import Match, Option, Question
from rollalong.engine.children import Child
from rollalong.engine.counting import LARGEST
from rollalong.engine.game import Preset
from rollalong.engine.game_options import settle, wish_question
from rollalong.engine.games import GAMES, AnyGame
from rollalong.engine.number_kinds import questions_about
from rollalong.engine.questions import ROLL
from rollalong.engine.tables.seats import ANIMALS
from rollalong.engine.voice_messages import Relative
from rollalong.locales import ENGLISH, Words, words_in
from rollalong.locales.narrator import MOST_OPTIONS
from rollalong.voice.dialogue import intents, questions, talk_questions
from rollalong.voice.dialogue.questions import MORE, OwnQuestion
from rollalong.voice.ports.room import Choice, Precedence, Role

FEW_OPTIONS = 7
"""Up to this many options are all understood, even those that the question did not name."""
MOST_SHOWN, SHOWN_OF_MANY = 6, 4
_SAMPLE_GAMES = 4


def pages(question: Question) -> list[tuple[Option, ...]]:
    """The options as they are offered: all at once, or in twos with "something else"."""
    options = question.options
    if len(options) <= MOST_OPTIONS or question.by_touch or OwnQuestion.of(question).is_open:
        return [options]
    return [(options[n], options[(n + 1) % len(options)], MORE) for n in range(0, len(options), 2)]


def choices(words: Words, question: Question, offered: Sequence[Option]) -> list[Choice]:
    """All that is understood while these options are on offer.

    A phrase belongs to the first choice that has it. So after a game, "again" means another game.
    """
    asked = OwnQuestion.of(question)
    unnamed = asked.options if len(asked.options) <= FEW_OPTIONS else ()
    rare = (*asked.possible, *asked.overruling)
    options: dict[str, Option] = {}
    for option in (*offered, *unnamed, *asked.likely, *rare, *_intents(words, asked, offered)):
        options.setdefault(option.key, option)
    descriptions = _descriptions(words, offered)
    heard, in_use = [], set[str]()
    for key, option in options.items():
        is_silent = asked.by_touch and option in asked.options
        own = () if is_silent else (*_phrases(words, option), *descriptions.get(key, ()))
        phrases = tuple(phrase for phrase in dict.fromkeys(own) if phrase.casefold() not in in_use)
        in_use.update(map(str.casefold, phrases))
        digits = _digits(option) if asked.is_open else None
        role = _role(asked, option, offered)
        heard.append(
            Choice(
                key,
                _label(words, option, phrases),
                phrases,
                option.picture,
                role,
                _precedence(asked, option, role),
                digits if option not in asked.possible else None,
            )
        )
    return heard


def screen_choices(words: Words, question: Question, offered: Sequence[Option]) -> list[Choice]:
    """The choices, each with its place on a screen, and those that can only be touched."""
    asked = OwnQuestion.of(question)
    shown = shown_options(asked, offered)
    every = {choice.key: choice for choice in choices(words, question, offered)}
    for option in (*shown, *asked.flat()):
        if option.key not in every:
            label = _label(words, option, _phrases(words, option))
            every[option.key] = Choice(option.key, label, (), option.picture, Role.ASIDE)
    places = {option.key: place for place, option in enumerate(shown)}
    board = asked.on_board and asked.on_board.key
    return [replace(x, place=places.get(key), is_board=key == board) for key, x in every.items()]


def with_translations(heard: Iterable[Choice], languages: Iterable[str]) -> list[Choice]:
    """Yes, no, the roll and the cares are understood in these other languages too."""
    tables = [(language, _household_words(language)) for language in languages]
    return [
        replace(x, translations=tuple((name, own[x.key]) for name, own in tables if x.key in own))
        for x in heard
    ]


@cache
def _household_words(language: str) -> dict[str, tuple[str, ...]]:
    answers = words_in(language).answers
    found = {x.key: answers(x.message) for x in (intents.YES, intents.NO, *intents.CARES)}
    return found | {ROLL: (*answers(ROLL), *found[intents.YES.key])}


def answer_lists(words: Words) -> list[tuple[str, dict[str, tuple[str, ...]]]]:
    """Every kind of question, by its message, with each key that is listened for and its words.

    A game's questions come from sample games, so one kind comes with many different options.
    """
    lists = []
    for question in sample_questions(*GAMES.values()):
        for offered in () if question.by_touch else pages(question):
            # A phrase that two options have is left with both, so that a check can find it.
            numbers = (x for x in OwnQuestion.of(question).likely if _digits(x))
            own = {x.key: _phrases(words, x, is_bare=True) for x in (*offered, *numbers)}
            heard = {choice.key: choice.words for choice in choices(words, question, offered)}
            lists.append((question.message, heard | own))
    return lists


def shown_options(question: OwnQuestion, offered: Sequence[Option]) -> Sequence[Option]:
    """All the options, in places that stay the same. Of very many, the board has the others."""
    if question.shown:
        return question.shown
    if MORE not in offered:
        return offered
    if len(every := list(question.flat())) <= MOST_SHOWN:
        return every
    named = [option for option in offered if option is not MORE]
    return [*named, *(x for x in question.options if x not in named)][:SHOWN_OF_MANY]


def _intents(words: Words, question: OwnQuestion, offered: Sequence[Option]) -> list[Option]:
    """Only those that make sense here, since every further phrase can be misheard."""
    keys = {option.key for option in (*question.options, *question.possible)}
    is_circus = questions.CIRCUS in question.options  # the child's own, which a game is named like
    left_out = [wish for game, wish in intents.GAME_WISHES.items() if is_circus or game in keys]
    left_out += [wish for wish in intents.GAME_WISHES.values() if not words.has(f"{wish.key}.hear")]
    left_out += [intents.JOIN] * (intents.WITH_OTHERS in question.overruling)
    fitting = [intent for intent in intents.ANYTIME if intent not in left_out]
    if questions.is_roll(question):
        fitting += [intents.NO, intents.DONT_KNOW]
    elif len(offered) > 1 and not (question.is_open or question.by_touch):
        fitting += [intents.FIRST, intents.SECOND, *[intents.THIRD] * (len(offered) > 2)]
        fitting += [intents.LAST, intents.DONT_KNOW, intents.YOU_CHOOSE, intents.THAT_ONE]
        fitting += [intents.YES, intents.NO]
    return fitting


def _role(question: OwnQuestion, option: Option, offered: Sequence[Option]) -> Role:
    if option in offered:
        return Role.OFFERED
    if option in question.likely:
        return Role.EXPECTED
    return Role.SHORTCUT if option in intents.SHORTCUTS else Role.ASIDE


def _precedence(question: OwnQuestion, option: Option, role: Role) -> int:
    """A word like "me" is an answer by itself, but not in "help me" or "me, the rabbit"."""
    if option in intents.CARES:
        return Precedence.URGENT + intents.CARES.index(option)
    is_offered = role is Role.OFFERED
    is_request = option in intents.ANYTIME and option is not intents.AGAIN
    has_assent = questions.is_roll(question) or bool(question.overruling)
    if not is_offered and (
        option in (*question.overruling, *intents.WISHES) or (is_request and has_assent)
    ):
        return Precedence.OVERRULES
    fillers = () if is_offered else (intents.YES, intents.THAT_ONE, intents.DONT_KNOW)
    if option in (question.yielding or fillers):
        return Precedence.YIELDS
    return Precedence.USUAL if role in (Role.OFFERED, Role.EXPECTED) else Precedence.LOW


def _phrases(words: Words, option: Option, *, is_bare: bool = False) -> tuple[str, ...]:
    """`is_bare` leaves out the phrases that the conversation adds to an option's own."""
    phrases = words.answers(option.message, **option.facts)
    if is_bare:
        return phrases
    if option.move == ROLL:
        return (*phrases, *words.answers(intents.READY.message))
    if (number := option.facts.get("number")) in range(2, LARGEST + 1) and _digits(option):
        # A child who counts aloud means the last number.
        last = int(str(number))
        return (*phrases, *(words.count(first, last).replace(",", "") for first in (1, last - 1)))
    return phrases


def _descriptions(words: Words, offered: Sequence[Option]) -> dict[str, list[str]]:
    """Words for what each option brings, such as "arm", where only that option brings it."""
    described = {
        option.key: words.answers(option.message, "hear-also", **option.facts)
        for option in offered
        if words.has(f"{option.message}.hear-also")
    }
    uses = Counter(phrase for phrases in described.values() for phrase in phrases)
    return {key: [x for x in phrases if uses[x] == 1] for key, phrases in described.items()}


def _digits(option: Option) -> str | None:
    return option.move if option.move and option.move.replace(" ", "").isdigit() else None


def _label(words: Words, option: Option, phrases: Sequence[str]) -> str:
    if words.has(f"{option.message}.button"):
        return words.text(f"{option.message}.button", **option.facts)
    return _digits(option) or next(iter(phrases), "")


@cache
def sample_questions(*games: AnyGame) -> list[Question]:
    """One of each of the conversation's own questions, and those of a few games of each preset."""
    one, other = Child(ANIMALS[0]), Child(ANIMALS[1])
    adult = Relative(0, 0, "", ANIMALS[2])
    asked = [
        questions.ask_resume(games[0].name, [game.name for game in games]),
        questions.ask_same_players([one], [one]),
        questions.ask_same_players([one, other], [one, other]),
        questions.ask_children(),
        questions.ask_who("ask-who", [one, other], has_room=True),
        questions.ask_animal("ask-animal", ANIMALS),
        questions.ask_game(games),
        *filter(None, map(wish_question, games)),
        questions.ASK_LENGTH,
        questions.ASK_STOP,
        questions.ASK_ANOTHER,
        questions.ASK_BACK,
        questions.ASK_FAMILY,
        questions.ASK_AHEAD,
        questions.ASK_BETTER,
        *(
            talk_questions.ask_what(words_in(ENGLISH), adult, True, True, is_new=is_new)
            for is_new in (True, False)
        ),
        talk_questions.ask_to_send(adult),
        questions.ask_encore((), (), has_circus=True),
        *map(questions.ask_attraction, pairwise(ATTRACTIONS)),
        *_endings(games),
    ]
    asked += [question for game in games for question in _played(game)]
    asked += [option.further for x in asked for option in x.options if option.further]
    return list(
        {(x.message, frozenset(y.message + y.key for y in x.options)): x for x in asked}.values()
    )


def _endings(games: Iterable[AnyGame]) -> Iterator[Question]:
    for subject in (x for game in games if game.collection for x in game.collection.subjects):
        for number, act in enumerate(repertoire(subject).acts, 1):
            yield questions.ask_ending(subject, number, (ending.name for ending in act.endings))


def _played(game: AnyGame) -> Iterator[Question]:
    dice, players = Random(0), game.seats[0]
    if game.dice:
        yield questions.ask_throw(game)
        yield questions.ask_to_confirm_throw(game, [faces[0] for faces in game.dice])
    for preset in [*Preset] * _SAMPLE_GAMES:
        match = Match(
            game.name, players, settle(game, players, preset, game.spoken(preset, players))
        )
        while match.winners is None:
            legal = match.legal()
            if len(legal) != 1 and (question := match.question()):
                yield question
            before = match.view()
            for event in match.play(dice.choice(legal) if legal else match.draw(dice)):
                for moment in game.countables(before, match.view(), event):
                    for asked in questions_about(moment):
                        yield questions.ask_number(asked, ANIMALS, ANIMALS)
