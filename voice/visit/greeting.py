"""The first words, which wait for nothing: the store opens while they are being said."""

from rollalong.locales import Words
from rollalong.voice.senses import Mouth
from rollalong.voice.settings import load_settings


def greet(words: Words, mouth: Mouth) -> None:
    has_played = bool(load_settings().explained)
    mouth.say(words.line("say-hello-again" if has_played else "say-hello"))
