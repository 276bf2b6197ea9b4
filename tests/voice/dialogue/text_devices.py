"""A room that only writes a transcript."""

from random import Random

from rollalong.engine.games import GAMES
from rollalong.engine.store import tables
from rollalong.engine.store.database import Store
from rollalong.locales import words_in
from rollalong.system.clock import Clock
from rollalong.voice.devices.typed_answers import typed
from rollalong.voice.dialogue.announcer import Announcer
from rollalong.voice.dialogue.asking import Asker
from rollalong.voice.dialogue.conversation import Conversation
from rollalong.voice.dialogue.options import ConversationOptions
from rollalong.voice.ports.room import Choice, Manner, NoAnswer, NumberCue
from rollalong.voice.storage.database import DatabaseStorage

MOST_QUESTIONS = 2000
VOICES = ("game", "rival")
"""The host, and the computer's character."""
SPOKEN_GAMES = [name for name, game in GAMES.items() if not game.needs_screen]


class TextDevices:
    """A child is a function from the choices to what it says, or to the choice that it touches."""

    def __init__(self, child=None, *, hears=True):
        self.child = child
        self.transcript = []
        self.questions = []
        self.prepared = []
        self.naps = 0
        self.cues = []
        self.number = None
        self.hears = hears
        self.played = []
        self.to_record = []
        self.unasked = []
        self.has_screen = False
        self.manner = Manner()
        self._main = "en"

    @property
    def words(self):
        return words_in(self.manner.language or self._main)

    def visit(self, store, language="en", seed=1, clock=None, bookmark=None, **plan):
        """`store` is a database, or a `MemoryStorage`."""
        self._main, self.manner, clock = language, Manner(), clock or Clock()
        self.has_screen = plan.get("has_screen", False)
        if isinstance(store, Store):
            store = DatabaseStorage(store, self.words, self, clock)
        self.say(self.words.line("say-hello"))
        options = ConversationOptions(**plan)
        Conversation(
            self.words, self, store, options, seed=seed, clock=clock, bookmark=bookmark
        ).run()
        return self

    def asker(self, seed=0):
        """One that asks a lone lion, at no table."""
        announcer = Announcer(self.words, self)
        announcer.narrator.animals, announcer.narrator.you = ["lion"], 0
        return Asker(announcer, Random(seed))

    @property
    def said(self):
        return [text for who, text in self.transcript if who in VOICES]

    @property
    def text(self):
        return "\n".join(f"{who:6} {text}".rstrip() for who, text in self.transcript)

    def after(self, words):
        """What the game said between the child's last saying these words and its next turn."""
        start = len(self.transcript) - self.transcript[::-1].index(("child", words))
        rest = [*self.transcript[start:], ("child", "")]
        end = [who for who, _ in rest].index("child")
        return " ".join(text for who, text in rest[:end] if who in VOICES)

    def say(self, text):
        self.transcript.append((VOICES[bool(self.manner.semitones)], text))

    def play(self, sound):
        self.transcript.append(("", f"({sound})"))

    def prepare(self, texts):
        self.prepared = list(texts)

    def finish(self):
        pass

    def listen(self, choices):
        self.questions.append(choices)
        assert len(self.questions) < MOST_QUESTIONS, "the visit never ends"
        text = self.child(choices)
        if isinstance(text, NoAnswer):
            self.transcript.append(("child", f"({text.name.lower()})"))
            return text
        if isinstance(text, Choice):
            self.transcript.append(("child", f"(touches {text.key})"))
            return text.key
        self.transcript.append(("child", text or "..."))
        return typed(text, choices, self.words) if text else NoAnswer.SILENCE

    def overhear(self, choices, waiting):
        for _ in waiting:
            if self.unasked:
                self.transcript.append(("child", text := self.unasked.pop(0)))
                if isinstance(answer := typed(text, choices, self.words), str):
                    return answer
        return None

    def can_hear(self):
        return self.hears

    def can_play(self):
        return True

    def play_recording(self, sound):
        self.played.append(sound)
        self.transcript.append(("", "(a voice)"))
        return True

    def record(self, seconds):
        sound = self.to_record.pop(0) if self.to_record else None
        self.transcript.append(("child", "(records)" if sound else "(records nothing)"))
        return sound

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
