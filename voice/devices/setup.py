"""Puts a room together from the parts that this machine has."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollalong.locales import Words
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import DeviceInput
from rollalong.voice.devices.input_queue import InputQueue
from rollalong.voice.devices.keyboard import is_terminal, keyboard
from rollalong.voice.devices.output import PrintedOutput, SpokenOutput
from rollalong.voice.ports import Input, Output

if TYPE_CHECKING:
    from rollalong.voice.devices.listener import Listener
    from rollalong.voice.speech.synthesis import Synthesizer


@dataclass(frozen=True)
class Devices:
    output: Output
    input: Input
    events: InputQueue


@contextmanager
def open_devices(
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
) -> Iterator[Devices]:
    """It is entered once the `greeting` has begun, so that no other work holds that up.

    Leaving it lets the last line end; leaving by an exception falls silent at once.
    """
    events, captions = InputQueue(), Captions(sys.stdout, is_all_there_is=mute)
    with ExitStack() as stack:
        output: PrintedOutput | SpokenOutput = PrintedOutput(captions)
        if not mute:
            from rollalong.voice.speech.synthesis import open_synthesizer

            synthesizer = stack.enter_context(open_synthesizer(words, voice, speed))
            synthesizer.prepare([greeting])
            output = _open_output(stack, words, captions, synthesizer, speaker)
        listener = None
        if not (typed or mute):
            listener = _open_listener(
                stack, words, events, captions, output, recognizer, microphone
            )
        scripted = typed and not is_terminal(sys.stdin)
        input = DeviceInput(words, events, output, captions, listener, scripted=scripted)
        input.can_hear()
        stack.enter_context(keyboard(events, lines=typed))
        if greeting:
            output.say(greeting)
            if isinstance(output, SpokenOutput):
                output.has_begun.wait(1)
        yield Devices(output, input, events)
        output.finish()


def _open_output(
    stack: ExitStack, words: Words, captions: Captions, synthesizer: "Synthesizer", name: str | None
) -> PrintedOutput | SpokenOutput:
    from rollalong.voice.devices.speaker import Speaker

    speaker = stack.enter_context(closing(Speaker(name)))
    if not speaker.open():
        synthesizer.close()
        captions.show(words.text("no-speaker"))
        return PrintedOutput(captions)
    return stack.enter_context(closing(SpokenOutput(words, synthesizer, speaker, captions)))


def _open_listener(
    stack: ExitStack,
    words: Words,
    events: InputQueue,
    captions: Captions,
    output: PrintedOutput | SpokenOutput,
    recognizer: str | None,
    name: str | None,
) -> "Listener | None":
    from rollalong.voice.devices.listener import Listener
    from rollalong.voice.devices.microphone import Microphone
    from rollalong.voice.speech.recognition import find_recognizer

    model = find_recognizer(words.language, recognizer)
    if model is None:
        captions.show(words.text("no-model", language=words.language))
        output.say(words.text("no-recognizer"))
        return None
    captions.show(words.text(f"hearing-with-{model.name}"))
    greeting = output.has_begun if isinstance(output, SpokenOutput) else None
    return stack.enter_context(closing(Listener(words, Microphone(name), model, events, greeting)))
