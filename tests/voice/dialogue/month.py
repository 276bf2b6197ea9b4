"""One child's days with the game, one short game a day, and what can be measured of them."""

from datetime import datetime, timedelta
from random import Random

from rollalong.engine.events import Tone
from rollalong.engine.games.hobby.motifs import HOBBY_OF
from rollalong.system.clock import Clock
from rollalong.voice.ports.room import ActCue, EventCue, NumberCue
from tests.voice.dialogue.children import eager, offered, pupil, visitor
from tests.voice.dialogue.memory_storage import MemoryStorage
from tests.voice.dialogue.text_devices import TextDevices

DICE_GAMES = ("jumbolino", "hobby")


def on_day(day, hour=16, minute=0):
    moment = datetime(2027, 3, 1, hour, minute) + timedelta(days=day)
    return Clock(steady=lambda: 0, wall=moment.timestamp)


class Day(TextDevices):
    """`steps` has the cues, the sounds, the number of each line's words, and None for an answer."""

    def __init__(self, heard):
        super().__init__()
        self.steps, self.new_endings, self._heard = [], set(), heard

    @property
    def numbers(self):
        cues = (x for x in self.cues if isinstance(x, NumberCue))
        return [x.question for x in cues if x.question and not x.counting]

    @property
    def check_ins(self):
        return sum(offered(choices)[0].key == "go-on" for choices in self.questions)

    def say(self, text):
        super().say(text)
        self.steps.append(len(text.split()))

    def play(self, sound):
        super().play(sound)
        self.steps.append(sound)

    def show(self, cue):
        super().show(cue)
        self.steps.append(cue)
        if isinstance(cue, ActCue) and cue.ending:
            self.new_endings |= {(cue.subject, cue.number, cue.ending)} - self._heard
            self._heard |= self.new_endings

    def listen(self, choices):
        self.steps.append(None)
        return super().listen(choices)


def month(game, seed, language="en", days=30, accuracy=0.9, storage=None, otherwise=eager, **plan):
    """With an `accuracy` of None, the child guesses."""
    storage, heard = storage or MemoryStorage(), set()
    for day in range(days):
        room, own_seed = Day(heard), 1000 * seed + day
        playing = at_the_quiz(room, accuracy, own_seed, otherwise(own_seed))
        room.child = visitor(game, pupil(room, accuracy, own_seed, playing))
        yield room.visit(storage, language, own_seed, on_day(day), **plan)


def levels(game, seed, accuracy):
    """The child's level after each of 15 days."""
    storage = MemoryStorage()
    for _ in month(game, seed, days=15, accuracy=accuracy, storage=storage):
        yield storage.children()[0].level


def at_the_quiz(room, accuracy, seed, otherwise):
    whim = Random(f"quiz {seed}")

    def child(choices):
        events = (cue.event for cue in reversed(room.cues) if isinstance(cue, EventCue))
        last = next(events, None)
        truth = last and last.kind == "hobby-landed" and HOBBY_OF[last.facts["motif"]]
        options = sorted(offered(choices), key=lambda choice: choice.key != truth)
        if options[0].key != truth or accuracy is None:
            return otherwise(choices)
        return options[whim.random() >= accuracy].words[0]

    return child


def speeches(day):
    """The words of each speech outside the acts. An answer or an act ends one."""
    counts, is_in_act = [0], False
    for step in day.steps:
        if isinstance(step, ActCue):
            counts += [0] * (is_in_act and not step.subject)
            is_in_act = bool(step.subject)
        elif step is None and not is_in_act:
            counts.append(0)
        elif isinstance(step, int) and not is_in_act:
            counts[-1] += step
    return counts


def words_for_an_answer(days):
    """The acts' words are left out, and so are the answers to them."""
    acts = sum(cue == ActCue() for day in days for cue in day.cues)
    answers = sum(len(day.questions) for day in days) - acts
    return sum(sum(speeches(day)) for day in days) / answers


def rolls_with_a_reward(day):
    """For each of the child's rolls, whether it brought a piece, a star or a discovery."""
    rolls, is_own, is_in_play = [], False, True
    for step in day.steps:
        if isinstance(step, EventCue):
            tone = step.event.tone
            if tone is Tone.DICE and (is_own := step.event.seat == 0):
                rolls.append(False)
            is_in_play = tone not in (Tone.PICTURE, Tone.WIN)
        elif is_own and is_in_play and step in ("piece", "star", "magic"):
            rolls[-1] = True
    return rolls
