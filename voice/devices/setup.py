"""Puts a room together from the parts that this machine has."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollalong.locales import Words
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import RoomEars
from rollalong.voice.devices.input_queue import Inbox
from rollalong.voice.devices.keyboard import is_terminal, keyboard
from rollalong.voice.devices.output import PrintedMouth, SpeakingMouth
from rollalong.voice.ports import Ears, Mouth

if TYPE_CHECKING:
    from rollalong.voice.devices.listener import Listener
    from rollalong.voice.speech.synthesis import Speech


@dataclass(frozen=True)
class Room:
    mouth: Mouth
    ears: Ears
    inbox: Inbox


@contextmanager
def open_room(
    words: Words,
    *,
    greeting: str = "",
    typed: bool = False,
    mute: bool = False,
    voice: str | None = None,
    speed: float = 1.0,
    recognizer: str | None = None,
    microphone: str | None = None,
    speaker: str | None = None,
) -> Iterator[Room]:
    """It is entered once the `greeting` has begun, so that no other work holds that up.

    Leaving it lets the last line end; leaving by an exception falls silent at once.
    """
    inbox, captions = Inbox(), Captions(sys.stdout, is_all_there_is=mute)
    with ExitStack() as stack:
        mouth: PrintedMouth | SpeakingMouth = PrintedMouth(captions)
        if not mute:
            from rollalong.voice.speech.synthesis import open_speech

            speech = stack.enter_context(open_speech(words, voice, speed))
            speech.prepare([greeting])
            mouth = _open_mouth(stack, words, captions, speech, speaker)
        listener = None
        if not (typed or mute):
            listener = _open_listener(stack, words, inbox, captions, mouth, recognizer, microphone)
        scripted = typed and not is_terminal(sys.stdin)
        ears = RoomEars(inbox, mouth, captions, listener, scripted=scripted)
        ears.can_hear()
        stack.enter_context(keyboard(inbox, lines=typed))
        if greeting:
            mouth.say(greeting)
            if isinstance(mouth, SpeakingMouth):
                mouth.has_begun.wait(1)
        yield Room(mouth, ears, inbox)
        mouth.finish()


def _open_mouth(
    stack: ExitStack, words: Words, captions: Captions, speech: "Speech", name: str | None
) -> PrintedMouth | SpeakingMouth:
    from rollalong.voice.devices.speaker import Speaker

    speaker = stack.enter_context(closing(Speaker(name)))
    if not speaker.open():
        speech.close()
        captions.show(words.text("no-speaker"))
        return PrintedMouth(captions)
    return stack.enter_context(closing(SpeakingMouth(words, speech, speaker, captions)))


def _open_listener(
    stack: ExitStack,
    words: Words,
    inbox: Inbox,
    captions: Captions,
    mouth: PrintedMouth | SpeakingMouth,
    recognizer: str | None,
    name: str | None,
) -> "Listener | None":
    from rollalong.voice.devices.listener import Listener
    from rollalong.voice.devices.microphone import Microphone
    from rollalong.voice.speech.recognition import find_recognizer

    model = find_recognizer(words.language, recognizer)
    if model is None:
        captions.show(words.text("no-model", language=words.language))
        mouth.say(words.text("no-recognizer"))
        return None
    captions.show(words.text(f"hearing-with-{model.name}"))
    greeting = mouth.has_begun if isinstance(mouth, SpeakingMouth) else None
    return stack.enter_context(closing(Listener(words, Microphone(name), model, inbox, greeting)))
