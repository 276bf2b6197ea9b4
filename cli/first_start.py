"""What a grown-up is asked at a terminal before the first spoken game."""

import sys

from rollalong.cli.models import offer_vosk
from rollalong.locales import Words
from rollalong.voice.settings import Settings


def prepare(words: Words, settings: Settings, *, listens: bool) -> Settings:
    """Offer missing models and check the sound. Gives the settings to play with.

    The sound check runs until it has passed once. Nothing here ever stops a game.
    """
    from rollalong.voice.devices.keyboard import is_terminal

    if listens:
        offer_vosk(words, settings.recognizer)
    if listens and not settings.sound_checked and is_terminal(sys.stdin):
        from rollalong.voice.devices.sound_check import check_sound

        check_sound(words, settings)
    return settings
