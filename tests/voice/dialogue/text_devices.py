"""An output, an input and a display that only write a transcript."""

from rollalong.engine.games import GAMES
from rollalong.engine.store import tables
from rollalong.locales import words_in
from rollalong.voice.devices.typed_answers import typed
from rollalong.voice.dialogue.conversation import Conversation
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.room import NoAnswer, NumberCue

MOST_QUESTIONS = 2000
SPOKEN_GAMES = [name for name, game in GAMES.items() if not game.needs_screen]


class TextDevices:
    """All three ports at once. A child is a function from the choices to what it says."""

    def __init__(self, child=None, *, hears=True):
        self.child = child
        self.transcript = []
        self.questions = []
        self.prepared = []
        self.naps = 0
        self.cues = []
        self.number = None
        self.hears = hears
        self.words = words_in("en")

    def visit(self, store, language="en", seed=1, clock=None, bookmark=None, **plan):
        self.words = words_in(language)
        self.say(words_in(language).line("say-hello"))
        Conversation(
            words_in(language),
            self,
            self,
            store,
            ConversationOptions(**plan),
            seed=seed,
            display=self,
            clock=clock,
            bookmark=bookmark,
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
        if isinstance(text, NoAnswer):
            self.transcript.append(("child", f"({text.name.lower()})"))
            return text
        self.transcript.append(("child", text or "..."))
        return typed(text, choices, self.words) if text else NoAnswer.SILENCE

    def can_hear(self):
        return self.hears

    def show_table(self, table, told):
        pass

    def show(self, cue):
        self.cues.append(cue)
        if isinstance(cue, NumberCue):
            self.number = cue

    def nap(self):
        self.naps += 1
        self.transcript.append(("", "(woken)"))


def last_table(store):
    with store.reading() as db:
        return tables.load(db, tables.last_spoken(db))
