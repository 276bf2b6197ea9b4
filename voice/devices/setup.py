"""Opens the output and the input, from whichever devices and models this computer has."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager
from dataclasses import dataclass
from typing import TYPE_CHECKING

from rollalong.locales import Words
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.input import DeviceInput
from rollalong.voice.devices.input_queue import InputQueue
from rollalong.voice.devices.keyboard import is_terminal, keyboard
from rollalong.voice.devices.output import Output, Playback, PrintedOutput, SpokenOutput
from rollalong.voice.ports.room import Manner
from rollalong.voice.settings import Settings

if TYPE_CHECKING:
    from rollalong.voice.devices.listener import Listener
    from rollalong.voice.devices.microphone import Capture
    from rollalong.voice.speech.synthesis import Synthesizer


@dataclass(frozen=True)
class Devices:
    """The open output and input, and the queue that a screen puts its touches into."""

    output: Output
    input: DeviceInput
    events: InputQueue
    follow: Callable[[Words, Settings], None] = lambda *_: None
    """Takes up another language, voice or recogniser, or one that has just been downloaded."""

    @property
    def has_sound(self) -> bool:
        return isinstance(self.output, SpokenOutput)

    @property
    def sentence_times(self) -> Callable[[str, Manner], list[tuple[float, float]]] | None:
        """None if lines are only printed."""
        return self.output.sentence_times if isinstance(self.output, SpokenOutput) else None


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
    microphone: "str | Capture | None" = None,
    speaker: "str | Playback | None" = None,
    touchable: bool = False,
    is_service: bool = False,
) -> Iterator[Devices]:
    """Open the devices. `microphone` and `speaker` are each a name, or a device to use.

    The block is entered once the `greeting` has begun, so that no other work delays the greeting.
    Leaving it lets the last line end, but an exception stops the sound at once.
    """
    events = InputQueue(touchable=touchable)
    captions = Captions(sys.stdout, is_all_there_is=mute, is_log=is_service)
    with ExitStack() as stack:
        output: Output = PrintedOutput(captions)
        if not mute:
            from rollalong.voice.devices.voices import Voices

            voices = stack.enter_context(closing(Voices(words.language, voice, speed)))
            voices.get(words.language).prepare([greeting])
            output = _open_output(stack, words, captions, voices.get, speaker)
        scripted = typed and not is_terminal(sys.stdin)
        input = DeviceInput(words, events, output, captions, scripted=scripted)
        listening = stack.enter_context(ExitStack())

        def listen_with(words: Words, recognizer: str | None) -> None:
            listening.close()
            input.listener = _open_listener(
                listening, words, events, captions, output, recognizer, microphone
            )
            input.can_hear()

        def follow(words: Words, settings: Settings) -> None:
            if not mute:
                voices.choose(words.language, settings.voice, settings.speed)
            if not (typed or mute):
                from rollalong.voice.speech.recognition import find_recognizer

                in_use = input.listener.model if input.listener else None
                if find_recognizer(words.language, settings.recognizer) != in_use:
                    listen_with(words, settings.recognizer)

        if not (typed or mute):
            listen_with(words, recognizer)
        stack.enter_context(keyboard(events, lines=typed))
        if greeting:
            output.say(greeting)
            if isinstance(output, SpokenOutput):
                output.has_begun.wait(1)
        yield Devices(output, input, events, follow)
        output.finish()


def _open_output(
    stack: ExitStack,
    words: Words,
    captions: Captions,
    synthesizer_for: "Callable[[str], Synthesizer]",
    device: "str | Playback | None",
) -> Output:
    from rollalong.voice.devices.speaker import Speaker

    speaker = Speaker(device) if device is None or isinstance(device, str) else device
    stack.callback(speaker.close)
    if not speaker.open():
        synthesizer_for(words.language).close()
        captions.note(words.text("no-speaker"))
        return PrintedOutput(captions)
    return stack.enter_context(closing(SpokenOutput(words, synthesizer_for, speaker, captions)))


def _open_listener(
    stack: ExitStack,
    words: Words,
    events: InputQueue,
    captions: Captions,
    output: Output,
    recognizer: str | None,
    device: "str | Capture | None",
) -> "Listener | None":
    from rollalong.voice.devices.listener import Listener
    from rollalong.voice.devices.microphone import Microphone
    from rollalong.voice.speech.recognition import find_recognizer

    model = find_recognizer(words.language, recognizer)
    if model is None:
        captions.note(words.text("no-model", language=words.language))
        if not events.touchable:
            output.say(words.text("no-recognizer"))
        return None
    captions.note(words.text(f"hearing-with-{model.name}"))
    greeting = output.has_begun if isinstance(output, SpokenOutput) else None
    microphone = Microphone(device) if device is None or isinstance(device, str) else device
    return stack.enter_context(closing(Listener(words, microphone, model, events, greeting)))
