"""The first start of the spoken game at a terminal: an offer of models, and a sound check."""

import sys

from rollalong.cli import models
from rollalong.home.models import Downloads, ModelOffer, find_offer
from rollalong.locales import Words
from rollalong.system.errors import RollalongError
from rollalong.voice.settings import Settings, remember

TRIES = 3


def prepare(words: Words, settings: Settings, *, listens: bool) -> None:
    """Offer the missing models, and check the sound until that has passed once.

    Without a terminal it does nothing. A failure here never stops the game.
    """
    from rollalong.voice.devices.keyboard import is_terminal

    if not is_terminal(sys.stdin):
        return
    if words.language not in settings.downloads_declined and (
        offer := find_offer(words.language, settings, listens=listens)
    ):
        _make_offer(words, settings, offer)
    if listens and not settings.sound_checked:
        from rollalong.voice.devices.sound_check import check_sound

        check_sound(words, settings)


def _make_offer(words: Words, settings: Settings, offer: ModelOffer) -> None:
    wanted = _ask(words, offer)
    if wanted == {}:
        remember(downloads_declined=[*settings.downloads_declined, words.language])
        print(words.text("offer-declined"))
    has_failed = False
    for name in wanted or ():
        try:
            models.install(words, name)
        except RollalongError as error:
            print(error, file=sys.stderr)
            has_failed = True
    if has_failed:
        print(words.text("offer-failed"))


def _ask(words: Words, offer: ModelOffer) -> Downloads | None:
    """Return what is wanted, which is empty for no. Return None if there was no clear answer."""
    answers: dict[str, Downloads] = {}
    for meaning, spellings in (
        (offer.usual, f",y,yes,{words.text('offer-yes')}"),
        ({}, f"n,no,{words.text('offer-no')}"),
    ):
        answers |= {spelling.strip(): meaning for spelling in spellings.split(",")}
    keys = words.text("offer-keys")
    if offer.smaller:
        answers |= {"v": offer.smaller, "vosk": offer.smaller}
        keys = words.text("offer-keys-with-vosk", megabytes=sum(offer.smaller.values()))
    print(words.text(offer.question, megabytes=sum(offer.usual.values())))
    for _ in range(TRIES):
        try:
            reply = input(f"{keys} ").strip().casefold()
        except EOFError:
            break
        except UnicodeError:
            continue
        if reply in answers:
            return answers[reply]
    return None
