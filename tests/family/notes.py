"""Voice notes that can be told apart after any journey: each hums at a pitch of its own."""

import io
from functools import cache

import numpy as np
import soundfile

from rollalong.voice.speech.recognition import RATE, read_recording
from tests.bot.process import buttons

STEP = 50
"""Hertz between two notes' pitches."""


@cache
def note(hertz, seconds=1.0, loudness=0.3):
    time = np.arange(round(seconds * 48_000)) / 48_000
    wave = loudness * np.sin(2 * np.pi * hertz * time)
    soundfile.write(file := io.BytesIO(), wave, 48_000, format="OGG", subtype="OPUS")
    return file.getvalue()


def pitch(sound):
    """Of a note, or of samples."""
    wave = read_recording(sound) if isinstance(sound, bytes) else sound
    peak = np.abs(np.fft.rfft(wave)).argmax() * RATE / len(wave)
    return round(peak / STEP) * STEP


def speaking_button(chat, child="Mia", kind="message"):
    """The newest message with that button, and its data."""
    for message in reversed(chat.messages):
        for button in buttons(message, "speak"):
            if child in button.label and button.data.endswith(kind):
                return message, button.data
    return None


def reply_to(message):
    """The bot's newest reply to it."""
    return next((x for x in reversed(message.chat.messages) if x.reply_to is message), None)


def childs_notes(chat):
    return [message for message in chat.messages if message.voice and "From" in message.text]
