"""Simulated children. Each is a function from the choices on offer to what the child says."""

from random import Random

from rollalong.engine.counting import Method
from rollalong.voice.dialogue import questions
from rollalong.voice.ports.room import InputEndedError

ASSENT = ("Yes!", "Okay", "Me!", "My turn!", "Go!", "Ready!")
POSITIONS = ("the first one", "the second one")
SENTENCES = ("Um, {} please", "I want {}", "I think {}")
CHATTER = ("My sock has a hole in it", "Daddy is in the kitchen", "We had pasta for lunch")


def offered(choices):
    return [choice for choice in choices if choice.offered]


def script(*lines):
    """Says these in turn, where "" is silence, and then the input ends."""
    left = list(lines)

    def child(choices):
        if not left:
            raise InputEndedError
        return left.pop(0)

    return child


def eager(seed=0):
    """Always says one of the offered words."""
    whim = Random(seed)
    return lambda choices: whim.choice(offered(choices)).words[0]


def dreamy(seed=0, sentences=SENTENCES, chatter=CHATTER):
    """Silent one time in five, off the subject one in five, and else answers in a sentence."""
    whim = Random(seed)

    def child(choices):
        mood = whim.randrange(5)
        if mood < 2:
            return whim.choice(chatter) if mood else ""
        return whim.choice(sentences).format(whim.choice(offered(choices)).words[0])

    return child


def visitor(game, playing, ending=None):
    """A lone child who asks for a short game of this kind, lets `playing` play it, and leaves."""
    wanted = (game, questions.SAME_PLAYERS, questions.CHILDREN[0].key, questions.SHORT.key)
    last = ending and script(*ending)

    def child(choices):
        keys = {choice.key: choice for choice in choices}
        if questions.GOODBYE.key in keys:
            return last(choices) if last else keys[questions.GOODBYE.key].words[0]
        return next((keys[x].words[0] for x in wanted if x in keys), None) or playing(choices)

    return child


def pupil(room, accuracy, seed, otherwise):
    """Gets this share of the number questions right. With None, always guesses."""
    whim = Random(f"pupil {seed}")

    def child(choices):
        cue = room.number
        if not (cue and cue.question):
            return otherwise(choices)
        question = cue.question
        if accuracy is None:
            return whim.choice(offered(choices)).words[0]
        is_right = whim.random() < accuracy
        number = question.answer if is_right else question.answer + 1
        if question.method is Method.COMPARE:
            number = (max if is_right else min)(question.numbers)
            if (seat := question.things[question.numbers.index(number)].seat) is not None:
                is_own = seat == question.things[0].seat
                me = room.words.answers("answer-me", who="lion", animal="lion")[0]
                return next(x.words[0] for x in offered(choices) if (x.words[0] == me) == is_own)
        return room.words.answers(f"number-{number}")[0]

    return child


class Roundabout:
    """Never says "roll", and answers a third of the choices by position or by refusal.

    They make up their mind at each question, and keep to that `wish`.
    """

    def __init__(self, seed):
        self._whim = Random(seed)
        self._question = self.wish = self._key = None

    def begin(self, question):
        self._question, self._key = question, None

    def answer(self, choices):
        options = [x for x in offered(choices) if x.key != questions.MORE.key]
        keys = [choice.key for choice in offered(choices)]
        if self._key not in keys:
            self._key = self._whim.choice(options).key
        wanted = options[[x.key for x in options].index(self._key)]
        if self._question:
            self.wish = next((x for x in self._question.flat() if x.key == self._key), None)
        way = self._whim.randrange(6)
        if wanted.key == "roll" or len(keys) == 1:
            said = self._whim.choice(ASSENT if wanted.key == "roll" else ASSENT[:2])
        elif way == 0:
            place = keys.index(wanted.key)
            said = "the last one" if place == len(keys) - 1 else POSITIONS[place]
        elif way == 1 and len(options) > 1:
            return f"not the {next(x for x in options if x is not wanted).words[0]}"
        else:
            said = wanted.words[0]
        self._key = None
        return said
