"""A room made of text, and the children who play in it."""

from random import Random

from rollalong.engine.store import tables
from rollalong.locales import words_in
from rollalong.voice.devices.typed_answers import typed
from rollalong.voice.dialogue.conversation import Conversation
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports import InputEndedError, NoAnswer

SENTENCES = ("Um, {} please", "I want {}", "I think {}")
CHATTER = ("My sock has a hole in it", "Daddy is in the kitchen", "We had pasta for lunch")
MOST_QUESTIONS = 2000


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


class TextDevices:
    """Both the mouth and the ears. A child is a function from the choices to what it says."""

    def __init__(self, child):
        self.child = child
        self.transcript = []
        self.questions = []
        self.prepared = []
        self.naps = 0
        self.words = words_in("en")

    def visit(self, store, language="en", seed=1, clock=lambda: 0, **plan):
        self.words = words_in(language)
        self.say(words_in(language).line("say-hello"))
        Conversation(
            words_in(language),
            self,
            self,
            store,
            ConversationOptions(**plan),
            seed=seed,
            clock=clock,
        ).run()
        return self

    @property
    def said(self):
        return [text for who, text in self.transcript if who == "game"]

    @property
    def text(self):
        return "\n".join(f"{who:6} {text}".rstrip() for who, text in self.transcript)

    def after(self, words):
        """What the game said between the child's last saying these words and its next turn."""
        start = len(self.transcript) - self.transcript[::-1].index(("child", words))
        rest = [*self.transcript[start:], ("child", "")]
        end = [who for who, _ in rest].index("child")
        return " ".join(text for who, text in rest[:end] if who == "game")

    def say(self, text):
        self.transcript.append(("game", text))

    def play(self, sound):
        self.transcript.append(("", f"({sound})"))

    def prepare(self, texts):
        self.prepared = list(texts)

    def finish(self):
        pass

    def listen(self, choices, *, again=False):
        self.questions.append(choices)
        assert len(self.questions) < MOST_QUESTIONS, "the visit never ends"
        text = self.child(choices)
        self.transcript.append(("child", text or "..."))
        return typed(text, choices, self.words) if text else NoAnswer.SILENCE

    def can_hear(self):
        return True

    def nap(self):
        self.naps += 1
        self.transcript.append(("", "(a key is pressed)"))


def last_table(store):
    with store.reading() as db:
        return tables.load(db, tables.last_spoken(db))
