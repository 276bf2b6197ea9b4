"""The sound check, in which a grown-up answers a spoken question."""

import queue
import sys
import threading
from collections.abc import Callable
from contextlib import closing

import numpy as np

from rollalong.locales import Words
from rollalong.voice.devices.answer_window import AnswerWindow
from rollalong.voice.devices.captions import Captions
from rollalong.voice.devices.echo import Echo
from rollalong.voice.devices.microphone import STALLED, Capture, Microphone
from rollalong.voice.devices.output import Playback
from rollalong.voice.devices.speaker import Speaker
from rollalong.voice.ports.room import Answer, NoAnswer
from rollalong.voice.settings import Settings, remember
from rollalong.voice.speech.recognition import Audio, Endpointer, Heard, Utterance
from rollalong.voice.speech.synthesis import Samples, SpeechError, open_synthesizer, sound_effects
from rollalong.voice.speech.synthesis.samples import silence


def check_sound(words: Words, settings: Settings) -> bool:
    """Ask aloud for a word. Any answer shows that both speaker and microphone work."""
    captions, never = Captions(sys.stdout), threading.Event()
    with (
        open_synthesizer(words, settings.voice, settings.speed) as synthesizer,
        closing(Speaker(settings.speaker)) as speaker,
        closing(Microphone(settings.microphone)) as microphone,
    ):
        if not (speaker.open() and microphone.open()):
            return False
        try:
            question = synthesizer.samples(words.text("sound-check"))
            thanks = synthesizer.samples(words.text("sound-check-passed"))
        except SpeechError:
            return False
        captions.show(words.text("sound-check"))
        speaker.play(question, never)
        if not hears_anything(microphone, captions, speaker):
            captions.show(words.text("sound-check-failed"))
            return False
        captions.show(words.text("sound-check-passed"))
        speaker.play(np.concatenate([sound_effects.sound("piece"), thanks]), never)
        speaker.drain()
    remember(sound_checked=True)
    return True


def hears_anything(microphone: Capture, captions: Captions, speaker: Playback) -> bool:
    answer = listen_once(microphone, lambda _: "a sound", captions, speaker)
    return answer not in (NoAnswer.SILENCE, NoAnswer.UNCLEAR)


def listen_once(
    microphone: Capture,
    hear: Callable[[Utterance], Heard],
    captions: Captions,
    speaker: Playback | None = None,
) -> Answer:
    """Wait for one answer as the game does. `speaker` has just asked for it."""
    blocks: queue.SimpleQueue[Audio] = queue.SimpleQueue()
    microphone.send_to(blocks.put)
    played: Samples = speaker.recent() if speaker else silence(0)
    before = [np.zeros(0, np.float32), *(blocks.get() for _ in range(blocks.qsize()))]
    endpointer = Endpointer()
    window = AnswerWindow(Echo(played, np.concatenate(before), None), endpointer, hear)
    try:
        while not (outcome := window.feed(blocks.get(timeout=3 * STALLED))):
            captions.meter(endpointer.level)
    except queue.Empty:
        return NoAnswer.SILENCE
    finally:
        microphone.send_to(None)
        captions.meter(None)
    return outcome
